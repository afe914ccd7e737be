//! Within 300 ms of one button's press, tmux 3.3 drops the press of another, and delivers only its
//! drag and release. A quick flag after a dig would be lost. A button with Ctrl or Alt counts as
//! another one there.

use std::time::Duration;

use crossterm::event::{MouseButton, MouseEventKind};

use super::mouse::Mouse;

/// Those 300 ms, and a slow click.
const LATEST_RELEASE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Press {
    button: MouseButton,
    meant: MouseButton,
}

impl Press {
    fn of(button: MouseButton, mouse: Mouse) -> Self {
        Self { button, meant: mouse.meant(button) }
    }
}

/// Detects the button presses that tmux drops. It sees every mouse report, so a release is not
/// mistaken for a lone one because its press went to a button or another screen.
#[derive(Default)]
pub(crate) struct DroppedPresses {
    held: Vec<MouseButton>,
    last_press: Option<(Press, Duration)>,
    /// Whether releases name their button. Old terminals report every release as the left button's.
    names_releases: bool,
}

impl DroppedPresses {
    /// The button, if any, whose press should have come before this report.
    pub(crate) fn before(&mut self, mouse: Mouse, now: Duration) -> Option<MouseButton> {
        match mouse.kind {
            MouseEventKind::Down(button) => {
                self.hold(button);
                self.last_press = Some((Press::of(button, mouse), now));
                None
            }
            MouseEventKind::Drag(button) if self.was_dropped(Press::of(button, mouse), now) => {
                self.hold(button);
                Some(button)
            }
            MouseEventKind::Up(button) => {
                self.names_releases |= button != MouseButton::Left;
                let was_dropped = self.was_dropped(Press::of(button, mouse), now);
                self.held.retain(|&held| held != button);
                was_dropped.then_some(button)
            }
            // Releases go missing too, and plain movement means that nothing is held.
            MouseEventKind::Moved => {
                self.held.clear();
                None
            }
            _ => None,
        }
    }

    fn hold(&mut self, button: MouseButton) {
        if !self.held.contains(&button) {
            self.held.push(button);
        }
    }

    fn was_dropped(&self, press: Press, now: Duration) -> bool {
        if self.held.contains(&press.button)
            || self.last_press.is_some_and(|(last, _)| last == press)
        {
            return false;
        }
        // A click that only focused the window can leave a lone release as well. A flag can be
        // taken back, but a dig or a chord needs better evidence.
        let follows_a_press =
            self.last_press.is_some_and(|(_, at)| now.saturating_sub(at) <= LATEST_RELEASE);
        press.meant == MouseButton::Right || (follows_a_press && self.names_releases)
    }
}
