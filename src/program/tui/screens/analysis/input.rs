//! What keys and the mouse do on the analysis board.

use crossterm::event::MouseEventKind;

use super::editing::typed_tile;
use super::{AnalysisMode, AnalysisScreen, dialogs, share};
use crate::board::{Sketch, Tile, View};
use crate::error::{Error, Result};
use crate::formats::text::PositionText;
use crate::game::{Action, HeldButtons};
use crate::program::settings::{AnalysisCommand, Command, Key};
use crate::program::tui::input::mouse::Mouse;
use crate::program::tui::screens::{Env, Request};
use crate::program::tui::widgets::Direction;

impl AnalysisScreen {
    pub(super) fn key_bar(&self) -> Vec<(Command, &'static str)> {
        use Command::*;
        match self.mode {
            _ if self.unanswered.is_some() => vec![(Dig, "random mines")],
            AnalysisMode::Try => vec![
                (Dig, "dig"),
                (Undo, "undo"),
                (Why, "why"),
                (NextMoment, "next"),
                (NextTab, "edit"),
                (Flag, "flag"),
                (Redo, "redo"),
                (Odds, "odds"),
                (Share, "share"),
            ],
            AnalysisMode::Edit => {
                vec![(NextTab, "try"), (Undo, "undo"), (Share, "share"), (Odds, "odds")]
            }
        }
    }

    pub(super) fn perform(&mut self, command: AnalysisCommand, env: &mut Env) -> Result<Request> {
        let board = self.history.board();
        let sketch = board.without_random_mines().sketch();
        match command {
            AnalysisCommand::Cursor(command) => {
                self.cursor.travel(command, board.view().size(), env.hotspots.viewport);
                self.keep_cursor_within_edges();
                self.pointed_at = None;
                self.unanswered = None;
                self.asked = None;
            }
            AnalysisCommand::Undo if !self.history.can_undo() => {
                return Err(Error::advice("There is nothing to undo"));
            }
            AnalysisCommand::Redo if !self.history.can_redo() => {
                return Err(Error::advice("There is nothing to redo"));
            }
            AnalysisCommand::Mines if board.layout.is_none() => {
                return Err(Error::advice(
                    "This board has no mines yet: open a cell to have them laid",
                ));
            }
            AnalysisCommand::Dig => self.act_at_cursor(Action::Dig, env)?,
            AnalysisCommand::Flag => self.act_at_cursor(Action::Flag, env)?,
            AnalysisCommand::Undo => {
                self.history.undo();
                self.forget_the_board_before();
            }
            AnalysisCommand::Redo => {
                self.history.redo();
                self.forget_the_board_before();
            }
            AnalysisCommand::ClearBoard => {
                let sketch = self.history.board().sketch();
                self.take_sketch(Sketch { view: View::covered(sketch.view.size()), ..*sketch })?;
                self.set_mode(AnalysisMode::Edit);
            }
            AnalysisCommand::NextTab => self.set_mode(if self.mode == AnalysisMode::Try {
                AnalysisMode::Edit
            } else {
                AnalysisMode::Try
            }),
            AnalysisCommand::Why if self.asked.is_some() => self.explanation.step_by(1),
            AnalysisCommand::Why => self.ask_about(self.cursor.cell)?,
            AnalysisCommand::PreviousReason => self.explanation.step_by(-1),
            AnalysisCommand::Ask => {
                self.set_mode(AnalysisMode::Try);
                self.click_asks = true;
                env.say(format!(
                    "Click a cell, or move to one and press {}.",
                    env.key(Command::Why)
                ));
            }
            AnalysisCommand::NextMoment => self.visit_next(Direction::Forwards, env)?,
            AnalysisCommand::PreviousMoment => self.visit_next(Direction::Backwards, env)?,
            AnalysisCommand::Odds => self.shows_odds = !self.shows_odds,
            AnalysisCommand::Mines => self.shows_mines = !self.shows_mines,
            AnalysisCommand::SetSize => {
                return Ok(Request::open(dialogs::size_prompt(sketch.clone())));
            }
            AnalysisCommand::SetMines => {
                return Ok(Request::open(dialogs::mines_prompt(sketch.clone())));
            }
            AnalysisCommand::SetEdges => return Ok(Request::open(dialogs::edges_menu(sketch))),
            AnalysisCommand::Save => {
                return Ok(Request::open(self.shared_position(env).save_dialog(env)));
            }
            AnalysisCommand::Share => return Ok(Request::open(self.shared_position(env).menu())),
        }
        Ok(Request::Nothing)
    }

    fn shared_position(&self, env: &Env) -> share::SharedPosition {
        let (board, theme) = (self.history.board(), env.look.theme.name);
        share::SharedPosition::new(board.sketch(), board.view(), self.all_marks(), theme)
    }

    pub(super) fn follow_mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        // Ignore the click that closed a dialog above the board.
        let is_held = self.buttons.held() != HeldButtons::default();
        if matches!(mouse.kind, MouseEventKind::Up(_)) && !is_held {
            self.editor.end_stroke();
            return Ok(Request::Nothing);
        }
        self.pointed_at = self.cursor.follow(mouse, env.hotspots.viewport);
        self.cursor.cell = self.history.board().sketch().patch().nearest(self.cursor.cell);
        match self.mode {
            AnalysisMode::Try => self.click_to_try(mouse, env)?,
            AnalysisMode::Edit => self.paint(mouse),
        }
        Ok(Request::Nothing)
    }

    /// Whether the key stood for a tile, or edited the position.
    pub(super) fn edit(&mut self, key: Key) -> bool {
        match typed_tile(key) {
            Some(tile) if self.unanswered.is_some() => {
                if tile.is_dug() {
                    self.answer_dig(tile);
                }
                true
            }
            _ => self.mode == AnalysisMode::Edit && self.type_key(key),
        }
    }

    pub(super) fn paste(&mut self, text: &str, env: &mut Env) {
        let pasted = PositionText::read(text).and_then(|PositionText { view, mines, warning }| {
            // Rows alone do not say that this is another board.
            let before = self.history.board().sketch();
            let mines =
                if view.size() == before.view.size() { mines.or(before.mines) } else { mines };
            self.take_sketch(Sketch::whole(view, mines))?;
            Ok(warning)
        });
        match pasted {
            Ok(warning) => env.warn(warning),
            Err(error) => env.show_error(&error.at("That is no position")),
        }
    }

    /// Closes the open question, and returns whether there was one.
    pub(super) fn back(&mut self) -> bool {
        let was_asking = std::mem::take(&mut self.click_asks);
        self.unanswered.take().is_some() || self.asked.take().is_some() || was_asking
    }

    fn act_at_cursor(&mut self, action: Action, env: &mut Env) -> Result<()> {
        match (&mut self.unanswered, self.mode) {
            (Some(dig), _) if action == Action::Dig => dig.wants_a_layout = true,
            _ if self.cursor.return_to_view(env.hotspots.viewport) => {}
            (_, AnalysisMode::Try) => self.make_move(action, self.cursor.cell, env)?,
            (_, AnalysisMode::Edit) if action == Action::Flag => self.type_tile(Tile::Flag),
            (_, AnalysisMode::Edit) => self.type_tile(Tile::Covered),
        }
        Ok(())
    }
}
