//! The cursor on a board, and the scrolling that keeps it in view.

use crate::board::{Cell, View};
use crate::settings::Command;
use crate::tui::mouse::Mouse;
use crate::tui::viewport::{Scroll, Viewport};

const LEAP: i32 = 5;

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

    /// Obeys `command` if it is one that moves the cursor, and tells whether it was.
    pub(crate) fn travel(
        &mut self,
        command: Command,
        view: &View,
        viewport: Option<Viewport>,
    ) -> bool {
        let size = view.size();
        let (page, side) =
            (viewport.map_or(LEAP, |viewport| viewport.rows.into()), size.width() as i32);
        let by = |rows, cols| size.shift(self.cell, rows, cols);
        let covered_within = |stride: usize| {
            let ahead = std::iter::successors(Some(size.index(self.cell)), |index| {
                Some((index + stride) % size.area())
            });
            ahead
                .skip(1)
                .take(size.area())
                .map(|index| size.cell(index))
                .find(|&cell| view.tile(cell).is_diggable())
        };
        let cell = match command {
            Command::Left => by(0, -1),
            Command::Right => by(0, 1),
            Command::Up => by(-1, 0),
            Command::Down => by(1, 0),
            Command::LeapLeft => by(0, -LEAP),
            Command::LeapRight => by(0, LEAP),
            Command::LeapUp => by(-LEAP, 0),
            Command::LeapDown => by(LEAP, 0),
            Command::RowStart => by(0, -side),
            Command::RowEnd => by(0, side),
            Command::PageUp => by(-page, 0),
            Command::PageDown => by(page, 0),
            Command::NextCovered => covered_within(1).unwrap_or(self.cell),
            Command::PreviousCovered => covered_within(size.area() - 1).unwrap_or(self.cell),
            _ => return false,
        };
        self.go_to(cell, viewport);
        true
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
