//! The Try tab: moves, and questions about the board.

use crossterm::event::{MouseButton, MouseEventKind};

use super::AnalysisScreen;
use super::answer::UnansweredDig;
use crate::analysis::{Guess, Question};
use crate::board::{Cell, Tile};
use crate::error::{Error, Result};
use crate::game::Action;
use crate::program::tui::input::mouse::Mouse;
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::Direction;

/// How many of the best guesses are listed and marked.
const LISTED_GUESSES: usize = 5;

impl AnalysisScreen {
    /// A dig on a number is a chord.
    pub(super) fn make_move(&mut self, action: Action, cell: Cell, env: &mut Env) -> Result<()> {
        let board = self.history.board();
        let view = board.view();
        let action = match (action, view.tile(cell)) {
            (Action::Dig, Tile::Open(_)) => Action::Chord,
            _ => action,
        };
        let digs = match action {
            Action::Dig => view.tile(cell).is_diggable(),
            Action::Chord => view.chord_targets(cell).next().is_some(),
            Action::Flag => false,
        };
        if !board.sketch().patch().contains(cell) {
            return Err(Error::advice("That cell is outside this part of the board"));
        }
        if digs && board.layout.is_none() {
            self.asked = None;
            self.unanswered = Some(UnansweredDig::new(action, cell, board, env.seed(), &env.jobs));
        } else if let Some(next) = board.after(action, cell, self.flood)? {
            if let (Some(branch), Some(earlier)) = (&mut self.branch, board.tried) {
                branch.note(earlier, action, cell, env);
            }
            self.go_on_to(next);
        }
        Ok(())
    }

    /// The player says what the dug cell shows.
    pub(super) fn answer_dig(&mut self, tile: Tile) {
        if let Some(dig) = &self.unanswered {
            let mut next = self.history.board().clone();
            next.edit(dig.cell, tile);
            self.go_on_to(next);
        }
    }

    /// Completes the pending dig from a random layout, once that is wanted and ready.
    pub(super) fn follow_unanswered_dig(&mut self) -> Result<()> {
        let Some(mut dig) = self.unanswered.take() else { return Ok(()) };
        dig.catch_up()?;
        match &dig.options {
            Some(options) if dig.wants_a_layout => {
                let too_tangled =
                    || Error::refused("This board is too tangled to draw a layout for");
                let layout = options.layout.clone().ok_or_else(too_tangled)?;
                let board = self.history.board().on_random_mines(layout);
                if let Some(next) = board.after(dig.action, dig.cell, self.flood)? {
                    self.go_on_to(next);
                }
            }
            _ => self.unanswered = Some(dig),
        }
        Ok(())
    }

    pub(super) fn click_to_try(&mut self, mouse: Mouse, env: &mut Env) -> Result<()> {
        let click = self.buttons.feed(mouse, self.pointed_at, self.history.board().view());
        if mouse.kind == MouseEventKind::Down(MouseButton::Right) {
            self.unanswered = None;
        }
        let Some((action, Some(cell))) = click else { return Ok(()) };
        if std::mem::take(&mut self.click_asks) {
            return self.ask_about(cell);
        }
        match &mut self.unanswered {
            Some(dig) if dig.cell == cell => dig.wants_a_layout = true,
            _ => self.make_move(action, cell, env)?,
        }
        Ok(())
    }

    /// Explains `cell`, or for an open cell what is safe nearby.
    pub(super) fn ask_about(&mut self, cell: Cell) -> Result<()> {
        let is_open = self.history.board().view().tile(cell).is_dug();
        if self.findings.clash().is_some() {
            return Err(Error::advice("Nothing follows from a board that no layout fits"));
        }
        if is_open && self.findings.solution().is_none_or(|solution| solution.safe.is_empty()) {
            return Err(Error::advice("Move to a covered cell, to see what can be known of it"));
        }
        self.unanswered = None;
        self.asked = Some(if is_open { Question::WhatToPlay(cell) } else { Question::Cell(cell) });
        Ok(())
    }

    /// Goes round the safe cells and explains each, or else round the best guesses.
    pub(super) fn visit_next(&mut self, direction: Direction, env: &Env) -> Result<()> {
        let safe = self.findings.solution().map_or(&[][..], |solution| &solution.safe);
        let mut cells = safe.to_vec();
        cells.extend(self.listed_guesses().iter().map(|guess| guess.cell));
        if let Direction::Backwards = direction {
            cells.reverse();
        }
        let after_cursor = cells.iter().skip_while(|&&cell| cell != self.cursor.cell).nth(1);
        let Some(&next) = after_cursor.or(cells.first()) else {
            return Err(Error::advice("No cell is certain to be safe"));
        };
        self.asked = (!safe.is_empty()).then_some(Question::Cell(next));
        self.cursor.go_to(next, env.hotspots.viewport);
        Ok(())
    }

    /// The best first, and then the game's own if it is not among those.
    pub(super) fn listed_guesses(&self) -> Vec<Guess> {
        let Some(Ok(ranking)) = self.findings.ranking() else { return Vec::new() };
        let mut listed = Vec::new();
        for &guess in &ranking.guesses {
            if listed.len() < LISTED_GUESSES || Some(guess.cell) == self.played() {
                listed.push(guess);
            }
        }
        listed
    }
}
