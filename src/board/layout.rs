//! Where the mines are.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Cell, Shape, Size};
use crate::error::{Error, Result};

/// The bit that marks a mine. The lower bits count the neighbouring mines.
const MINE: u8 = 0x10;

/// Where a board's mines are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    shape: Shape,
    cells: Vec<u8>,
}

impl Layout {
    /// Fails on a mine that is off the board or given twice.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let mut layout = Self::empty(size);
        for mine in mines {
            if layout.is_mine(size.check(mine)?) {
                return Err(Error::argument(format_args!("the mine at {mine} is given twice")));
            }
            layout.toggle(mine);
        }
        Ok(layout)
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self { shape: Shape { size, mines: 0 }, cells: vec![0; size.area()] }
    }

    /// A layout with a mine wherever `is_mine` says so of a position in reading order.
    pub(crate) fn from_fn(size: Size, is_mine: impl Fn(usize) -> bool) -> Self {
        let mut layout = Self::empty(size);
        (0..size.area())
            .filter(|&index| is_mine(index))
            .for_each(|index| layout.toggle(size.cell(index)));
        layout
    }

    /// Reads one bit a cell, in reading order and highest bit first. Missing bits are safe cells.
    pub(crate) fn from_bitmap(size: Size, bits: &[u8]) -> Self {
        Self::from_fn(size, |index| {
            bits.get(index / 8).is_some_and(|byte| byte & (0x80 >> (index % 8)) != 0)
        })
    }

    pub(crate) fn bitmap(&self) -> Vec<u8> {
        let pack = |cells: &[u8]| {
            cells
                .iter()
                .enumerate()
                .map(|(bit, cell)| u8::from(cell & MINE != 0) << (7 - bit))
                .sum::<u8>()
        };
        self.cells.chunks(8).map(pack).collect()
    }

    /// A hash of the layout. It is not stable between builds, so only the library's index may store
    /// it.
    pub(crate) fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.shape, &self.cells).hash(&mut hasher);
        hasher.finish()
    }

    /// Adds a mine to a safe cell, or takes one away.
    pub(crate) fn toggle(&mut self, cell: Cell) {
        let size = self.size();
        let change = if self.is_mine(cell) { -1 } else { 1 };
        self.cells[size.index(cell)] ^= MINE;
        self.shape.mines = self.shape.mines.wrapping_add_signed(change.into());
        for neighbour in size.neighbours(cell) {
            let count = &mut self.cells[size.index(neighbour)];
            *count = count.wrapping_add_signed(change);
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.shape.size
    }

    pub(crate) fn shape(&self) -> Shape {
        self.shape
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size().cells().filter(|&cell| self.is_mine(cell))
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.number(cell).is_none()
    }

    /// A cell to start on: the one nearest the centre that opens an area, or else that is safe.
    pub(crate) fn safe_start(&self) -> Option<Cell> {
        let centre = self.size().centre();
        let safe = self.size().cells().filter(|&cell| !self.is_mine(cell));
        let steps_away = |cell: Cell| cell.row.abs_diff(centre.row) + cell.col.abs_diff(centre.col);
        safe.min_by_key(|&cell| (self.number(cell) != Some(0), steps_away(cell)))
    }

    /// How many mines touch a safe cell; `None` for a mine.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        Some(self.cells[self.size().index(cell)]).filter(|cell| cell & MINE == 0)
    }

    /// Rows of `*` and `.`.
    pub(crate) fn rows(&self) -> Vec<String> {
        let row = |cells: &[u8]| {
            cells.iter().map(|cell| if cell & MINE == 0 { '.' } else { '*' }).collect()
        };
        self.cells.chunks(self.size().width()).map(row).collect()
    }
}
