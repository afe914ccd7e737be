//! The grid: its size, its cells, and which cells touch.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

pub(crate) const MAX_SIDE: usize = 1000;

/// A place on a board, counted from 0. It displays as `ROW COL` counted from 1, as players type it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows run downwards.
    pub row: u16,
    /// Columns run rightwards.
    pub col: u16,
}

impl Cell {
    /// The cell at `row` and `col`, both counted from 0.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// The number of king's moves between two cells.
    pub(crate) fn distance(self, other: Self) -> u16 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// `r2c1`, which reads better than `2 1` in a sentence that has other numbers in it.
    pub(crate) fn in_sentence(self) -> String {
        format!("r{}c{}", u32::from(self.row) + 1, u32::from(self.col) + 1)
    }

    /// `[row, col]`, as JSON writes a cell.
    pub(crate) fn pair(self) -> [u16; 2] {
        [self.row, self.col]
    }

    /// `row 3, column 4`, counted from 1.
    pub(crate) fn in_words(self) -> String {
        format!("row {}, column {}", self.row + 1, self.col + 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", u32::from(self.row) + 1, u32::from(self.col) + 1)
    }
}

/// A board's width and height, each from 1 to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// Fails unless both sides are from 1 to 1000.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(Error::argument(format_args!(
                "a board is 1x1 to {MAX_SIDE}x{MAX_SIDE}, not {width}x{height}"
            )));
        }
        Ok(Self { width: width as u16, height: height as u16 })
    }

    pub(super) const fn standard(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        usize::from(self.width)
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        usize::from(self.height)
    }

    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// The cell at a row and column from 0, if the board has one.
    pub(crate) fn find(self, row: i64, col: i64) -> Option<Cell> {
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        self.contains(cell).then_some(cell)
    }

    /// The cell at a row and column as typed, from 1.
    pub(crate) fn typed(self, row: i64, col: i64) -> Result<Cell> {
        self.find(row.saturating_sub(1), col.saturating_sub(1)).ok_or_else(|| {
            Error::argument(format_args!(
                "{row} {col} is off the board: rows are 1 to {}, columns 1 to {}",
                self.height, self.width
            ))
        })
    }

    pub(crate) fn check(self, cell: Cell) -> Result<Cell> {
        self.typed(i64::from(cell.row) + 1, i64::from(cell.col) + 1)
    }

    /// The cell that is `rows` and `cols` away, stopping at the edges.
    pub(crate) fn shift(self, cell: Cell, rows: i32, cols: i32) -> Cell {
        let within =
            |at: u16, by: i32, side: u16| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u16;
        Cell::new(within(cell.row, rows, self.height), within(cell.col, cols, self.width))
    }

    pub(crate) fn centre(self) -> Cell {
        Cell::new(self.height / 2, self.width / 2)
    }

    /// A cell's position in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * self.width() + usize::from(cell.col)
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        let (index, width) = (index as u32, u32::from(self.width));
        Cell::new((index / width) as u16, (index % width) as u16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(row, col)))
    }

    /// The up to eight cells that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const STEPS: [(i16, i16); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        STEPS
            .iter()
            .filter_map(move |&(rows, cols)| {
                Some(Cell::new(
                    cell.row.checked_add_signed(rows)?,
                    cell.col.checked_add_signed(cols)?,
                ))
            })
            .filter(move |&next| self.contains(next))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `WIDTHxHEIGHT`.
    fn from_str(text: &str) -> Result<Self> {
        let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| {
            Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
        });
        let (width, height) = sides.ok_or_else(|| {
            Error::argument(format_args!(
                "a size is WIDTHxHEIGHT, from 1x1 to {MAX_SIDE}x{MAX_SIDE}"
            ))
        })?;
        Self::new(width, height)
    }
}
