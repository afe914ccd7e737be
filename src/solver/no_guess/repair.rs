//! Mends a layout wherever the simple rules get stuck, by moving mines.
//!
//! Moving a mine between two unknown cells spoils no deduction made so far, so one pass does
//! nearly all the work. A layout is dealt only after a pass that changed nothing.

use super::Trial;
use crate::board::{Cell, Deck, Dice, Layout};
use crate::solver::{Known, Spot};

/// The budget is this many cells' worth of passes, within these bounds.
const PASS_CELLS: usize = 3_000_000;
const PASSES: (usize, usize) = (24, 4000);
const PASSES_PER_DRAW: usize = 24;
/// How many cells to try at random, before searching, for one to swap with.
const DARTS: usize = 16;

pub fn deal(deck: &mut Deck, dice: &mut Dice, start: Cell) -> Option<Layout> {
    let mut layout = deck.draw(dice);
    for pass in 1..=(PASS_CELLS / layout.size().area()).clamp(PASSES.0, PASSES.1) {
        let mut mender =
            Mender { trial: Trial::new(layout.shape(), start), layout: &mut layout, dice, start };
        if mender.trial.advance(mender.layout) {
            return Some(layout);
        }
        // Each mend settles at least one cell, so this ends.
        while mender.mend().is_some() && !mender.trial.advance(mender.layout) {}
        if pass % PASSES_PER_DRAW == 0 {
            layout = deck.draw(dice);
        }
    }
    None
}

struct Mender<'a> {
    layout: &'a mut Layout,
    trial: Trial,
    dice: &'a mut Dice,
    start: Cell,
}

impl Mender<'_> {
    /// Makes the first unfinished number decisive. `None` if the pass cannot go on.
    fn mend(&mut self) -> Option<()> {
        let logic = &self.trial.logic;
        let Some(number) = (self.trial.first_unfinished..logic.spot_count())
            .find(|&spot| logic.is_unfinished(spot))
        else {
            return self.breach();
        };
        self.trial.first_unfinished = number;
        let (centre, shape) = (logic.cell(number), self.layout.shape());
        let (mines, safe): (Vec<Cell>, Vec<Cell>) = logic
            .unknown_around(number)
            .map(|spot| logic.cell(spot))
            .partition(|&cell| self.layout.is_mine(cell));
        // Filling draws mines from the unknown part and clearing adds to it: keep it as dense as the whole.
        let is_crowded = logic.mines_left() as u64 * shape.size.area() as u64
            > shape.mines as u64 * logic.unknown_left() as u64;
        let moved = if is_crowded { safe } else { mines };
        moved.into_iter().try_for_each(|cell| self.swap(cell, centre))
    }

    /// Swaps an unknown cell with one of the other kind that does not touch `centre`. If only a
    /// known cell will do, what is known is out of date, and this returns `None`.
    fn swap(&mut self, cell: Cell, centre: Cell) -> Option<()> {
        let is_mine = self.layout.is_mine(cell);
        let unknown = self.pick(|mender, other| {
            other.distance(centre) > 1
                && mender.known(other) == Known::Unknown
                && mender.layout.is_mine(other) != is_mine
        });
        let other = unknown.or_else(|| {
            self.pick(|mender, other| {
                other.distance(centre) > 1 && mender.layout.is_mine(other) != is_mine
            })
        })?;
        for cell in [cell, other] {
            self.layout.toggle(cell);
            let logic = &mut self.trial.logic;
            logic.recount(logic.spot(cell), if self.layout.is_mine(cell) { 1 } else { -1 });
        }
        unknown.map(drop)
    }

    /// Opens a wall of mines that has unknown cells behind it, by moving one of its mines there.
    fn breach(&mut self) -> Option<()> {
        let logic = &self.trial.logic;
        let wall: Spot = logic.all(Known::Unknown).find_map(|spot| {
            logic.around(spot).into_iter().find(|&next| logic.known(next) == Known::Mine)
        })?;
        let shelter = self.pick(|mender, cell| {
            mender.known(cell) == Known::Unknown && !mender.layout.is_mine(cell)
        })?;
        let logic = &mut self.trial.logic;
        self.layout.toggle(logic.cell(wall));
        self.layout.toggle(shelter);
        logic.recount(logic.spot(shelter), 1);
        logic.defuse(wall);
        Some(())
    }

    fn known(&self, cell: Cell) -> Known {
        self.trial.logic.known(self.trial.logic.spot(cell))
    }

    /// A random cell that `suits`, outside the first dig's opening.
    fn pick(&mut self, suits: impl Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let size = self.layout.size();
        let darts: [usize; DARTS] = std::array::from_fn(|_| self.dice.below(size.area()));
        let search = (darts[0]..size.area()).chain(0..darts[0]);
        darts
            .into_iter()
            .chain(search)
            .map(|index| size.cell(index))
            .find(|&cell| cell.distance(self.start) > 1 && suits(self, cell))
    }
}
