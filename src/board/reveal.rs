//! The one reveal routine.

use super::{Cell, Layout, Tile, View};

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
    let size = layout.size();
    let mut open = |cell: Cell, opened: &mut Vec<Cell>| {
        if view.tile(cell).is_diggable() {
            view.set(cell, layout.number(cell).map_or(Tile::Exploded, Tile::Open));
            opened.push(cell);
        }
    };
    // The list doubles as the queue: recursion would overflow the stack on a large board.
    let mut next = opened.len();
    open(cell, opened);
    while let Some(&from) = opened.get(next) {
        next += 1;
        if layout.number(from) == Some(0) {
            let (first, last) = (size.shift(from, -1, -1), size.shift(from, 1, 1));
            for row in first.row..last.row + 1 {
                let cols = if flood == Flood::Eight || row == from.row {
                    first.col..last.col + 1
                } else {
                    from.col..from.col + 1
                };
                cols.for_each(|col| open(Cell::new(row, col), opened));
            }
        }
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
