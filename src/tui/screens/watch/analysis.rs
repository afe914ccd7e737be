//! The analysis behind the replay player. All of it runs in jobs, and arrives when it is ready.

use std::sync::Arc;

use crate::analysis::{Advice, Judgement, Review, explain};
use crate::board::{Cell, View};
use crate::replay::{Replay, Timeline};
use crate::solver::{Odds, solve};
use crate::tui::env::Env;
use crate::tui::job::Latest;

pub(crate) struct Overlay {
    pub odds: Odds,
    /// The chance in the cells that touch no number.
    pub elsewhere: Option<f64>,
}

impl Overlay {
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
    review: Latest<(), Review>,
    odds: Latest<usize, Overlay>,
    reason: Latest<usize, Advice>,
    pub shows_odds: bool,
}

impl Analysis {
    /// Asks for what the step on show needs. Reasons are only for a player who has stopped to read.
    pub(crate) fn follow(
        &mut self,
        replay: &Arc<Replay>,
        timeline: &Timeline,
        is_playing: bool,
        env: &Env,
    ) {
        let (step, mines) = (timeline.step(), replay.header.rules.shape.mines);
        self.review.want(Some(()), env, || {
            let replay = Arc::clone(replay);
            move |cancelled| Review::of(&replay, cancelled).ok()
        });
        self.odds.want(self.shows_odds.then_some(step), env, || {
            let view = timeline.view().clone();
            move |_| {
                let odds = solve(&view, mines).ok()?;
                let elsewhere = view.size().cells().find_map(|cell| {
                    odds.chance(cell).filter(|&chance| is_plain(&view, cell, chance))
                });
                Some(Overlay { odds, elsewhere })
            }
        });
        let coming = self
            .coming_risk(step)
            .filter(|_| !is_playing)
            .map(|judged| (timeline.moves()[step], judged.verdict));
        self.reason.want(coming.map(|_| step), env, || {
            let view = timeline.view().clone();
            move |cancelled| {
                coming.and_then(|(made, verdict)| {
                    explain(&view, mines, made, verdict, cancelled).ok()
                })
            }
        });
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.get()
    }

    pub(crate) fn odds(&self) -> Option<&Overlay> {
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
