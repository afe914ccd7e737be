//! Boards written as text: layouts, views and letters, all through one reader.

mod chat;
mod count_line;
mod dot_board;
mod encoding;
mod gaps;
mod letters;
mod position;
mod position_link;
#[cfg(test)]
mod posted_tests;
mod reader;
mod row;
mod rulers;
#[cfg(test)]
mod shared_tests;
mod signs;
mod solved;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub(super) use dot_board::DotBoard;
pub(crate) use encoding::{decode, decode_roughly, fold_width, legacy, utf8_or_legacy};
pub use letters::dig;
pub(crate) use letters::dig_board;
pub(crate) use position::PositionText;
pub(crate) use reader::TextBoard;
use reader::{TITLE_LINES, numbered_lines};
pub(crate) use row::Alphabet;
pub(super) use row::is_filler;
pub(super) use solved::read_solved;

use crate::board::{Layout, Tile, View};
use crate::error::{Error, Result};

pub(crate) const LAYOUT: Alphabet =
    Alphabet { symbols: "*.", description: "* for a mine and . for a safe cell" };
pub(crate) const LETTERS: Alphabet =
    Alphabet { symbols: "MEBX12345678", description: "M, E, B, X and 1 to 8" };
pub(crate) const VIEW: Alphabet =
    Alphabet { symbols: "#F?X012345678", description: "#, F, ?, X and 0 to 8" };

const SOLVED: Alphabet =
    Alphabet { symbols: "*.012345678", description: "* for a mine and 0 to 8 for a safe cell" };

impl TextBoard {
    fn replacing(mut self, old: u8, new: u8) -> Self {
        self.symbols.iter_mut().filter(|symbol| **symbol == old).for_each(|symbol| *symbol = new);
        self
    }

    /// The mines of a layout or of a board of letters.
    pub(crate) fn layout(&self) -> Layout {
        Layout::from_fn(self.size, |index| matches!(self.symbols[index], b'*' | b'M' | b'X'))
    }

    /// What a player sees of a view or of a board of letters.
    pub(crate) fn view(&self) -> View {
        View::from_fn(self.size, |index| match self.symbols[index] {
            digit @ b'0'..=b'8' => Tile::Open(digit - b'0'),
            b'B' => Tile::Open(0),
            b'F' => Tile::Flag,
            b'?' => Tile::Question,
            b'X' => Tile::Exploded,
            _ => Tile::Covered,
        })
    }
}

impl FromStr for Layout {
    type Err = Error;

    /// Reads rows of `*` (mine) and `.` (safe), or a board of letters as [`dig`] takes it.
    fn from_str(text: &str) -> Result<Self> {
        Ok(TextBoard::read(text, &[LAYOUT, LETTERS])?.layout())
    }
}

impl FromStr for View {
    type Err = Error;

    /// Reads rows as [`View::rows`] writes them.
    fn from_str(text: &str) -> Result<Self> {
        Ok(TextBoard::read(text, &[VIEW])?.view())
    }
}
