//! Simulates the bot's games from several guesses on one layout, without logging them.
//!
//! Games from different guesses soon reach the same position, and games on different layouts reach
//! the same endings. So results and guesses are cached by position.

use rustc_hash::FxHashMap;

use super::stuck_position::StuckPosition;
use super::{ChosenGuess, choose};
use crate::board::{Layout, SeededRng};
use crate::budget::Budget;
use crate::solver::{ESTIMATE_WORK, Logic, Spot};

/// The work charged for opening a cell, or for drawing its content.
const CELL_COST: usize = 8;

/// A position's hash, from the cells opened since the start and their numbers.
type PositionKey = u64;

/// The bot's cached guesses, by position.
pub(super) type GuessCache = FxHashMap<PositionKey, ChosenGuess>;

/// The result of a simulated game.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlayOutResult {
    /// 0 or 1, or the chance of winning the ending at which it stopped.
    pub won: f64,
    /// The guesses that it survived, less the number to be expected.
    pub luck: f64,
}

/// The position in which the first guess is taken.
#[derive(Clone, Debug)]
pub(super) struct Start {
    logic: Logic,
    /// A random number for each spot.
    keys: Vec<PositionKey>,
}

impl Start {
    pub(super) fn new(logic: &Logic) -> Self {
        let mut dice = SeededRng::new(0);
        let keys = (0..logic.spot_count()).map(|_| dice.below(usize::MAX) as PositionKey).collect();
        Self { logic: logic.clone(), keys }
    }

    /// Draws the layout of `seed`. Gives the game after each of `guesses`, or `None` for one that
    /// is a mine, and the choices that `known` lacked. `None` if it overspends or is cancelled.
    pub(super) fn play_each(
        &self,
        guesses: &[Spot],
        seed: u64,
        known: &GuessCache,
        budget: &Budget,
    ) -> Option<(Vec<Option<PlayOutResult>>, GuessCache)> {
        budget.spend(self.logic.spot_count() * CELL_COST);
        let layout = self.logic.clone().draw_layout(&mut SeededRng::new(seed), budget).ok()?;
        let mut bot = PlayOutBot {
            known,
            budget,
            chosen: GuessCache::default(),
            played: FxHashMap::default(),
        };
        let mut games = Vec::with_capacity(guesses.len());
        for &guess in guesses {
            let mut board = PlayOutBoard {
                logic: self.logic.clone(),
                key: 0,
                keys: &self.keys,
                layout: &layout,
            };
            games.push(match board.dig(guess) {
                PlayOutDig::Safe => Some(bot.play_on(board)?),
                PlayOutDig::Mine => None,
            });
        }
        Some((games, bot.chosen))
    }
}

#[derive(PartialEq)]
enum PlayOutDig {
    Safe,
    Mine,
}

struct PlayOutBoard<'a> {
    logic: Logic,
    key: PositionKey,
    keys: &'a [PositionKey],
    layout: &'a Layout,
}

impl PlayOutBoard<'_> {
    fn dig(&mut self, spot: Spot) -> PlayOutDig {
        let Some(number) = self.layout.number(self.logic.cell(spot)) else {
            return PlayOutDig::Mine;
        };
        self.logic.open(spot, number);
        self.key =
            self.key.wrapping_add(self.keys[spot].wrapping_mul(PositionKey::from(number) + 1));
        PlayOutDig::Safe
    }

    /// Digs for as long as the simple rules find a safe cell.
    fn dig_what_is_plain(&mut self, budget: &Budget) -> Option<()> {
        let unknown_before = self.logic.unknown_left();
        self.logic.deduce().ok()?;
        while let Some(spot) = self.logic.take_safe() {
            self.dig(spot);
            // Comparing numbers is wasted on what the next digs will settle anyway.
            if !self.logic.has_safe() {
                self.logic.deduce_from_single_numbers().ok()?;
            }
            if !self.logic.has_safe() {
                self.logic.deduce().ok()?;
            }
        }
        budget.spend(CELL_COST * (unknown_before - self.logic.unknown_left()));
        Some(())
    }
}

struct PlayOutBot<'a> {
    known: &'a GuessCache,
    budget: &'a Budget<'a>,
    chosen: GuessCache,
    /// The cached result from each position already reached on this layout.
    played: FxHashMap<PositionKey, PlayOutResult>,
}

impl PlayOutBot<'_> {
    fn play_on(&mut self, mut board: PlayOutBoard) -> Option<PlayOutResult> {
        // Each position on the way, with the luck before it.
        let mut way = Vec::new();
        let mut luck = 0.0;
        let won = loop {
            if self.budget.is_overspent() || self.budget.is_cancelled() {
                return None;
            }
            board.dig_what_is_plain(self.budget)?;
            if let Some(rest) = self.played.get(&board.key) {
                luck += rest.luck;
                break rest.won;
            }
            way.push((board.key, luck));
            let estimate = board.logic.estimate(&self.budget.part(ESTIMATE_WORK)).ok()?;
            board.logic.learn(&estimate);
            if board.logic.unknown_left() == 0 {
                break 1.0;
            }
            if board.logic.has_safe() {
                continue;
            }

            let position = StuckPosition::new(&board.logic, &estimate, self.budget);
            let choice = self.choice(board.key, &position)?;
            if let ChosenGuess::Searched(_, won) = choice {
                break won;
            }
            let safety = position.safety(choice.spot());
            let survived = board.dig(choice.spot()) == PlayOutDig::Safe;
            // Luck averages 0 only if the risk is exact.
            if estimate.exact {
                luck += f64::from(survived) - safety;
            }
            if !survived {
                break 0.0;
            }
        };
        for (key, luck_before) in way {
            self.played.insert(key, PlayOutResult { won, luck: luck - luck_before });
        }
        Some(PlayOutResult { won, luck })
    }

    fn choice(&mut self, key: PositionKey, position: &StuckPosition) -> Option<ChosenGuess> {
        if let Some(&choice) = self.known.get(&key) {
            return Some(choice);
        }
        let choice = choose(position)?;
        self.chosen.insert(key, choice);
        Some(choice)
    }
}
