//! Deals a layout from a seed. A seed's layout must never change, and golden tests check that.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use super::{Cell, Layout, Shape, Size};
use crate::error::Result;

/// What a newly dealt board guarantees about the first dig.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FirstDig {
    /// The first dig opens an area, unless the board is too dense for one.
    #[default]
    Opening,
    /// The first dig is safe, but may show a number.
    Safe,
}

/// SplitMix64's output function: each bit of the result depends on all of `bits`.
#[inline]
pub(crate) fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Random numbers that are the same on every platform and in every release.
pub(crate) struct SeededRng(Pcg64Mcg);

impl SeededRng {
    pub(crate) fn new(seed: u64) -> Self {
        // SplitMix64 first, or seeds 1, 2, 3 would start from related states.
        let mix =
            |n: u64| u128::from(scramble(seed.wrapping_add(n.wrapping_mul(0x9e37_79b9_7f4a_7c15))));
        Self(Pcg64Mcg::new(mix(1) << 64 | mix(2)))
    }

    /// Returns true with probability `chance`.
    pub(crate) fn happens(&mut self, chance: f64) -> bool {
        const STEPS: u64 = 1 << f64::MANTISSA_DIGITS;
        ((self.0.next_u64() % STEPS) as f64) < chance * STEPS as f64
    }

    /// A number below `bound`. The bias is under `bound` in 2^64.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}

/// The cells that may hold mines, given the first dig.
pub(crate) struct MineShuffler {
    shape: Shape,
    cells: Vec<Cell>,
}

impl MineShuffler {
    pub(crate) fn new(shape: Shape, start: Cell, first_dig: FirstDig) -> Self {
        let room = shape.size.area() - 1 - shape.size.neighbours(start).count();
        let clearance = u16::from(first_dig == FirstDig::Opening && shape.mines <= room);
        Self {
            shape,
            cells: shape.size.cells().filter(|cell| cell.distance(start) > clearance).collect(),
        }
    }

    /// A layout drawn uniformly, by a partial Fisher-Yates shuffle.
    pub(crate) fn draw(&mut self, dice: &mut SeededRng) -> Layout {
        let mut layout = Layout::empty(self.shape.size);
        for placed in 0..self.shape.mines.min(self.cells.len()) {
            let pick = placed + dice.below(self.cells.len() - placed);
            self.cells.swap(placed, pick);
            layout.toggle(self.cells[placed]);
        }
        layout
    }
}

/// An ordinary board whose first dig is at `start`.
pub(crate) fn deal(shape: Shape, start: Cell, first_dig: FirstDig, seed: u64) -> Layout {
    MineShuffler::new(shape, start, first_dig).draw(&mut SeededRng::new(seed))
}

impl Layout {
    /// A random board for a first dig at `start`.
    ///
    /// The same arguments give the same layout on every platform and in every release: the one that
    /// the program deals from that seed. Fails if `start` is off the board or the mines leave it no room.
    ///
    /// ```
    /// use minetape::{Cell, FirstDig, Layout, Size};
    ///
    /// let layout = Layout::deal(Size::new(30, 16)?, 99, Cell::new(3, 3), FirstDig::Opening, 7)?;
    /// assert_eq!(layout.mines().count(), 99);
    /// # Ok::<(), minetape::Error>(())
    /// ```
    pub fn deal(
        size: Size,
        mines: usize,
        start: Cell,
        first_dig: FirstDig,
        seed: u64,
    ) -> Result<Self> {
        Ok(deal(Shape::new(size, mines)?, size.check(start)?, first_dig, seed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Level;

    #[test]
    fn a_seed_keeps_its_layout() {
        let rows = |first_dig| {
            deal(Level::Beginner.shape(), Cell::new(4, 4), first_dig, 1).rows().join(" ")
        };
        insta::assert_snapshot!(format!("{}\n{}", rows(FirstDig::Opening), rows(FirstDig::Safe)));
    }

    #[test]
    fn the_first_dig_opens_an_area_wherever_there_is_room() {
        let size = Size::new(4, 4).unwrap();
        for (start, room) in [(Cell::new(0, 0), 12), (Cell::new(1, 1), 7)] {
            for mines in 0..16 {
                let layout = deal(Shape { size, mines }, start, FirstDig::Opening, mines as u64);
                assert_eq!(layout.mines().count(), mines);
                assert_eq!(layout.number(start).unwrap() == 0, mines <= room);
            }
        }
    }

    #[test]
    fn consecutive_seeds_favour_no_cell() {
        let shape = Shape { size: Size::new(5, 1).unwrap(), mines: 1 };
        let mut hits = [0; 5];
        for seed in 0..4000 {
            let layout = deal(shape, Cell::new(0, 0), FirstDig::Safe, seed);
            hits[usize::from(layout.mines().next().unwrap().col)] += 1;
        }
        assert!(hits[0] == 0 && hits[1..].iter().all(|n| (900..1100).contains(n)), "{hits:?}");
    }
}
