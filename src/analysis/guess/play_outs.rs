//! Estimates the win chances of guesses by simulating the bot's games on shared random layouts.
//!
//! Three things make this more precise than counting wins. The guess's own risk is known, so only
//! games that survive it are sampled. A game stops at an ending that can be searched, and takes its
//! exact chance. And the luck of later guesses, which averages 0, is subtracted.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::play_out::{GuessCache, PlayOutResult, Start};
use super::stuck_position::StuckPosition;
use crate::budget::Budget;
use crate::error::Result;
use crate::solver::Spot;

/// Every guess is played out on this many more layouts at a time.
const LAYOUTS_PER_ROUND: usize = 40;
/// A round that would cost more is given up, so that a hopeless position is soon refused.
const ROUND_WORK: usize = 250_000_000;

#[derive(Clone, Debug)]
struct GuessCandidate {
    spot: Spot,
    safety: f64,
    /// One for each layout; `None` where the guess is a mine.
    games: Vec<Option<PlayOutResult>>,
}

#[derive(Clone, Debug)]
pub(super) struct PlayOuts {
    start: Start,
    /// The guesses cached in earlier rounds. A round does not share its own, or its cost would
    /// depend on thread timing.
    choices: GuessCache,
    candidates: Vec<GuessCandidate>,
    layouts: usize,
}

impl PlayOuts {
    /// The position's odds are exact.
    pub(super) fn new(position: &StuckPosition, spots: &[Spot]) -> Self {
        let candidate = |&spot: &Spot| GuessCandidate {
            spot,
            safety: position.safety(spot),
            games: Vec::new(),
        };
        Self {
            start: Start::new(position.logic),
            choices: GuessCache::default(),
            candidates: spots.iter().map(candidate).collect(),
            layouts: 0,
        }
    }

    /// How many layouts each guess has been simulated on.
    pub(super) fn layouts(&self) -> usize {
        self.layouts
    }

    /// Plays one more round, on every core. False, with nothing added, if the budget does not
    /// allow it. A round's cost is the same in any order, and so are the figures.
    pub(super) fn play_round(&mut self, budget: &Budget) -> Result<bool> {
        let (allowed, cancelled) = (budget.left().min(ROUND_WORK), budget.cancelled());
        let spots: Vec<Spot> = self.candidates.iter().map(|candidate| candidate.spot).collect();
        let spent = AtomicUsize::new(0);
        // Threads cannot share a budget, so each layout gets what the finished ones have left.
        let play = |seed: usize| {
            let left = allowed.checked_sub(spent.load(Ordering::Relaxed))?;
            let budget = Budget::of(left).unless(cancelled);
            let played = self.start.play_each(&spots, seed as u64, &self.choices, &budget);
            spent.fetch_add(budget.spent(), Ordering::Relaxed);
            played
        };
        let seeds = self.layouts..self.layouts + LAYOUTS_PER_ROUND;
        let round: Option<Vec<_>> = seeds.into_par_iter().map(play).collect();
        budget.check_cancelled()?;
        let spent = spent.into_inner();
        let Some(round) = round.filter(|_| spent <= allowed) else {
            budget.spend(allowed);
            return Ok(false);
        };
        budget.spend(spent);
        self.layouts += round.len();
        for (games, choices) in round {
            self.choices.extend(choices);
            for (candidate, game) in self.candidates.iter_mut().zip(games) {
                candidate.games.push(game);
            }
        }
        Ok(true)
    }

    /// The win estimate of each guess, in the order given. Call it only after a round.
    pub(super) fn win_estimates(&self) -> Vec<WinEstimate> {
        self.candidates.iter().map(WinEstimate::of).collect()
    }
}

/// A guess's chance of winning, as sampled.
pub(super) struct WinEstimate {
    pub win: f64,
    /// What each layout adds to the error of `win`.
    errors: Vec<f64>,
    /// The most that one more game could change `win`. This keeps a short run of equal results from
    /// looking certain.
    one_game: f64,
}

impl WinEstimate {
    fn of(candidate: &GuessCandidate) -> Self {
        let survived: Vec<PlayOutResult> = candidate.games.iter().flatten().copied().collect();
        let luck_weight = weight_of_luck(&survived);
        let score = |game: &PlayOutResult| game.won - luck_weight * game.luck;
        let mean_score = mean(survived.iter().map(score));
        let one_game = candidate.safety / survived.len().max(1) as f64;
        let error = |game: &Option<PlayOutResult>| {
            game.map_or(0.0, |game| (score(&game) - mean_score) * one_game)
        };
        Self {
            win: candidate.safety * mean_score.clamp(0.0, 1.0),
            errors: candidate.games.iter().map(error).collect(),
            one_game,
        }
    }

    /// The standard error of `win`.
    pub(super) fn error(&self) -> f64 {
        root_of_squares(self.errors.iter().copied().chain([self.one_game]))
    }

    /// The standard error of the lead over `other`. Noise from the shared layouts cancels out.
    pub(super) fn error_of_lead_over(&self, other: &Self) -> f64 {
        let differences = self.errors.iter().zip(&other.errors).map(|(own, other)| own - other);
        root_of_squares(differences.chain([self.one_game, other.one_game]))
    }
}

/// The slope of the least-squares line from luck to winning.
fn weight_of_luck(games: &[PlayOutResult]) -> f64 {
    let mean_luck = mean(games.iter().map(|game| game.luck));
    let spread = mean(games.iter().map(|game| (game.luck - mean_luck).powi(2)));
    let together = mean(games.iter().map(|game| (game.luck - mean_luck) * game.won));
    // Surviving a guess is worth at most a win, whatever a few games suggest.
    if spread > 0.0 { (together / spread).clamp(0.0, 1.0) } else { 0.0 }
}

/// The mean of `values`, or 0 if there are none.
fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1);
    values.fold(0.0, |sum, value| sum + value) / count as f64
}

fn root_of_squares(values: impl Iterator<Item = f64>) -> f64 {
    values.map(|value| value * value).sum::<f64>().sqrt()
}
