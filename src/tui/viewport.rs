//! Which cells of a board are on the screen, where, and how large.

use crossterm::event::{KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::board::{Cell, Size};

/// Columns and rows of one cell, largest first.
const SCALES: [(u16, u16); 6] = [(7, 3), (6, 3), (5, 2), (4, 2), (3, 1), (2, 1)];
/// How many cells stay in view beyond the cursor.
const MARGIN: u16 = 3;

/// Which part of a board that does not fit is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scroll {
    /// With this cell at the top left.
    From(Cell),
    /// As near to `from` as keeps `cursor` in view.
    Follow { from: Cell, cursor: Cell },
    /// Around this cell, in strides, and regardless of what was shown before.
    Around(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub area: Rect,
    pub size: Size,
    pub cell_width: u16,
    pub cell_height: u16,
    pub origin: Cell,
    pub rows: u16,
    pub cols: u16,
}

impl Viewport {
    /// The largest cells with which the board fits `room`, from its top left.
    pub(crate) fn fit(room: Rect, size: Size, scroll: Scroll) -> Self {
        Self::at_least((2, 1), room, size, scroll)
    }

    /// For looking at only: cells may shrink to a single column.
    pub(crate) fn miniature(room: Rect, size: Size, focus: Cell) -> Self {
        Self::at_least((1, 1), room, size, Scroll::Around(focus))
    }

    fn at_least(smallest: (u16, u16), room: Rect, size: Size, scroll: Scroll) -> Self {
        let (width, height) = (size.width() as u16, size.height() as u16);
        let fits = |&(across, down): &(u16, u16)| {
            width * across <= room.width && height * down <= room.height
        };
        let (cell_width, cell_height) = SCALES.into_iter().find(fits).unwrap_or(smallest);
        let cols = (room.width / cell_width).clamp(1, width);
        let rows = (room.height / cell_height).clamp(1, height);
        let axis = |of: fn(Cell) -> u16, shown: u16, side: u16| {
            let margin = MARGIN.min((shown - 1) / 2);
            let stride = (shown / 2).max(1);
            let wanted = match scroll {
                Scroll::From(from) => of(from),
                Scroll::Follow { from, cursor } => of(from)
                    .min(of(cursor).saturating_sub(margin))
                    .max((of(cursor) + margin + 1).saturating_sub(shown)),
                Scroll::Around(cell) => (of(cell) / stride * stride).saturating_sub(stride / 2),
            };
            wanted.min(side - shown)
        };
        let origin =
            Cell::new(axis(|cell| cell.row, rows, height), axis(|cell| cell.col, cols, width));
        let area = Rect { width: cols * cell_width, height: rows * cell_height, ..room };
        Self { area, size, cell_width, cell_height, origin, rows, cols }
    }

    pub(crate) fn cell_under(&self, mouse: MouseEvent) -> Option<Cell> {
        self.area.contains(Position::new(mouse.column, mouse.row)).then(|| {
            Cell::new(
                self.origin.row + (mouse.row - self.area.y) / self.cell_height,
                self.origin.col + (mouse.column - self.area.x) / self.cell_width,
            )
        })
    }

    /// The cells in view, each with its top left corner on the screen.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Cell, Position)> + '_ {
        (0..self.rows).flat_map(move |row| {
            (0..self.cols).map(move |col| {
                let at = Position::new(
                    self.area.x + col * self.cell_width,
                    self.area.y + row * self.cell_height,
                );
                (Cell::new(self.origin.row + row, self.origin.col + col), at)
            })
        })
    }

    pub(crate) fn shows(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.origin.row) < self.rows
            && cell.col.wrapping_sub(self.origin.col) < self.cols
    }

    pub(crate) fn shows_all(&self) -> bool {
        usize::from(self.rows) * usize::from(self.cols) == self.size.area()
    }

    /// Where a turn of the wheel takes the view. With a modifier held, it goes sideways.
    pub(crate) fn wheel(&self, mouse: MouseEvent) -> Option<Scroll> {
        let sideways =
            mouse.modifiers != KeyModifiers::NONE || usize::from(self.rows) == self.size.height();
        let (rows, cols) = match (mouse.kind, sideways) {
            (MouseEventKind::ScrollUp, false) => (-3, 0),
            (MouseEventKind::ScrollDown, false) => (3, 0),
            (MouseEventKind::ScrollLeft | MouseEventKind::ScrollUp, _) => (0, -3),
            (MouseEventKind::ScrollRight | MouseEventKind::ScrollDown, _) => (0, 3),
            _ => return None,
        };
        (!self.shows_all()).then(|| Scroll::From(self.size.shift(self.origin, rows, cols)))
    }
}
