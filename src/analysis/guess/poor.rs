//! Whether a forced guess was clearly worse than the best.

use super::advantage::Chances;
use super::choose;
use super::coin_toss::is_certain_toss;
use super::endgame::Endgame;
use super::layouts::Layouts;
use super::play_outs::PlayOuts;
use super::ranking::MOST_UNKNOWN_CELLS;
use super::stuck_position::StuckPosition;
use crate::analysis::{Review, targets};
use crate::board::{Cell, Position};
use crate::budget::Budget;
use crate::error::Result;
use crate::replay::{Move, Replay};
use crate::solver::CellKnowledge;

/// The least by which a poor guess's win chance is below the best one's.
const POOR_LEAD: f64 = 0.03;
/// The standard errors by which a poor guess must trail. The test is repeated after every round,
/// which gives noise several chances to pass it.
const ERRORS_IN_A_POOR_LEAD: f64 = 3.0;
/// Simulation stops once the lead is two standard errors under this, or at `MOST_LAYOUTS`.
const LEAD_WORTH_FINDING: f64 = 0.05;
const MOST_LAYOUTS: usize = 600;
/// What weighing one guess may cost.
pub(crate) const GUESS_WORK: usize = 120_000_000;
/// What weighing all the guesses of a game may cost.
pub(crate) const WEIGHING_WORK: usize = 3 * GUESS_WORK;
/// The boards before a game's guesses are held all at once, up to this many cells.
const MOST_CELLS_KEPT: usize = 8_000_000;
/// The work charged per cell for solving a position from scratch.
const SOLVING_COST_PER_CELL: usize = 8;

impl Review {
    /// Marks the poor guesses of `replay`, the reviewed game. The latest are simulated first, and
    /// any that the budget does not reach are not marked.
    pub(crate) fn simulate_guesses(&mut self, replay: &Replay, budget: &Budget) -> Result<()> {
        let forced = self.risky().rev().filter(|(_, judged)| judged.had_nothing_safe());
        let most = (MOST_CELLS_KEPT / replay.view().size().area()).max(1);
        let steps = forced.map(|(step, _)| step).take(most).collect();
        // A game that has used up the budget for its verdicts must not take as long again.
        let most_work = if self.estimated() > 0 { GUESS_WORK } else { WEIGHING_WORK };
        let budget = budget.part(budget.left().min(most_work));
        for (step, made, before) in replay.positions_before(&steps).into_iter().rev() {
            if is_poor(replay, made, &before, &budget)? {
                self.call_poor(step);
            }
        }
        Ok(())
    }
}

/// Whether the game was lost on a forced guess that was clearly worse than the best. It agrees with
/// the review. `None` if other games have left too little of `budget` to tell.
pub(crate) fn lost_on_a_poor_guess(replay: &Replay, budget: &Budget) -> Result<Option<bool>> {
    if !Review::fatal_move(replay)?.is_some_and(|judged| judged.had_nothing_safe()) {
        return Ok(Some(false));
    }
    let Some((_, made, before)) = replay.positions_before(&[replay.game().moves()].into()).pop()
    else {
        return Ok(Some(false));
    };
    let was_enough = budget.left() >= GUESS_WORK;
    let is_poor = is_poor(replay, made, &before, budget)?;
    let is_settled = is_poor || was_enough || !budget.is_spent();
    Ok(is_settled.then_some(is_poor))
}

/// Whether `made`, a forced guess in `replay`, was clearly worse than the best.
fn is_poor(replay: &Replay, made: Move, before: &Position, budget: &Budget) -> Result<bool> {
    // Where the rules forgive a forced guess, any is as good as another.
    if budget.is_spent() || replay.header.rules.kind.guesses.moves_mines() {
        return Ok(false);
    }
    let [played] = targets(before.view(), made)[..] else {
        return Ok(false);
    };
    let playing = budget.part(budget.left().min(GUESS_WORK));
    let shortfall = FirstLook::at(before, played, budget)?.shortfall(&playing)?;
    // A search that was cancelled may have missed the best guess.
    budget.check_cancelled()?;
    Ok(shortfall.is_some())
}

/// How a guess compares with the bot's before any simulation.
pub(super) enum FirstLook {
    NotPoor,
    Searched(Chances),
    Undecided(Box<PlayOuts>),
}

impl FirstLook {
    pub(super) fn at(position: &Position, played: Cell, budget: &Budget) -> Result<Self> {
        let (logic, estimate) = position.solved(budget)?;
        budget.spend(SOLVING_COST_PER_CELL * logic.spot_count());
        let (stuck, played) = (StuckPosition::new(&logic, &estimate, budget), logic.spot(played));
        if !estimate.exact
            || logic.has_safe()
            || logic.known(played) != CellKnowledge::Unknown
            || logic.unknown_left() > MOST_UNKNOWN_CELLS
            || is_certain_toss(&stuck, played)
        {
            return Ok(Self::NotPoor);
        }
        let best = choose(&stuck).map_or(played, |choice| choice.spot());
        if best == played {
            return Ok(Self::NotPoor);
        }
        let searched = Layouts::of_ending(&stuck)
            .and_then(|layouts| Endgame::new(&stuck, layouts).compare(best, played));
        Ok(match searched {
            Some(wins) => Self::Searched(wins),
            None => Self::Undecided(Box::new(PlayOuts::new(&stuck, &[best, played]))),
        })
    }

    /// The chances of winning by the bot's guess and by the one played, if that was a poor guess.
    pub(super) fn shortfall(self, budget: &Budget) -> Result<Option<Chances>> {
        match self {
            Self::NotPoor => Ok(None),
            Self::Searched(wins) => Ok((wins.preferred - wins.other >= POOR_LEAD).then_some(wins)),
            Self::Undecided(mut play_outs) => play_until_clear(&mut play_outs, budget),
        }
    }
}

/// The chances of the two guesses, once the first is clearly the better. `None` if it is not.
fn play_until_clear(play_outs: &mut PlayOuts, budget: &Budget) -> Result<Option<Chances>> {
    while play_outs.layouts() < MOST_LAYOUTS && play_outs.play_round(budget)? {
        let win_estimates = play_outs.win_estimates();
        let (best, played) = (&win_estimates[0], &win_estimates[1]);
        let (lead, error) = (best.win - played.win, best.error_of_lead_over(played));
        if lead >= POOR_LEAD.max(ERRORS_IN_A_POOR_LEAD * error) {
            return Ok(Some(Chances { preferred: best.win, other: played.win }));
        }
        if lead + 2.0 * error < LEAD_WORTH_FINDING {
            break;
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::Dig;
    use crate::testing::played;

    #[test]
    fn a_guess_that_a_shared_budget_does_not_reach_is_left_undecided() {
        let game = played(".... .*.. ...*", &[(Dig, 0, 0), (Dig, 1, 1)]);
        let budget = Budget::of(GUESS_WORK);
        assert_eq!(lost_on_a_poor_guess(&game, &budget).unwrap(), Some(true));
        assert!(budget.spent() > 0);
        budget.spend(GUESS_WORK);
        assert_eq!(lost_on_a_poor_guess(&game, &budget).unwrap(), None);
    }
}
