//! The board under analysis, and the boards before and after it.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::board::{Cell, Flood, Layout, Sketch, Tile, View};
use crate::error::Result;
use crate::game::{Action, Event, Game, Timed};

/// The boards that undo can reach hold at most this many cells together.
const MOST_CELLS_KEPT: usize = 10_000_000;

/// A board under analysis. Cell coordinates are those of [`Self::view`].
#[derive(Clone, Debug)]
pub(super) struct AnalysisBoard {
    sketch: Sketch,
    /// The sketch with its margin.
    view: View,
    /// The mines that decide a dig: the game's own, or random ones that fit.
    pub layout: Option<Arc<Layout>>,
    /// How many moves it is on from the game that it came from. `None` once it is edited.
    pub tried: Option<usize>,
    /// If its mines are random, the board as it was before they answered any dig.
    before_random: Option<Arc<Self>>,
}

impl AnalysisBoard {
    pub(super) fn of(sketch: Sketch) -> Result<Self> {
        Ok(Self {
            view: sketch.with_margin()?,
            sketch,
            layout: None,
            tried: None,
            before_random: None,
        })
    }

    pub(super) fn on_random_mines(&self, layout: Arc<Layout>) -> Self {
        Self { layout: Some(layout), before_random: Some(Arc::new(self.clone())), ..self.clone() }
    }

    /// The board without the numbers that random mines made up.
    pub(super) fn without_random_mines(&self) -> &Self {
        self.before_random.as_deref().unwrap_or(self)
    }

    /// The position that the player has given, unless this is a game's.
    pub(super) fn entered(&self) -> Option<&Sketch> {
        self.tried.is_none().then_some(&self.without_random_mines().sketch)
    }

    pub(super) fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    pub(super) fn view(&self) -> &View {
        &self.view
    }

    /// The mines that are neither flagged nor dug, if the count is known.
    pub(super) fn mines_left(&self) -> Option<i64> {
        let tiles = self.view.tiles().iter();
        let marked = tiles.filter(|tile| matches!(tile, Tile::Flag | Tile::Exploded)).count();
        Some(i64::try_from(self.sketch.usable_mine_count()?).unwrap_or(i64::MAX) - marked as i64)
    }

    /// Sets a cell by hand. This drops the layout, and all numbers then count as given, not random.
    pub(super) fn edit(&mut self, cell: Cell, tile: Tile) {
        if let Some(without_random_mines) = self.before_random.take() {
            *self = Arc::unwrap_or_clone(without_random_mines);
        }
        if self.view.tile(cell) != tile {
            self.set(cell, tile);
            self.layout = None;
            self.tried = None;
        }
    }

    /// The margin stays covered: what it would show depends on cells further out.
    fn set(&mut self, cell: Cell, tile: Tile) {
        let patch = self.sketch.patch();
        if let Some(index) = patch.index(cell) {
            self.sketch.view.set(patch.size.cell(index), tile);
            self.view.set(cell, tile);
        }
    }

    /// The board after a click, or `None` if that changes nothing. Only a flag needs no layout.
    pub(super) fn after(&self, action: Action, cell: Cell, flood: Flood) -> Result<Option<Self>> {
        let mut game = Game::showing(self.view.clone(), self.layout.clone(), flood);
        game.apply(&Timed { time_ms: 0, event: Event::Click(action, Some(cell)) })?;
        let mut next = self.clone();
        for &changed in game.changed() {
            next.set(changed, game.view().tile(changed));
        }
        next.tried = self.tried.map(|moves| moves + 1);
        Ok((next.view != self.view).then_some(next))
    }
}

pub(super) struct History {
    boards: VecDeque<AnalysisBoard>,
    place: usize,
}

impl History {
    pub(super) fn new(board: AnalysisBoard) -> Self {
        Self { boards: VecDeque::from([board]), place: 0 }
    }

    pub(super) fn board(&self) -> &AnalysisBoard {
        &self.boards[self.place]
    }

    /// Forgets whatever could be redone.
    pub(super) fn push(&mut self, board: AnalysisBoard) {
        self.boards.truncate(self.place + 1);
        let most_boards = MOST_CELLS_KEPT / board.view.size().area();
        self.boards.push_back(board);
        self.boards.drain(..self.boards.len().saturating_sub(most_boards));
        self.place = self.boards.len() - 1;
    }

    /// Makes a change part of the last one, so that one undo takes back both.
    pub(super) fn amend(&mut self, board: AnalysisBoard) {
        self.boards[self.place] = board;
    }

    pub(super) fn can_undo(&self) -> bool {
        self.place > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.place + 1 < self.boards.len()
    }

    pub(super) fn undo(&mut self) {
        self.place -= usize::from(self.can_undo());
    }

    pub(super) fn redo(&mut self) {
        self.place += usize::from(self.can_redo());
    }
}
