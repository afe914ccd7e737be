//! The mouse pointer: its position, finer than a cell, and the buttons held.

use super::Gesture;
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

impl HeldButtons {
    /// As files store them: 1 for left, 2 for right and 4 for middle.
    pub(crate) fn bits(self) -> u8 {
        u8::from(self.left) | u8::from(self.right) << 1 | u8::from(self.middle) << 2
    }

    pub(crate) fn from_bits(bits: u8) -> Self {
        Self { left: bits & 1 != 0, right: bits & 2 != 0, middle: bits & 4 != 0 }
    }

    pub(crate) fn any(self) -> bool {
        self != Self::default()
    }

    #[inline]
    pub(crate) fn follow(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Move | Gesture::EarlyFlag => {}
            Gesture::LeftDown | Gesture::ShiftDown => self.left = true,
            Gesture::LeftUp => self.left = false,
            Gesture::RightDown => self.right = true,
            Gesture::RightUp => self.right = false,
            Gesture::MiddleDown => self.middle = true,
            Gesture::MiddleUp => self.middle = false,
            Gesture::BothDown => (self.left, self.right) = (true, true),
        }
    }

    /// The presses, and then the releases, that lead to `next`.
    pub(crate) fn gestures_to(self, next: Self) -> impl Iterator<Item = Gesture> {
        [
            (!self.left && next.left, Gesture::LeftDown),
            (!self.right && next.right, Gesture::RightDown),
            (!self.middle && next.middle, Gesture::MiddleDown),
            (self.left && !next.left, Gesture::LeftUp),
            (self.right && !next.right, Gesture::RightUp),
            (self.middle && !next.middle, Gesture::MiddleUp),
        ]
        .into_iter()
        .filter_map(|(happens, gesture)| happens.then_some(gesture))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pointer {
    pub at: Point,
    pub held: HeldButtons,
}
