//! Plays a log again from its start. All analysis of a game walks its log this way.

use std::collections::BTreeSet;
use std::slice;

use super::{Move, Replay};
use crate::board::{Cell, Position, Tile};
use crate::game::{Game, Timed};

/// An iterator over a game's moves, each with its number from 1. It keeps nothing of earlier moves.
pub(crate) struct Playthrough<'a> {
    events: slice::Iter<'a, Timed>,
    before: Position,
    after: Game,
    /// Whether the last event was a move, so that `before` is one move behind.
    moved: bool,
}

impl Replay {
    pub(crate) fn playthrough(&self) -> Playthrough<'_> {
        Playthrough {
            events: self.events.iter(),
            before: Position::covered(self.header.rules.shape),
            after: Game::new(self.header.rules),
            moved: false,
        }
    }

    /// Each of these moves, in order, with its number and the board before it.
    pub(crate) fn positions_before(&self, steps: &BTreeSet<usize>) -> Vec<(usize, Move, Position)> {
        let mut found = Vec::new();
        let mut game = self.playthrough();
        while found.len() < steps.len()
            && let Some((step, made)) = game.next()
        {
            if steps.contains(&step) {
                found.push((step, made, game.before().clone()));
            }
        }
        found
    }
}

impl<'a> Playthrough<'a> {
    /// Applies the next event, and gives it with whether it was a move.
    #[inline]
    pub(crate) fn next_event(&mut self) -> Option<(&'a Timed, bool)> {
        let timed = self.events.next()?;
        if self.moved {
            for &cell in self.after.changed() {
                self.before.view_mut().set(cell, self.after.view().tile(cell));
            }
        }
        // The log holds only events that were accepted.
        self.moved = self.after.apply(timed).unwrap_or(false);
        Some((timed, self.moved))
    }

    /// The game after the last event.
    pub(crate) fn game(&self) -> &Game {
        &self.after
    }

    /// The board before the last event.
    pub(crate) fn before(&self) -> &Position {
        &self.before
    }

    /// The cells that the last move changed, with what they then showed.
    pub(crate) fn changed(&self) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        self.after.changed().iter().map(|&cell| (cell, self.after.view().tile(cell)))
    }
}

impl Iterator for Playthrough<'_> {
    type Item = (usize, Move);

    fn next(&mut self) -> Option<Self::Item> {
        while let Some((timed, moved)) = self.next_event() {
            if moved && let Some(made) = Move::of(timed) {
                return Some((self.after.moves(), made));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::{any_replay, seeded};

    proptest! {
        #![proptest_config(seeded(48))]
        #[test]
        fn it_shows_what_a_timeline_does(replay in any_replay()) {
            let (mut game, mut timeline) = (replay.playthrough(), replay.timeline());
            while let Some((step, made)) = game.next() {
                prop_assert_eq!(game.before(), timeline.position());
                prop_assert!(game.changed().eq(timeline.changed_by(step)));
                timeline.seek(step);
                prop_assert_eq!(timeline.last_move(), Some(made));
            }
            prop_assert_eq!(timeline.step(), timeline.moves().len());
        }
    }
}
