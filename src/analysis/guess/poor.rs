//! Whether a forced guess was clearly worse than the best.

use super::advantage::Chances;
use super::choose;
use super::coin_toss::is_certain_toss;
use super::endgame::Endgame;
use super::layouts::Layouts;
use super::play_outs::PlayOuts;
use super::ranking::MOST_UNKNOWN_CELLS;
use super::stuck_position::StuckPosition;
use crate::analysis::review::targets;
use crate::board::{Cell, Position};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::game::{Action, Outcome};
use crate::replay::{Replay, Timeline};
use crate::solver::{Known, Spot};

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
/// What reading a position afresh costs, for each of its cells.
const SOLVING_COST_PER_CELL: usize = 20;

/// Weighs the guesses of one game, within one budget. A guess that is left unweighed is not poor.
pub(crate) struct GuessJudge<'a> {
    work_left: usize,
    cancelled: Cancelled<'a>,
}

impl<'a> GuessJudge<'a> {
    pub(crate) fn new(cancelled: Cancelled<'a>) -> Self {
        Self { work_left: GAME_BUDGET, cancelled }
    }

    /// Whether move `step` of `replay`, whose timeline this is, was a poor guess.
    pub(crate) fn is_poor(
        &mut self,
        replay: &Replay,
        timeline: &mut Timeline,
        step: usize,
    ) -> Result<bool> {
        // Where the rules forgive a forced guess, any is as good as another.
        if self.work_left == 0 || replay.header.rules.kind.guesses.moves_mines() {
            return Ok(false);
        }
        let (earlier, made) = (&timeline.moves()[..step - 1], timeline.moves()[step - 1]);
        if earlier.iter().all(|made| made.action == Action::Flag) {
            return Ok(false);
        }
        timeline.seek(step - 1);
        let [played] = targets(timeline.view(), made)[..] else { return Ok(false) };
        Ok(self.shortfall(timeline.position(), played)?.is_some())
    }

    /// The chances of winning by the bot's guess and by `played`, if that was a poor guess.
    pub(super) fn shortfall(
        &mut self,
        position: &Position,
        played: Cell,
    ) -> Result<Option<Chances>> {
        let (logic, estimate) = position.solved()?;
        self.spend(estimate.spent.0 + SOLVING_COST_PER_CELL * logic.spot_count());
        let played = logic.spot(played);
        if !estimate.exact
            || logic.has_safe()
            || logic.known(played) != Known::Unknown
            || logic.unknown_left() > MOST_UNKNOWN_CELLS
        {
            return Ok(None);
        }
        let stuck = StuckPosition::new(&logic, &estimate);
        if is_certain_toss(&stuck, played) {
            return Ok(None);
        }
        let best = choose(&stuck).map_or(played, |choice| choice.spot());
        let shortfall = if best == played {
            None
        } else if let Some(wins) = search(&stuck, best, played) {
            (wins.preferred - wins.other >= POOR_LEAD).then_some(wins)
        } else {
            self.play_out(&stuck, best, played)?
        };
        self.spend(stuck.work());
        Ok(shortfall)
    }

    fn play_out(
        &mut self,
        position: &StuckPosition,
        best: Spot,
        played: Spot,
    ) -> Result<Option<Chances>> {
        let budget = self.work_left.min(GUESS_BUDGET);
        let mut play_outs = PlayOuts::new(position, &[best, played], budget);
        let mut shortfall = None;
        while play_outs.layouts() < MOST_LAYOUTS && play_outs.play_round(self.cancelled)? {
            let worths = play_outs.worths();
            let (best, played) = (&worths[0], &worths[1]);
            let (lead, error) = (best.win - played.win, best.error_of_lead_over(played));
            if lead >= POOR_LEAD.max(ERRORS_IN_A_POOR_LEAD * error) {
                shortfall = Some(Chances { preferred: best.win, other: played.win });
                break;
            }
            if lead + 2.0 * error < LEAD_WORTH_FINDING {
                break;
            }
        }
        self.spend(budget - play_outs.work_left());
        Ok(shortfall)
    }

    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}

/// The exact chances of winning, if the ending can be searched.
fn search(position: &StuckPosition, best: Spot, played: Spot) -> Option<Chances> {
    let mut endgame = Endgame::new(position.logic, Layouts::of_ending(position)?);
    let wins = endgame.chance_from(best).zip(endgame.chance_from(played));
    position.add_work(endgame.work());
    wins.map(|(preferred, other)| Chances { preferred, other })
}

/// Whether the game was lost on a forced guess that was clearly worse than the best. It agrees with
/// the review, and takes up to half a second of processor time where the guess was not the bot's.
pub(crate) fn lost_on_a_poor_guess(replay: &Replay, cancelled: Cancelled) -> Result<bool> {
    if replay.outcome() != Outcome::Lost {
        return Ok(false);
    }
    GuessJudge::new(cancelled).is_poor(replay, &mut replay.timeline(), replay.game().moves())
}
