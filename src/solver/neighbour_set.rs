//! Some of the eight cells around a cell, in one byte.

use super::bits::set_bits;

pub(super) const NEIGHBOURS: usize = 8;

/// The way from a cell to one of its neighbours. They are numbered in reading order:
///
/// ```text
/// 0 1 2
/// 3 . 4
/// 5 6 7
/// ```
#[derive(Clone, Copy, Debug)]
pub(super) struct NeighbourDirection(usize);

impl NeighbourDirection {
    pub(super) fn index(self) -> usize {
        self.0
    }

    pub(super) fn opposite(self) -> Self {
        Self(NEIGHBOURS - 1 - self.0)
    }
}

/// A bit for each [`NeighbourDirection`].
#[derive(Clone, Copy, Debug)]
pub(super) struct NeighbourSet(u8);

/// The length of every set. A table is several times faster than `count_ones`, for which
/// processors' baseline features have no instruction.
const LENGTHS: [u8; 1 << NEIGHBOURS] = {
    let mut lengths = [0; 1 << NEIGHBOURS];
    let mut set = 0;
    while set < lengths.len() {
        lengths[set] = set.count_ones() as u8;
        set += 1;
    }
    lengths
};

impl NeighbourSet {
    pub(super) const EMPTY: Self = Self(0);

    #[inline]
    pub(super) fn from_fn(is_member: impl Fn(NeighbourDirection) -> bool) -> Self {
        let mut bits = 0;
        for index in 0..NEIGHBOURS {
            bits |= u8::from(is_member(NeighbourDirection(index))) << index;
        }
        Self(bits)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> u8 {
        LENGTHS[usize::from(self.0)]
    }

    pub(super) fn contains(self, direction: NeighbourDirection) -> bool {
        self.0 & (1 << direction.0) != 0
    }

    pub(super) fn remove(&mut self, direction: NeighbourDirection) {
        self.0 &= !(1 << direction.0);
    }

    /// The members, in reading order.
    pub(super) fn directions(self) -> impl Iterator<Item = NeighbourDirection> {
        set_bits(self.0.into()).map(NeighbourDirection)
    }

    /// The set as three rows of three bits, with the leftmost cell in the lowest bit.
    pub(super) fn rows(self) -> [u8; 3] {
        let above = self.0 & 0b111;
        let left = (self.0 >> 3) & 1;
        let right = (self.0 >> 4) & 1;
        let below = self.0 >> 5;
        [above, left | (right << 2), below]
    }
}
