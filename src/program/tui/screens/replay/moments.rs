//! Jumping between the notable moves of a replay.

use super::ReplayScreen;
use crate::error::Result;
use crate::program::tui::screens::stepping::next_moment;
use crate::program::tui::screens::{Env, Request};
use crate::program::tui::widgets::Direction;
use crate::report::{Concern, Moment};

impl ReplayScreen {
    /// Selects a moment of the report.
    pub(super) fn go_to_moment(&mut self, moment: &Moment) -> Request {
        self.lens = moment.concern as usize;
        if let Some(cell) = moment.cell {
            self.playback.seek(moment.step);
            self.open_why(|why| {
                why.explain_move(moment.step);
                why.ask_about(cell);
            })
        } else if moment.concern == Concern::Clicks {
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
            None => env.say(format!("Nothing in this game stands out under {}.", lens.name())),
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
