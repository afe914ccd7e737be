//! Fixes a layout wherever the simple rules get stuck, by adding and removing mines.
//!
//! Changing an unknown cell spoils no deduction made so far, so one pass does nearly all the work.
//! A layout is dealt only after a pass that changed nothing.

use super::Trial;
use crate::board::{Cell, Layout, MineShuffler, SeededRng};
use crate::cancel::Progress;
use crate::error::Result;
use crate::solver::{CellKnowledge, Content, Spot};

/// The budget is this many cells' worth of passes, within these bounds.
const PASS_CELLS: usize = 3_000_000;
const FEWEST_PASSES: usize = 20;
const MOST_PASSES: usize = 6000;
const PASSES_PER_DRAW: usize = 40;
/// A pass that strays this far from the mine count is on a board too dense to fix.
const MOST_DRIFT: usize = 1000;
/// A walled-in region up to this size is filled with mines; a larger one is broken into.
const SMALL_POCKET: usize = 6;
/// Restoring the mine count gives up after this many random picks for each cell.
const PICKS_PER_CELL: usize = 4;
/// A die with this many sides decides whether a fix adds mines or removes them.
const DIE_SIDES: isize = 16;
/// Each mine too many turns this many of the sides from filling to clearing.
const SIDES_PER_MINE: isize = 2;
/// A number settles cells in the row above it, and their neighbours lie in the row above that.
/// One more row covers the columns to the left.
const ROWS_AFFECTED: usize = 3;

pub(crate) fn deal(
    deck: &mut MineShuffler,
    dice: &mut SeededRng,
    start: Cell,
    progress: Progress,
) -> Result<Option<Layout>> {
    let mut layout = deck.draw(dice);
    let mines = layout.shape().mines;
    let passes = (PASS_CELLS / layout.size().area()).clamp(FEWEST_PASSES, MOST_PASSES);
    for pass in 1..=passes {
        progress(pass as f64 / passes as f64)?;
        let trial = Trial::new(layout.shape(), start);
        // No mine is known yet, so no cell of the board is beside one.
        let first_walled = trial.logic.spot_count();
        let mut fixer = LayoutFixer { layout: &mut layout, trial, mines, first_walled };
        if fixer.trial.advance(fixer.layout) {
            return Ok(Some(layout));
        }
        // Each fix settles at least one cell, so this ends.
        while fixer.fix(dice).is_some() && !fixer.trial.advance(fixer.layout) {}
        if pass % PASSES_PER_DRAW == 0 || !restore_count(&mut layout, mines, start, dice) {
            layout = deck.draw(dice);
        }
    }
    Ok(None)
}

/// Adds or removes mines at random, away from the start, until there are `mines` of them.
fn restore_count(layout: &mut Layout, mines: usize, start: Cell, dice: &mut SeededRng) -> bool {
    let (size, has_too_many) = (layout.size(), layout.shape().mines > mines);
    for _ in 0..PICKS_PER_CELL * size.area() {
        if layout.shape().mines == mines {
            return true;
        }
        let cell = size.cell(dice.below(size.area()));
        if cell.distance(start) > 1 && layout.is_mine(cell) == has_too_many {
            layout.toggle(cell);
        }
    }
    false
}

struct LayoutFixer<'a> {
    layout: &'a mut Layout,
    trial: Trial,
    /// How many mines the layout should have.
    mines: usize,
    /// No unknown cell beside a known mine comes before this spot.
    first_walled: Spot,
}

impl LayoutFixer<'_> {
    /// Makes the first unfinished number decisive. `None` if the pass cannot go on.
    fn fix(&mut self, dice: &mut SeededRng) -> Option<()> {
        let surplus = self.layout.shape().mines as isize - self.mines as isize;
        if surplus.unsigned_abs() > MOST_DRIFT {
            return None;
        }
        if let Some(unfinished) = &self.trial.unfinished {
            let reach = ROWS_AFFECTED * self.trial.logic.spots_per_row();
            self.first_walled = self.first_walled.min(unfinished.start.saturating_sub(reach));
        }
        let Some(number) = self.trial.first_unfinished() else {
            return self.fix_pocket();
        };
        // Leans towards the right mine count, but not always, or the same fixes could repeat for
        // ever.
        let filling_sides = (DIE_SIDES / 2 - SIDES_PER_MINE * surplus).clamp(1, DIE_SIDES - 1);
        let roll = dice.below(DIE_SIDES as usize) as isize;
        let content = if roll < filling_sides { Content::Mine } else { Content::Safe };
        self.trial.logic.unknown_around(number).for_each(|spot| self.set(spot, content));
        Some(())
    }

    /// Deals with the first of the unknown regions, all of which mines have walled in.
    fn fix_pocket(&mut self) -> Option<()> {
        let logic = &self.trial.logic;
        let is_walled = |&spot: &Spot| {
            logic.known(spot) == CellKnowledge::Unknown
                && logic.count_around(spot, CellKnowledge::Mine) > 0
        };
        self.first_walled = (self.first_walled..logic.spot_count()).find(is_walled)?;
        let (mut pocket, mut next) = (vec![self.first_walled], 0);
        while next < pocket.len() && pocket.len() <= SMALL_POCKET {
            for spot in logic.around(pocket[next]) {
                if logic.known(spot) == CellKnowledge::Unknown && !pocket.contains(&spot) {
                    pocket.push(spot);
                }
            }
            next += 1;
        }
        if pocket.len() <= SMALL_POCKET {
            for spot in pocket {
                self.set(spot, Content::Mine);
                self.trial.logic.settle(spot, Content::Mine);
            }
        } else {
            let wall = logic
                .around(self.first_walled)
                .into_iter()
                .find(|&spot| logic.known(spot) == CellKnowledge::Mine)?;
            self.layout.toggle(logic.cell(wall));
            self.trial.logic.mark_safe(wall);
            self.trial.safe_left += 1;
        }
        Some(())
    }

    /// Makes an unknown cell a mine, or safe.
    fn set(&mut self, spot: Spot, content: Content) {
        let mine = content == Content::Mine;
        let cell = self.trial.logic.cell(spot);
        if self.layout.is_mine(cell) != mine {
            let change: i8 = if mine { 1 } else { -1 };
            self.layout.toggle(cell);
            self.trial.logic.recount(spot, change);
            self.trial.safe_left = self.trial.safe_left.wrapping_add_signed((-change).into());
        }
    }
}
