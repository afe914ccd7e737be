//! Keeps the replay's active tab up to date.

use std::collections::HashSet;

use super::lens::{Lens, LensContext};
use super::{HiddenParts, ReplayScreen};
use crate::program::tui::screens::Env;
use crate::report::Concern;

/// A larger opening is not tinted: with little plain ground beside it, it would look covered.
const MOST_FRESH_CELLS: usize = 16;

impl ReplayScreen {
    /// The topic of the active tab.
    pub(super) fn concern(&self) -> Concern {
        [Concern::Safety, Concern::Time, Concern::Clicks][self.lens]
    }

    /// The timeline's place for a step: the step itself, or its time.
    pub(super) fn place_of(&self, step: usize) -> usize {
        if self.lenses[self.lens].is_spaced_by_time() {
            self.playback.timeline.time_of(step) as usize
        } else {
            step
        }
    }

    pub(super) fn step_at(&self, place: usize) -> usize {
        if self.lenses[self.lens].is_spaced_by_time() && place > 0 {
            self.playback.timeline.step_at(place as u32)
        } else {
            place
        }
    }

    /// What the active tab draws from. `None` until the game is reviewed, which a hidden one is
    /// not.
    pub(super) fn showing<'a>(&'a self, env: &'a Env) -> Option<LensContext<'a>> {
        Some(LensContext {
            replay: self.revealed_game()?,
            playback: &self.playback,
            report: self.report.get()?,

            env,
        })
    }

    /// Calls a function on the active tab, once the game's report is ready.
    fn with_lens<T>(
        &mut self,
        env: &Env,
        act: impl FnOnce(&mut dyn Lens, LensContext) -> T,
    ) -> Option<T> {
        let HiddenParts::Nothing(replay, _) = &self.secrecy else { return None };
        let showing =
            LensContext { replay, playback: &self.playback, report: self.report.get()?, env };
        Some(act(self.lenses[self.lens].as_mut(), showing))
    }

    /// Toggles the active tab's overlay, or the odds if it has none.
    pub(super) fn toggle_overlay(&mut self) {
        if !self.lenses[self.lens].toggle_overlay() {
            self.lens = Concern::Safety as usize;
            self.lenses[self.lens].toggle_overlay();
        }
    }

    /// Brings the report, and all that depends on the step, up to date.
    pub(super) fn follow(&mut self, env: &Env) {
        let timeline = &self.playback.timeline;
        if self.fresh.0 != timeline.step() {
            let mut changed: HashSet<_> =
                timeline.changed_by(timeline.step()).map(|(cell, _)| cell).collect();
            if changed.len() > MOST_FRESH_CELLS {
                changed.clear();
            }
            self.fresh = (timeline.step(), changed);
            self.panned = None;
        }
        if let HiddenParts::Nothing(game, _) = &self.secrecy {
            self.report.want(game, &env.jobs);
        }
        self.with_lens(env, |lens, showing| lens.follow(showing));
        let key = (self.lens, env.look.theme);
        if self.signs.as_ref().is_none_or(|(made_for, _)| *made_for != key) {
            self.signs = self.with_lens(env, |lens, showing| {
                let mut highlights = lens.highlights(showing);
                highlights.sort_by_key(|highlight| highlight.weight);
                (key, highlights)
            });
        }
    }
}
