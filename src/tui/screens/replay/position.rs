//! The Safety lens on a position from elsewhere. It has no layout, so it can give none away.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::text::Line;

use crate::board::{Cell, Position, Tile};
use crate::error::{Error, Result};
use crate::render::Scene;
use crate::report::Question;
use crate::settings::{Command, Context};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::explanation::Explanation;
use crate::tui::job::Latest;
use crate::tui::mouse::Mouse;
use crate::tui::odds_overlay::OddsOverlay;
use crate::tui::screens::Env;
use crate::tui::screens::{Request, Screen};
use crate::tui::widgets::{BoardPage, Cursor, Side, draw_board, draw_header_with_tabs};

pub(crate) struct PositionScreen {
    position: Position,
    /// Flags and dug mines.
    marked: usize,
    cursor: Cursor,
    pointed_at: Option<Cell>,
    asked: Option<Cell>,
    explanation: Explanation,
    overlay: Latest<(), OddsOverlay>,
    shows_odds: bool,
}

impl PositionScreen {
    pub(crate) fn new(position: Position) -> Self {
        let view = position.view();
        let is_marked = |&cell: &Cell| matches!(view.tile(cell), Tile::Flag | Tile::Exploded);
        Self {
            marked: view.size().cells().filter(is_marked).count(),
            cursor: Cursor::at(view.size().centre()),
            position,
            pointed_at: None,
            asked: None,
            explanation: Explanation::default(),
            overlay: Latest::default(),
            shows_odds: false,
        }
    }

    /// The cell that is asked about, or else the one that is advised.
    fn subject(&self) -> Cell {
        self.asked.or(self.explanation.subject()).unwrap_or(self.cursor.cell)
    }

    fn ask(&mut self, cell: Cell, env: &Env) {
        self.cursor.go_to(cell, env.hotspots.viewport);
        self.asked = Some(cell);
    }

    fn safe_cells(&self) -> Vec<Cell> {
        self.overlay.get().map(|overlay| overlay.odds.safe().collect()).unwrap_or_default()
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let left = self.position.mines() as i64 - self.marked as i64;
        let safe = self.overlay.get().map(|overlay| overlay.odds.safe().count());
        let safe = safe.map(|cells| ("safe cells", cells.to_string()));
        [("mines", left.to_string())].into_iter().chain(safe).collect()
    }

    fn caption(&self, env: &Env) -> Line<'static> {
        if let Some(error) = self.overlay.failure().or(self.explanation.failure()) {
            return Line::styled(format!("Nothing to advise: {error}."), env.look.theme.warn());
        }
        let advice = match self.explanation.question() {
            None => "Move to a covered cell, to see what can be known of it.",
            Some(_) => "",
        };
        let reason = self.explanation.line(env.look.theme, &env.key(Command::Why));
        reason.unwrap_or_else(|| Line::styled(advice, env.look.theme.dim()))
    }
}

impl Screen for PositionScreen {
    fn context(&self) -> Context {
        Context::Position
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        let (size, figures, line) =
            (self.position.view().size(), self.figures(), canvas.theme.line());
        let level = self.position.shape().to_string();
        draw_header_with_tabs(canvas, &level, "a position", &[], &["Safety"], 0);
        let rows = figures.len() as u16;
        let page = BoardPage::lay_out(canvas, size, self.cursor.scroll, Side::Figures, rows, line);
        page.number_border(canvas);
        let overlay = self.overlay.get().filter(|_| self.shows_odds);
        let mark = |cell| {
            self.explanation.mark(cell).or_else(|| overlay?.mark(self.position.view(), cell))
        };
        let scene = Scene::of_view(self.position.view()).with_cursor(self.asked).with_marks(&mark);
        draw_board(canvas, &page.viewport, scene);
        if let Some(cell) = self.pointed_at {
            let remark = overlay.and_then(|overlay| overlay.remark(cell));
            let remark = remark.map(|remark| format!(": {remark}")).unwrap_or_default();
            page.label_border(canvas, &(cell.in_words() + &remark));
        }
        BoardPage::write_figures(canvas, page.figures, &figures);
        canvas.paragraph(
            page.notes,
            overlay.map(|odds| odds.legend(env.look.theme)).unwrap_or_default(),
        );
        canvas.paragraph(page.caption, self.caption(env));
        canvas.hot(page.caption, Target::Command(Command::Why));
    }

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        use Command::*;
        let ask = (Ask, if self.asked.is_some() { "what to play" } else { "ask" });
        vec![(Why, "why"), (Odds, "odds"), (NextMoment, "next safe"), (StepOn, "move"), ask]
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        let (size, here) = (self.position.view().size(), self.subject());
        let none_is_safe = || Error::refused("No cell is certain to be safe");
        match command {
            Command::StepOn => self.ask(size.shift(here, 0, 1), env),
            Command::StepBack => self.ask(size.shift(here, 0, -1), env),
            Command::JumpOn => self.ask(size.shift(here, 1, 0), env),
            Command::JumpBack => self.ask(size.shift(here, -1, 0), env),
            Command::Ask if self.asked.is_some() => self.asked = None,
            Command::Ask => self.ask(here, env),
            Command::Odds => self.shows_odds = !self.shows_odds,
            Command::Why => self.explanation.step_by(1),
            Command::PreviousReason => self.explanation.step_by(-1),
            Command::NextMoment | Command::PreviousMoment if self.overlay.is_waiting() => {}
            Command::NextMoment => {
                let safe = self.safe_cells();
                let next = safe.iter().find(|&&cell| cell > here).or(safe.first());
                self.ask(*next.ok_or_else(none_is_safe)?, env);
            }
            Command::PreviousMoment => {
                let safe = self.safe_cells();
                let previous = safe.iter().rfind(|&&cell| cell < here).or(safe.last());
                self.ask(*previous.ok_or_else(none_is_safe)?, env);
            }
            _ => {}
        }
        Ok(Request::Nothing)
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        self.pointed_at = self.cursor.follow(mouse, env.hotspots.viewport);
        if let (MouseEventKind::Down(MouseButton::Left), Some(cell)) = (mouse.kind, self.pointed_at)
        {
            self.asked = Some(cell);
        }
        Ok(Request::Nothing)
    }

    fn tick(&mut self, env: &mut Env) {
        self.overlay.want(Some(()), &env.jobs, |()| {
            let position = self.position.clone();
            move |cancelled| OddsOverlay::of(&position, cancelled)
        });
        let question = match self.asked {
            Some(cell) if self.position.view().tile(cell).is_dug() => None,
            Some(cell) => Some(Question::Cell(cell)),
            None => Some(Question::WhatToPlay(self.position.view().size().centre())),
        };
        self.explanation.follow(question, 0, &self.position, &env.jobs);
        self.cursor.reveal(self.explanation.focus(), env.hotspots.viewport);
    }
}
