//! A position with no safe cell, and the odds of what might follow from it.

use crate::budget::Budget;
use crate::solver::{CellKnowledge, Estimate, Logic, Spot};

/// The total budget for looking ahead from one position.
const LOOKAHEAD_WORK: usize = 8_000_000;
/// Differences below this are rounding, and must not decide between equal cells.
pub(crate) const ROUNDING: f64 = 1e-9;

/// A key that sorts the greatest chance or score first, and takes no notice of rounding.
pub(super) fn descending(value: f64) -> i64 {
    -(value / ROUNDING).round() as i64
}

pub(super) struct StuckPosition<'a> {
    pub logic: &'a Logic,
    pub estimate: &'a Estimate,
    /// The unknown cells, in reading order.
    pub unknown: Vec<Spot>,
    /// For each spot that touches a number, its chance of a mine.
    frontier_risks: Vec<Option<f64>>,
    /// The job's budget, which pays for all work on this position.
    pub budget: &'a Budget<'a>,
    /// Decides how far to look ahead. Its prices are its own: the bot's choices depend on them.
    lookahead: Budget<'static>,
}

impl<'a> StuckPosition<'a> {
    /// Wraps a solved position. `logic` must have learnt the certainties of `estimate`.
    pub(super) fn new(logic: &'a Logic, estimate: &'a Estimate, budget: &'a Budget) -> Self {
        let mut frontier_risks = vec![None; logic.spot_count()];
        estimate.frontier.iter().for_each(|&(spot, risk)| frontier_risks[spot] = Some(risk));
        Self {
            logic,
            estimate,
            unknown: logic.all(CellKnowledge::Unknown).collect(),
            frontier_risks,
            budget,
            lookahead: Budget::of(if estimate.exact { LOOKAHEAD_WORK } else { 0 }),
        }
    }

    pub(super) fn is_interior(&self, spot: Spot) -> bool {
        self.frontier_risks[spot].is_none()
    }

    /// The chance of a mine in an unknown cell.
    pub(super) fn risk(&self, spot: Spot) -> f64 {
        self.frontier_risks[spot].or(self.estimate.interior).unwrap_or(1.0)
    }

    pub(super) fn safety(&self, spot: Spot) -> f64 {
        1.0 - self.risk(spot)
    }

    pub(super) fn can_look_ahead(&self) -> bool {
        self.lookahead.left() > self.estimate.spent
    }

    /// Applies `change` to a copy of the position, and deduces. `None` on a contradiction.
    pub(super) fn suppose(&self, change: impl FnOnce(&mut Logic)) -> Option<Logic> {
        self.lookahead.spend(self.logic.spot_count());
        self.budget.spend(self.logic.spot_count() / 4);
        let mut supposed = self.logic.clone();
        change(&mut supposed);
        supposed.deduce().ok().map(|()| supposed)
    }

    /// The probability of `supposed`, and the odds given it. `None` if it is impossible, or too
    /// hard to count, which also ends all lookahead.
    pub(super) fn count(&self, supposed: &mut Logic) -> Option<(f64, Estimate)> {
        let odds = supposed.estimate(&self.budget.part(LOOKAHEAD_WORK)).ok()?;
        self.lookahead.spend(if odds.exact { odds.spent } else { LOOKAHEAD_WORK });
        odds.exact.then(|| ((odds.ln_layouts - self.estimate.ln_layouts).exp(), odds))
    }

    /// The unknown cells, in sets that neither touch nor share a number. Each is in the order of a
    /// walk, so that the cells round one number come close together.
    pub(super) fn regions(&self) -> Vec<Vec<Spot>> {
        let mut is_reached = vec![false; self.logic.spot_count()];
        let mut reach = |spot: Spot| !std::mem::replace(&mut is_reached[spot], true);
        let mut regions = Vec::new();
        for &start in &self.unknown {
            if !reach(start) {
                continue;
            }
            let (mut region, mut walked) = (vec![start], 0);
            while let Some(&from) = region.get(walked) {
                walked += 1;
                for next in self.logic.around(from) {
                    if self.logic.known(next) == CellKnowledge::Unknown && reach(next) {
                        region.push(next);
                    } else if self.logic.is_unfinished(next) && reach(next) {
                        region.extend(self.logic.unknown_around(next).filter(|&far| reach(far)));
                    }
                }
            }
            regions.push(region);
        }
        regions
    }
}

/// Whether the numbers round a covered cell already tell what it would show, so that digging it
/// could teach nothing. It misses the few cases that take more than adding numbers up.
pub(super) fn is_dead(logic: &Logic, spot: Spot) -> bool {
    let mut untold = logic
        .around(spot)
        .map(|next| (logic.known(next) == CellKnowledge::Unknown).then_some(next));
    while let Some(&next) = untold.iter().flatten().next() {
        let tells = |&number: &Spot| {
            logic.is_unfinished(number)
                && logic
                    .unknown_around(number)
                    .all(|cell| cell == spot || untold.contains(&Some(cell)))
        };
        let Some(number) = logic.around(next).into_iter().find(tells) else { return false };
        for told in logic.unknown_around(number) {
            untold = untold.map(|cell| cell.filter(|&cell| cell != told));
        }
    }
    true
}
