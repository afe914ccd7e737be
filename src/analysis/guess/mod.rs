//! The best cell to dig when none is safe. The safest is not always the best: a guess should also
//! tell something, so that it is not followed at once by another.
//!
//! docs/solver.md explains the method, which is David Hill's.

mod advantage;
mod cell_bits;
mod coin_toss;
mod comparison;
mod endgame;
#[cfg(test)]
mod endgame_tests;
mod layouts;
mod lookahead;
mod payoff;
mod perfect_play;
mod play_out;
mod play_outs;
mod poor;
mod ranking;
#[cfg(test)]
mod ranking_tests;
mod score;
mod stuck_position;
#[cfg(test)]
mod tests;

pub(super) use comparison::GuessComparison;
pub(super) use payoff::Payoff;
pub(crate) use poor::{GUESS_WORK, WEIGHING_WORK, lost_on_a_poor_guess};
pub use ranking::Guess;
pub(crate) use ranking::{GuessRanking, RANKING_WORK};
pub(super) use stuck_position::ROUNDING;

use self::coin_toss::{Tosses, is_certain_toss};
use self::endgame::Endgame;
use self::layouts::Layouts;
use self::stuck_position::StuckPosition;
use crate::budget::Budget;
use crate::solver::{Estimate, Logic, Spot};

#[derive(Clone, Copy, Debug)]
enum ChosenGuess {
    /// A guess that no later information can help. Taken now, it may help with others.
    Unavoidable(Spot),
    /// The best dig of an ending that was searched, and its chance of winning.
    Searched(Spot, f64),
    Best(Spot),
}

impl ChosenGuess {
    fn spot(self) -> Spot {
        let (Self::Unavoidable(spot) | Self::Searched(spot, _) | Self::Best(spot)) = self;
        spot
    }
}

/// `logic` has learnt all that `estimate` is certain of. `None` if no cell is unknown.
pub(crate) fn best_guess(logic: &Logic, estimate: &Estimate, budget: &Budget) -> Option<Spot> {
    choose(&StuckPosition::new(logic, estimate, budget)).map(ChosenGuess::spot)
}

fn choose(position: &StuckPosition) -> Option<ChosenGuess> {
    let search = |layouts: Layouts| Endgame::new(position, layouts).best_dig();
    let regions = position.regions();
    if position.estimate.exact {
        let isolated = || {
            let parts = regions.iter().filter(|region| region.len() < position.unknown.len());
            let layouts =
                parts.into_iter().find_map(|region| Layouts::of_isolated(position, region))?;
            search(layouts).map(|(spot, _)| spot)
        };
        let toss = position.unknown.iter().copied().find(|&spot| is_certain_toss(position, spot));
        if let Some(spot) = toss.or_else(isolated) {
            return Some(ChosenGuess::Unavoidable(spot));
        }
    }
    if let Some((spot, win)) = Layouts::of_ending(position).and_then(search) {
        return Some(ChosenGuess::Searched(spot, win));
    }
    let mut tosses = Tosses::of(position);
    if tosses.unavoidable.is_empty() {
        let candidates = score::candidates(position, &regions, &tosses);
        score::best_of(position, &mut tosses, &candidates).map(ChosenGuess::Best)
    } else {
        let candidates = std::mem::take(&mut tosses.unavoidable);
        score::best_of(position, &mut tosses, &candidates).map(ChosenGuess::Unavoidable)
    }
}
