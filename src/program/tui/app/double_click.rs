//! Many people double-click on everything. The second click must not act on whatever the first
//! has brought under the pointer.

use std::time::Duration;

use ratatui::layout::Position;

use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::Target;

/// The usual double-click time of Windows and macOS.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);

/// A press of the left button.
#[derive(Clone, Copy)]
pub(crate) struct LeftPress {
    pub position: Position,
    pub at: Duration,
    /// `None` on a board, and wherever else a screen follows the mouse itself.
    pub target: Option<Target>,
    pub context: Context,
}

impl LeftPress {
    /// Whether this press completes a double click on something that has since gone. `now_there`
    /// is what lies where the first press was.
    pub(crate) fn is_stray_after(&self, first: &Self, now_there: Option<Target>) -> bool {
        // The hand may slip by a character. A row is twice as far, and under the face is the board.
        let is_double = self.at.saturating_sub(first.at) < DOUBLE_CLICK_TIME
            && self.position.y == first.position.y
            && self.position.x.abs_diff(first.position.x) <= 1;
        let has_gone = match first.target {
            None => false,
            // The next menu, folder or dialog has the same targets, for other things.
            Some(Target::Row(_) | Target::Command(Command::Close))
                if first.context == Context::Dialog =>
            {
                true
            }
            target => target != now_there,
        };
        is_double && has_gone
    }
}
