//! The real mistake behind a fatal chord: a flag on a safe cell.

use crate::board::{Cell, Tile};
use crate::game::Action;
use crate::replay::{Move, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WrongFlag {
    pub cell: Cell,
    /// The move that placed it, from 1.
    pub placed: usize,
}

impl WrongFlag {
    /// Those that the last of `moves` trusted, the first placed first. Such a chord ends the game.
    pub(super) fn under_last_move(replay: &Replay, moves: &[Move]) -> Vec<Self> {
        let (Some(chord), Some(layout)) =
            (moves.last().filter(|last| last.action == Action::Chord), replay.layout())
        else {
            return Vec::new();
        };
        let wrong = layout
            .size()
            .neighbours(chord.cell)
            .filter(|&cell| replay.view().tile(cell) == Tile::Flag && !layout.is_mine(cell));
        let placing = |cell: Cell| {
            let place =
                moves.iter().rposition(|made| made.cell == cell && made.action == Action::Flag)?;
            Some(Self { cell, placed: place + 1 })
        };
        let mut flags: Vec<Self> = wrong.filter_map(placing).collect();
        flags.sort_by_key(|flag| flag.placed);
        flags
    }
}
