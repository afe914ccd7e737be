//! Sends the characters that have changed, with no more escape sequences than they need.
//!
//! crossterm sends both colours when one changes, and sends even the eight basic ones in the
//! 256-colour form, which a terminal that has only those misreads.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};

/// The colours from here to 15 are the bright forms of those below.
const FIRST_BRIGHT: u8 = 8;
const BASIC_COLOURS: u8 = 16;
/// The first digit of a colour's code.
const FOREGROUND: char = '3';
const BACKGROUND: char = '4';
const MODIFIER_CODES: [(Modifier, &str); 4] = [
    (Modifier::BOLD, ";1"),
    (Modifier::DIM, ";2"),
    (Modifier::UNDERLINED, ";4"),
    (Modifier::REVERSED, ";7"),
];

/// Brings the terminal, and `shown`, to `wanted`. Returns the characters that it wrote.
pub(super) fn paint(
    out: &mut impl Write,
    shown: &mut Buffer,
    wanted: &Buffer,
) -> io::Result<Vec<Position>> {
    let (mut pen, mut written) = (None, Vec::<Position>::new());
    let width = usize::from(wanted.area.width).max(1);
    let rows = shown.content.chunks_mut(width).zip(wanted.content.chunks(width));
    // Comparing rows is far cheaper than ratatui's difference, which measures every glyph.
    for (area, (old, new)) in wanted.area.rows().zip(rows).filter(|(_, (old, new))| old != new) {
        let (before, after) = (row(area, old), row(area, new));
        for (x, y, cell) in before.diff_iter(&after) {
            if written.last().is_none_or(|last| (last.x + 1, last.y) != (x, y)) {
                write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            Pen::of(cell).take_up(out, &mut pen)?;
            out.write_all(cell.symbol().as_bytes())?;
            written.push(Position::new(x, y));
        }
        old.clone_from_slice(new);
    }
    if pen.is_some() {
        out.write_all(b"\x1b[0m")?;
    }
    Ok(written)
}

fn row(area: Rect, cells: &[Cell]) -> Buffer {
    Buffer { area, content: cells.to_vec() }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    /// The Linux console shows bold as a bright colour and underlining as cyan, whatever the
    /// background. So with basic colours bold is sent only for a bright one, and underlining never.
    fn of(cell: &Cell) -> Self {
        let mut modifier = cell.modifier;
        if matches!(cell.bg, Color::Indexed(..BASIC_COLOURS)) {
            modifier &= Modifier::REVERSED;
            let is_bright = matches!(cell.fg, Color::Indexed(FIRST_BRIGHT..BASIC_COLOURS));
            modifier.set(Modifier::BOLD, is_bright);
        }
        Self { fg: cell.fg, bg: cell.bg, modifier }
    }

    /// Sends the attributes that differ from the pen that the terminal `holds`, if that is known.
    fn take_up(self, out: &mut impl Write, holds: &mut Option<Self>) -> io::Result<()> {
        let earlier = holds.replace(self);
        if earlier == Some(self) {
            return Ok(());
        }
        out.write_all(b"\x1b[")?;
        let (earlier, mut separator) = match earlier.filter(|pen| pen.modifier == self.modifier) {
            Some(earlier) => (earlier, ""),
            None => {
                out.write_all(b"0")?;
                for (_, code) in MODIFIER_CODES.iter().filter(|(m, _)| self.modifier.contains(*m)) {
                    out.write_all(code.as_bytes())?;
                }
                (Self::default(), ";")
            }
        };
        let colours = [(FOREGROUND, earlier.fg, self.fg), (BACKGROUND, earlier.bg, self.bg)];
        for (layer, _, colour) in colours.into_iter().filter(|(_, old, new)| old != new) {
            match colour {
                Color::Indexed(basic @ ..BASIC_COLOURS) => {
                    write!(out, "{separator}{layer}{}", basic % FIRST_BRIGHT)?
                }
                Color::Indexed(index) => write!(out, "{separator}{layer}8;5;{index}")?,
                Color::Rgb(red, green, blue) => {
                    write!(out, "{separator}{layer}8;2;{red};{green};{blue}")?
                }
                // Themes use no other colour than the terminal's own.
                _ => write!(out, "{separator}{layer}9")?,
            }
            separator = ";";
        }
        out.write_all(b"m")
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    fn sent(shown: &mut Buffer, spans: &[(u16, &str, Style)]) -> String {
        let (mut wanted, mut out) = (Buffer::empty(shown.area), Vec::new());
        spans.iter().for_each(|&(x, text, style)| wanted.set_string(x, 1, text, style));
        paint(&mut out, shown, &wanted).unwrap();
        assert_eq!(*shown, wanted);
        String::from_utf8(out).unwrap().replace('\x1b', "^")
    }

    fn on(fg: u8, bg: u8) -> Style {
        Style::new().fg(Color::Indexed(fg)).bg(Color::Indexed(bg))
    }

    #[test]
    fn only_what_differs_from_the_last_character_is_sent() {
        let mut shown = Buffer::empty(Rect::new(0, 0, 8, 2));
        let spans = [(0, "a王b", on(20, 30)), (4, "c", on(20, 31)), (5, "d", on(20, 31).bold())];
        assert_eq!(
            sent(&mut shown, &spans),
            "^[2;1H^[0;38;5;20;48;5;30ma王^[2;4Hb^[48;5;31mc^[0;1;38;5;20;48;5;31md^[0m"
        );
        assert_eq!(sent(&mut shown, &spans), "");
        assert_eq!(sent(&mut shown, &spans[..2]), "^[2;6H^[0m ^[0m");
    }

    #[test]
    fn basic_colours_go_in_their_own_form_and_are_never_underlined() {
        let mut shown = Buffer::empty(Rect::new(0, 0, 2, 2));
        let spans = [(0, "a", on(9, 4).underlined()), (1, "b", on(1, 4).bold())];
        assert_eq!(sent(&mut shown, &spans), "^[2;1H^[0;1;31;44ma^[0;31;44mb^[0m");
    }
}
