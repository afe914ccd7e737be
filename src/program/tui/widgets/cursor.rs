//! The cursor on a board, and the scrolling that keeps it in view.

use crate::board::{Cell, Size, View};
use crate::program::settings::CursorCommand;
use crate::program::tui::drawing::viewport::{Scroll, Viewport};
use crate::program::tui::input::mouse::Mouse;

const LEAP: i32 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Forwards,
    Backwards,
}

pub(crate) struct Cursor {
    pub cell: Cell,
    pub scroll: Scroll,
    /// The last cell that was brought into view, so that it is done only once.
    revealed: Option<Cell>,
}

impl Default for Cursor {
    fn default() -> Self {
        Self::at(Cell::default())
    }
}

impl Cursor {
    pub(crate) fn at(cell: Cell) -> Self {
        Self { cell, scroll: Scroll::Around(cell), revealed: None }
    }

    pub(crate) fn go_to(&mut self, cell: Cell, viewport: Option<Viewport>) {
        self.cell = cell;
        self.scroll = viewport.map_or(Scroll::Around(cell), |viewport| Scroll::Follow {
            from: viewport.origin,
            cursor: cell,
        });
    }

    /// Goes to a cell that is being pointed out, if it is out of view.
    pub(crate) fn reveal(&mut self, cell: Option<Cell>, viewport: Option<Viewport>) {
        let is_news = std::mem::replace(&mut self.revealed, cell) != cell;
        if let Some(cell) =
            cell.filter(|&cell| is_news && viewport.is_some_and(|viewport| !viewport.shows(cell)))
        {
            self.go_to(cell, viewport);
        }
    }

    /// If the wheel has left the cursor behind, shows it and returns true, so that nothing is dug unseen.
    pub(crate) fn return_to_view(&mut self, viewport: Option<Viewport>) -> bool {
        let is_unseen = viewport.is_some_and(|viewport| !viewport.shows(self.cell));
        if is_unseen {
            self.go_to(self.cell, viewport);
        }
        is_unseen
    }

    pub(crate) fn travel(
        &mut self,
        command: CursorCommand,
        size: Size,
        viewport: Option<Viewport>,
    ) {
        let page = viewport.map_or(LEAP, |viewport| viewport.rows.into());
        let side = size.width() as i32;
        let (rows, cols) = match command {
            CursorCommand::Left => (0, -1),
            CursorCommand::Right => (0, 1),
            CursorCommand::Up => (-1, 0),
            CursorCommand::Down => (1, 0),
            CursorCommand::LeapLeft => (0, -LEAP),
            CursorCommand::LeapRight => (0, LEAP),
            CursorCommand::LeapUp => (-LEAP, 0),
            CursorCommand::LeapDown => (LEAP, 0),
            CursorCommand::RowStart => (0, -side),
            CursorCommand::RowEnd => (0, side),
            CursorCommand::PageUp => (-page, 0),
            CursorCommand::PageDown => (page, 0),
        };
        self.go_to(size.shift(self.cell, rows, cols), viewport);
    }

    /// Goes to the nearest cell that can be dug, in reading order and round the end.
    pub(crate) fn go_to_covered(
        &mut self,
        direction: Direction,
        view: &View,
        viewport: Option<Viewport>,
    ) {
        let size = view.size();
        let stride = match direction {
            Direction::Forwards => 1,
            Direction::Backwards => size.area() - 1,
        };
        let mut index = size.index(self.cell);
        for _ in 0..size.area() {
            index = (index + stride) % size.area();
            if view.tile(size.cell(index)).is_diggable() {
                break;
            }
        }
        self.go_to(size.cell(index), viewport);
    }

    /// Follows the mouse, and returns the cell under it. Only the wheel scrolls: a board that slid
    /// under the pointer would put clicks on the wrong cell.
    pub(crate) fn follow(&mut self, mouse: Mouse, viewport: Option<Viewport>) -> Option<Cell> {
        let viewport = viewport?;
        let cell = viewport.cell_under(mouse);
        if let Some(cell) = cell {
            (self.cell, self.scroll) = (cell, Scroll::From(viewport.origin));
        }
        self.scroll = viewport.wheel(mouse).unwrap_or(self.scroll);
        cell
    }
}
