//! The verdict on one move, from what the open numbers showed before it.

use super::unavoidable::SealedRegions;
use super::{Judgement, Verdict};
use crate::board::Cell;
use crate::budget::Budget;
use crate::solver::{CellKnowledge, Content, ESTIMATE_WORK, Estimate, Impossible, Logic, Spot};

/// What a move that is judged by itself may cost. A chord takes a count for each of its cells.
const MOVE_WORK: usize = 3 * ESTIMATE_WORK;

/// Judges a move by itself, just as its review will. `logic` keeps what it learns.
pub(super) fn judge_move(logic: &mut Logic, targets: &[Cell]) -> Result<Judgement, Impossible> {
    Judge::new(MOVE_WORK, logic.size().area()).judge(logic, targets)
}

/// Judges any number of moves on one budget.
pub(super) struct Judge {
    /// Once it is spent, the simple rules alone judge.
    budget: Budget<'static>,
    /// The last fifth of the budget, on which only small tangles are counted.
    reserve: usize,
}

impl Judge {
    pub(super) fn new(work: usize, area: usize) -> Self {
        let budget = Budget::for_area(work + work / 4, area);
        Self { reserve: budget.left() - Budget::for_area(work, area).left(), budget }
    }

    fn estimate(&self, logic: &mut Logic) -> Result<Estimate, Impossible> {
        let allowed = self.budget.left().saturating_sub(self.reserve);
        let estimate = logic.estimate(&self.budget.part(allowed))?;
        logic.learn(&estimate);
        Ok(estimate)
    }

    /// Judges a dig of `targets`. `logic` keeps what it learns, so most moves need no counting.
    pub(super) fn judge(
        &self,
        logic: &mut Logic,
        targets: &[Cell],
    ) -> Result<Judgement, Impossible> {
        const SAFE: Judgement = Judgement {
            verdict: Verdict::Safe,
            risk: 0.0,
            best_risk: 0.0,
            safe_cells: 0,
            exact: true,
            unavoidable: false,
            poor: false,
        };
        let doubtful = |logic: &Logic| {
            let spots = targets.iter().map(|&cell| logic.spot(cell));
            spots.filter(|&spot| logic.known(spot) != CellKnowledge::Safe).collect::<Vec<_>>()
        };
        logic.deduce()?;
        if doubtful(logic).is_empty() {
            return Ok(SAFE);
        }
        if self.budget.is_spent() {
            return Ok(judge_roughly(logic, &doubtful(logic)));
        }
        let estimate = self.estimate(logic)?;
        let doubtful = doubtful(logic);
        let Some(&first) = doubtful.first() else { return Ok(SAFE) };

        // A chord's cells are not independent: take each given that those before it are safe.
        let mut risk = estimate.chance(logic, first);
        let mut exact = estimate.exact;
        let mut supposed = None;
        for pair in doubtful.windows(2) {
            if risk == 1.0 {
                break;
            }
            let supposed = supposed.get_or_insert_with(|| logic.clone());
            supposed.settle(pair[0], Content::Safe);
            let given = self.estimate(supposed).ok();
            let chance = given.as_ref().map_or(1.0, |given| given.chance(supposed, pair[1]));
            exact &= given.is_none_or(|given| given.exact);
            risk = if chance == 1.0 {
                1.0
            } else {
                (risk + (1.0 - risk) * chance).min(1.0_f64.next_down())
            };
        }
        let judged = judgement(logic, risk, estimate.lowest(logic), exact);

        let regions = SealedRegions::new(logic, &estimate, &self.budget);
        if risk < 1.0 && doubtful.iter().all(|&spot| regions.around(spot).is_some()) {
            return Ok(Judgement { verdict: Verdict::ForcedGuess, unavoidable: true, ..judged });
        }
        Ok(judged)
    }
}

/// Estimates each cell's risk from its most demanding number, or else from the mine density.
fn judge_roughly(logic: &Logic, doubtful: &[Spot]) -> Judgement {
    let density =
        (logic.mines_left() as f64 / logic.unknown_left().max(1) as f64).clamp(0.001, 0.999);
    let share =
        |number: Spot| f64::from(logic.need(number)) / logic.unknown_around(number).count() as f64;
    let safety = |&spot: &Spot| {
        if logic.known(spot) == CellKnowledge::Mine {
            return 0.0;
        }
        let numbers = logic.around(spot).into_iter().filter(|&next| logic.is_unfinished(next));
        1.0 - numbers.map(share).reduce(f64::max).unwrap_or(density)
    };
    let risk = 1.0 - doubtful.iter().map(safety).product::<f64>();
    judgement(logic, risk, if logic.has_safe() { 0.0 } else { density.min(risk) }, false)
}

fn judgement(logic: &Logic, risk: f64, best_risk: f64, exact: bool) -> Judgement {
    let verdict = match (risk, best_risk) {
        (1.0, _) => Verdict::Blunder,
        (_, 0.0) => Verdict::NeedlessGuess,
        _ => Verdict::ForcedGuess,
    };
    let safe_cells = logic.safe_count();
    Judgement { verdict, risk, best_risk, safe_cells, exact, unavoidable: false, poor: false }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_share_one_budget_and_those_past_it_are_marked() {
        let judge = Judge::new(1, 6);
        let mut logic = Logic::of(&"1##\n1##".parse().unwrap(), 2);
        for exact in [true, false] {
            let judged = judge.judge(&mut logic, &[Cell::new(0, 1)]).unwrap();
            assert_eq!(
                (judged.verdict, judged.risk, judged.exact),
                (Verdict::ForcedGuess, 0.5, exact)
            );
        }
    }
}
