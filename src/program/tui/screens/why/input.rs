//! What keys and the mouse do on the why screen.

use crossterm::event::{MouseButton, MouseEventKind};

use super::WhyScreen;
use crate::error::{Error, Result};
use crate::program::settings::{Command, GameCommand, WhyCommand};
use crate::program::tui::input::mouse::Mouse;
use crate::program::tui::screens::analysis::AnalysisScreen;
use crate::program::tui::screens::export::Exportable;
use crate::program::tui::screens::note_editor::NoteEditor;
use crate::program::tui::screens::stepping::go_to_prompt;
use crate::program::tui::screens::{DialogAnswer, Env, Request};
use crate::program::tui::widgets::{Direction, place_under};

impl WhyScreen {
    pub(super) fn perform(&mut self, command: WhyCommand, env: &mut Env) -> Result<Request> {
        let (game, step) = (self.selected.game.clone(), self.selected.step);
        let is_alone = self.replay_below.is_none();
        match command {
            WhyCommand::Why => self.go_on(),
            WhyCommand::PreviousReason => self.explanation.step_by(-1),
            WhyCommand::Odds => self.shows_odds = !self.shows_odds,
            WhyCommand::Ask => self.start_choosing(),
            WhyCommand::StepOn if self.is_choosing => self.move_asked(0, 1),
            WhyCommand::StepBack if self.is_choosing => self.move_asked(0, -1),
            WhyCommand::Next | WhyCommand::JumpOn if self.is_choosing => self.move_asked(1, 0),
            WhyCommand::Previous | WhyCommand::JumpBack if self.is_choosing => {
                self.move_asked(-1, 0)
            }
            WhyCommand::NextMoment if is_alone => {
                return Ok(self.go_to_next_moment(Direction::Forwards, env));
            }
            WhyCommand::PreviousMoment if is_alone => {
                return Ok(self.go_to_next_moment(Direction::Backwards, env));
            }
            WhyCommand::Undo if self.can_undo(env) => {
                return Ok(Request::ToGame.then(DialogAnswer::Command(Command::Undo)));
            }
            WhyCommand::Undo => {
                return Err(Error::advice(
                    "Undo works from the result of a game that you have just lost",
                ));
            }
            WhyCommand::Try => return AnalysisScreen::open(&game, self.timeline.step(), env),
            WhyCommand::Share => {
                return Ok(Request::open(Exportable::new(game, self.styling(env), env).menu()));
            }
            WhyCommand::WriteNote => return Ok(Request::open(NoteEditor::on_game(game, step))),
            WhyCommand::GoTo => return Ok(Request::open(go_to_prompt(step, game.moves()))),
            WhyCommand::Again => return Ok(Request::OnGame(GameCommand::Again, game)),
            WhyCommand::Save => return Ok(Request::OnGame(GameCommand::Save, game)),
            WhyCommand::PlayPause
            | WhyCommand::StepOn
            | WhyCommand::StepBack
            | WhyCommand::Next
            | WhyCommand::Previous
            | WhyCommand::JumpOn
            | WhyCommand::JumpBack
            | WhyCommand::First
            | WhyCommand::Last
            | WhyCommand::NextMoment
            | WhyCommand::PreviousMoment
            | WhyCommand::NextTab
            | WhyCommand::Mines
            | WhyCommand::Report => return Ok(self.pass_to_replay(command.into())),
        }
        Ok(Request::Nothing)
    }

    pub(super) fn follow_mouse(&mut self, mouse: Mouse, env: &Env) -> Request {
        let viewport = env.hotspots.viewport;
        self.pointed_at = viewport.and_then(|viewport| viewport.cell_under(mouse));
        if let Some(viewport) = viewport
            && viewport.area.contains(mouse.position)
            && let Some(scroll) = viewport.wheel(mouse)
        {
            self.panned = Some(scroll);
            return Request::Nothing;
        }
        let bar = env.hotspots.timeline.unwrap_or_default();
        match (mouse.kind, self.pointed_at) {
            (MouseEventKind::ScrollUp, _) => self.pass_to_replay(Command::StepBack),
            (MouseEventKind::ScrollDown, _) => self.pass_to_replay(Command::StepOn),
            (MouseEventKind::Down(MouseButton::Left), Some(cell)) if self.is_covered(cell) => {
                self.ask_about(cell);
                Request::Nothing
            }
            (MouseEventKind::Down(MouseButton::Left), _) if bar.contains(mouse.position) => {
                let step = place_under(bar, mouse.position.x, self.timeline.moves().len());
                self.watch_from(step)
            }
            _ => Request::Nothing,
        }
    }

    /// Goes to the replay at another step. Choosing the selected one changes nothing.
    pub(super) fn watch_from(&mut self, step: usize) -> Request {
        if step == self.selected.step {
            return Request::Nothing;
        }
        self.go_to_replay().then(DialogAnswer::Step(step))
    }

    pub(super) fn pass_to_replay(&mut self, command: Command) -> Request {
        self.go_to_replay().then(DialogAnswer::Command(command))
    }

    /// Shows the next slide, which may belong to another move.
    fn go_on(&mut self) {
        match self.explanation.slide().and_then(|slide| slide.leads_to) {
            Some(step) => self.explain_move(step),
            None => self.explanation.step_by(1),
        }
    }

    fn move_asked(&mut self, rows: i32, cols: i32) {
        let size = self.timeline.view().size();
        self.asked = self.asked.map(|cell| size.shift(cell, rows, cols));
    }
}
