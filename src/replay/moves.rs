//! A move, as a timeline lists it.

use crate::board::Cell;
use crate::game::Action;

/// A dig, flag or chord that changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The game's clock, in milliseconds.
    pub time_ms: u32,
    /// What was done.
    pub action: Action,
    /// Where it was done.
    pub cell: Cell,
}
