//! Layouts that logic alone clears.
//!
//! A seed's board must never change. Nothing here depends on the order in which cells are deduced,
//! only on where deduction ends, so the solver can be tuned without changing a board.

mod repair;

use std::ops::Range;

use super::{Content, Logic, Spot};
use crate::board::{Cell, FirstDig, Layout, MineShuffler, SeededRng, Shape};
use crate::budget::Budget;
use crate::cancel::Progress;
use crate::error::{Error, Result};

/// A board with fewer cells to a mine is too dense to be drawn, and is repaired at once.
const FEWEST_CELLS_PER_MINE: usize = 4;
/// Up to this area, which covers the standard levels, a board gets the full number of draws.
const SMALL_AREA: usize = 2500;
const SMALL_BOARD_DRAWS: usize = 1000;
/// A larger board gets this many cells' worth of draws.
const LARGE_BOARD_DRAWN_CELLS: usize = 120_000;

/// How many uniform draws to try before repairing one. The larger or denser a board, the less
/// often a draw is clearable, and the less it pays to wait for one.
fn uniform_draws(shape: Shape) -> usize {
    match shape.size.area() {
        area if shape.mines * FEWEST_CELLS_PER_MINE > area => 0,
        ..=SMALL_AREA => SMALL_BOARD_DRAWS,
        area => LARGE_BOARD_DRAWN_CELLS / area,
    }
}

/// A board that can be cleared from `start` without a guess. Progress is the share of the budget
/// that is spent, so the board usually comes long before the end.
pub(crate) fn deal_no_guess(
    shape: Shape,
    start: Cell,
    seed: u64,
    progress: Progress,
) -> Result<Layout> {
    let (mut deck, mut dice) =
        (MineShuffler::new(shape, start, FirstDig::Opening), SeededRng::new(seed));
    for _ in 0..uniform_draws(shape) {
        progress(0.0)?;
        let layout = deck.draw(&mut dice);
        if is_clearable(&layout, start) {
            return Ok(layout);
        }
    }
    repair::deal(&mut deck, &mut dice, start, progress)?.ok_or_else(|| {
        Error::refused(format_args!("found no {shape} board that needs no guess; try fewer mines"))
    })
}

/// A game played by logic on a known layout.
struct Trial {
    logic: Logic,
    safe_left: usize,
    /// Every unfinished number lies within these spots, if there can be any.
    unfinished: Option<Range<Spot>>,
}

impl Trial {
    fn new(shape: Shape, start: Cell) -> Self {
        let mut logic = Logic::new(shape.size, shape.mines);
        logic.settle(logic.spot(start), Content::Safe);
        Self { logic, safe_left: shape.size.area() - shape.mines, unfinished: None }
    }

    /// Digs all that the simple rules allow. Tells whether the board is cleared.
    fn advance(&mut self, layout: &Layout) -> bool {
        loop {
            // True numbers cannot contradict one another.
            let _ = self.logic.deduce_from_single_numbers();
            if let Some(spot) = self.logic.take_safe() {
                self.logic.open(spot, layout.number(self.logic.cell(spot)).unwrap_or(0));
                self.safe_left -= 1;
                let spots = self.unfinished.get_or_insert(spot..spot);
                *spots = spots.start.min(spot)..spots.end.max(spot + 1);
            } else if !self.logic.deduce_from_a_pair() {
                return self.safe_left == 0;
            }
        }
    }

    /// The first unfinished number in reading order. The next search starts from it.
    fn first_unfinished(&mut self) -> Option<Spot> {
        let spots = self.unfinished.take()?;
        let first = spots.clone().find(|&spot| self.logic.is_unfinished(spot))?;
        self.unfinished = Some(first..spots.end);
        Some(first)
    }
}

pub(super) fn is_clearable(layout: &Layout, start: Cell) -> bool {
    let mut trial = Trial::new(layout.shape(), start);
    while !trial.advance(layout) {
        let Ok(estimate) = trial.logic.estimate(&Budget::unlimited()) else { return false };
        trial.logic.learn(&estimate);
        if !trial.logic.has_safe() {
            return false;
        }
    }
    true
}
