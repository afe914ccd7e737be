//! A fast way to find all certain cells when the true layout is known.
//!
//! A cell is certain unless another layout that fits the same numbers differs there. Changing the
//! true layout at that cell, and then fixing each number that this breaks, finds such a layout in a
//! few steps. Nothing is counted, and one such layout rules out all the cells in which it differs.

use std::ops::RangeInclusive;

use crate::board::Layout;
use crate::solver::{Content, Logic, Spot};

/// A bit for each unknown cell beside a number, or for each unfinished number.
type Set = u128;
const SET_LEN: usize = Set::BITS as usize;
/// Past this many changes of a cell, counting the layouts is the quicker way.
const MOST_STEPS: usize = 2000;

/// The search could not decide, so the full solver has to.
pub(super) struct Unsure;

/// All that can be proved, just as the solver would find it.
pub(super) fn proved(logic: &Logic, layout: &Layout) -> Result<Vec<(Spot, Content)>, Unsure> {
    let mut search = AlternativeSearch::new(logic, layout)?;
    let spare_mines = search.spare_mines(logic)?;
    let (mut doubted, mut certain): (Set, Set) = (0, 0);
    for cell in 0..search.spots.len() {
        if doubted & only(cell) != 0 {
            continue;
        }
        match search.change(cell, 0, certain, 0)? {
            None => certain |= only(cell),
            Some(changed) if spare_mines.contains(&search.mines_gained(changed)) => {
                doubted |= changed
            }
            Some(_) => return Err(Unsure),
        }
    }
    Ok(members(certain).map(|cell| (search.spots[cell], search.content(cell))).collect())
}

fn only(member: usize) -> Set {
    1 << member
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

struct AlternativeSearch {
    /// Each cell's spot and, below, the numbers next to it.
    spots: Vec<Spot>,
    numbers_of: Vec<Set>,
    /// The cells next to each number.
    cells_of: Vec<Set>,
    /// By number, the mines that the changes so far have given it.
    surplus: [i8; SET_LEN],
    mined: Set,
    steps: usize,
}

impl AlternativeSearch {
    fn new(logic: &Logic, layout: &Layout) -> Result<Self, Unsure> {
        let mut search = Self {
            spots: Vec::with_capacity(SET_LEN),
            numbers_of: Vec::with_capacity(SET_LEN),
            cells_of: Vec::with_capacity(SET_LEN),
            surplus: [0; SET_LEN],
            mined: 0,
            steps: 0,
        };
        let mut cell_at: Vec<Option<u8>> = vec![None; logic.spot_count()];
        for (number, centre) in logic.unfinished().enumerate() {
            let mut cells = 0;
            for spot in logic.unknown_around(centre) {
                let cell = usize::from(*cell_at[spot].get_or_insert(search.spots.len() as u8));
                if number >= SET_LEN || cell >= SET_LEN {
                    return Err(Unsure);
                }
                if cell == search.spots.len() {
                    search.spots.push(spot);
                    search.numbers_of.push(0);
                    search.mined |= Set::from(layout.is_mine(logic.cell(spot))) << cell;
                }
                search.numbers_of[cell] |= only(number);
                cells |= only(cell);
            }
            search.cells_of.push(cells);
        }
        Ok(search)
    }

    /// How many mines a rival can take from the cells that touch no number, or give to them if
    /// negative. Where those are all alike, the mine count may prove them.
    fn spare_mines(&self, logic: &Logic) -> Result<RangeInclusive<isize>, Unsure> {
        let cells = (logic.unknown_left() - self.spots.len()) as isize;
        let mines = logic.mines_left() - self.mined.count_ones() as isize;
        if cells > 0 && (mines == 0 || mines == cells) {
            return Err(Unsure);
        }
        Ok(mines - cells..=mines)
    }

    fn mines_gained(&self, changed: Set) -> isize {
        (changed & !self.mined).count_ones() as isize - (changed & self.mined).count_ones() as isize
    }

    fn content(&self, cell: usize) -> Content {
        if self.mined & only(cell) == 0 { Content::Safe } else { Content::Mine }
    }

    /// Flips `cell`, on top of the `changed` cells that have `upset` some numbers, and fixes the
    /// numbers without touching the `kept` cells. Returns all the changed cells, if that can be
    /// done.
    fn change(
        &mut self,
        cell: usize,
        changed: Set,
        kept: Set,
        mut upset: Set,
    ) -> Result<Option<Set>, Unsure> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return Err(Unsure);
        }
        let gain = if self.content(cell) == Content::Safe { 1 } else { -1 };
        upset |= self.numbers_of[cell];
        for number in members(self.numbers_of[cell]) {
            self.surplus[number] += gain;
            upset ^= Set::from(self.surplus[number] == 0) << number;
        }
        let rival = self.fix(changed | only(cell), kept, upset);
        for number in members(self.numbers_of[cell]) {
            self.surplus[number] -= gain;
        }
        rival
    }

    fn fix(&mut self, changed: Set, mut kept: Set, upset: Set) -> Result<Option<Set>, Unsure> {
        if upset == 0 {
            return Ok(Some(changed));
        }
        // A number with one remedy or none goes first, so that a dead end is soon seen.
        let mut remedies = 0;
        for number in members(upset) {
            let helpful = if self.surplus[number] > 0 { self.mined } else { !self.mined };
            remedies = self.cells_of[number] & helpful & !(changed | kept);
            if remedies & remedies.wrapping_sub(1) == 0 {
                break;
            }
        }
        for cell in members(remedies) {
            if let Some(rival) = self.change(cell, changed, kept, upset)? {
                return Ok(Some(rival));
            }
            kept |= only(cell);
        }
        Ok(None)
    }
}
