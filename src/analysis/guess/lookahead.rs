//! One-dig lookahead: tries a guess with every number that it could show.

use super::stuck_position::{ROUNDING, StuckPosition, descending, is_dead};
use crate::solver::{CellKnowledge, Estimate, Logic, Spot};

/// The weight of the second safest cell in judging the position after a guess.
const RUNNER_UP: f64 = 0.2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lookahead {
    /// The chance of surviving the guess and the dig after it.
    pub survives_two_digs: f64,
    /// The chance of surviving the guess and then having a safe cell that gives information.
    pub leads_on: f64,
}

impl Lookahead {
    /// Looks ahead from `spot`. `None` once `survives_two_digs` is below `floor`, or if the budget
    /// runs out.
    pub(super) fn of(position: &StuckPosition, spot: Spot, floor: f64) -> Option<Self> {
        let safety = position.safety(spot);
        // Both start at their best, so a number that leaves nothing to fear need not be counted.
        let mut lookahead = Self { survives_two_digs: safety, leads_on: safety };
        let mut uncounted = safety;
        for number in numbers_likeliest_first(position, spot) {
            let Some(mut next) = position.suppose(|logic| logic.open(spot, number)) else {
                continue;
            };
            let mut risks = LowestRisks::default();
            risks.add_safe_cells(&mut next);
            if risks.second > 0.0
                && let Some((chance, odds)) = position.count(&mut next)
            {
                risks.add_odds(&mut next, &odds);
                lookahead.survives_two_digs -= chance * risks.of_next_dig();
                lookahead.leads_on -= if risks.of_safest() > 0.0 { chance } else { 0.0 };
                uncounted -= chance;
            }
            if lookahead.survives_two_digs < floor || !position.can_look_ahead() {
                return None;
            }
            if uncounted < ROUNDING {
                break;
            }
        }
        Some(lookahead)
    }
}

fn numbers_likeliest_first(position: &StuckPosition, spot: Spot) -> Vec<u8> {
    let logic = position.logic;
    let unknown =
        logic.around(spot).into_iter().filter(|&next| logic.known(next) == CellKnowledge::Unknown);
    let fewest = logic.count_around(spot, CellKnowledge::Mine);
    let mean = f64::from(fewest) + unknown.map(|next| position.risk(next)).sum::<f64>();
    let mut numbers: Vec<u8> =
        (fewest..=fewest + logic.count_around(spot, CellKnowledge::Unknown)).collect();
    numbers.sort_by_key(|&number| descending(-(f64::from(number) - mean).abs()));
    numbers
}

/// The two lowest risks among the cells that could tell something. 1 where there is no such cell.
struct LowestRisks {
    first: f64,
    second: f64,
}

impl Default for LowestRisks {
    fn default() -> Self {
        Self { first: 1.0, second: 1.0 }
    }
}

impl LowestRisks {
    fn add(&mut self, risk: f64) {
        self.second = self.second.min(risk.max(self.first));
        self.first = self.first.min(risk);
    }

    fn add_cell(&mut self, logic: &Logic, spot: Spot, risk: f64) {
        if risk < self.second && !is_dead(logic, spot) {
            self.add(risk);
        }
    }

    fn add_safe_cells(&mut self, logic: &mut Logic) {
        while let Some(spot) = logic.take_safe() {
            self.add_cell(logic, spot, 0.0);
        }
    }

    fn add_odds(&mut self, logic: &mut Logic, odds: &Estimate) {
        logic.learn(odds);
        odds.frontier.iter().for_each(|&(spot, risk)| self.add_cell(logic, spot, risk));
        // The interior stands for many cells, so it can take both places.
        odds.interior.into_iter().chain(odds.interior).for_each(|risk| self.add(risk));
        if logic.unknown_left() == 0 {
            *self = Self { first: 0.0, second: 0.0 };
        }
    }

    /// The lowest risk. If no cell can give information, a 50/50 is assumed.
    fn of_safest(&self) -> f64 {
        if self.first < 1.0 { self.first } else { 0.5 }
    }

    fn of_next_dig(&self) -> f64 {
        let second = if self.second < 1.0 { self.second } else { self.of_safest() };
        self.of_safest() + RUNNER_UP * (second - self.of_safest())
    }
}
