//! The words from which sentences about steps are made.

use super::step::OpenNumber;
use crate::board::Cell;
use crate::solver::Content;

/// More cells or numbers than this are counted, and not named.
pub(super) const MOST_NAMED: usize = 8;

/// How a sentence points at things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// Beside a picture, which lights the numbers and marks the cells.
    Drawn,
    /// In text alone, by row and column.
    Written,
}

impl Naming {
    pub(crate) fn cell(self, cell: Cell) -> String {
        match self {
            Self::Drawn => "the marked cell".to_owned(),
            Self::Written => cell.in_sentence(),
        }
    }

    /// Names `cells`: by row and column, or beside a picture as `drawn`, such as `the shaded
    /// cells`.
    pub(super) fn cells(self, cells: &[Cell], drawn: &str) -> String {
        match self {
            Self::Drawn => drawn.to_owned(),
            Self::Written => list(cells),
        }
    }

    /// A name that can begin a sentence.
    pub(crate) fn opening_cell(self, cell: Cell) -> String {
        match self {
            Self::Drawn => capitalised(&self.cell(cell)),
            Self::Written => self.cell(cell),
        }
    }
}

/// `a, b and c`.
pub(super) fn joined(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// `r1c2 and r1c3`.
pub(crate) fn list(cells: &[Cell]) -> String {
    let more = cells.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
    joined(cells.iter().take(MOST_NAMED).map(|cell| cell.in_sentence()).chain(more).collect())
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn spelled(count: impl TryInto<usize>) -> String {
    const WORDS: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    let count = count.try_into().unwrap_or(0);
    WORDS.get(count).map_or_else(|| count.to_string(), |word| (*word).to_owned())
}

/// `one mine`, `two mines`.
pub(super) fn several(count: impl TryInto<usize>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(0);
    format!("{} {noun}{}", spelled(count), if count == 1 { "" } else { "s" })
}

/// `cell is a mine`, `cells are safe`.
pub(super) fn cells_are(count: usize, content: Content) -> &'static str {
    match (count, content) {
        (1, Content::Safe) => "cell is safe",
        (1, Content::Mine) => "cell is a mine",
        (_, Content::Safe) => "cells are safe",
        (_, Content::Mine) => "cells are mines",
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
    /// Names the number in a sentence. `beside` is another highlighted number, to tell it apart
    /// from.
    pub(super) fn name(&self, beside: Option<&Self>, naming: Naming) -> String {
        let shown = if self.shown == 0 { "blank".to_owned() } else { self.shown.to_string() };
        if naming == Naming::Written {
            return format!("the {shown} at {}", self.cell.in_sentence());
        }
        let which = match beside {
            Some(twin) if twin.shown == self.shown => side_of(self.cell, twin.cell),
            _ => "lit",
        };
        format!("the {which} {shown}")
    }

    /// `two mines`, or `two more mines` if it has some.
    pub(super) fn lack(&self) -> String {
        several(self.need, if self.has() > 0 { "more mine" } else { "mine" })
    }
}

fn side_of(cell: Cell, other: Cell) -> &'static str {
    if cell.col.abs_diff(other.col) > cell.row.abs_diff(other.row) {
        if cell.col < other.col { "left" } else { "right" }
    } else if cell.row < other.row {
        "upper"
    } else {
        "lower"
    }
}
