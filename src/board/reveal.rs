//! What a dig opens: rules 1 to 3 of docs/rules.md. The game counts the open cells for rule 4.

use std::ops::Range;

use super::{Cell, Layout, Size, Tile, View};

/// Which neighbours a blank cell opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flood {
    /// All eight: the standard rule.
    #[default]
    Eight,
    /// Only the four beside it, which leaves the corners of an opening covered.
    Four,
}

impl Flood {
    pub(crate) fn ways(self) -> u8 {
        match self {
            Self::Eight => 8,
            Self::Four => 4,
        }
    }

    pub(crate) fn from_ways(ways: u8) -> crate::error::Result<Self> {
        let flood = [Self::Eight, Self::Four].into_iter().find(|flood| flood.ways() == ways);
        flood.ok_or_else(|| crate::Error::argument(format_args!("a flood is 8 or 4, not {ways}")))
    }
}

/// Digs `cell`, and appends every cell that this opens to `opened`.
pub(crate) fn reveal(
    layout: &Layout,
    view: &mut View,
    cell: Cell,
    flood: Flood,
    opened: &mut Vec<Cell>,
) {
    let mut digger = Digger { layout, view, opened };
    if digger.dig(cell) == DigResult::Blank {
        digger.spread_from(cell, flood);
    }
}

/// What a dig found.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DigResult {
    Mine,
    Blank,
    Number,
    /// The cell is flagged, or was open already.
    Nothing,
}

struct Digger<'a> {
    layout: &'a Layout,
    view: &'a mut View,
    opened: &'a mut Vec<Cell>,
}

impl Digger<'_> {
    /// Opens this one cell.
    #[inline]
    fn dig(&mut self, cell: Cell) -> DigResult {
        if !self.view.tile(cell).is_diggable() {
            return DigResult::Nothing;
        }
        let (dug, tile) = match self.layout.number(cell) {
            // Rule 1: a mine explodes.
            None => (DigResult::Mine, Tile::Exploded),
            // Rule 2: a cell with no mine around it is a blank, whose neighbours are dug in turn.
            Some(0) => (DigResult::Blank, Tile::Open(0)),
            // Rule 3: any other cell shows how many mines touch it.
            Some(mines) => (DigResult::Number, Tile::Open(mines)),
        };
        self.view.set(cell, tile);
        self.opened.push(cell);
        dug
    }

    /// Digs the neighbours of `blank`, and those of every blank that this uncovers.
    ///
    /// Blanks side by side share most of their neighbours, so they are taken a run at a time. The
    /// runs wait in a list, because recursion would overflow the stack on a large board.
    fn spread_from(&mut self, blank: Cell, flood: Flood) {
        let size = self.layout.size();
        let mut waiting: Vec<RowSpan> =
            self.dig_sideways(blank).above_and_below(size, flood).collect();
        while let Some(run) = waiting.pop() {
            for cell in run.cells() {
                if self.dig(cell) == DigResult::Blank {
                    waiting.extend(self.dig_sideways(cell).above_and_below(size, flood));
                }
            }
        }
    }

    /// Digs left and right from `blank` for as long as that uncovers blanks, and gives their run.
    fn dig_sideways(&mut self, blank: Cell) -> RowSpan {
        let (row, width) = (blank.row, self.layout.size().width() as u16);
        let mut cols = blank.col..blank.col + 1;
        while cols.start > 0 && self.dig(Cell::new(row, cols.start - 1)) == DigResult::Blank {
            cols.start -= 1;
        }
        while cols.end < width && self.dig(Cell::new(row, cols.end)) == DigResult::Blank {
            cols.end += 1;
        }
        RowSpan { row, cols }
    }
}

/// Cells side by side in one row.
struct RowSpan {
    row: u16,
    cols: Range<u16>,
}

impl RowSpan {
    fn cells(self) -> impl Iterator<Item = Cell> {
        self.cols.map(move |col| Cell::new(self.row, col))
    }

    /// Its neighbours in the rows above and below, where the board has them.
    fn above_and_below(self, size: Size, flood: Flood) -> impl Iterator<Item = Self> {
        let (width, height) = (size.width() as u16, size.height() as u16);
        let cols = match flood {
            Flood::Eight => self.cols.start.saturating_sub(1)..width.min(self.cols.end + 1),
            Flood::Four => self.cols,
        };
        let above = (self.row > 0).then(|| Self { row: self.row - 1, cols: cols.clone() });
        let below = (self.row + 1 < height).then(|| Self { row: self.row + 1, cols });
        above.into_iter().chain(below)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_layout, seeded};

    /// The rules as the textbook writes them, sharing nothing with the routine under test.
    fn reference(mines: &[Vec<bool>], shown: &mut [Vec<char>], row: i32, col: i32, flood: Flood) {
        let (r, c) = (row as usize, col as usize);
        if shown.get(r).and_then(|row| row.get(c)) != Some(&'#') {
            return;
        }
        let around = || (-1..=1).flat_map(|dr| (-1..=1).map(move |dc| (dr, dc)));
        let is_mine = |&(dr, dc): &(i32, i32)| {
            mines.get((row + dr) as usize).and_then(|row| row.get((col + dc) as usize))
                == Some(&true)
        };
        let number = around().filter(is_mine).count() as u32;
        shown[r][c] = if mines[r][c] { 'X' } else { char::from_digit(number, 10).unwrap() };
        for (dr, dc) in
            around().filter(|(dr, dc)| number == 0 && (flood == Flood::Eight || dr * dc == 0))
        {
            reference(mines, shown, row + dr, col + dc, flood);
        }
    }

    proptest! {
        #![proptest_config(seeded(256))]
        #[test]
        fn the_flood_matches_a_plain_reference(layout in any_layout(12), flag: usize, dig: usize, four: bool) {
            let size = layout.size();
            let flood = if four { Flood::Four } else { Flood::Eight };
            let cell = size.cell(dig % size.area());
            let mut view = View::covered(size);
            view.set(size.cell(flag % size.area()), Tile::Flag);
            let grid = |rows: Vec<String>| rows.iter().map(|row| row.chars().collect()).collect::<Vec<Vec<_>>>();
            let mines: Vec<Vec<bool>> = layout.rows().iter().map(|row| row.chars().map(|c| c == '*').collect()).collect();
            let mut expected = grid(view.rows());
            reference(&mines, &mut expected, cell.row.into(), cell.col.into(), flood);

            let mut opened = Vec::new();
            reveal(&layout, &mut view, cell, flood, &mut opened);
            prop_assert_eq!(grid(view.rows()), expected);
            prop_assert_eq!(opened.len(), size.cells().filter(|&cell| view.tile(cell).is_dug()).count());
        }
    }
}
