//! Turns mouse buttons into clicks as the competitive programs do, for both play and imports.

use super::Action;
use crate::board::{Cell, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A left press with Shift held.
    ShiftDown,
    BothDown,
    /// A flag placed before the recording began.
    EarlyFlag,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Buttons {
    #[default]
    Idle,
    Left,
    Right,
    /// The right button went down where there was nothing to flag.
    RightMiss,
    Both,
    /// A chord has fired and the left button is still held.
    Spent,
    Shift,
}

impl Buttons {
    /// The click, if any, that a gesture at `cell` completes. `None` is off the board.
    #[inline]
    pub(crate) fn feed(
        &mut self,
        gesture: Gesture,
        cell: Option<Cell>,
        view: &View,
    ) -> Option<(Action, Option<Cell>)> {
        use Gesture::*;
        let chord = cell.map(|_| (Action::Chord, cell));
        let (next, click) = match (*self, gesture) {
            (state, MiddleUp) => (state, chord),
            (state, EarlyFlag) => (state, Some((Action::Flag, cell))),
            (_, BothDown) => (Self::Both, None),
            (Self::Idle, LeftDown) => (Self::Left, None),
            (Self::Idle, ShiftDown) => (Self::Shift, None),
            (Self::Idle, RightDown) if cell.is_some_and(|cell| !view.tile(cell).is_dug()) => {
                (Self::Right, Some((Action::Flag, cell)))
            }
            (Self::Idle, RightDown) => (Self::RightMiss, None),
            (Self::Left, LeftUp) => (Self::Idle, Some((Action::Dig, cell))),
            (Self::Left | Self::Spent | Self::Shift, RightDown)
            | (Self::Right | Self::RightMiss, LeftDown | ShiftDown) => (Self::Both, None),
            (Self::Right, RightUp) | (Self::Spent, LeftUp) => (Self::Idle, None),
            (Self::RightMiss, RightUp) => (Self::Idle, Some((Action::Flag, None))),
            (Self::Both, LeftUp) => (Self::Right, chord),
            (Self::Both, RightUp) => (Self::Spent, chord),
            (Self::Shift, LeftUp) => (Self::Idle, chord),
            (state, _) => (state, None),
        };
        *self = next;
        click
    }

    pub(crate) fn holds_left(self) -> bool {
        matches!(self, Self::Left | Self::Both | Self::Spent | Self::Shift)
    }

    pub(crate) fn holds_right(self) -> bool {
        matches!(self, Self::Right | Self::RightMiss | Self::Both)
    }
}
