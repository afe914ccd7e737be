//! Jumping between the notable moves of a replay.

use super::ReplayScreen;
use super::safety::mistakes_and_guesses;
use crate::analysis::Review;
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::program::tui::screens::{Env, Request};
use crate::program::tui::widgets::Direction;
use crate::replay::{Notes, Replay};
use crate::report::{Concern, Moment, passed_stalls};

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
    let risks = mistakes_and_guesses(&review).map(|(step, _)| step);
    Ok(risks.chain(passed_stalls(replay).iter().map(|stall| stall.step)).collect())
}

impl ReplayScreen {
    /// Selects a moment of the report.
    pub(super) fn go_to_moment(&mut self, moment: &Moment) -> Request {
        self.lens = moment.concern as usize;
        if moment.concern == Concern::Clicks {
            // What would have been better is drawn on the board before it.
            self.select_moment(moment.step - 1)
        } else {
            self.select_moment(moment.step)
        }
    }

    /// Selects the next or previous step that the active tab highlights or that has a note. Until
    /// the game is reviewed, the why screen waits for that.
    pub(super) fn go_to_next_moment(
        &mut self,
        direction: Direction,
        env: &mut Env,
    ) -> Result<Request> {
        self.disclose(env)?;
        self.follow(env);
        let (lens, notes) = (&self.lenses[self.lens], self.game.notes());
        let Some(showing) = self.showing(env) else {
            return Ok(self.open_why(|why| why.await_moment(direction)));
        };
        let moments =
            Vec::from_iter(lens.highlights(showing).iter().map(|highlight| highlight.step));
        match next_moment(&moments, notes, self.playback.timeline.step(), direction) {
            Some(step) if notes.contains_key(&step) => self.playback.seek(step),
            Some(step) => return Ok(self.select_moment(step)),
            None => env.say(format!("This game has no {}.", lens.highlight_name())),
        }
        Ok(Request::Nothing)
    }

    /// Selects a notable move. A wasted click needs no explanation: the Clicks tab shows it.
    fn select_moment(&mut self, step: usize) -> Request {
        self.playback.seek(step);
        if self.concern() == Concern::Clicks {
            return Request::Nothing;
        }
        self.open_why(|why| why.explain_move(step))
    }
}
