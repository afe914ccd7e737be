//! The analysis board: try any move, edit any position, and see which guess wins most.

mod answer;
mod branch;
mod dialogs;
mod editing;
mod findings;
mod history;
mod input;
mod last_position;
mod render;
mod share;
mod trying;

use std::time::Duration;

use self::answer::UnansweredDig;
use self::branch::TrySaver;
use self::editing::Editor;
use self::findings::Findings;
use self::history::{AnalysisBoard, History};
use self::last_position::PositionSaver;
use super::{DialogAnswer, Env, Request, Screen, ScreenEvent};
use crate::analysis::{Question, targets};
use crate::board::{Cell, Flood, Sketch, View};
use crate::error::Result;
use crate::program::library::Home;
use crate::program::play::{GuardedGame, NextGame, RevealedGame};
use crate::program::settings::{Command, Context, Key};
use crate::program::tui::background::explanation::Explanation;
use crate::program::tui::drawing::canvas::{Canvas, Target};
use crate::program::tui::drawing::viewport::Viewport;
use crate::program::tui::widgets::{Cursor, MouseButtons};

/// The analysis board's modes, in the order of their tabs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AnalysisMode {
    Try,
    Edit,
}

pub(crate) struct AnalysisScreen {
    history: History,
    saver: PositionSaver,
    /// The game that the board was opened on, and the moves tried from it.
    branch: Option<TrySaver>,
    flood: Flood,
    mode: AnalysisMode,
    cursor: Cursor,
    /// The viewport at the last tick, for the typing handler, which is given only a key.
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
}

impl AnalysisScreen {
    fn on(board: AnalysisBoard, mode: AnalysisMode, cursor: Cell) -> Self {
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
        }
    }

    /// A board on which nothing is open is there to be edited.
    pub(crate) fn of_sketch(sketch: Sketch) -> Result<Self> {
        let board = AnalysisBoard::of(sketch)?;
        let (mode, cursor) = match board.sketch().is_blank() {
            true => (AnalysisMode::Edit, board.sketch().patch().corner),
            false => (AnalysisMode::Try, board.view().size().centre()),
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
    pub(crate) fn of_game(game: RevealedGame, step: usize) -> Result<Self> {
        let last_step = game.game().moves().saturating_sub(game.outcome().is_over().into());
        let mut timeline = game.timeline();
        timeline.seek(step.min(last_step));
        let (view, rules) = (timeline.view(), game.header.rules);
        let mut board = AnalysisBoard::of(Sketch::whole(view.clone(), Some(rules.shape.mines)))?;
        board.layout = game.game().layout().cloned();
        board.tried = board.layout.is_some().then_some(0);

        let coming = timeline.moves().get(timeline.step()).copied();
        let played = coming.and_then(|made| targets(view, made).first().copied());
        let cursor = coming.or(timeline.last_move()).map_or(view.size().centre(), |made| made.cell);
        let branch = Some(TrySaver::new(game, timeline.step(), played));
        Ok(Self { branch, flood: rules.flood, ..Self::on(board, AnalysisMode::Try, cursor) })
    }

    /// Opens a game after `step` moves. For an unfinished game this records a hint.
    pub(super) fn open(game: &GuardedGame, step: usize, env: &mut Env) -> Result<Request> {
        Self::of_game(env.reveal_game(game)?, step).map(Request::open)
    }

    /// The cell that the game dug on this very board.
    fn played(&self) -> Option<Cell> {
        if self.history.board().tried == Some(0) { self.branch.as_ref()?.played } else { None }
    }

    fn go_on_to(&mut self, board: AnalysisBoard) {
        self.history.push(board);
        self.forget_the_board_before();
    }

    /// Clears all state that belongs to the previous board.
    fn forget_the_board_before(&mut self) {
        self.findings.forget();
        self.unanswered = None;
        self.asked = None;
        self.explanation = Explanation::default();
        self.editor.end_stroke();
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
            self.go_on_to(AnalysisBoard::of(sketch)?);
            self.cursor.go_to(self.cursor.cell, None);
        }
        Ok(())
    }

    fn set_mode(&mut self, mode: AnalysisMode) {
        self.mode = mode;
        self.unanswered = None;
        self.click_asks = false;
        self.buttons = MouseButtons::default();
        if mode == AnalysisMode::Edit {
            self.findings.stop_ranking();
        }
    }
}

impl Screen for AnalysisScreen {
    fn context(&self) -> Context {
        Context::Analysis
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        canvas.key_bar = self.key_bar();
        self.draw(canvas, env);
    }

    fn can_do(&self, command: Command, _: &Env) -> bool {
        match command {
            Command::Undo => self.history.can_undo(),
            Command::Redo => self.history.can_redo(),
            Command::Mines => self.history.board().layout.is_some(),
            _ => true,
        }
    }

    fn is_typed(&self, key: Key) -> bool {
        self.mode == AnalysisMode::Edit && editing::is_typed(key)
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        self.saver.follow(self.history.board().entered(), &env.home);
        self.viewport = env.hotspots.viewport;
        if let Err(error) = self.follow_unanswered_dig() {
            env.show_error(&error);
        }
        self.findings.solve(self.history.board(), &env.jobs);
        if self.mode == AnalysisMode::Try {
            self.findings.rank(self.played(), &env.jobs);
        }
        if let Some(solution) = self.findings.solution() {
            self.explanation.follow(self.asked, 0, &solution.position, &env.jobs);
            self.cursor.reveal(self.explanation.focus(), env.hotspots.viewport);
            self.keep_cursor_within_edges();
        }
        None
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(command) => return self.perform(command.try_into()?, env),
            ScreenEvent::Key(key) => return Ok(Request::taken(self.edit(key))),
            ScreenEvent::Mouse(mouse) => return self.follow_mouse(mouse, env),
            ScreenEvent::Paste(text) => self.paste(text, env),
            ScreenEvent::Back => return Ok(Request::taken(self.back())),
            ScreenEvent::Click(Target::Tab(tab)) => {
                self.set_mode(if tab == AnalysisMode::Try as usize {
                    AnalysisMode::Try
                } else {
                    AnalysisMode::Edit
                })
            }
            ScreenEvent::Click(Target::Tile(tile)) if self.unanswered.is_some() => {
                self.answer_dig(tile)
            }
            ScreenEvent::Click(Target::Tile(tile)) => self.editor.brush = tile,
            ScreenEvent::Click(Target::Cell(cell)) => {
                self.cursor.go_to(cell, env.hotspots.viewport)
            }
            ScreenEvent::Message(DialogAnswer::Sketch(sketch)) => self.take_sketch(sketch)?,
            ScreenEvent::Hidden => {
                self.saver.follow(self.history.board().entered(), &env.home);
                if let Some(branch) = &mut self.branch {
                    branch.leave(env);
                }
            }
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
