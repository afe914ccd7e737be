//! ZiNi: the clicks that a greedy player needs, who knows the mines and may flag and chord.
//!
//! The figures are ms_toollib's, so ties are settled as there: column by column.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::{Cell, Flood, Layout, Tile, Units, View, reveal};

/// Greedy ZiNi, in which any number may be chorded, after digging it if need be.
pub(super) fn greedy(layout: &Layout) -> u32 {
    ZiniPlayer::new(layout, Chords::Anywhere).finish()
}

/// Human ZiNi, in which every opening is dug first and only open numbers are chorded.
pub(super) fn human(layout: &Layout) -> u32 {
    let mut player = ZiniPlayer::new(layout, Chords::OnOpenCells);
    for blank in layout.size().cells().filter(|&cell| layout.number(cell) == Some(0)) {
        player.dig_if_covered(blank);
    }
    player.finish()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Chords {
    Anywhere,
    OnOpenCells,
}

/// A possible chord, ordered so that the greatest is the one to play.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    premium: u8,
    col_and_row: Reverse<(u16, u16)>,
}

struct ZiniPlayer<'a> {
    layout: &'a Layout,
    units: Units,
    chords: Chords,
    view: View,
    /// Every chord that loses no clicks. A premium may have fallen since it was queued, but not
    /// risen.
    offers: BinaryHeap<Offer>,
    clicks: u32,
}

impl<'a> ZiniPlayer<'a> {
    fn new(layout: &'a Layout, chords: Chords) -> Self {
        let (units, view) = (Units::of(layout), View::covered(layout.size()));
        let mut player = Self { layout, units, chords, view, offers: BinaryHeap::new(), clicks: 0 };
        layout.size().cells().for_each(|cell| player.offer(cell));
        player
    }

    fn finish(mut self) -> u32 {
        let size = self.layout.size();
        for col in 0..size.width() as u16 {
            for cell in (0..size.height() as u16).map(|row| Cell::new(row, col)) {
                while let Some(best) = self.best_chord() {
                    self.flag_and_chord(best);
                }
                if self.units.at(cell).is_some() {
                    self.dig_if_covered(cell);
                }
            }
        }
        self.clicks
    }

    /// The clicks that a chord on `cell` saves. `None` if it loses some, or is not allowed.
    fn premium(&self, cell: Cell) -> Option<u8> {
        self.layout.number(cell).filter(|&mines| mines > 0)?;
        let is_covered = !self.view.tile(cell).is_dug();
        if is_covered && self.chords == Chords::OnOpenCells {
            return None;
        }
        let unsolved = self.units.touched_by(cell).filter(|&(_, at)| !self.view.tile(at).is_dug());
        let clicks = usize::from(is_covered) + self.unflagged_mines(cell).count() + 1;
        unsolved.count().checked_sub(clicks).map(|saved| saved as u8)
    }

    fn unflagged_mines(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = self.layout.size().neighbours(cell);
        around.filter(|&next| self.layout.is_mine(next) && self.view.tile(next) != Tile::Flag)
    }

    fn offer(&mut self, cell: Cell) {
        if let Some(premium) = self.premium(cell) {
            self.offers.push(Offer { premium, col_and_row: Reverse((cell.col, cell.row)) });
        }
    }

    fn best_chord(&mut self) -> Option<Cell> {
        while let Some(Offer { premium, col_and_row: Reverse((col, row)) }) = self.offers.pop() {
            let cell = Cell::new(row, col);
            if self.premium(cell) == Some(premium) {
                return Some(cell);
            }
            self.offer(cell);
        }
        None
    }

    fn flag_and_chord(&mut self, cell: Cell) {
        let (layout, size) = (self.layout, self.layout.size());
        self.dig_if_covered(cell);
        for mine in self.unflagged_mines(cell).collect::<Vec<_>>() {
            self.clicks += 1;
            self.view.set(mine, Tile::Flag);
            size.neighbours(mine).for_each(|number| self.offer(number));
        }
        self.clicks += 1;
        size.neighbours(cell)
            .filter(|&next| !layout.is_mine(next))
            .for_each(|next| self.open(next));
    }

    fn dig_if_covered(&mut self, cell: Cell) {
        self.clicks += u32::from(!self.view.tile(cell).is_dug());
        self.open(cell);
    }

    fn open(&mut self, cell: Cell) {
        let mut opened = Vec::new();
        reveal(self.layout, &mut self.view, cell, Flood::Eight, &mut opened);
        opened.into_iter().for_each(|cell| self.offer(cell));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_layout, seeded};

    proptest! {
        #![proptest_config(seeded(128))]
        #[test]
        fn both_equal_those_of_ms_toollib(layout in any_layout(12)) {
            let size = layout.size();
            let numbers: Vec<i32> =
                size.cells().map(|cell| layout.number(cell).map_or(-1, i32::from)).collect();
            let board: Vec<Vec<i32>> = numbers.chunks(size.width()).map(<[i32]>::to_vec).collect();
            prop_assert_eq!(
                [greedy(&layout), human(&layout)].map(|clicks| clicks as usize),
                [ms_toollib::cal_zini(&board), ms_toollib::cal_hzini(&board)]
            );
        }
    }
}
