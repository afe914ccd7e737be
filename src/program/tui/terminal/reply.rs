//! Queries to the terminal, and parsing its replies.

use crate::program::render::{Extent, Rgb};
use crate::text::user_text::clean_name;

/// Asks for the kitty protocol, the terminal's name, mode 1016, and its sixel limits. tmux takes
/// the first for the title of a pane.
pub(super) const ASK_GRAPHICS: &str =
    "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[>q\x1b[?1016$p\x1b[?1;1;0S\x1b[?2;4;0S";
/// Asks for the pixel size of a character, of the text area, and of the largest sixel that fits the
/// window. Few terminals report all three.
pub(super) const ASK_SIZE: &str = "\x1b[16t\x1b[14t\x1b[?2;1;0S";
pub(super) const ASK_BACKGROUND: &str = "\x1b]11;?\x1b\\";
/// xterm starts with a VT340's 16 colours, and gives more to whoever asks.
pub(super) const ASK_FOR_MORE_COLOURS: &str = "\x1b[?1;3;256S";
/// Every terminal replies to this query, and in order, so its reply shows that all earlier ones are
/// done.
pub(super) const ASK_ATTRIBUTES: &str = "\x1b[c";

const KITTY_START: &[u8] = b"\x1b_G";
const BACKGROUND_START: &[u8] = b"\x1b]11;";
const NAME_START: &[u8] = b"\x1bP>|";
/// The prefixes of the replies that run until a string terminator.
pub(super) const STRING_STARTS: [&[u8]; 3] = [KITTY_START, BACKGROUND_START, NAME_START];
const STRING_END: [char; 3] = ['\x07', '\x1b', '\\'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TerminalReply {
    /// The terminal's name and version, such as `kitty(0.26.5)` or `tmux 3.3a`.
    Name(String),
    HasKitty,
    HasPixelMouse,
    SixelColours(u16),
    /// The largest sixel that the terminal accepts, or that fits its window. Both replies look
    /// alike.
    SixelSize(Extent),
    CharacterSize(Extent),
    TextAreaSize(Extent),
    Background(Rgb),
    Attributes {
        has_sixel: bool,
    },
}

impl TerminalReply {
    /// Parses a reply. `None` for a refusal, and for any other sequence.
    pub(super) fn parse(sequence: &[u8]) -> Option<Self> {
        if let Some(rest) = sequence.strip_prefix(KITTY_START) {
            return rest.starts_with(b"i=1;OK").then_some(Self::HasKitty);
        }
        if let Some(rest) = sequence.strip_prefix(BACKGROUND_START) {
            return colour(str::from_utf8(rest).ok()?).map(Self::Background);
        }
        if let Some(rest) = sequence.strip_prefix(NAME_START) {
            return clean_name(String::from_utf8_lossy(rest).trim_end_matches(STRING_END))
                .map(Self::Name);
        }
        let text = str::from_utf8(sequence).ok()?.strip_prefix("\x1b[")?;
        let (is_private, text) = text.strip_prefix('?').map_or((false, text), |rest| (true, rest));
        let (numbers, ending) = text.split_at(text.find(|c| !matches!(c, '0'..='9' | ';'))?);
        let numbers: Vec<u16> = numbers
            .split(';')
            .filter(|number| !number.is_empty())
            .map(|number| number.parse().unwrap_or(u16::MAX))
            .collect();
        Some(match (is_private, &numbers[..], ending) {
            (true, numbers, "c") => {
                // The first number is the model.
                Self::Attributes { has_sixel: numbers.iter().skip(1).any(|&number| number == 4) }
            }
            (true, [1016, 1 | 2], "$y") => Self::HasPixelMouse,
            (true, &[1, 0, colours], "S") => Self::SixelColours(colours),
            (true, &[2, 0, width, height], "S") => Self::SixelSize(Extent { width, height }),
            (false, &[6, height, width], "t") => Self::CharacterSize(Extent { width, height }),
            (false, &[4, height, width], "t") => Self::TextAreaSize(Extent { width, height }),
            _ => return None,
        })
    }
}

/// Reads `rgb:R/G/B`, in which each channel has one to four hexadecimal digits.
fn colour(text: &str) -> Option<Rgb> {
    let channels = text.strip_prefix("rgb:").or(text.strip_prefix("rgba:"))?;
    let mut channels = channels.trim_end_matches(STRING_END).split('/').map(|digits| {
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() <= 4)?;
        Some((value * 255 / ((1 << (4 * digits.len())) - 1)) as u8)
    });
    Some([channels.next()??, channels.next()??, channels.next()??])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_told_from_refusals() {
        let extent = |width, height| Extent { width, height };
        for (sequence, expected) in [
            ("\x1b_Gi=1;OK\x1b\\", Some(TerminalReply::HasKitty)),
            ("\x1b_Gi=1;ENOTSUPPORTED:no\x1b\\", None),
            ("\x1bP>|XTerm(379)\x1b\\", Some(TerminalReply::Name("XTerm(379)".to_owned()))),
            ("\x1bP>|\x1b\\", None),
            ("\x1b[?1016;2$y", Some(TerminalReply::HasPixelMouse)),
            ("\x1b[?1016;0$y", None),
            ("\x1b[?1016;4$y", None),
            ("\x1b[?1;0;16S", Some(TerminalReply::SixelColours(16))),
            ("\x1b[?1;3;0S", None),
            ("\x1b[?2;0;99999;480S", Some(TerminalReply::SixelSize(extent(u16::MAX, 480)))),
            ("\x1b[6;20;10t", Some(TerminalReply::CharacterSize(extent(10, 20)))),
            ("\x1b[4;480;800t", Some(TerminalReply::TextAreaSize(extent(800, 480)))),
            ("\x1b]11;rgb:ffff/80/0\x07", Some(TerminalReply::Background([255, 128, 0]))),
            ("\x1b]11;rgba:f/f/f/0\x1b\\", Some(TerminalReply::Background([255; 3]))),
            ("\x1b]11;rgb:fffffffff//\x07", None),
            ("\x1b[?63;1;4;22c", Some(TerminalReply::Attributes { has_sixel: true })),
            ("\x1b[?62;c", Some(TerminalReply::Attributes { has_sixel: false })),
            ("\x1b[?4;6c", Some(TerminalReply::Attributes { has_sixel: false })),
        ] {
            assert_eq!(TerminalReply::parse(sequence.as_bytes()), expected, "{sequence:?}");
        }
    }
}
