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
    /// Logged even if it changes nothing, for the click counts. `None` is on no cell.
    Click(Action, Option<Cell>),
    /// The pointer enters a cell, or leaves the board.
    Cursor(Option<Cell>),
    QuestionMarks(bool),
    Pause,
    Resume,
    Hint,
    GiveUp,
}

/// An event and the game's clock, which reads 0 until it starts and stands still in a pause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Timed {
    pub time_ms: u32,
    pub event: Event,
}
