//! Why a position has no layout.

use crate::board::{Cell, Patch};
use crate::error::Error;

/// No layout agrees with the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    Around(Cell),
    MineCount,
}

impl Impossible {
    /// This error with its cell counted from the corner of `patch`, which holds every number.
    pub(super) fn within(self, patch: Patch) -> Self {
        match self {
            Self::Around(cell) => {
                Self::Around(patch.index(cell).map_or(cell, |at| patch.size.cell(at)))
            }
            Self::MineCount => self,
        }
    }
}

impl From<Impossible> for Error {
    fn from(impossible: Impossible) -> Self {
        match impossible {
            Impossible::Around(cell) => Self::data(format_args!(
                "the position is impossible: no layout fits the numbers around {cell}"
            )),
            Impossible::MineCount => Self::data(
                "the position is impossible: no layout fits both the numbers and the mine count",
            ),
        }
    }
}
