//! What can happen in a game.

use std::sync::Arc;

use crate::board::{Cell, Layout};

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Opens a covered cell.
    Dig,
    /// Puts a flag on a covered cell, or takes it off.
    Flag,
    /// On a number with that many flags around it, digs its other neighbours.
    Chord,
}

impl Action {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Dig => "dig",
            Self::Flag => "flag",
            Self::Chord => "chord",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The layout is logged, so that no replay depends on a random generator.
    Mines(Arc<Layout>),
    /// A click, logged even if it changes nothing, for the click counts. `None` is on no cell.
    Click(Action, Option<Cell>),
    /// A move that an assist made. It is applied as a click is, but is none of the player's.
    Assisted(Action, Cell),
    /// The pointer enters a cell, or leaves the board.
    Cursor(Option<Cell>),
    QuestionMarks(bool),
    Pause,
    Resume,
    Hint,
    GiveUp,
}

impl Event {
    /// This event, with an assist's move turned into an ordinary click.
    pub(crate) fn unmarked(&self) -> Self {
        match *self {
            Self::Assisted(action, cell) => Self::Click(action, Some(cell)),
            _ => self.clone(),
        }
    }

    pub(crate) fn is_assisted(&self) -> bool {
        matches!(self, Self::Assisted(..))
    }
}

/// An event and the game's clock, which reads 0 until it starts and stands still in a pause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Timed {
    pub time_ms: u32,
    pub event: Event,
}
