//! The words from which sentences about steps are made.

use super::slide::tile_of;
use super::step::OpenNumber;
use crate::board::Cell;
use crate::solver::Content;

/// More cells or numbers than this are counted, and not named.
pub(super) const MOST_NAMED: usize = 8;

/// How a sentence points at things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// Beside a picture, by tiles that look as they do on it.
    Drawn,
    /// In text alone, by row and column.
    Written,
}

impl Naming {
    pub(crate) fn cell(self, cell: Cell) -> String {
        self.each(&[cell])
    }

    /// Names cells one by one, as what a step has found.
    pub(crate) fn each(self, cells: &[Cell]) -> String {
        match self {
            Self::Written => list(cells),
            Self::Drawn if cells.len() > MOST_NAMED => format!("every {}", tile_of(cells)),
            Self::Drawn => Vec::from_iter(cells.chunks(1).map(tile_of)).join(" "),
        }
    }

    /// Names cells that have one mark, as a group.
    pub(crate) fn group(self, cells: &[Cell]) -> String {
        match (self, cells) {
            (Self::Written, _) => list(cells),
            (Self::Drawn, [_]) => tile_of(cells),
            (Self::Drawn, _) => format!("the {} cells", tile_of(cells)),
        }
    }

    /// Names a group again, as briefly as can be.
    pub(crate) fn kind(self, cells: &[Cell]) -> String {
        match self {
            Self::Written => list(cells),
            Self::Drawn => tile_of(cells),
        }
    }

    /// Names a small group with its size and every tile, so that the reader can check it.
    pub(super) fn these(self, cells: &[Cell]) -> String {
        match (self, cells.len()) {
            (Self::Written, _) => list(cells),
            (Self::Drawn, 1) => format!("this cell: {}", self.each(cells)),
            (Self::Drawn, size) => format!("these {} cells: {}", spelled(size), self.each(cells)),
        }
    }

    /// `cell is a mine: r1c2`, `cells are safe: r1c2 and r1c3`.
    pub(crate) fn cells_are(self, cells: &[Cell], content: Content) -> String {
        let noun = if cells.len() == 1 { "cell" } else { "cells" };
        format!("{noun} {}: {}", are(cells.len(), content), self.each(cells))
    }
}

/// `a, b and c`.
pub(super) fn joined(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `the 1 at r1c2 and the 2 at r1c3`.
pub(super) fn names<'a>(
    numbers: impl IntoIterator<Item = &'a OpenNumber>,
    naming: Naming,
) -> String {
    joined(numbers.into_iter().map(|number| number.name(naming)).collect())
}

/// `r1c2 and r1c3`.
fn list(cells: &[Cell]) -> String {
    let more = cells.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
    joined(cells.iter().take(MOST_NAMED).map(|cell| cell.in_sentence()).chain(more).collect())
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn spelled(count: impl TryInto<usize>) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let count = count.try_into().unwrap_or(0);
    WORDS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// `one mine`, `two mines`.
pub(crate) fn several(count: impl TryInto<usize>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{} {noun}{}", spelled(count), if count == 1 { "" } else { "s" })
}

/// `is a mine`, `are safe`.
pub(super) fn are(count: usize, content: Content) -> &'static str {
    match (count, content) {
        (1, Content::Safe) => "is safe",
        (1, Content::Mine) => "is a mine",
        (_, Content::Safe) => "are safe",
        (_, Content::Mine) => "are mines",
    }
}

impl Content {
    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Mine => "a mine",
            Self::Safe => "safe",
        }
    }
}

impl OpenNumber {
    pub(super) fn name(&self, naming: Naming) -> String {
        match (naming, self.shown) {
            (Naming::Drawn, _) => format!("the {}", naming.cell(self.cell)),
            (Naming::Written, 0) => format!("the blank at {}", naming.cell(self.cell)),
            (Naming::Written, shown) => format!("the {shown} at {}", naming.cell(self.cell)),
        }
    }

    /// `two mines`, or `two more mines` if it has some.
    pub(super) fn lack(&self) -> String {
        several(self.need, if self.has() > 0 { "more mine" } else { "mine" })
    }
}
