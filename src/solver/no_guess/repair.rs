//! Mends a layout wherever the simple rules get stuck, by adding and removing mines.
//!
//! Changing an unknown cell spoils no deduction made so far, so one pass does nearly all the work.
//! A layout is dealt only after a pass that changed nothing.

use super::{NOWHERE, Trial};
use crate::board::{Cell, Deck, Dice, Layout};
use crate::solver::{Content, Known, Spot};

/// The budget is this many cells' worth of passes, within these bounds.
const PASS_CELLS: usize = 3_000_000;
const PASSES: (usize, usize) = (20, 6000);
const PASSES_PER_DRAW: usize = 40;
/// A pass that strays this far from the mine count is on a board too dense to mend.
const MOST_DRIFT: usize = 1000;
/// A walled-in region up to this size is filled with mines; a larger one is broken into.
const SMALL_POCKET: usize = 6;

pub(crate) fn deal(deck: &mut Deck, dice: &mut Dice, start: Cell) -> Option<Layout> {
    let mut layout = deck.draw(dice);
    let mines = layout.shape().mines;
    for pass in 1..=(PASS_CELLS / layout.size().area()).clamp(PASSES.0, PASSES.1) {
        let mut mender = Mender {
            trial: Trial::new(layout.shape(), start),
            layout: &mut layout,
            mines,
            first_walled: Spot::MAX,
        };
        if mender.trial.advance(mender.layout) {
            return Some(layout);
        }
        // Each mend settles at least one cell, so this ends.
        while mender.mend(dice).is_some() && !mender.trial.advance(mender.layout) {}
        if pass % PASSES_PER_DRAW == 0 || !restore_count(&mut layout, mines, start, dice) {
            layout = deck.draw(dice);
        }
    }
    None
}

/// Adds or removes mines at random, away from the start, until there are `mines` of them.
fn restore_count(layout: &mut Layout, mines: usize, start: Cell, dice: &mut Dice) -> bool {
    let (size, has_too_many) = (layout.size(), layout.shape().mines > mines);
    for _ in 0..4 * size.area() {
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

struct Mender<'a> {
    layout: &'a mut Layout,
    trial: Trial,
    /// How many the layout should have.
    mines: usize,
    /// No unknown cell beside a known mine comes before this spot.
    first_walled: Spot,
}

impl Mender<'_> {
    /// Makes the first unfinished number decisive. `None` if the pass cannot go on.
    fn mend(&mut self, dice: &mut Dice) -> Option<()> {
        let surplus = self.layout.shape().mines as isize - self.mines as isize;
        if surplus.unsigned_abs() > MOST_DRIFT {
            return None;
        }
        let logic = &self.trial.logic;
        let three_rows = 3 * (logic.size().width() + 2);
        self.first_walled =
            self.first_walled.min(self.trial.unfinished.start.saturating_sub(three_rows));
        let Some(number) = self.trial.unfinished.clone().find(|&spot| logic.is_unfinished(spot))
        else {
            self.trial.unfinished = NOWHERE;
            return self.mend_pocket();
        };
        self.trial.unfinished.start = number;
        // Leans towards the right mine count, but never always: the same mends could then repeat for ever.
        let fills = (dice.below(16) as isize) < (8 - 2 * surplus).clamp(1, 15);
        logic.unknown_around(number).for_each(|spot| self.set(spot, fills));
        Some(())
    }

    /// Deals with the first of the unknown regions, all of which mines have walled in.
    fn mend_pocket(&mut self) -> Option<()> {
        let logic = &self.trial.logic;
        let is_walled = |&spot: &Spot| {
            logic.known(spot) == Known::Unknown && logic.count_around(spot, Known::Mine) > 0
        };
        self.first_walled = (self.first_walled..logic.spot_count()).find(is_walled)?;
        let (mut pocket, mut next) = (vec![self.first_walled], 0);
        while next < pocket.len() && pocket.len() <= SMALL_POCKET {
            for spot in logic.around(pocket[next]) {
                if logic.known(spot) == Known::Unknown && !pocket.contains(&spot) {
                    pocket.push(spot);
                }
            }
            next += 1;
        }
        if pocket.len() <= SMALL_POCKET {
            for spot in pocket {
                self.set(spot, true);
                self.trial.logic.settle(spot, Content::Mine);
            }
        } else {
            let wall = logic
                .around(self.first_walled)
                .into_iter()
                .find(|&spot| logic.known(spot) == Known::Mine)?;
            self.layout.toggle(logic.cell(wall));
            self.trial.logic.mark_safe(wall);
            self.trial.safe_left += 1;
        }
        Some(())
    }

    /// Makes an unknown cell a mine, or safe.
    fn set(&mut self, spot: Spot, mine: bool) {
        let cell = self.trial.logic.cell(spot);
        if self.layout.is_mine(cell) != mine {
            let change: i8 = if mine { 1 } else { -1 };
            self.layout.toggle(cell);
            self.trial.logic.recount(spot, change);
            self.trial.safe_left = self.trial.safe_left.wrapping_add_signed((-change).into());
        }
    }
}
