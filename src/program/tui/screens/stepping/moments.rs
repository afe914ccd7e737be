//! Finding the notable moves of a game.

use crate::analysis::Review;
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::program::tui::widgets::Direction;
use crate::replay::{Notes, Replay};
use crate::report::passed_stalls;

/// The nearest step to `now` that is among `moments` or has a note, wrapping round at either end.
pub(crate) fn next_moment(
    moments: &[usize],
    notes: &Notes,
    now: usize,
    direction: Direction,
) -> Option<usize> {
    let steps = moments.iter().chain(notes.keys()).copied();
    match direction {
        Direction::Forwards => steps.clone().filter(|&step| step > now).min().or(steps.min()),
        Direction::Backwards => steps.clone().filter(|&step| step < now).max().or(steps.max()),
    }
}

/// The moves that the Safety tab highlights, found without the rest of the report.
pub(crate) fn safety_moments(replay: &Replay, cancelled: Cancelled) -> Result<Vec<usize>> {
    let review = Review::of(replay, cancelled)?;
    let risks = review.mistakes_and_guesses().map(|(step, _)| step);
    Ok(risks.chain(passed_stalls(replay).iter().map(|stall| stall.step)).collect())
}
