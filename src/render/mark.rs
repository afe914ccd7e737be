//! What a screen can point out on a board.

use crate::analysis::Advice;
use crate::board::Cell;
use crate::number_text::whole_percent;

/// Something to point out on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// Held down by a mouse button.
    Pressed,
    /// Changed by the last move.
    Fresh,
    /// The place to begin.
    Start,
    /// The chance of a mine.
    Odds(Risk),
    /// The same, for the cell that a sentence is about.
    Subject(Risk),
    /// A number that a proof rests on.
    Proof,
    /// The cursor of a race's ghost.
    Ghost,
}

/// The chance of a mine, as finely as a cell can show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Risk {
    Safe,
    /// From 1 to 99.
    Percent(u8),
    Mine,
}

impl Risk {
    /// How many colours lie between safe and a mine, those two included.
    pub(crate) const HEATS: usize = 6;

    pub(crate) fn of(chance: f64) -> Self {
        match chance {
            0.0 => Self::Safe,
            1.0 => Self::Mine,
            _ => Self::Percent(whole_percent(chance)),
        }
    }

    /// Its place among those colours.
    pub(crate) fn heat(self) -> usize {
        match self {
            Self::Safe => 0,
            Self::Percent(..15) => 1,
            Self::Percent(15..30) => 2,
            Self::Percent(30..55) => 3,
            Self::Percent(_) => 4,
            Self::Mine => 5,
        }
    }
}

impl Mark {
    /// What `advice` has to say of `cell`.
    pub(crate) fn of_advice(advice: &Advice, cell: Cell) -> Option<Self> {
        let is_proof = || advice.numbers.binary_search(&cell).is_ok().then_some(Self::Proof);
        advice
            .cells
            .contains(&cell)
            .then_some(Self::Subject(Risk::of(advice.risk)))
            .or_else(is_proof)
    }
}
