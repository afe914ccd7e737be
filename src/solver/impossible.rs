//! Why a position has no layout.

use crate::board::Cell;
use crate::error::Error;

/// No layout agrees with the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    Around(Cell),
    MineCount,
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
