//! The one table of patterns: the kinds of reasoning that players have names for.

use std::fmt;

use serde::{Deserialize, Serialize};

struct PatternRow {
    name: &'static str,
    label: &'static str,
    /// The words that complete "The cell is safe, by".
    phrase: &'static str,
    grade: u8,
    help: &'static str,
}

macro_rules! pattern_table {
    ($($pattern:ident $name:literal $label:literal $phrase:literal $grade:literal $help:literal;)*) => {
        /// A kind of reasoning that settles cells. The easier sorts first. Later releases may add more.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Pattern { $(#[doc = $help] #[serde(rename = $name)] $pattern),* }

        impl Pattern {
            pub(crate) const ALL: &[Self] = &[$(Self::$pattern),*];
        }

        const ROWS: &[PatternRow] = &[$(
            PatternRow { name: $name, label: $label, phrase: $phrase, grade: $grade, help: $help }
        ),*];
    };
}

pattern_table! {
    AllMines "all_mines" "All mines" "a number that needs all its covered cells" 1 "If a number equals its covered cells, they are all mines.";
    Satisfied "satisfied" "Satisfied" "a number that has all its mines" 1 "Once a number's mines are known, its other cells are safe.";
    OneOne "1-1" "1-1" "a 1-1" 2 "If two 1s must share a mine, their other cells are safe.";
    OneTwo "1-2" "1-2" "a 1-2" 2 "The cells they share cannot hold all the larger one's mines.";
    OneTwoOne "1-2-1" "1-2-1" "a 1-2-1" 2 "Along a wall, the mines are opposite the 1s.";
    OneTwoTwoOne "1-2-2-1" "1-2-2-1" "a 1-2-2-1" 2 "Along a wall, the mines are opposite the 2s.";
    Hole "hole" "Hole" "a hole" 3 "The number behind a hole gives it its mine, so ahead is safe.";
    Triangle "triangle" "Triangle" "a triangle" 3 "Like a hole: the cells that two numbers share decide the rest.";
    OneThreeOne "1-3-1" "1-3-1" "a 1-3-1 corner" 4 "On a corner, the cell off the tip of the 3 is a mine.";
    TwoTwoTwo "2-2-2" "2-2-2" "a 2-2-2 corner" 4 "On a corner, the cell off the tip of the middle 2 is safe.";
    Chain "chain" "Chain" "a chain of consequences" 5 "Anything else: suppose a cell, and follow the consequences.";
    MineCount "mine_count" "Mine count" "the mine count" 5 "The number of mines left decides.";
}

impl Pattern {
    pub(crate) const HIGHEST_GRADE: u8 = 5;

    fn row(self) -> &'static PatternRow {
        &ROWS[self as usize]
    }

    /// Its name in JSON and on the command line, such as `1-2-1` or `mine_count`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn phrase(self) -> &'static str {
        self.row().phrase
    }

    /// The pattern's difficulty, from 1.
    pub(crate) fn grade(self) -> u8 {
        self.row().grade
    }

    pub(crate) fn help(self) -> &'static str {
        self.row().help
    }

    /// Whether it is named after the digits of its numbers, as a 1-2 is.
    pub(crate) fn is_named_after_digits(self) -> bool {
        self.name().starts_with(|first: char| first.is_ascii_digit())
    }

    pub(crate) fn needs_one_number(self) -> bool {
        self <= Self::Satisfied
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.row().label)
    }
}
