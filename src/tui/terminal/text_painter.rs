//! Writes cells for a terminal of eight colours. crossterm sends even those in the 256-colour form,
//! which such a terminal misreads.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// The colours from here to 15 are the bright forms of those below.
const FIRST_BRIGHT: u8 = 8;

fn basic(colour: Color) -> Option<u8> {
    match colour {
        Color::Indexed(index @ ..16) => Some(index),
        _ => None,
    }
}

pub(super) fn has_basic_colours(cell: &Cell) -> bool {
    basic(cell.bg).is_some()
}

/// The Linux console shows bold as a bright colour and underlining as cyan, whatever the
/// background. So bold is sent only for a bright colour, and underlining never.
fn style_sequence(cell: &Cell) -> String {
    let (fg, bg) = (basic(cell.fg), basic(cell.bg));
    let bright = if fg.is_some_and(|fg| fg >= FIRST_BRIGHT) { ";1" } else { "" };
    let reversed = if cell.modifier.contains(Modifier::REVERSED) { ";7" } else { "" };
    // 39 and 49 are the terminal's own colours.
    let [fg, bg] = [fg, bg].map(|colour| colour.map_or(9, |index| index % FIRST_BRIGHT));
    format!("\x1b[0{bright}{reversed};3{fg};4{bg}m")
}

pub(super) fn write_cells(out: &mut impl Write, cells: &[(u16, u16, &Cell)]) -> io::Result<()> {
    let (mut cursor, mut style) = (None, String::new());
    for &(x, y, cell) in cells {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        let wanted = style_sequence(cell);
        if wanted != style {
            out.write_all(wanted.as_bytes())?;
            style = wanted;
        }
        out.write_all(cell.symbol().as_bytes())?;
        cursor = Some((x + 1, y));
    }
    out.write_all(b"\x1b[0m")
}
