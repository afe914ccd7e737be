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
use crate::budget;
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::replay::{Move, Replay};
use crate::solver::Known;

/// A poor guess wins at least this much less often than the best,
const POOR_LEAD: f64 = 0.03;
/// and by at least this many standard errors. The figures are looked at after every round, which
/// gives chance several tries.
const ERRORS_IN_A_POOR_LEAD: f64 = 3.0;
/// Play-outs stop once the lead is two standard errors under this, or after this many layouts.
const LEAD_WORTH_FINDING: f64 = 0.05;
const MOST_LAYOUTS: usize = 600;
/// What one guess may cost, and all those of a game, in the solver's units of effort.
const GUESS_BUDGET: usize = 120_000_000;
const GAME_BUDGET: usize = 3 * GUESS_BUDGET;
/// The boards before a game's guesses are held all at once, up to this many cells.
const MOST_CELLS_KEPT: usize = 8_000_000;
/// What reading a position afresh costs, for each of its cells.
const SOLVING_COST_PER_CELL: usize = 8;

impl Review {
    /// Finds the poor guesses of `replay`, the game that it reviews. The latest have first call on
    /// the budget, and one that it does not reach is not called poor.
    pub(crate) fn weigh_guesses(&mut self, replay: &Replay, cancelled: Cancelled) -> Result<()> {
        let forced = self.risky().rev().filter(|(_, judged)| judged.had_nothing_safe());
        let most = (MOST_CELLS_KEPT / replay.view().size().area()).max(1);
        let steps = forced.map(|(step, _)| step).take(most).collect();
        let mut judge = GuessJudge::new(cancelled);
        // A game that has used up the budget for its verdicts must not take as long again.
        if self.estimated() > 0 {
            judge.work_left = GUESS_BUDGET;
        }
        for (step, made, before) in replay.positions_before(&steps).into_iter().rev() {
            if judge.is_poor(replay, made, &before)? {
                self.call_poor(step);
            }
        }
        Ok(())
    }
}

/// Work that the fatal guesses of many games share. It is enough for any one of them.
pub(crate) struct GuessBudget {
    work_left: usize,
}

impl GuessBudget {
    pub(crate) fn full() -> Self {
        Self { work_left: GUESS_BUDGET }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.work_left == 0
    }
}

/// Whether the game was lost on a forced guess that was clearly worse than the best. It agrees with
/// the review. `None` if other games have left too little of `budget` to tell.
pub(crate) fn lost_on_a_poor_guess(
    replay: &Replay,
    budget: &mut GuessBudget,
    cancelled: Cancelled,
) -> Result<Option<bool>> {
    if !Review::fatal_move(replay)?.is_some_and(|judged| judged.had_nothing_safe()) {
        return Ok(Some(false));
    }
    let Some((_, made, before)) = replay.positions_before(&[replay.game().moves()].into()).pop()
    else {
        return Ok(Some(false));
    };
    let was_full = budget.work_left == GUESS_BUDGET;
    let mut judge = GuessJudge { work_left: budget.work_left, cancelled };
    let is_poor = judge.is_poor(replay, made, &before)?;
    budget.work_left = judge.work_left;
    let is_settled = is_poor || was_full || !budget.is_spent();
    Ok(is_settled.then_some(is_poor))
}

/// Weighs the guesses of one game, within one budget.
pub(super) struct GuessJudge<'a> {
    work_left: usize,
    cancelled: Cancelled<'a>,
}

/// How a guess stands to the bot's, short of playing both out.
enum FirstLook {
    NotPoor,
    Searched(Chances),
    Undecided(Box<PlayOuts>),
}

impl<'a> GuessJudge<'a> {
    pub(super) fn new(cancelled: Cancelled<'a>) -> Self {
        Self { work_left: GAME_BUDGET, cancelled }
    }

    /// `made` was a forced guess in `replay`.
    fn is_poor(&mut self, replay: &Replay, made: Move, before: &Position) -> Result<bool> {
        // Where the rules forgive a forced guess, any is as good as another.
        if self.work_left == 0 || replay.header.rules.kind.guesses.moves_mines() {
            return Ok(false);
        }
        cancel::check(self.cancelled)?;

        let [played] = targets(before.view(), made)[..] else {
            return Ok(false);
        };
        Ok(self.shortfall(before, played)?.is_some())
    }

    /// The chances of winning by the bot's guess and by `played`, if that was a poor guess.
    pub(super) fn shortfall(
        &mut self,
        position: &Position,
        played: Cell,
    ) -> Result<Option<Chances>> {
        let allowed = self.work_left.min(GUESS_BUDGET);
        let (look, cost) = budget::measure(|| first_look(position, played, allowed));
        self.spend(cost);
        Ok(match look? {
            FirstLook::NotPoor => None,
            FirstLook::Searched(wins) => (wins.preferred - wins.other >= POOR_LEAD).then_some(wins),
            FirstLook::Undecided(mut play_outs) => {
                let shortfall = play_until_clear(&mut play_outs, self.cancelled)?;
                self.spend(allowed - play_outs.work_left());
                shortfall
            }
        })
    }

    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}

/// Any play-outs may cost `allowed`.
fn first_look(position: &Position, played: Cell, allowed: usize) -> Result<FirstLook> {
    let (logic, estimate) = position.solved()?;
    budget::spend(SOLVING_COST_PER_CELL * logic.spot_count());
    let (stuck, played) = (StuckPosition::new(&logic, &estimate), logic.spot(played));
    if !estimate.exact
        || logic.has_safe()
        || logic.known(played) != Known::Unknown
        || logic.unknown_left() > MOST_UNKNOWN_CELLS
        || is_certain_toss(&stuck, played)
    {
        return Ok(FirstLook::NotPoor);
    }
    let best = choose(&stuck).map_or(played, |choice| choice.spot());
    if best == played {
        return Ok(FirstLook::NotPoor);
    }
    let searched = Layouts::of_ending(&stuck)
        .and_then(|layouts| Endgame::new(&logic, layouts).compare(best, played));
    Ok(match searched {
        Some(wins) => FirstLook::Searched(wins),
        None => FirstLook::Undecided(Box::new(PlayOuts::new(&stuck, &[best, played], allowed))),
    })
}

/// The chances of the two guesses, once the first is clearly the better. `None` if it is not.
fn play_until_clear(play_outs: &mut PlayOuts, cancelled: Cancelled) -> Result<Option<Chances>> {
    while play_outs.layouts() < MOST_LAYOUTS && play_outs.play_round(cancelled)? {
        let worths = play_outs.worths();
        let (best, played) = (&worths[0], &worths[1]);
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
    use crate::cancel::NEVER;
    use crate::game::Action::Dig;
    use crate::testing::played;

    #[test]
    fn a_guess_that_a_shared_budget_does_not_reach_is_left_undecided() {
        let game = played(".... .*.. ...*", &[(Dig, 0, 0), (Dig, 1, 1)]);
        let mut budget = GuessBudget::full();
        assert_eq!(lost_on_a_poor_guess(&game, &mut budget, NEVER).unwrap(), Some(true));
        assert!(budget.work_left < GUESS_BUDGET);
        budget.work_left = 0;
        assert_eq!(lost_on_a_poor_guess(&game, &mut budget, NEVER).unwrap(), None);
    }
}
