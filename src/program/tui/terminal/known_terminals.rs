//! What is known of terminals by name. Several say yes to a protocol that they then get wrong.

use super::capabilities::Capabilities;
use crate::program::settings::Graphics::{self, Kitty, Off, Sixel};

#[derive(Clone, Copy, Debug)]
pub(super) struct KnownTerminal {
    /// The start of the terminal's reported name, in lower case.
    name: &'static str,
    /// The first version that this row is about.
    since: &'static [u32],
    /// The one protocol in which the terminal draws a board correctly, or `Off`.
    pub protocol: Graphics,
    /// The coordinate that the terminal reports for the top left pixel of its text, if its mouse
    /// counts from there whatever the window's padding.
    pub first_pixel: Option<i32>,
    pub sizes: SizeReplies,
}

/// How far a terminal's replies about its sizes can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SizeReplies {
    Exact,
    /// Characters can have fractional pixel sizes, which the replies round.
    Rounded,
    /// Only the sixel that fits the window is in pixels. It spans at most this many characters.
    OnlyOfSixel {
        longest_side: u16,
    },
}

const fn known(name: &'static str, since: &'static [u32], protocol: Graphics) -> KnownTerminal {
    KnownTerminal { name, since, protocol, first_pixel: None, sizes: SizeReplies::Exact }
}

/// xterm.js keeps one kitty placement for each image, which leaves holes in a board.
const XTERM_JS: KnownTerminal =
    KnownTerminal { sizes: SizeReplies::Rounded, ..known("xterm.js", &[], Sixel) };

/// The first row that fits counts.
const KNOWN: [KnownTerminal; 12] = [
    KnownTerminal { first_pixel: Some(0), ..known("kitty", &[0, 32], Kitty) },
    // kitty counts mouse pixels from outside the padding.
    known("kitty", &[], Kitty),
    KnownTerminal { first_pixel: Some(0), ..known("ghostty", &[1], Kitty) },
    XTERM_JS,
    KnownTerminal { first_pixel: Some(1), ..known("xterm", &[369], Sixel) },
    // Mode 80 has the opposite meaning, so every sixel would land at the top left.
    known("xterm", &[], Off),
    KnownTerminal { first_pixel: Some(1), ..known("foot", &[1, 13], Sixel) },
    // Konsole's sixels erase one column too many.
    known("konsole", &[], Kitty),
    // Each kitty placement over a cell doubles what that cell holds, until it crashes.
    known("wezterm", &[], Sixel),
    // iTerm2 sizes a cropped kitty placement by the whole image, and its mouse counts points.
    // For the size of its text it gives the window's frame, in points too.
    KnownTerminal {
        sizes: SizeReplies::OnlyOfSixel { longest_side: 255 },
        ..known("iterm2", &[], Sixel)
    },
    // Warp ignores a kitty placement's offset and crop, and rounds a character's width down.
    known("warp", &[], Off),
    known("zellij", &[], Off),
];

impl SizeReplies {
    pub(super) fn of(told: &Capabilities) -> Self {
        KnownTerminal::of(told).map_or(Self::Exact, |known| known.sizes)
    }
}

impl KnownTerminal {
    pub(super) fn of(told: &Capabilities) -> Option<Self> {
        let Some(name) = &told.name else {
            // Only xterm.js and WezTerm offer all three, and they need the same.
            return (told.has_kitty && told.has_sixel && told.has_pixel_mouse).then_some(XTERM_JS);
        };
        let name = name.to_lowercase();
        KNOWN.into_iter().find(|row| {
            name.strip_prefix(row.name).is_some_and(|rest| numbers_in(rest).as_slice() >= row.since)
        })
    }
}

fn numbers_in(version: &str) -> Vec<u32> {
    version.split(|c: char| !c.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}
