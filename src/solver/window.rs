//! The 7x7 cells around a number, in which its neighbours can be lined up with another number's.
//!
//! ```text
//! . . . . . . .
//! . n n n n n .    C  the number at the centre
//! . n n n n n .    n  near enough to share a neighbour with it
//! . n n C n n .    .  the other neighbours of those
//! . n n n n n .
//! . n n n n n .
//! . . . . . . .
//! ```

use super::bits::set_bits;
use super::neighbour_set::NeighbourSet;

/// Two cells can share a neighbour if they are at most this many rows and columns apart.
pub(super) const NEAR: usize = 2;
/// The distance from the window's centre to its edge.
pub(super) const RADIUS: usize = NEAR + 1;
/// Each row takes a byte.
const ROW_BITS: usize = 8;

/// A cell of the window, counted from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub row: usize,
    pub col: usize,
}

impl Place {
    pub(super) const CENTRE: Self = Self { row: RADIUS, col: RADIUS };

    fn of_bit(bit: usize) -> Self {
        Self { row: bit / ROW_BITS, col: bit % ROW_BITS }
    }

    fn bit(self) -> usize {
        self.row * ROW_BITS + self.col
    }
}

/// A set of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlaceSet(u64);

impl PlaceSet {
    /// The places near the centre that `is_member` accepts. The centre is not among them.
    #[inline]
    pub(super) fn near_centre(is_member: impl Fn(Place) -> bool) -> Self {
        let near = RADIUS - NEAR..RADIUS + NEAR + 1;
        let mut bits = 0;
        for row in near.clone() {
            for col in near.clone() {
                let place = Place { row, col };
                bits |= u64::from(is_member(place)) << place.bit();
            }
        }
        Self(bits).without(Self(1 << Place::CENTRE.bit()))
    }

    /// Where these neighbours of the cell at `place` lie.
    pub(super) fn around(place: Place, neighbours: NeighbourSet) -> Self {
        let [above, beside, below] = neighbours.rows().map(u64::from);
        let square = above | (beside << ROW_BITS) | (below << (2 * ROW_BITS));
        let corner = Place { row: place.row - 1, col: place.col - 1 };
        Self(square << corner.bit())
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn contains(self, place: Place) -> bool {
        self.0 & (1 << place.bit()) != 0
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The members, in reading order.
    pub(super) fn places(self) -> impl Iterator<Item = Place> {
        set_bits(self.0).map(Place::of_bit)
    }
}
