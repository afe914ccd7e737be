//! Moving the mines in mid-game, to forgive or punish a guess.
//!
//! A new layout fits every open number, so it is valid from the first move. It replaces the old one
//! in the log, and nothing that reads a log need know that mines can move.

use std::sync::Arc;

use super::Replay;
use crate::board::Layout;
use crate::error::{Error, Result};
use crate::game::{Event, Outcome, Timed};

impl Replay {
    /// Replaces the layout. Fails, changing nothing, unless the rules allow it and `layout` fits.
    pub(crate) fn move_mines(&mut self, layout: Arc<Layout>) -> Result<()> {
        self.game.move_mines(&layout)?;
        if let Some(laid) = self.events.iter_mut().find(|timed| lays_mines(timed)) {
            laid.event = Event::Mines(layout);
        }
        Ok(())
    }

    /// Records that the mines moved for move `step`, which has been made.
    pub(crate) fn note_mines_moved(&mut self, step: usize) -> Result<()> {
        let earliest = self.relaid.last().map_or(1, |last| last + 1);
        if !self.header.rules.kind.guesses.moves_mines()
            || !(earliest..=self.game.moves()).contains(&step)
        {
            return Err(Error::data(format_args!("the mines cannot have moved at move {step}")));
        }
        self.relaid.push(step);
        Ok(())
    }

    /// The numbers of the moves for which the mines moved, in order.
    pub(crate) fn relaid(&self) -> &[usize] {
        &self.relaid
    }

    /// The moves that would have hit a mine, had it stayed where it was.
    pub(crate) fn forgiven(&self) -> &[usize] {
        match self.relaid.split_last() {
            Some((&last, earlier))
                if last == self.game.moves() && self.outcome() == Outcome::Lost =>
            {
                earlier
            }
            _ => &self.relaid,
        }
    }

    pub(crate) fn last_move_was_forgiven(&self) -> bool {
        self.forgiven().last() == Some(&self.game.last_own_move())
    }

    /// Whether `later` starts with these events, allowing for mines that have moved since.
    pub(super) fn events_are_continued_by(&self, later: &Self) -> bool {
        let mines_moved = later.relaid.len() > self.relaid.len();
        let is_kept = |(ours, theirs): (&Timed, &Timed)| {
            ours == theirs || (mines_moved && lays_mines(ours) && lays_mines(theirs))
        };
        later.relaid.starts_with(&self.relaid)
            && later.events.len() >= self.events.len()
            && self.events.iter().zip(&later.events).all(is_kept)
    }
}

fn lays_mines(timed: &Timed) -> bool {
    matches!(timed.event, Event::Mines(_))
}
