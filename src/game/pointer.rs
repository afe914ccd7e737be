//! The player's hand: where the mouse is, more finely than by cell, and which buttons it holds.

use crate::board::{Cell, Size};

/// A place in cells from the board's top left corner: the first cell's centre is (0.5, 0.5).
/// It may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(crate) fn centre_of(cell: Cell) -> Self {
        Self { x: f32::from(cell.col) + 0.5, y: f32::from(cell.row) + 0.5 }
    }

    pub(crate) fn cell(self, size: Size) -> Option<Cell> {
        size.find(self.y.floor() as i64, self.x.floor() as i64)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct HeldButtons {
    pub left: bool,
    pub right: bool,
    pub middle: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pointer {
    pub at: Point,
    pub held: HeldButtons,
}
