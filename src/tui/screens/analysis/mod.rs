//! The analysis board: try any move, edit any position, and see which guess wins most.

mod answer;
mod branch;
mod dialogs;
mod editing;
mod findings;
mod history;
mod last_position;
mod render;
mod share;
mod trying;

use crossterm::event::MouseEventKind;

use self::answer::UnansweredDig;
use self::branch::Branch;
use self::editing::{BRUSHES, Editor, typed_tile};
use self::findings::Findings;
use self::history::{Board, History};
use self::last_position::PositionSaver;
use self::trying::Direction;
use super::{Env, Message, Request, Screen};
use crate::analysis::targets;
use crate::board::{Cell, Flood, Sketch, Tile, View};
use crate::error::{Error, Result};
use crate::formats::text::PositionText;
use crate::game::{Action, HeldButtons};
use crate::library::Home;
use crate::play::{NextGame, Sealed, Unsealed};
use crate::report::Question;
use crate::settings::{Command, Context, Key};
use crate::tui::canvas::Canvas;
use crate::tui::explanation::Explanation;
use crate::tui::mouse::Mouse;
use crate::tui::viewport::Viewport;
use crate::tui::widgets::{Cursor, MouseButtons};

/// In the order of the tabs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Try,
    Edit,
}

pub(crate) struct AnalysisScreen {
    history: History,
    saver: PositionSaver,
    /// The game that it was opened on.
    branch: Option<Branch>,
    flood: Flood,
    mode: Mode,
    cursor: Cursor,
    /// As at the last tick, for typing, which is told of nothing but its key.
    viewport: Option<Viewport>,
    pointed_at: Option<Cell>,
    buttons: MouseButtons,
    editor: Editor,
    unanswered: Option<UnansweredDig>,
    findings: Findings,
    asked: Option<Question>,
    explanation: Explanation,
    /// Whether the next click on a cell asks about it.
    click_asks: bool,
    shows_odds: bool,
    shows_mines: bool,
    /// What was wrong with a paste, until the next tick says so.
    complaint: Option<Error>,
}

impl AnalysisScreen {
    fn on(board: Board, mode: Mode, cursor: Cell) -> Self {
        Self {
            saver: PositionSaver::new(board.entered()),
            history: History::new(board),
            branch: None,
            flood: Flood::Eight,
            mode,
            cursor: Cursor::at(cursor),
            viewport: None,
            pointed_at: None,
            buttons: MouseButtons::default(),
            editor: Editor::default(),
            unanswered: None,
            findings: Findings::default(),
            asked: None,
            explanation: Explanation::default(),
            click_asks: false,
            shows_odds: true,
            shows_mines: false,
            complaint: None,
        }
    }

    /// A board on which nothing is open is there to be edited.
    pub(crate) fn of_sketch(sketch: Sketch) -> Result<Self> {
        let board = Board::of(sketch)?;
        let (mode, cursor) = match board.sketch().is_blank() {
            true => (Mode::Edit, board.sketch().patch().corner),
            false => (Mode::Try, board.view().size().centre()),
        };
        Ok(Self::on(board, mode, cursor))
    }

    /// The position that was last entered, or an empty board like that of the next game.
    pub(crate) fn as_left(home: &Home, next_game: NextGame) -> Result<Self> {
        let shape = next_game.rules.shape;
        let empty = || Sketch::whole(View::covered(shape.size), Some(shape.mines));
        Self::of_sketch(last_position::load(home).unwrap_or_else(empty))
    }

    /// The board after `step` moves, or before the move that ended the game.
    pub(crate) fn of_game(game: Unsealed, step: usize) -> Result<Self> {
        let last_step = game.game().moves().saturating_sub(game.outcome().is_over().into());
        let mut timeline = game.timeline();
        timeline.seek(step.min(last_step));
        let (view, rules) = (timeline.view(), game.header.rules);
        let mut board = Board::of(Sketch::whole(view.clone(), Some(rules.shape.mines)))?;
        board.layout = game.game().layout().cloned();
        board.tried = board.layout.is_some().then_some(0);

        let coming = timeline.moves().get(timeline.step()).copied();
        let played = coming.and_then(|made| targets(view, made).first().copied());
        let cursor = coming.or(timeline.last_move()).map_or(view.size().centre(), |made| made.cell);
        let branch = Some(Branch::new(game, timeline.step(), played));
        Ok(Self { branch, flood: rules.flood, ..Self::on(board, Mode::Try, cursor) })
    }

    /// Opens a game after `step` moves. An unfinished one goes through the gate.
    pub(super) fn open(game: &Sealed, step: usize, env: &mut Env) -> Result<Request> {
        Self::of_game(env.unseal(game)?, step).map(Request::open)
    }

    /// The cell that the game dug on this very board.
    fn played(&self) -> Option<Cell> {
        if self.history.board().tried == Some(0) { self.branch.as_ref()?.played } else { None }
    }

    fn go_on_to(&mut self, board: Board) {
        self.history.push(board);
        self.note_change();
    }

    /// Drops all that was about the board before.
    fn note_change(&mut self) {
        self.findings.forget();
        self.unanswered = None;
        self.asked = None;
        self.explanation = Explanation::default();
        self.editor.lift_brush();
        self.keep_cursor_within_edges();
    }

    fn keep_cursor_within_edges(&mut self) {
        let board = self.history.board();
        let within = board.sketch().patch().nearest(self.cursor.cell);
        if within != self.cursor.cell {
            self.cursor.go_to(within, None);
        }
        self.pointed_at.take_if(|cell| !board.view().size().contains(*cell));
    }

    fn take_sketch(&mut self, sketch: Sketch) -> Result<()> {
        if sketch != *self.history.board().sketch() {
            self.go_on_to(Board::of(sketch)?);
            self.cursor.go_to(self.cursor.cell, None);
        }
        Ok(())
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.unanswered = None;
        self.click_asks = false;
        self.buttons = MouseButtons::default();
        if mode == Mode::Edit {
            self.findings.stop_ranking();
        }
    }

    fn act_at_cursor(&mut self, action: Action, env: &mut Env) -> Result<()> {
        match (&mut self.unanswered, self.mode) {
            (Some(dig), _) if action == Action::Dig => dig.wants_a_layout = true,
            _ if self.cursor.return_to_view(env.hotspots.viewport) => {}
            (_, Mode::Try) => self.make_move(action, self.cursor.cell, env)?,
            (_, Mode::Edit) if action == Action::Flag => self.type_tile(Tile::Flag),
            (_, Mode::Edit) => self.type_tile(Tile::Covered),
        }
        Ok(())
    }

    fn dialog(&self, command: Command, env: &Env) -> Request {
        let board = self.history.board();
        let sketch = board.factual().sketch();
        match command {
            Command::SetSize => Request::open(dialogs::size_prompt(sketch.clone())),
            Command::SetMines => Request::open(dialogs::mines_prompt(sketch.clone())),
            Command::SetEdges => Request::open(dialogs::edges_menu(sketch)),
            Command::OpenFile => Request::open(dialogs::file_prompt()),
            Command::Share => Request::open(share::share_menu(
                board.sketch(),
                board.view(),
                self.all_marks(),
                env.look.theme.name,
            )),
            _ => Request::Nothing,
        }
    }
}

impl Screen for AnalysisScreen {
    fn context(&self) -> Context {
        Context::Analysis
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        use Command::*;
        match self.mode {
            _ if self.unanswered.is_some() => vec![(Dig, "random mines")],
            Mode::Try => vec![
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
            Mode::Edit => vec![(NextTab, "try"), (Undo, "undo"), (Share, "share"), (Odds, "odds")],
        }
    }

    fn can_do(&self, command: Command, _: &Env) -> bool {
        match command {
            Command::Undo => self.history.can_undo(),
            Command::Redo => self.history.can_redo(),
            Command::Mines => self.history.board().layout.is_some(),
            _ => true,
        }
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        if self.cursor.travel(command, self.history.board().view(), env.hotspots.viewport) {
            self.keep_cursor_within_edges();
            self.pointed_at = None;
            self.unanswered = None;
            self.asked = None;
            return Ok(Request::Nothing);
        }
        match command {
            Command::Undo | Command::Redo | Command::Mines if !self.can_do(command, env) => {
                return Err(Error::refused(match command {
                    Command::Undo => "There is nothing to undo",
                    Command::Redo => "There is nothing to redo",
                    _ => "This board has no mines yet: dig a cell to have them laid",
                }));
            }
            Command::Dig => self.act_at_cursor(Action::Dig, env)?,
            Command::Flag => self.act_at_cursor(Action::Flag, env)?,
            Command::Undo => {
                self.history.undo();
                self.note_change();
            }
            Command::Redo => {
                self.history.redo();
                self.note_change();
            }
            Command::ClearBoard => {
                let sketch = self.history.board().sketch();
                self.take_sketch(Sketch { view: View::covered(sketch.view.size()), ..*sketch })?;
                self.set_mode(Mode::Edit);
            }
            Command::NextTab => {
                self.set_mode(if self.mode == Mode::Try { Mode::Edit } else { Mode::Try })
            }
            Command::Why if self.asked.is_some() => self.explanation.step_by(1),
            Command::Why => self.ask_about(self.cursor.cell)?,
            Command::PreviousReason => self.explanation.step_by(-1),
            Command::Ask => {
                self.set_mode(Mode::Try);
                self.click_asks = true;
                env.say(format!(
                    "Click a cell, or move to one and press {}.",
                    env.key(Command::Why)
                ));
            }
            Command::NextMoment => self.visit_next(Direction::Forwards, env)?,
            Command::PreviousMoment => self.visit_next(Direction::Backwards, env)?,
            Command::Odds => self.shows_odds = !self.shows_odds,
            Command::Mines => self.shows_mines = !self.shows_mines,
            _ => return Ok(self.dialog(command, env)),
        }
        Ok(Request::Nothing)
    }

    fn back(&mut self) -> bool {
        let was_asking = std::mem::take(&mut self.click_asks);
        self.unanswered.take().is_some() || self.asked.take().is_some() || was_asking
    }

    /// A row of whichever list the side shows.
    fn click(&mut self, item: usize, env: &mut Env) -> Result<Request> {
        if let Some(dig) = &self.unanswered {
            if let Some(&(tile, _)) = dig.showings().get(item) {
                self.answer_dig(tile);
            }
        } else if self.mode == Mode::Edit {
            self.editor.brush = BRUSHES.get(item).map_or(self.editor.brush, |&(_, tile)| tile);
        } else if let Some(guess) = self.listed_guesses().get(item) {
            self.cursor.go_to(guess.cell, env.hotspots.viewport);
        }
        Ok(Request::Nothing)
    }

    fn click_tab(&mut self, tab: usize) {
        self.set_mode(if tab == Mode::Try as usize { Mode::Try } else { Mode::Edit });
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        // The click that closed a box above is none of the board's business.
        let is_held = self.buttons.held() != HeldButtons::default();
        if matches!(mouse.kind, MouseEventKind::Up(_)) && !is_held {
            self.editor.lift_brush();
            return Ok(Request::Nothing);
        }
        self.pointed_at = self.cursor.follow(mouse, env.hotspots.viewport);
        self.cursor.cell = self.history.board().sketch().patch().nearest(self.cursor.cell);
        match self.mode {
            Mode::Try => self.click_to_try(mouse, env)?,
            Mode::Edit => self.paint(mouse),
        }
        Ok(Request::Nothing)
    }

    fn edit(&mut self, key: Key) -> bool {
        match typed_tile(key) {
            Some(tile) if self.unanswered.is_some() => {
                if tile.is_dug() {
                    self.answer_dig(tile);
                }
                true
            }
            _ => self.mode == Mode::Edit && self.type_key(key),
        }
    }

    fn paste(&mut self, text: &str) {
        let pasted = PositionText::read(text).and_then(|PositionText { view, mines, warning }| {
            // Rows alone do not say that this is another board.
            let before = self.history.board().sketch();
            let mines =
                if view.size() == before.view.size() { mines.or(before.mines) } else { mines };
            self.take_sketch(Sketch::whole(view, mines))?;
            Ok(warning)
        });
        self.complaint = pasted.unwrap_or_else(|error| Some(error.at("That is no position")));
    }

    fn hear(&mut self, message: Message, _: &mut Env) -> Result<Request> {
        if let Message::Sketch(sketch) = message {
            self.take_sketch(sketch)?;
        }
        Ok(Request::Nothing)
    }

    fn tick(&mut self, env: &mut Env) {
        self.saver.follow(self.history.board().entered(), &env.home);
        self.viewport = env.hotspots.viewport;
        if let Some(error) = self.follow_unanswered_dig().err().or(self.complaint.take()) {
            env.complain(&error);
        }
        self.findings.solve(self.history.board(), &env.jobs);
        if self.mode == Mode::Try {
            self.findings.rank(self.played(), &env.jobs);
        }
        if let Some(solution) = self.findings.solution() {
            self.explanation.follow(self.asked, 0, &solution.position, &env.jobs);
            self.cursor.reveal(self.explanation.focus(), env.hotspots.viewport);
            self.keep_cursor_within_edges();
        }
    }

    fn hide(&mut self, env: &mut Env) {
        self.saver.follow(self.history.board().entered(), &env.home);
        if let Some(branch) = &mut self.branch {
            branch.leave(env);
        }
    }
}
