//! A game's report, computed in the background: first quickly, then with its guesses simulated.

use std::sync::Arc;

use super::job::{Jobs, Latest};
use crate::analysis::WEIGHING_WORK;
use crate::budget::Budget;
use crate::error::Error;
use crate::program::play::RevealedGame;
use crate::report::Report;

#[derive(Default)]
pub(crate) struct GameReport {
    first: Latest<(), Arc<Report>>,
    simulated: Latest<(), Arc<Report>>,
}

impl GameReport {
    /// Starts or polls the jobs that compute the report on `game`. Call on every tick.
    pub(crate) fn want(&mut self, game: &RevealedGame, jobs: &Jobs) {
        self.first.want(Some(()), jobs, |()| {
            let game = game.clone();
            move |cancelled| Report::of(&game, cancelled).map(Arc::new)
        });
        let Some(first) = self.first.get() else { return };
        self.simulated.want(Some(()), jobs, |()| {
            let (game, first) = (game.clone(), Arc::clone(first));
            let allowance = jobs.allowance(WEIGHING_WORK);
            move |cancelled| {
                Report::clone(&first)
                    .simulated(&game, &Budget::of(allowance).unless(cancelled))
                    .map(Arc::new)
            }
        });
    }

    pub(crate) fn get(&self) -> Option<&Arc<Report>> {
        self.simulated.get().or(self.first.get())
    }

    pub(crate) fn failure(&self) -> Option<&Error> {
        self.first.failure()
    }
}
