//! The real mistake behind a fatal chord: a flag on a safe cell.

use crate::board::{Cell, Tile};
use crate::game::{Action, Event, Outcome};
use crate::replay::Replay;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongFlag {
    pub cell: Cell,
    /// The move that placed it, from 1.
    pub placed: usize,
}

impl WrongFlag {
    /// The wrong flags next to the chord that lost the game, the earliest placed first.
    pub(crate) fn under_last_move(replay: &Replay) -> Vec<Self> {
        let last = replay.events().last().map(|timed| timed.event.unmarked());
        let (Outcome::Lost, Some(Event::Click(Action::Chord, Some(chord))), Some(layout)) =
            (replay.outcome(), last, replay.layout())
        else {
            return Vec::new();
        };
        let is_wrong = |cell: Cell| {
            cell.distance(chord) == 1
                && replay.view().tile(cell) == Tile::Flag
                && !layout.is_mine(cell)
        };
        let mut flags: Vec<Self> = Vec::new();
        for (step, made) in replay.playthrough() {
            if made.action == Action::Flag && is_wrong(made.cell) {
                flags.retain(|flag| flag.cell != made.cell);
                flags.push(Self { cell: made.cell, placed: step });
            }
        }
        flags
    }
}
