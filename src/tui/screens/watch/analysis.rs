//! The analysis behind the replay player. All of it runs in jobs, and arrives when it is ready.

use std::sync::Arc;

use super::playback::Playback;
use crate::analysis::{Advice, Judgement, Review, Verdict, explain};
use crate::board::{Cell, View};
use crate::error::Error;
use crate::replay::Replay;
use crate::report::Report;
use crate::solver::{Odds, solve_unless};
use crate::tui::job::{Jobs, Latest};

pub(crate) struct OddsOverlay {
    pub odds: Odds,
    /// The chance in the cells that touch no number.
    pub elsewhere: Option<f64>,
}

impl OddsOverlay {
    /// The chance to write on `cell`. One that is the same all over the board would only hide the rest.
    pub(crate) fn chance(&self, view: &View, cell: Cell) -> Option<f64> {
        self.odds.chance(cell).filter(|&chance| !is_plain(view, cell, chance))
    }
}

fn is_plain(view: &View, cell: Cell, chance: f64) -> bool {
    chance > 0.0
        && chance < 1.0
        && !view.size().neighbours(cell).any(|next| view.tile(next).is_dug())
}

#[derive(Default)]
pub(crate) struct Analysis {
    report: Latest<(), Report>,
    odds: Latest<usize, OddsOverlay>,
    reason: Latest<(usize, Verdict), Advice>,
    pub shows_odds: bool,
}

impl Analysis {
    /// Asks for what the step on show needs. Reasons are only for a player who has stopped to read.
    pub(crate) fn follow(&mut self, replay: &Arc<Replay>, playback: &Playback, jobs: &Jobs) {
        let timeline = &playback.timeline;
        let (step, mines) = (timeline.step(), replay.header.rules.shape.mines);
        self.report.want(Some(()), jobs, |()| {
            let replay = Arc::clone(replay);
            move |cancelled| Report::of(&replay, cancelled)
        });
        self.odds.want(self.shows_odds.then_some(step), jobs, |_| {
            let view = timeline.view().clone();
            move |cancelled| {
                let odds = solve_unless(&view, mines, cancelled)?;
                let elsewhere = view.size().cells().find_map(|cell| {
                    odds.chance(cell).filter(|&chance| is_plain(&view, cell, chance))
                });
                Ok(OddsOverlay { odds, elsewhere })
            }
        });
        let coming = self.coming_risk(step).filter(|_| !playback.is_playing());
        self.reason.want(coming.map(|judged| (step, judged.verdict)), jobs, |&(step, verdict)| {
            let (view, made) = (timeline.view().clone(), timeline.moves()[step]);
            move |cancelled| explain(&view, mines, made, verdict, cancelled)
        });
    }

    pub(crate) fn failure(&self) -> Option<&Error> {
        self.report.failure().or(self.odds.failure()).or(self.reason.failure())
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.report.get().map(Report::review)
    }

    pub(crate) fn odds(&self) -> Option<&OddsOverlay> {
        self.odds.get()
    }

    /// What could have been known before the move that comes next.
    pub(crate) fn reason(&self) -> Option<&Advice> {
        self.reason.get()
    }

    /// The judgement of the move after `step`, if that is a guess or a blunder.
    pub(crate) fn coming_risk(&self, step: usize) -> Option<Judgement> {
        self.review()?.at(step + 1).filter(|judged| judged.verdict.is_risky())
    }

    /// The steps at which the player is about to guess or blunder.
    pub(crate) fn turning_points(&self) -> impl Iterator<Item = usize> + '_ {
        self.review().into_iter().flat_map(Review::risky).map(|(step, _)| step - 1)
    }
}
