//! With few layouts left, every line of play can be searched for the dig that wins most of them.

use std::cmp::Reverse;

use super::advantage::Chances;
use super::cell_bits::times_safe;
use super::layouts::{Layouts, around};
use super::perfect_play::{PerfectPlay, Surroundings};
use super::stuck_position::StuckPosition;
use crate::solver::Spot;

/// What the bot's search may cost. Past it, the search gives up.
const BOT_SEARCH_WORK: usize = 6_000_000;

pub(super) struct Endgame<'a> {
    layouts: Layouts,
    search: PerfectPlay<'a>,
}

impl<'a> Endgame<'a> {
    /// A search as deep as the bot's.
    pub(super) fn new(position: &StuckPosition<'a>, layouts: Layouts) -> Self {
        Self::within(position, layouts, BOT_SEARCH_WORK)
    }

    /// A search that may cost `work` in all.
    pub(super) fn within(position: &StuckPosition<'a>, layouts: Layouts, work: usize) -> Self {
        let (logic, spots) = (position.logic, &layouts.spots);
        let surroundings = |&spot: &Spot| {
            let numbers = logic.around(spot).into_iter().filter(|&next| logic.is_unfinished(next));
            Surroundings {
                neighbours: around(logic, spots, spot),
                sharing_a_number: numbers
                    .fold(0, |cells, number| cells | around(logic, spots, number)),
            }
        };
        let cells = spots.iter().map(surroundings).collect();
        Self { search: PerfectPlay::new(cells, position.budget.part(work)), layouts }
    }

    /// The dig that wins most, and its chance of winning. `None` if the budget runs out.
    pub(super) fn best_dig(&mut self) -> Option<(Spot, f64)> {
        let Layouts { spots, mines } = &self.layouts;
        let (wins, best) = self.search.best_dig(mines, 0)?;
        // If no dig wins more than one layout, any will do, and the safest lasts longest.
        let safest = || {
            let safe = times_safe(mines);
            (0..spots.len()).min_by_key(|&cell| Reverse(safe[cell]))
        };
        best.or_else(safest).map(|cell| (spots[cell], wins as f64 / mines.len() as f64))
    }

    /// The chance of winning by digging `spot`, and playing perfectly from there.
    pub(super) fn chance_from(&mut self, spot: Spot) -> Option<f64> {
        let Layouts { spots, mines } = &self.layouts;
        let cell = spots.iter().position(|&known| known == spot)?;
        Some(self.search.wins_by_digging(mines, cell, 0)? as f64 / mines.len() as f64)
    }

    pub(super) fn compare(&mut self, preferred: Spot, other: Spot) -> Option<Chances> {
        Some(Chances { preferred: self.chance_from(preferred)?, other: self.chance_from(other)? })
    }
}
