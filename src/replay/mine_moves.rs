//! Laying the mines again in mid-game, to forgive or punish a guess.
//!
//! A new layout fits every open number, so it explains the game from its first move. It takes the
//! old one's place in the log, and nothing that reads a log need know that mines can move.

use std::sync::Arc;

use super::Replay;
use crate::board::Layout;
use crate::error::{Error, Result};
use crate::game::{Event, Outcome, Timed};

impl Replay {
    /// Fails, changing nothing, unless the rules let mines move and `layout` fits the board.
    pub(crate) fn lay_again(&mut self, layout: Arc<Layout>) -> Result<()> {
        self.game.lay_again(&layout)?;
        if let Some(laid) = self.events.iter_mut().find(|timed| lays_mines(timed)) {
            laid.event = Event::Mines(layout);
        }
        Ok(())
    }

    /// Notes that the mines were laid again for move `step`, which has been made.
    pub(crate) fn note_relaid(&mut self, step: usize) -> Result<()> {
        let earliest = self.relaid.last().map_or(1, |last| last + 1);
        if !self.header.rules.kind.guesses.moves_mines()
            || !(earliest..=self.game.moves()).contains(&step)
        {
            return Err(Error::data(format_args!("the mines cannot have moved at move {step}")));
        }
        self.relaid.push(step);
        Ok(())
    }

    /// The moves for which the mines were laid again, in order.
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

    /// Whether `later` holds these events, on this layout or on one that was laid since.
    pub(super) fn events_are_continued_by(&self, later: &Self) -> bool {
        let was_laid_again = later.relaid.len() > self.relaid.len();
        let is_kept = |(ours, theirs): (&Timed, &Timed)| {
            ours == theirs || (was_laid_again && lays_mines(ours) && lays_mines(theirs))
        };
        later.relaid.starts_with(&self.relaid)
            && later.events.len() >= self.events.len()
            && self.events.iter().zip(&later.events).all(is_kept)
    }
}

fn lays_mines(timed: &Timed) -> bool {
    matches!(timed.event, Event::Mines(_))
}
