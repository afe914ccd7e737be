//! Drops clicks that were aimed at a screen layout that has since changed.

use crossterm::event::{MouseButton, MouseEventKind};

#[derive(Default)]
pub(super) struct MouseFilter {
    is_closed: bool,
    /// Buttons whose press was let through.
    held: Vec<MouseButton>,
    /// Buttons whose press belongs to an earlier layout. Their drags and release do too.
    void: Vec<MouseButton>,
}

impl MouseFilter {
    /// Starts dropping mouse input. Returns the held buttons, whose presses must be cancelled.
    pub(super) fn close(&mut self) -> Vec<MouseButton> {
        self.is_closed = true;
        self.void.extend(&self.held);
        std::mem::take(&mut self.held)
    }

    pub(super) fn open(&mut self) {
        self.is_closed = false;
    }

    pub(super) fn lets_through(&mut self, kind: MouseEventKind) -> bool {
        let was_void = match kind {
            MouseEventKind::Drag(button) | MouseEventKind::Up(button) => {
                self.void.contains(&button)
            }
            _ => false,
        };
        match kind {
            MouseEventKind::Down(button) => {
                self.release(button);
                if self.is_closed { &mut self.void } else { &mut self.held }.push(button);
            }
            MouseEventKind::Up(button) => self.release(button),
            // Releases go missing, and plain movement means that nothing is held.
            MouseEventKind::Moved => (self.held, self.void) = Default::default(),
            _ => {}
        }
        !self.is_closed && !was_void
    }

    fn release(&mut self, button: MouseButton) {
        self.held.retain(|&held| held != button);
        self.void.retain(|&void| void != button);
    }
}
