//! A mouse report as it is sent. Only the terminal's mode tells whether it counts characters or
//! pixels.

use crossterm::event::{KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::program::render::Extent;
use crate::program::tui::input::mouse::Mouse;

/// Three bytes follow.
pub(super) const LEGACY_START: &[u8] = b"\x1b[M";
/// The older forms add this to a number, to make it printable.
const LEGACY_OFFSET: i32 = 32;
const MODIFIER_BITS: [(i32, KeyModifiers); 3] =
    [(4, KeyModifiers::SHIFT), (8, KeyModifiers::ALT), (16, KeyModifiers::CONTROL)];
const ALL_MODIFIER_BITS: i32 = 4 | 8 | 16;
const MOTION_BIT: i32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MouseReport {
    pub kind: MouseEventKind,
    modifiers: KeyModifiers,
    /// Negative for a drag that has left the window.
    x: i32,
    y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MouseUnit {
    Characters,
    /// `first` is what the terminal calls its top left pixel.
    Pixels {
        character: Extent,
        first: i32,
    },
}

impl MouseReport {
    /// Reads the SGR form, rxvt's or X10's.
    pub(super) fn parse(sequence: &[u8]) -> Option<Self> {
        if let Some(&[code, x, y]) = sequence.strip_prefix(LEGACY_START) {
            let [code, x, y] = [code, x, y].map(|byte| i32::from(byte) - LEGACY_OFFSET);
            return Self::new(code, x, y);
        }
        let text = str::from_utf8(sequence).ok()?.strip_prefix("\x1b[")?;
        let body = text.strip_suffix(['M', 'm'])?;
        let (offset, body) = body.strip_prefix('<').map_or((LEGACY_OFFSET, body), |rest| (0, rest));
        let mut numbers = body.split(';').map(|number| number.parse::<i32>().ok());
        let code = numbers.next()??.saturating_sub(offset);
        let mut report = Self::new(code, numbers.next()??, numbers.next()??)?;
        if let MouseEventKind::Down(button) = report.kind
            && text.ends_with('m')
        {
            report.kind = MouseEventKind::Up(button);
        }
        Some(report)
    }

    fn new(code: i32, x: i32, y: i32) -> Option<Self> {
        use MouseButton::{Left, Middle, Right};
        use MouseEventKind::*;
        let is_moving = code & MOTION_BIT != 0;
        let kind = match (code & !(MOTION_BIT | ALL_MODIFIER_BITS), is_moving) {
            (button @ 0..=2, false) => Down([Left, Middle, Right][button as usize]),
            (button @ 0..=2, true) => Drag([Left, Middle, Right][button as usize]),
            // The older forms do not say which button was released.
            (3, false) => Up(Left),
            (3 | 64 | 65, true) => Moved,
            (way @ 64..=67, false) => {
                [ScrollUp, ScrollDown, ScrollLeft, ScrollRight][way as usize - 64]
            }
            _ => return None,
        };
        let held = MODIFIER_BITS.into_iter().filter(|(bit, _)| code & bit != 0);
        Some(Self { kind, modifiers: held.map(|(_, modifier)| modifier).collect(), x, y })
    }

    pub(super) fn locate(self, unit: MouseUnit) -> Mouse {
        let from = |first: i32| {
            [self.x, self.y].map(|at| at.saturating_sub(first).clamp(0, u16::MAX.into()) as u16)
        };
        let (position, within) = match unit {
            MouseUnit::Characters => {
                let [x, y] = from(1);
                (Position::new(x, y), None)
            }
            MouseUnit::Pixels { character: Extent { width, height }, first } => {
                let [x, y] = from(first);
                // The middle of the pixel, so that rounding cannot move it to the next tile.
                let share = |at: u16, side: u16| (f32::from(at % side) + 0.5) / f32::from(side);
                (Position::new(x / width, y / height), Some((share(x, width), share(y, height))))
            }
        };
        Mouse { kind: self.kind, modifiers: self.modifiers, position, within }
    }
}

#[cfg(test)]
mod tests {
    use MouseButton::*;
    use MouseEventKind::*;

    use super::*;

    #[test]
    fn every_form_of_report_is_read() {
        for (sequence, expected) in [
            ("\x1b[<2;5;7m", Some((Up(Right), 4, 6))),
            ("\x1b[<32;-40;0M", Some((Drag(Left), 0, 0))),
            ("\x1b[<35;99999;1M", Some((Moved, u16::MAX, 0))),
            ("\x1b[<69;1;1M", Some((ScrollDown, 0, 0))),
            ("\x1b[33;5;7M", Some((Down(Middle), 4, 6))),
            ("\x1b[M#%'", Some((Up(Left), 4, 6))),
            // kitty's word that the mouse has left the window.
            ("\x1b[<288;5;7M", None),
            ("\x1b[<0;5M", None),
        ] {
            let report = MouseReport::parse(sequence.as_bytes());
            let mouse = report.map(|report| report.locate(MouseUnit::Characters));
            let found = mouse.map(|mouse| (mouse.kind, mouse.position.x, mouse.position.y));
            assert_eq!(found, expected, "{sequence:?}");
        }
    }
}
