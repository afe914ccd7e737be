//! The mouse buttons on a board, as terminals report them.

use crossterm::event::{MouseButton, MouseEventKind};

use crate::board::{Cell, Tile, View};
use crate::game::{Action, Buttons, Gesture, HeldButtons};
use crate::program::tui::input::mouse::Mouse;

#[derive(Default)]
pub(crate) struct MouseButtons {
    buttons: Buttons,
    middle: bool,
    /// Whether the left button went down with Ctrl or Alt, and so stands for the right one.
    left_is_right: bool,
    over: Option<Cell>,
}

impl MouseButtons {
    /// The click, if any, that a report over `cell` completes.
    pub(crate) fn feed(
        &mut self,
        mouse: Mouse,
        cell: Option<Cell>,
        view: &View,
    ) -> Option<(Action, Option<Cell>)> {
        use MouseButton::{Left, Middle, Right};
        use MouseEventKind::{Down, Moved, Up};
        self.over = cell;
        let kind = self.as_meant(mouse);
        // A release goes missing when the terminal keeps it, or it happens outside the window.
        let release_was_lost = match kind {
            Moved => true,
            Down(Left) => self.buttons.holds_left(),
            Down(Right) => self.buttons.holds_right(),
            _ => false,
        };
        if release_was_lost {
            (self.buttons, self.middle) = (Buttons::Idle, false);
        }
        let gesture = match kind {
            Down(_) if cell.is_none() => return None,
            Down(Left) => Gesture::LeftDown,
            Down(Right) => Gesture::RightDown,
            Down(Middle) => Gesture::MiddleDown,
            // Old terminals report every release as the left button's.
            Up(Left) if self.buttons.holds_left() => Gesture::LeftUp,
            Up(Left | Middle) if self.middle => Gesture::MiddleUp,
            Up(Left | Right) => Gesture::RightUp,
            _ => return None,
        };
        self.middle =
            gesture == Gesture::MiddleDown || (self.middle && gesture != Gesture::MiddleUp);
        self.buttons.feed(gesture, cell, view)
    }

    fn as_meant(&mut self, mouse @ Mouse { kind, .. }: Mouse) -> MouseEventKind {
        use MouseButton::{Left, Right};
        use MouseEventKind::{Down, Up};
        if kind == Down(Left) {
            self.left_is_right = mouse.meant(Left) == Right;
        }
        match kind {
            Down(Left) if self.left_is_right => Down(Right),
            // The key may have come up before the button.
            Up(Left) if std::mem::take(&mut self.left_is_right) => Up(Right),
            _ => kind,
        }
    }

    pub(crate) fn held(&self) -> HeldButtons {
        HeldButtons {
            left: self.buttons.holds_left(),
            right: self.buttons.holds_right(),
            middle: self.middle,
        }
    }

    /// Whether `cell` should look held down.
    pub(crate) fn presses(&self, cell: Cell, view: &View) -> bool {
        let Some(over) = self.over.filter(|over| over.distance(cell) <= 1) else { return false };
        let left = self.buttons == Buttons::Left;
        let chording = self.middle
            || self.buttons == Buttons::Both
            || (left && matches!(view.tile(over), Tile::Open(1..)));
        view.tile(cell).is_diggable() && (chording || (left && cell == over))
    }
}
