//! What guesses are worth, by letting the bot play on from each of them on the same layouts.
//!
//! Three things make the figures sharper than a count of wins. The guess's own risk is known, so
//! only the games that survive it are sampled. A game stops at an ending that can be searched, and
//! takes its exact chance. And the luck of the later guesses, which averages 0, is taken out.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::stuck_position::StuckPosition;
use super::{Choice, choose};
use crate::board::{Dice, Layout};
use crate::budget;
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::solver::{Effort, Estimate, Logic, Spot};

/// Every guess is played out on this many more layouts at a time.
const LAYOUTS_PER_ROUND: usize = 40;
/// A round that would cost more is given up, so that a hopeless position is soon refused.
const ROUND_BUDGET: usize = 250_000_000;
/// What opening a cell costs, and drawing what lies under one.
const CELL_COST: usize = 8;

/// How a game went, after a guess that was safe.
#[derive(Clone, Copy, Debug)]
struct Game {
    /// 0 or 1, or the chance of winning the ending at which it stopped.
    won: f64,
    /// The later guesses that it survived, less the number to be expected.
    luck: f64,
}

#[derive(Clone, Debug)]
struct Candidate {
    spot: Spot,
    safety: f64,
    /// One for each layout; `None` where the guess is a mine.
    games: Vec<Option<Game>>,
}

#[derive(Clone, Debug)]
pub(super) struct PlayOuts {
    logic: Logic,
    candidates: Vec<Candidate>,
    layouts: usize,
    work_left: usize,
}

impl PlayOuts {
    /// The position's odds are exact. All the rounds together may cost `budget`.
    pub(super) fn new(position: &StuckPosition, spots: &[Spot], budget: usize) -> Self {
        let candidate =
            |&spot: &Spot| Candidate { spot, safety: position.safety(spot), games: Vec::new() };
        Self {
            logic: position.logic.clone(),
            candidates: spots.iter().map(candidate).collect(),
            layouts: 0,
            work_left: budget,
        }
    }

    /// How many each guess has been played out on.
    pub(super) fn layouts(&self) -> usize {
        self.layouts
    }

    pub(super) fn work_left(&self) -> usize {
        self.work_left
    }

    /// Plays one more round, on every core. False, with nothing added, if the budget does not
    /// allow it. A round's cost is the same in any order, and so are the figures.
    pub(super) fn play_round(&mut self, cancelled: Cancelled) -> Result<bool> {
        let allowed = self.work_left.min(ROUND_BUDGET);
        let meter = Meter { spent: AtomicUsize::new(0), allowed, cancelled };
        let seeds = self.layouts..self.layouts + LAYOUTS_PER_ROUND;
        let round: Option<Vec<_>> =
            seeds.into_par_iter().map(|seed| self.play_each(seed as u64, &meter)).collect();
        cancel::check(cancelled)?;
        let Some(round) = round else {
            self.work_left -= allowed;
            return Ok(false);
        };
        self.work_left -= meter.spent.into_inner();
        self.layouts += round.len();
        for games in round {
            for (candidate, game) in self.candidates.iter_mut().zip(games) {
                candidate.games.push(game);
            }
        }
        Ok(true)
    }

    /// Each candidate's game on one layout. `None` if the round has to stop.
    fn play_each(&self, seed: u64, meter: &Meter) -> Option<Vec<Option<Game>>> {
        let layout = meter.run(|| {
            budget::spend(self.logic.spot_count() * CELL_COST);
            self.logic.clone().draw_layout(&mut Dice::new(seed)).ok()
        })?;
        let mut games = Vec::with_capacity(self.candidates.len());
        for candidate in &self.candidates {
            let mut logic = self.logic.clone();
            games.push(match dig(&mut logic, &layout, candidate.spot) {
                Dug::Safe => Some(play_on(logic, &layout, meter)?),
                Dug::Mine => None,
            });
        }
        Some(games)
    }

    /// For each guess, in the order given. A round has been played.
    pub(super) fn worths(&self) -> Vec<Worth> {
        self.candidates.iter().map(Worth::of).collect()
    }
}

/// The work of one round, which its threads share.
struct Meter<'a> {
    spent: AtomicUsize,
    allowed: usize,
    cancelled: Cancelled<'a>,
}

impl Meter<'_> {
    /// Does a piece of the round's work. `None` if that fails, or if the round has to stop.
    fn run<T>(&self, work: impl FnOnce() -> Option<T>) -> Option<T> {
        let (result, cost) = budget::measure(work);
        let spent = self.spent.fetch_add(cost, Ordering::Relaxed) + cost;
        if spent > self.allowed || (self.cancelled)() { None } else { result }
    }
}

#[derive(PartialEq)]
enum Dug {
    Safe,
    Mine,
}

fn dig(logic: &mut Logic, layout: &Layout, spot: Spot) -> Dug {
    let Some(number) = layout.number(logic.cell(spot)) else { return Dug::Mine };
    logic.open(spot, number);
    Dug::Safe
}

/// Plays as the bot does, but keeps no log. `None` if the round has to stop.
fn play_on(mut logic: Logic, layout: &Layout, meter: &Meter) -> Option<Game> {
    let mut luck = 0.0;
    loop {
        let estimate = meter.run(|| dig_what_is_plain(&mut logic, layout))?;
        if logic.unknown_left() == 0 {
            return Some(Game { won: 1.0, luck });
        }
        if logic.has_safe() {
            continue;
        }
        let position = StuckPosition::new(&logic, &estimate);
        let choice = meter.run(|| choose(&position))?;
        if let Choice::Searched(_, won) = choice {
            return Some(Game { won, luck });
        }
        let safety = position.safety(choice.spot());
        let survived = dig(&mut logic, layout, choice.spot()) == Dug::Safe;
        // Only against an exact risk does luck average 0.
        if estimate.exact {
            luck += f64::from(survived) - safety;
        }
        if !survived {
            return Some(Game { won: 0.0, luck });
        }
    }
}

/// Digs for as long as the simple rules find a safe cell, and then learns what counting adds.
fn dig_what_is_plain(logic: &mut Logic, layout: &Layout) -> Option<Estimate> {
    logic.deduce().ok()?;
    while let Some(spot) = logic.take_safe() {
        budget::spend(CELL_COST);
        dig(logic, layout, spot);
        logic.deduce_singly().ok()?;
        // Comparing numbers is wasted on what the next digs will settle anyway.
        if !logic.has_safe() {
            logic.deduce().ok()?;
        }
    }
    let estimate = logic.estimate(Effort::FULL).ok()?;
    logic.learn(&estimate);
    Some(estimate)
}

/// A guess's chance of winning, as sampled.
pub(super) struct Worth {
    pub win: f64,
    /// What each layout adds to the error of `win`.
    errors: Vec<f64>,
    /// What one game more could change. It keeps a short run of equal results from looking certain.
    one_game: f64,
}

impl Worth {
    fn of(candidate: &Candidate) -> Self {
        let survived: Vec<Game> = candidate.games.iter().flatten().copied().collect();
        let luck_weight = weight_of_luck(&survived);
        let score = |game: &Game| game.won - luck_weight * game.luck;
        let mean_score = mean(survived.iter().map(score));
        let one_game = candidate.safety / survived.len().max(1) as f64;
        let error =
            |game: &Option<Game>| game.map_or(0.0, |game| (score(&game) - mean_score) * one_game);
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

    /// The standard error of its lead over `other`. What both owe to the same layouts cancels.
    pub(super) fn error_of_lead_over(&self, other: &Self) -> f64 {
        let differences = self.errors.iter().zip(&other.errors).map(|(own, other)| own - other);
        root_of_squares(differences.chain([self.one_game, other.one_game]))
    }
}

/// The slope of the least-squares line from luck to winning.
fn weight_of_luck(games: &[Game]) -> f64 {
    let mean_luck = mean(games.iter().map(|game| game.luck));
    let spread = mean(games.iter().map(|game| (game.luck - mean_luck).powi(2)));
    let together = mean(games.iter().map(|game| (game.luck - mean_luck) * game.won));
    // Surviving a guess is worth at most a win, whatever a few games suggest.
    if spread > 0.0 { (together / spread).clamp(0.0, 1.0) } else { 0.0 }
}

/// 0 if there are none.
fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1);
    values.fold(0.0, |sum, value| sum + value) / count as f64
}

fn root_of_squares(values: impl Iterator<Item = f64>) -> f64 {
    values.map(|value| value * value).sum::<f64>().sqrt()
}
