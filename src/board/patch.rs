//! A rectangle of cells on a board.

use super::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub corner: Cell,
    pub size: Size,
}

impl Patch {
    pub(crate) fn whole(size: Size) -> Self {
        Self { corner: Cell::default(), size }
    }

    /// The smallest rectangle that holds `cells` plus a `margin`. With no cells, the whole board.
    pub(crate) fn around(cells: impl IntoIterator<Item = Cell>, margin: u16, board: Size) -> Self {
        let widen = |(first, last): (Cell, Cell), (cell, _): (Cell, Cell)| {
            (
                Cell::new(first.row.min(cell.row), first.col.min(cell.col)),
                Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
            )
        };
        let Some((first, last)) = cells.into_iter().map(|cell| (cell, cell)).reduce(widen) else {
            return Self::whole(board);
        };
        let margin = i32::from(margin);
        let (corner, last) =
            (board.shift(first, -margin, -margin), board.shift(last, margin, margin));
        Self { corner, size: Size::standard(last.col - corner.col + 1, last.row - corner.row + 1) }
    }

    /// The bottom right cell.
    pub(crate) fn last(self) -> Cell {
        self.on_board(self.size.cell(self.size.area() - 1))
    }

    /// A cell's position in the patch's own reading order, if it is in the patch.
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        let within = Cell::new(
            cell.row.wrapping_sub(self.corner.row),
            cell.col.wrapping_sub(self.corner.col),
        );
        self.size.contains(within).then(|| self.size.index(within))
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// Its cell that is nearest to `cell`.
    pub(crate) fn nearest(self, cell: Cell) -> Cell {
        let (first, last) = (self.corner, self.last());
        Cell::new(cell.row.clamp(first.row, last.row), cell.col.clamp(first.col, last.col))
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.size.cells().map(move |within| self.on_board(within))
    }

    fn on_board(self, within: Cell) -> Cell {
        Cell::new(self.corner.row + within.row, self.corner.col + within.col)
    }
}
