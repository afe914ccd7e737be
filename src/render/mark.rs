//! What a screen can point out on a board.

use crate::analysis::Advice;
use crate::board::Cell;

/// Something to point out on a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mark {
    /// Held down by a mouse button.
    Pressed,
    /// Changed by the last move.
    Fresh,
    /// The place to begin.
    Start,
    /// The chance of a mine.
    Odds(f64),
    /// The same, for the cell that a sentence is about.
    Subject(f64),
    /// A number that a proof rests on.
    Proof,
    /// The cursor of a race's ghost.
    Ghost,
}

impl Mark {
    /// What `advice` has to say of `cell`.
    pub(crate) fn of_advice(advice: &Advice, cell: Cell) -> Option<Self> {
        let is_proof = || advice.numbers.binary_search(&cell).is_ok().then_some(Self::Proof);
        advice.cells.contains(&cell).then_some(Self::Subject(advice.risk)).or_else(is_proof)
    }
}
