//! The best set of chords for a board: whole if it is small enough, and otherwise block by block.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::candidates::{ChordCandidate, worthwhile};
use super::schedule::schedule;
use super::sweep::{Swept, sweep};
use crate::board::{Cell, Layout, UnitId, Units};
use crate::budget::Budget;
use crate::cancel::Cancelled;
use crate::error::Result;

/// The most cells that are swept together.
const MAX_BLOCK_AREA: usize = 1024;
/// The most states kept per candidate on a board of one block.
const MOST_STATES: usize = 100_000;
/// On a larger board, the limit on states kept per candidate times the board's area.
const LARGE_BUDGET: usize = 4_000_000;
const FEWEST_STATES: usize = 12;

pub(super) fn best_chords(
    layout: &Layout,
    units: &Units,
    work: usize,
    cancelled: Cancelled,
) -> Result<Swept> {
    let size = layout.size();
    let most_states = if size.area() <= MAX_BLOCK_AREA {
        MOST_STATES
    } else {
        (LARGE_BUDGET / size.area()).max(FEWEST_STATES)
    };
    let mut best = Swept { chords: Vec::new(), exact: true };
    let budget = Budget::of(work).unless(cancelled);
    let mut search = ParSearch {
        layout,
        units,
        is_flagged: vec![false; size.area()],
        is_solved: vec![false; units.count()],
    };
    let mut blocks = vec![Block { rows: 0..size.height() as u16, cols: 0..size.width() as u16 }];
    while let Some(block) = blocks.pop() {
        let is_small = block.rows.len() * block.cols.len() <= MAX_BLOCK_AREA;
        match is_small.then(|| schedule(&worthwhile(search.candidates(&block)))).flatten() {
            Some(turns) => {
                let Swept { chords, exact } = sweep(&turns, most_states, &budget)?;
                chords.iter().for_each(|&chord| search.take(chord));
                best.chords.extend(chords);
                best.exact &= exact;
            }
            None => {
                blocks.extend(block.halves());
                best.exact = false;
            }
        }
    }
    Ok(best)
}

struct Block {
    rows: Range<u16>,
    cols: Range<u16>,
}

impl Block {
    fn halves(&self) -> [Self; 2] {
        let split = |side: &Range<u16>| {
            let middle = side.start.midpoint(side.end);
            [side.start..middle, middle..side.end]
        };
        if self.rows.len() > self.cols.len() {
            split(&self.rows).map(|rows| Self { rows, cols: self.cols.clone() })
        } else {
            split(&self.cols).map(|cols| Self { rows: self.rows.clone(), cols })
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Cell::new(row, col)))
    }
}

/// What the chords of earlier blocks have done already.
struct ParSearch<'a> {
    layout: &'a Layout,
    units: &'a Units,
    is_flagged: Vec<bool>,
    is_solved: Vec<bool>,
}

impl ParSearch<'_> {
    fn take(&mut self, chord: Cell) {
        let size = self.layout.size();
        for mine in size.neighbours(chord).filter(|&next| self.layout.is_mine(next)) {
            self.is_flagged[size.index(mine)] = true;
        }
        // An opening stays worth a click to later blocks, since it saves them a chain's dig.
        for (unit, _) in self.units.touched_by(chord) {
            self.is_solved[unit as usize] = !self.units.is_opening(unit);
        }
    }

    /// Every number in the block.
    fn candidates(&self, block: &Block) -> Vec<ChordCandidate> {
        let (layout, size) = (self.layout, self.layout.size());
        let is_number = |&cell: &Cell| layout.number(cell).is_some_and(|mines| mines > 0);
        let cells: Vec<Cell> = block.cells().filter(is_number).collect();
        let touched = |cell| self.units.touched_by(cell).map(|(unit, _)| unit);
        let mut borders: FxHashMap<UnitId, Vec<usize>> = FxHashMap::default();
        for (index, &cell) in cells.iter().enumerate() {
            for opening in touched(cell).filter(|&unit| self.units.is_opening(unit)) {
                borders.entry(opening).or_default().push(index);
            }
        }
        let candidate = |(index, &cell): (usize, &Cell)| {
            let beside = size.neighbours(cell).filter_map(|next| cells.binary_search(&next).ok());
            let across_openings = touched(cell).filter_map(|unit| borders.get(&unit)).flatten();
            let mut links: Vec<usize> =
                beside.chain(across_openings.copied()).filter(|&link| link != index).collect();
            links.sort();
            links.dedup();
            let mines = size
                .neighbours(cell)
                .filter(|&next| layout.is_mine(next))
                .map(|mine| size.index(mine));
            ChordCandidate {
                cell,
                mines: mines
                    .filter(|&mine| !self.is_flagged[mine])
                    .map(|mine| mine as u32)
                    .collect(),
                units: touched(cell).filter(|&unit| !self.is_solved[unit as usize]).collect(),
                openings: touched(cell).filter(|&unit| self.units.is_opening(unit)).collect(),
                links,
            }
        };
        cells.iter().enumerate().map(candidate).collect()
    }
}
