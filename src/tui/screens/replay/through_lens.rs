//! The replay's side of its lenses: keeping the one that is on up to date, and doing what it says.

use super::lens::{Lens, Reply, Showing};
use super::{ReplayScreen, Secrecy};
use crate::board::Cell;
use crate::error::Result;
use crate::report::Concern;
use crate::settings::Command;
use crate::tui::screens::Env;
use crate::tui::screens::Screen;

impl ReplayScreen {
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

    /// `None` until the game is reviewed, which a secret one is not.
    pub(super) fn showing<'a>(&'a self, env: &'a Env) -> Option<Showing<'a>> {
        Some(Showing {
            replay: self.unsealed()?,
            playback: &self.playback,
            report: self.report.get()?,
            asked: self.asked,
            env,
        })
    }

    /// Lets the lens that is on act, once it has something to go on.
    fn with_lens<T>(
        &mut self,
        env: &Env,
        act: impl FnOnce(&mut dyn Lens, Showing) -> T,
    ) -> Option<T> {
        let Secrecy::Nothing(replay, _) = &self.secrecy else { return None };
        let showing = Showing {
            replay,
            playback: &self.playback,
            report: self.report.get()?,
            asked: self.asked,
            env,
        };
        Some(act(self.lenses[self.lens].as_mut(), showing))
    }

    /// Does what the lens makes of `command`. The report may have to be paid for, and waited for.
    pub(super) fn ask_lens(&mut self, command: Command, env: &mut Env) -> Result<()> {
        self.disclose(env)?;
        self.waiting_command = Some(command);
        if command == Command::Why {
            self.note_dismissed_at = Some(self.playback.timeline.step());
        }
        self.tick(env);
        Ok(())
    }

    pub(super) fn obey_lens(&mut self, command: Command, env: &mut Env) {
        let step = self.playback.timeline.step();
        match self.with_lens(env, |lens, showing| lens.command(command, showing)) {
            Some(Reply::NotMine) => {}
            Some(Reply::Seek(step)) => return self.playback.seek(step),
            Some(Reply::Ask(cell)) => return self.ask(cell),
            Some(Reply::Done) | None => return,
        }
        let stops = self.with_lens(env, |lens, showing| lens.stops(showing)).unwrap_or_default();
        let wanted = match command {
            Command::NextMoment => stops.iter().find(|stop| stop.step > step).or(stops.first()),
            Command::PreviousMoment => stops.iter().rfind(|stop| stop.step < step).or(stops.last()),
            Command::Why | Command::Odds if self.lens != Concern::Safety as usize => {
                self.lens = Concern::Safety as usize;
                self.follow(env);
                return self.obey_lens(command, env);
            }
            _ => return,
        };
        match wanted {
            Some(stop) => self.playback.seek(stop.step),
            None => env.say(format!("This game has no {}.", self.lenses[self.lens].stop_name())),
        }
    }

    /// Brings all that depends on the step up to date.
    pub(super) fn follow(&mut self, env: &Env) {
        let timeline = &self.playback.timeline;
        if self.fresh.0 != timeline.step() {
            self.fresh = (
                timeline.step(),
                timeline.changed_by(timeline.step()).map(|(cell, _)| cell).collect(),
            );
            (self.panned, self.note_dismissed_at) = (None, None);
            self.stop_asking();
        }
        self.with_lens(env, |lens, showing| lens.follow(showing));
        let key = (self.lens, env.look.theme);
        if self.signs.as_ref().is_none_or(|(made_for, _)| *made_for != key) {
            self.signs = self.with_lens(env, |lens, showing| {
                let mut stops = lens.stops(showing);
                stops.sort_by_key(|stop| stop.weight);
                (key, stops)
            });
        }
    }

    pub(super) fn stop_asking(&mut self) {
        (self.asked, self.is_asking) = (None, false);
    }

    /// Turns to the Safety lens, which says what can be known of `cell`.
    pub(super) fn ask(&mut self, cell: Cell) {
        self.playback.pause();
        (self.asked, self.lens) = (Some(cell), Concern::Safety as usize);
    }
}
