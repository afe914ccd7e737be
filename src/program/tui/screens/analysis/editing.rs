//! The Edit tab: typing and painting cells.

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};

use super::AnalysisScreen;
use crate::board::{Cell, Tile};
use crate::program::settings::Key;
use crate::program::tui::input::mouse::Mouse;

/// What a cell can be set to, and the character that types it.
pub(super) const BRUSHES: [(char, Tile); 12] = [
    ('0', Tile::Open(0)),
    ('1', Tile::Open(1)),
    ('2', Tile::Open(2)),
    ('3', Tile::Open(3)),
    ('4', Tile::Open(4)),
    ('5', Tile::Open(5)),
    ('6', Tile::Open(6)),
    ('7', Tile::Open(7)),
    ('8', Tile::Open(8)),
    ('#', Tile::Covered),
    ('F', Tile::Flag),
    ('*', Tile::Exploded),
];

pub(super) fn typed_tile(key: Key) -> Option<Tile> {
    let typed = key.typed()?;
    BRUSHES.iter().find(|&&(symbol, _)| symbol == typed).map(|&(_, tile)| tile)
}

/// Whether `key` types here, whatever it does on other boards.
pub(super) fn is_typed(key: Key) -> bool {
    typed_tile(key).is_some() || matches!(key.code, KeyCode::Enter | KeyCode::Char(' '))
}

pub(super) struct Editor {
    /// What the left button paints.
    pub brush: Tile,
    /// Where the run of typed cells began, and the cell on which it left the cursor.
    run: Option<TypingRun>,
    stroke: Option<BrushStroke>,
}

impl Default for Editor {
    fn default() -> Self {
        Self { brush: Tile::Open(0), run: None, stroke: None }
    }
}

#[derive(Clone, Copy)]
struct TypingRun {
    start: Cell,
    cursor: Cell,
}

#[derive(Clone, Copy)]
struct BrushStroke {
    last: Cell,
    /// Whether the undo history has a step for this stroke yet.
    has_painted: bool,
}

impl Editor {
    /// Ends the current brush stroke, because the board has changed in some other way.
    pub(super) fn end_stroke(&mut self) {
        self.stroke = None;
    }
}

impl AnalysisScreen {
    /// Types a cell as if it were text. Returns whether the key was used.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        let (here, patch) = (self.cursor.cell, self.history.board().sketch().patch());
        match (key.code, typed_tile(key)) {
            (_, Some(tile)) => self.type_tile(tile),
            (KeyCode::Enter, _) => {
                let start = self.run_start();
                self.move_typing_to(Cell::new(start.row + 1, start.col));
                self.editor.run = None;
            }
            (KeyCode::Backspace, _) => {
                let index = patch.index(here).unwrap_or(0).saturating_sub(1);
                let before = patch.cells().nth(index).unwrap_or(here);
                self.set_cells([before], Tile::Covered);
                self.move_typing_to(before);
            }
            (KeyCode::Delete, _) => _ = self.set_cells([here], Tile::Covered),
            _ => return false,
        }
        true
    }

    /// Sets the cell under the cursor and moves on, at the end of a row to the next.
    pub(super) fn type_tile(&mut self, tile: Tile) {
        let (here, patch) = (self.cursor.cell, self.history.board().sketch().patch());
        self.editor.brush = tile;
        self.set_cells([here], tile);
        let next = patch.index(here).and_then(|index| patch.cells().nth(index + 1));
        self.move_typing_to(next.unwrap_or(here));
    }

    /// Where Enter goes back to, a row lower.
    fn run_start(&self) -> Cell {
        match self.editor.run {
            Some(run) if run.cursor == self.cursor.cell => run.start,
            _ => self.cursor.cell,
        }
    }

    fn move_typing_to(&mut self, cell: Cell) {
        let cursor = self.history.board().sketch().patch().nearest(cell);
        let mut start = self.run_start();
        // A row that has been left behind for good is no longer the one being typed.
        if cursor.row != start.row && self.cursor.cell.row != start.row {
            start = Cell::new(cursor.row, cursor.col.min(start.col));
        }
        self.editor.run = Some(TypingRun { start, cursor });
        self.cursor.go_to(cursor, self.viewport);
    }

    /// Sets cells to `tile` as one undo step. Returns whether anything changed.
    fn set_cells(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) -> bool {
        let mut next = self.history.board().clone();
        for cell in cells {
            next.edit(cell, tile);
        }
        let before = self.history.board();
        let has_changed = next.view() != before.view() || next.entered() != before.entered();
        if has_changed {
            self.go_on_to(next);
        }
        has_changed
    }

    /// The left button paints with the brush, and the right one covers. A drag is undone as one.
    pub(super) fn paint(&mut self, mouse: Mouse) {
        let (button, stroke) = match mouse.kind {
            MouseEventKind::Down(button) => (button, None),
            MouseEventKind::Drag(button) if self.editor.stroke.is_some() => {
                (button, self.editor.stroke)
            }
            MouseEventKind::ScrollUp | MouseEventKind::ScrollDown => return,
            _ => return self.editor.end_stroke(),
        };
        let Some(cell) = self.pointed_at else { return };
        let tile = if button == MouseButton::Left { self.editor.brush } else { Tile::Covered };
        let cells = line_between(stroke.map_or(cell, |stroke| stroke.last), cell);
        let has_painted = if stroke.is_some_and(|stroke| stroke.has_painted) {
            let mut board = self.history.board().clone();
            for cell in cells {
                board.edit(cell, tile);
            }
            self.history.amend(board);
            self.forget_the_board_before();
            true
        } else {
            self.set_cells(cells, tile)
        };
        self.editor.stroke = Some(BrushStroke { last: cell, has_painted });
    }
}

/// The cells on a line, both ends included. A quick drag is reported only now and then.
fn line_between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.distance(to);
    let along = move |from: u16, to: u16, step: u16| {
        let share = f64::from(step) / f64::from(steps.max(1));
        (f64::from(from) + share * (f64::from(to) - f64::from(from))).round() as u16
    };
    (0..=steps)
        .map(move |step| Cell::new(along(from.row, to.row, step), along(from.col, to.col, step)))
}
