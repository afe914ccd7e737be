//! Opening, following and closing the replay's why, and going from one moment to the next.

use super::ReplayScreen;
use super::why::Why;
use crate::board::Cell;
use crate::report::Concern;
use crate::tui::screens::Env;

impl ReplayScreen {
    /// Explains the selected move.
    pub(super) fn open_why(&mut self) {
        self.playback.pause();
        let Some(report) = self.report.get() else { return };
        self.why = Why::of_move(&mut self.playback.timeline, report.review());
    }

    pub(super) fn close_why(&mut self) {
        self.why = None;
        self.came_for_why = false;
    }

    /// Opens the why, or goes on with it.
    pub(super) fn go_on_explaining(&mut self, env: &mut Env) {
        let Some(why) = &mut self.why else {
            self.open_why();
            if self.why.is_none() {
                env.say("No move has been made yet.");
            }
            return;
        };
        match why.slide().and_then(|slide| slide.leads_to) {
            Some(step) => {
                self.playback.seek(step);
                self.open_why();
            }
            None => why.step_by(1),
        }
    }

    /// Asks about a cell of the board on show. An open one is only passed over while choosing.
    pub(super) fn ask(&mut self, cell: Cell, is_choosing: bool) {
        let timeline = &self.playback.timeline;
        let is_covered = match &self.why {
            Some(why) => why.is_covered(cell),
            None if timeline.outcome().is_over() => return,
            None => !timeline.view().tile(cell).is_dug(),
        };
        if is_covered || is_choosing {
            self.playback.pause();
            let why = self.why.get_or_insert_with(|| Why::of_board(&self.playback.timeline));
            why.ask(cell);
            why.is_choosing |= is_choosing;
        }
    }

    /// Selects the next of the lens's moments or of the notes, or the one before. It goes round.
    pub(super) fn go_to_next_moment(&mut self, is_onward: bool, env: &mut Env) {
        let lens = &self.lenses[self.lens];
        let stops = self.showing(env).map(|showing| lens.stops(showing)).unwrap_or_default();
        let mut steps: Vec<usize> = stops.iter().map(|stop| stop.step).collect();
        steps.extend(self.game.notes().keys());
        steps.sort_unstable();
        let now = self.playback.timeline.step();
        let wanted = if is_onward {
            steps.iter().find(|&&step| step > now).or(steps.first())
        } else {
            steps.iter().rfind(|&&step| step < now).or(steps.last())
        };
        match wanted {
            Some(&step) if self.game.notes().contains_key(&step) => {
                self.playback.seek(step);
                self.close_why();
            }
            Some(&step) => self.select_moment(step),
            None => {
                env.say(format!("This game has no {}.", lens.stop_name()));
                self.came_for_why = false;
            }
        }
    }

    /// A wasted click needs no why: its lens shows it.
    pub(super) fn select_moment(&mut self, step: usize) {
        self.playback.seek(step);
        if self.lens == Concern::Clicks as usize { self.close_why() } else { self.open_why() }
    }
}
