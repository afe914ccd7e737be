//! A move, as a timeline lists it.

use crate::board::Cell;
use crate::game::{Action, Event, Timed};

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
    /// Whether an assist made the move, and not the player.
    pub(crate) assisted: bool,
}

impl Move {
    /// Creates a move made by the player.
    pub(crate) fn new(time_ms: u32, action: Action, cell: Cell) -> Self {
        Self { time_ms, action, cell, assisted: false }
    }

    /// What an event does to a cell, whether or not that changes the board.
    pub(crate) fn of(timed: &Timed) -> Option<Self> {
        let (Event::Click(action, Some(cell)) | Event::Assisted(action, cell)) = timed.event else {
            return None;
        };
        Some(Self { time_ms: timed.time_ms, action, cell, assisted: timed.event.is_assisted() })
    }
}
