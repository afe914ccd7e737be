//! A board's size and mine count, and the standard ones.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Size;
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Beginner,
    /// The Beginner board of tournaments and of other programs' replays.
    Beginner8,
    Intermediate,
    Expert,
}

impl Level {
    /// The default level of the daily board.
    pub(crate) const DAILY: Self = Self::Intermediate;

    pub(crate) const ALL: [Self; 4] =
        [Self::Beginner, Self::Beginner8, Self::Intermediate, Self::Expert];

    pub(crate) fn shape(self) -> Shape {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Beginner8 => (8, 8, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
        };
        Shape { size: Size::standard(width, height), mines }
    }

    /// The level's name on the command line.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Beginner8 => "beginner8",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Beginner => "Beginner",
            Self::Beginner8 => "Beginner 8x8",
            Self::Intermediate => "Intermediate",
            Self::Expert => "Expert",
        }
    }
}

/// A board's size and mine count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "[usize; 3]", try_from = "[usize; 3]")]
pub(crate) struct Shape {
    pub(crate) size: Size,
    pub(crate) mines: usize,
}

impl Shape {
    /// Whether it is either of the two Beginner boards.
    pub(crate) fn is_beginner(self) -> bool {
        matches!(self.level(), Some(Level::Beginner | Level::Beginner8))
    }

    /// A shape that can be dealt: it leaves a cell for the first dig.
    pub(crate) fn new(size: Size, mines: usize) -> Result<Self> {
        if mines >= size.area() {
            return Err(Error::argument(format_args!(
                "a {size} board takes 0 to {} mines, not {mines}",
                size.area() - 1
            )));
        }
        Ok(Self { size, mines })
    }

    /// This shape, less the mines that would leave no cell for the first dig.
    pub(crate) fn dealable(self) -> Self {
        Self { mines: self.mines.min(self.size.area() - 1), ..self }
    }

    pub(crate) fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.shape() == self)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.level() {
            Some(level) => f.write_str(level.name()),

            None => write!(f, "{}/{}", self.size, self.mines),
        }
    }
}

impl From<Shape> for [usize; 3] {
    fn from(shape: Shape) -> Self {
        [shape.size.width(), shape.size.height(), shape.mines]
    }
}

impl TryFrom<[usize; 3]> for Shape {
    type Error = Error;

    fn try_from([width, height, mines]: [usize; 3]) -> Result<Self> {
        Ok(Self { size: Size::new(width, height)?, mines })
    }
}
