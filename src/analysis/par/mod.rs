//! Par: the fewest clicks that clear a board, for a player who knows where the mines are.
//!
//! Only the set of numbers that get chorded matters. Two of them are linked if chording one opens
//! the other, and a chain is a linked group. The clicks are then the chords, the mines beside them,
//! a dig for each chain, and a dig for each unit of 3BV that no chord touches.

mod bits;
mod candidates;
mod chains;
mod dominance;
mod order;
mod route;
mod schedule;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

use crate::board::{Cell, Layout, Units};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::game::Action;
use crate::replay::Replay;

/// What searching a board in full may cost: ten times what an ordinary Expert board does at worst.
const PAR_WORK: usize = 60_000_000;

/// The name under which par plays.
const PLAYER: &str = "par";

/// The pace of par's game: a click, and each cell that the pointer crosses on the way to it.
const CLICK_MS: u32 = 350;
const CELL_MS: u32 = 40;
const LONGEST_WAIT_MS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Par {
    pub clicks: usize,
    /// False if the board was too large or too regular to search in full, so that fewer clicks may do.
    pub exact: bool,
    /// The clicks in playing order.
    pub moves: Vec<(Action, Cell)>,
}

impl Par {
    /// `Par is 117 clicks`.
    pub(crate) fn in_words(&self) -> String {
        format!(
            "Par is {}{}",
            if self.exact { "" } else { "at most " },
            crate::text::numbers::count(self.clicks, "click")
        )
    }

    /// Under the standard flood. Fails only if it is cancelled.
    pub(crate) fn of(layout: &Layout, cancelled: Cancelled) -> Result<Self> {
        Self::within(PAR_WORK, layout, cancelled)
    }

    fn within(work: usize, layout: &Layout, cancelled: Cancelled) -> Result<Self> {
        let units = Units::of(layout);
        let best = search::best_chords(layout, &units, work, cancelled)?;
        let moves = route::route(layout, &units, &best.chords);
        // Nothing beats one click, however the board was searched.
        Ok(Self { clicks: moves.len(), exact: best.exact || moves.len() <= 1, moves })
    }

    /// Whether `game` is one that [`Self::replay`] made.
    pub(crate) fn played(game: &Replay) -> bool {
        game.header.origin.bot && game.header.player.as_deref() == Some(PLAYER)
    }

    /// Par as a bot's game on `layout`, at a pace that the eye can follow.
    pub(crate) fn replay(&self, layout: &Layout) -> Result<Replay> {
        let mut replay = Replay::new(layout.clone());
        replay.header.origin.bot = true;
        replay.header.player = Some(PLAYER.to_owned());
        let mut last: Option<Cell> = None;
        for &(action, cell) in &self.moves {
            let wait = |last: Cell| CLICK_MS + CELL_MS * u32::from(last.distance(cell));
            let wait_ms = last.replace(cell).map_or(0, wait).min(LONGEST_WAIT_MS);
            replay.play(replay.time_ms() + wait_ms, action, cell)?;
        }
        Ok(replay)
    }
}
