//! `?analysis=...`: a position in a link, as JSMinesweeper and LlamaSweeper share it.
//!
//! The value is in base 62: two digits of width, two of height, four of mines, and then the cells
//! in reading order, as runs of one kind.

use crate::board::{Size, Tile, View};
use crate::error::{Error, Result};

const KEY: &str = "analysis=";
const DIGITS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const HEADER_DIGITS: usize = 8;

/// A kind of cell in a link.
#[derive(Clone, Copy, PartialEq)]
enum LinkCell {
    Plain(Tile),
    /// A covered cell or a flag that the link leaves out of the numbers round it.
    Subtracted(Tile),
}

/// Each kind takes the next so many of [`DIGITS`], and writes the length of its run in that base.
const KINDS: [(LinkCell, usize); 13] = [
    (LinkCell::Plain(Tile::Open(0)), 10),
    (LinkCell::Plain(Tile::Open(1)), 7),
    (LinkCell::Plain(Tile::Open(2)), 5),
    (LinkCell::Plain(Tile::Open(3)), 5),
    (LinkCell::Plain(Tile::Open(4)), 4),
    (LinkCell::Plain(Tile::Open(5)), 3),
    (LinkCell::Plain(Tile::Open(6)), 3),
    (LinkCell::Plain(Tile::Open(7)), 1),
    (LinkCell::Plain(Tile::Open(8)), 1),
    (LinkCell::Subtracted(Tile::Covered), 4),
    (LinkCell::Plain(Tile::Covered), 10),
    (LinkCell::Subtracted(Tile::Flag), 8),
    (LinkCell::Plain(Tile::Flag), 1),
];

/// The value of `analysis` in the first link in `text` that has one.
pub(super) fn find(text: &str) -> Option<&str> {
    // A page's source has `&amp;` between parameters.
    let (at, _) = text.match_indices(KEY).find(|&(at, _)| text[..at].ends_with(['?', '&', ';']))?;
    text[at + KEY.len()..].split(|c: char| !c.is_ascii_alphanumeric()).next()
}

/// The view and the mine count in a value that [`find`] gave.
pub(super) fn read(value: &str) -> Result<(View, usize)> {
    let (header, runs) = value
        .split_at_checked(HEADER_DIGITS)
        .ok_or_else(|| Error::data("the link is cut short"))?;
    let number = |digits: &str| {
        digits
            .chars()
            .filter_map(|c| DIGITS.find(c))
            .fold(0, |sum, digit| sum * DIGITS.len() + digit)
    };
    let size = Size::new(number(&header[..2]), number(&header[2..4]))
        .map_err(|error| error.at("the link"))?;
    Ok((view_of(size, &cells_of(runs, size)?)?, number(&header[4..])))
}

/// The kind that a digit belongs to, that kind's base, and the digit's value in it.
fn split_digit(digit: char) -> Option<(LinkCell, usize, usize)> {
    let mut value = DIGITS.find(digit)?;
    for (kind, base) in KINDS {
        if value < base {
            return Some((kind, base, value));
        }
        value -= base;
    }
    None
}

fn cells_of(runs: &str, size: Size) -> Result<Vec<LinkCell>> {
    let mut cells = Vec::new();
    let mut digits = runs.chars().filter_map(split_digit).peekable();
    while let Some((kind, base, value)) = digits.next() {
        // A kind with one digit repeats it for each cell.
        let mut len = if base == 1 { 1 } else { value };
        while let Some((.., value)) = digits.next_if(|&(next, ..)| base > 1 && next == kind) {
            len = len.saturating_mul(base).saturating_add(value);
        }
        if len > size.area() - cells.len() {
            return Err(Error::data(format_args!("the link has more cells than its {size} board")));
        }
        cells.extend(std::iter::repeat_n(kind, len));
    }
    if cells.len() < size.area() {
        return Err(Error::data(format_args!(
            "the link is cut short: its {size} board has {} cells, and it gives {}",
            size.area(),
            cells.len()
        )));
    }
    Ok(cells)
}

fn view_of(size: Size, cells: &[LinkCell]) -> Result<View> {
    let mut view = View::covered(size);
    for (cell, &kind) in size.cells().zip(cells) {
        let tile = match kind {
            LinkCell::Plain(Tile::Open(rest)) => {
                let subtracted = size
                    .neighbours(cell)
                    .filter(|&next| matches!(cells[size.index(next)], LinkCell::Subtracted(_)));
                let number = rest + subtracted.count() as u8;
                if number > 8 {
                    return Err(Error::data(format_args!(
                        "the link is damaged: it puts {number} mines round {}",
                        cell.in_words()
                    )));
                }
                Tile::Open(number)
            }
            LinkCell::Plain(tile) | LinkCell::Subtracted(tile) => tile,
        };
        view.set(cell, tile);
    }
    Ok(view)
}
