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
    let (width, height) = (layout.size().width() as u16, layout.size().height() as u16);
    let diagonal = u16::from(flood == Flood::Eight);
    // Opens a cell if it can be dug, and tells whether that uncovered a blank.
    let mut opens_blank = |row, col| {
        let cell = Cell::new(row, col);
        view.tile(cell).is_diggable() && {
            let tile = layout.number(cell).map_or(Tile::Exploded, Tile::Open);
            view.set(cell, tile);
            opened.push(cell);
            tile == Tile::Open(0)
        }
    };
    // Blanks open a run at a time, which looks at a cell three times rather than nine. The stretches
    // above and below a run wait in a list: recursion would overflow the stack on a large board.
    let (mut dug, mut waiting) = (Some((cell.row, cell.col..cell.col + 1)), Vec::new());
    while let Some((row, mut cols)) = dug.take().or_else(|| waiting.pop()) {
        while let Some(blank) = cols.find(|&col| opens_blank(row, col)) {
            let start = (0..blank).rfind(|&col| !opens_blank(row, col)).map_or(0, |col| col + 1);
            let end = (blank + 1..width).find(|&col| !opens_blank(row, col)).unwrap_or(width);
            let beside = start.saturating_sub(diagonal)..width.min(end + diagonal);
            let rows = [row.wrapping_sub(1), row + 1].into_iter().filter(|&row| row < height);
            waiting.extend(rows.map(|row| (row, beside.clone())));
            cols.start = end;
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
