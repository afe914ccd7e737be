//! A report of the mouse.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mouse {
    pub kind: MouseEventKind,
    pub modifiers: KeyModifiers,
    /// The character that it is on.
    pub position: Position,
    /// How far across and down that character it is, from 0 to 1, if the terminal reports pixels.
    pub within: Option<(f32, f32)>,
}

impl Mouse {
    /// With Ctrl or Alt the left button stands for the right one, which some terminals keep for a menu.
    pub(crate) fn meant(self, button: MouseButton) -> MouseButton {
        let is_modified = self.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
        if button == MouseButton::Left && is_modified { MouseButton::Right } else { button }
    }
}

impl From<MouseEvent> for Mouse {
    fn from(MouseEvent { kind, column, row, modifiers }: MouseEvent) -> Self {
        Self { kind, modifiers, position: Position::new(column, row), within: None }
    }
}
