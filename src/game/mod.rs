//! Events, and the one function that applies them. No clock, file or entropy.

mod assist;
mod choice;
mod counts;
mod effective;
mod event;
mod kind;
mod mouse;
mod pointer;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use assist::Assistant;
pub(crate) use choice::GameChoice;
pub(crate) use counts::{BbbvCounts, ClickCounts, Counts};
use effective::Effective;
pub use event::Action;
pub(crate) use event::{Event, Timed};
pub(crate) use kind::{Assist, Difficulty, Guesses, Kind, KindChoice, RULES};
pub(crate) use mouse::{Buttons, Gesture};
pub(crate) use pointer::{HeldButtons, Point, Pointer};

use crate::board::{Cell, FirstDig, Flood, Layout, Position, Shape, Tile, View, reveal};
use crate::error::{Error, Result};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No mine is dug, and some safe cell is still covered.
    Unfinished,
    /// Every safe cell is open.
    Won,
    /// A mine was dug.
    Lost,
}

impl Outcome {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Lost => "lost",
        }
    }

    pub(crate) fn is_over(self) -> bool {
        self != Self::Unfinished
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub shape: Shape,
    pub flood: Flood,
    pub first_dig: FirstDig,
    pub question_marks: bool,
    pub kind: Kind,
}

impl Rules {
    pub(crate) fn standard(shape: Shape) -> Self {
        Self {
            shape,
            flood: Flood::Eight,
            first_dig: FirstDig::Opening,
            question_marks: false,
            kind: Kind::default(),
        }
    }
}

/// What the events so far have made of the board.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    rules: Rules,
    layout: Option<Arc<Layout>>,
    position: Position,
    outcome: Outcome,
    first_dig: Option<Cell>,
    safe_left: usize,
    flags: usize,
    clicks: ClickCounts,
    effective: Effective,
    moves: usize,
    /// The number of the last move that was not an assist's.
    last_own_move: usize,
    time_ms: u32,
    hinted: bool,
    given_up: bool,
    cursor: Option<Cell>,
    changed: Vec<Cell>,
}

impl Game {
    pub(crate) fn new(rules: Rules) -> Self {
        let size = rules.shape.size;
        Self {
            rules,
            layout: None,
            position: Position::covered(rules.shape),
            outcome: Outcome::Unfinished,
            first_dig: None,
            safe_left: size.area().saturating_sub(rules.shape.mines),
            flags: 0,
            clicks: ClickCounts::default(),
            effective: Effective::new(size),
            moves: 0,
            last_own_move: 0,
            time_ms: 0,
            hinted: false,
            given_up: false,
            cursor: None,
            changed: Vec::new(),
        }
    }

    /// Creates a game at `view`, which `layout` must fit. It has no history, and continues even if
    /// `view` shows a dug mine. Without a layout it accepts only flags.
    pub(crate) fn showing(view: View, layout: Option<Arc<Layout>>, flood: Flood) -> Self {
        let unlaid = Shape { size: view.size(), mines: 0 };
        let shape = layout.as_ref().map_or(unlaid, |layout| layout.shape());
        let mut game = Self::new(Rules { flood, ..Rules::standard(shape) });
        game.safe_left -= view.tiles().iter().filter(|tile| matches!(tile, Tile::Open(_))).count();
        game.flags = view.tiles().iter().filter(|&&tile| tile == Tile::Flag).count();
        game.layout = layout;
        *game.position.view_mut() = view;
        game
    }

    /// Applies one event, and tells whether it was a move: a click that changed the board.
    /// An event that is refused leaves the game as it was.
    #[inline]
    pub(crate) fn apply(&mut self, Timed { time_ms, event }: &Timed) -> Result<bool> {
        self.check(*time_ms, event)?;
        self.time_ms = *time_ms;
        match event {
            Event::Mines(layout) => self.layout = Some(Arc::clone(layout)),
            Event::Click(action, cell) => return Ok(self.click(*action, *cell)),
            Event::Assisted(action, cell) => return Ok(self.act(*action, Some(*cell))),
            Event::Cursor(cell) => self.cursor = *cell,
            Event::QuestionMarks(on) => self.rules.question_marks = *on,
            Event::Hint => self.hinted = true,
            Event::GiveUp => self.given_up = true,
            Event::Resume => self.given_up = false,
            Event::Pause => {}
        }
        Ok(false)
    }

    #[inline]
    fn check(&self, time_ms: u32, event: &Event) -> Result<()> {
        let fault = match event {
            _ if self.outcome.is_over() => "the game is already over",
            _ if time_ms < self.time_ms => "time runs backwards",
            Event::Mines(_) if self.layout.is_some() => "the mines are laid twice",
            Event::Mines(layout) if layout.shape() != self.rules.shape => {
                "the mines do not match the board's size and mine count"
            }
            Event::Click(Action::Dig, Some(cell))
                if self.layout.is_none()
                    && self.position.view().get(*cell).is_some_and(Tile::is_diggable) =>
            {
                "a dig comes before the mines are laid"
            }
            Event::Assisted(..) if !self.rules.kind.assist.is_on() => "the game has no assist",
            Event::Assisted(..) if self.first_dig.is_none() => {
                "an assist moves before the first dig"
            }
            Event::Click(_, Some(cell)) | Event::Cursor(Some(cell)) | Event::Assisted(_, cell)
                if !self.position.view().size().contains(*cell) =>
            {
                return self.position.view().size().check(*cell).map(drop);
            }
            _ => return Ok(()),
        };
        Err(Error::argument(fault))
    }

    /// Replaces the layout with one on which the same events would have made the same board.
    pub(crate) fn move_mines(&mut self, layout: &Arc<Layout>) -> Result<()> {
        let fits = |cell: Cell| match self.position.view().tile(cell) {
            Tile::Open(number) => layout.number(cell) == Some(number),
            _ => true,
        };
        if !self.rules.kind.guesses.moves_mines()
            || self.first_dig.is_none()
            || self.outcome.is_over()
        {
            return Err(Error::argument("the mines are laid twice"));
        }
        if layout.shape() != self.rules.shape || !layout.size().cells().all(fits) {
            return Err(Error::argument("the new mines do not fit the numbers and the mine count"));
        }
        self.layout = Some(Arc::clone(layout));
        self.recount_flags();
        Ok(())
    }

    fn click(&mut self, action: Action, cell: Option<Cell>) -> bool {
        let had_begun = self.first_dig.is_some();
        let moved = self.act(action, cell);
        self.cursor = cell.or(self.cursor);
        if had_begun || (moved && (action == Action::Dig || self.rules.question_marks)) {
            self.clicks.count(action);
        } else if moved {
            // Before the first dig only standing flags count, as in ms_toollib. It has no question
            // marks, and the readers that do count every change of mark.
            self.clicks.right = self.flags as u32;
        }
        if let Some(cell) = cell.filter(|_| moved && self.first_dig.is_some()) {
            if !had_begun {
                self.count_early_flags();
            }
            self.count_if_effective(action, cell);
        }
        if moved {
            self.last_own_move = self.moves;
        }
        moved
    }

    /// Applies an action, and tells whether it changed the board.
    fn act(&mut self, action: Action, cell: Option<Cell>) -> bool {
        self.changed.clear();
        let Some(cell) = cell else { return false };
        match action {
            Action::Dig => self.dig(cell),
            Action::Flag => self.flag(cell),
            Action::Chord => {
                let targets: Vec<Cell> = self.position.view().chord_targets(cell).collect();
                for target in targets {
                    self.dig(target);
                }
            }
        }
        let moved = !self.changed.is_empty();
        self.moves += usize::from(moved);
        moved
    }

    fn dig(&mut self, cell: Cell) {
        let Some(layout) = &self.layout else { return };
        let before = self.changed.len();
        reveal(layout, self.position.view_mut(), cell, self.rules.flood, &mut self.changed);
        let opened = self.changed.len() - before;
        if opened == 0 {
            return;
        }
        self.first_dig.get_or_insert(cell);
        if layout.is_mine(cell) {
            self.outcome = Outcome::Lost;
        } else {
            self.safe_left -= opened;
            if self.safe_left == 0 && self.outcome != Outcome::Lost {
                self.outcome = Outcome::Won;
            }
        }
    }

    fn flag(&mut self, cell: Cell) {
        let before = self.position.view().tile(cell);
        let after = match before {
            Tile::Covered => Tile::Flag,
            Tile::Flag if self.rules.question_marks => Tile::Question,
            Tile::Flag | Tile::Question => Tile::Covered,
            Tile::Open(_) | Tile::Exploded => return,
        };
        self.flags =
            self.flags + usize::from(after == Tile::Flag) - usize::from(before == Tile::Flag);
        self.position.view_mut().set(cell, after);
        self.changed.push(cell);
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    /// `None` until the mines are laid.
    pub(crate) fn layout(&self) -> Option<&Arc<Layout>> {
        self.layout.as_ref()
    }

    pub(crate) fn view(&self) -> &View {
        self.position.view()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub(crate) fn first_dig(&self) -> Option<Cell> {
        self.first_dig
    }

    /// How many safe cells are still covered.
    pub(crate) fn safe_left(&self) -> usize {
        self.safe_left
    }

    /// The mine counter, which too many flags take below zero.
    pub(crate) fn mines_left(&self) -> i32 {
        match self.outcome {
            Outcome::Won => 0,
            _ => self.rules.shape.mines as i32 - self.flags as i32,
        }
    }

    pub(crate) fn flags(&self) -> usize {
        self.flags
    }

    pub(crate) fn clicks(&self) -> ClickCounts {
        self.clicks
    }

    pub(crate) fn moves(&self) -> usize {
        self.moves
    }

    pub(crate) fn last_own_move(&self) -> usize {
        self.last_own_move
    }

    /// The clock at the last event.
    pub(crate) fn time_ms(&self) -> u32 {
        self.time_ms
    }

    pub(crate) fn hinted(&self) -> bool {
        self.hinted
    }

    pub(crate) fn safe_cells(&self) -> usize {
        let shape = self.rules().shape;
        shape.size.area() - shape.mines
    }

    pub(crate) fn safe_open(&self) -> usize {
        self.safe_cells() - self.safe_left()
    }

    pub(crate) fn given_up(&self) -> bool {
        self.given_up
    }

    pub(crate) fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    /// The cells that the last click changed.
    pub(crate) fn changed(&self) -> &[Cell] {
        &self.changed
    }
}
