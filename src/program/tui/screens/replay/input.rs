//! What keys and the mouse do in the replay.

use std::path::Path;

use crossterm::event::{MouseButton, MouseEventKind};

use super::{HiddenParts, ReplayScreen, ReportScreen};
use crate::error::{Error, Result};
use crate::program::settings::{Command, GameCommand, ReplayCommand};
use crate::program::tui::input::mouse::Mouse;
use crate::program::tui::screens::Env;
use crate::program::tui::screens::Request;
use crate::program::tui::screens::analysis::AnalysisScreen;
use crate::program::tui::screens::continue_game::continue_game;
use crate::program::tui::screens::export::Exportable;
use crate::program::tui::screens::stepping::{go_to_prompt, play_or_pause};
use crate::program::tui::screens::why::WhyScreen;
use crate::program::tui::widgets::{Direction, place_under};

impl ReplayScreen {
    pub(super) fn keys_that_matter(&self) -> Vec<(Command, &'static str)> {
        use Command::*;
        let go_on = self.file_to_continue().map(|_| (Pause, "go on playing")).into_iter();
        if self.hides_everything() {
            return go_on.chain([(PlayPause, "watch, as a hint")]).collect();
        }
        let lens = &self.lenses[self.lens];
        let basics = [
            (PlayPause, play_or_pause(self.playback.is_playing())),
            (StepOn, "step"),
            (Why, "why"),
            (NextMoment, lens.next_highlight_label()),
            (NextTab, self.lenses[self.next_lens()].name()),
        ];
        go_on.chain(basics).chain(lens.bar()).collect()
    }

    /// The game's file, if the game is unfinished.
    fn file_to_continue(&self) -> Option<&Path> {
        if self.game.revealed_if_over().is_some() { None } else { self.game.file() }
    }

    fn go_on_playing(&self, env: &mut Env) -> Result<Request> {
        match self.file_to_continue() {
            Some(file) => continue_game(file, env),
            None if env.live.is(&self.game) => Ok(Request::ToGame),
            None => Err(Error::advice("This game is over")),
        }
    }

    fn next_lens(&self) -> usize {
        (self.lens + 1) % self.lenses.len()
    }

    /// What can be done with the game as a whole.
    pub(super) fn offers(&self) -> Vec<(Command, &'static str)> {
        use Command::*;
        let sharing = [(WriteNote, "note"), (Share, "share")];
        match self.secrecy {
            HiddenParts::Everything | HiddenParts::Undecided => Vec::new(),
            _ if self.kind.is_par() => vec![(Again, "race"), (Share, "share")],
            HiddenParts::Layout => sharing.into(),
            HiddenParts::Nothing(..) => [[(Report, "report"), (Try, "try")], sharing].concat(),
        }
    }

    pub(super) fn perform(&mut self, command: ReplayCommand, env: &mut Env) -> Result<Request> {
        if self.hides_everything() && command != ReplayCommand::Pause {
            if command != ReplayCommand::PlayPause {
                return Ok(Request::Nothing);
            }
            // The screen has given the warning.
            env.note_hint_warning(&self.game);
            self.disclose(env)?;
            self.begin(env);
            return Ok(Request::Nothing);
        }
        let step = self.playback.timeline.step();
        let (playback, now) = (&mut self.playback, env.now.steady);
        match command {
            ReplayCommand::PlayPause if playback.is_playing() => playback.pause(),
            ReplayCommand::PlayPause => playback.play(now),
            ReplayCommand::Pause => return self.go_on_playing(env),
            ReplayCommand::StepOn | ReplayCommand::Next => playback.step_by(1),
            ReplayCommand::StepBack | ReplayCommand::Previous => playback.step_by(-1),
            ReplayCommand::JumpOn => playback.step_by(10),
            ReplayCommand::JumpBack => playback.step_by(-10),
            ReplayCommand::First => playback.seek(0),
            ReplayCommand::Last => playback.seek(playback.timeline.moves().len()),
            ReplayCommand::Faster => playback.change_speed(1, now),
            ReplayCommand::Slower => playback.change_speed(-1, now),
            ReplayCommand::SkipIdle => {
                playback.skips_idle = !playback.skips_idle;
                env.say(if playback.skips_idle {
                    "Idle time is skipped."
                } else {
                    "Idle time is played."
                });
            }
            ReplayCommand::Share => {
                return Ok(Request::open(
                    Exportable::new(self.game.clone(), self.styling(env), env).menu(),
                ));
            }
            ReplayCommand::Try => {
                return AnalysisScreen::open(&self.game, step, env);
            }
            ReplayCommand::Again => {
                return Ok(Request::OnGame(GameCommand::Again, self.game.clone()));
            }
            ReplayCommand::Save => {
                return Ok(Request::OnGame(GameCommand::Save, self.game.clone()));
            }
            ReplayCommand::GoTo => return Ok(Request::open(go_to_prompt(step, self.game.moves()))),
            ReplayCommand::WriteNote => return Ok(Request::open(self.note_editor())),
            ReplayCommand::Trail => self.shows_trail = !self.shows_trail,
            ReplayCommand::Report if self.kind.is_par() => return Ok(Request::Close),
            ReplayCommand::Report => {
                self.disclose(env)?;
                let report = ReportScreen::new(self.game.clone(), env)?;
                return Ok(Request::open(report.over_replay(step)));
            }
            ReplayCommand::NextTab => self.lens = self.next_lens(),
            ReplayCommand::Mines => {
                self.disclose(env)?;
                self.shows_mines = !self.shows_mines;
            }
            ReplayCommand::Odds => {
                self.disclose(env)?;
                self.toggle_overlay();
            }
            ReplayCommand::NextMoment => return self.go_to_next_moment(Direction::Forwards, env),
            ReplayCommand::PreviousMoment => {
                return self.go_to_next_moment(Direction::Backwards, env);
            }
            ReplayCommand::Why if step == 0 => {
                playback.pause();
                env.say("No move has been made yet.");
            }
            ReplayCommand::Why => {
                self.disclose(env)?;
                return Ok(self.open_why(|why| why.explain_move(step)));
            }
            ReplayCommand::Ask => {
                self.disclose(env)?;
                if self.playback.timeline.outcome().is_over() {
                    self.playback.step_by(-1);
                }
                return Ok(self.open_why(WhyScreen::start_choosing));
            }
        }
        Ok(Request::Nothing)
    }

    pub(super) fn follow_mouse(&mut self, mouse: Mouse, env: &Env) -> Request {
        if self.hides_everything() {
            return Request::Nothing;
        }
        self.pointed_at = env.hotspots.viewport.and_then(|viewport| viewport.cell_under(mouse));
        let timeline = &self.playback.timeline;
        if mouse.kind == MouseEventKind::Down(MouseButton::Left)
            && let Some(cell) = self.pointed_at
            && !timeline.outcome().is_over()
            && !timeline.view().tile(cell).is_dug()
        {
            // The game is not disclosed for this, as a stray click must not cost a hint.
            return self.open_why(|why| why.ask_about(cell));
        }
        let bar = env.hotspots.timeline.unwrap_or_default();
        let pan = env
            .hotspots
            .viewport
            .filter(|viewport| viewport.area.contains(mouse.position))
            .and_then(|viewport| viewport.wheel(mouse));
        match mouse.kind {
            _ if pan.is_some() => self.panned = pan,
            MouseEventKind::ScrollUp => self.playback.step_by(-1),
            MouseEventKind::ScrollDown => self.playback.step_by(1),
            MouseEventKind::Down(MouseButton::Left) => self.dragging = bar.contains(mouse.position),
            MouseEventKind::Drag(MouseButton::Left) => {}
            _ => self.dragging = false,
        }
        if self.dragging {
            let end = self.place_of(self.playback.timeline.moves().len());
            self.playback.seek(self.step_at(place_under(bar, mouse.position.x, end)));
        }
        Request::Nothing
    }
}
