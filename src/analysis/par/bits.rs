//! Going through the sets that the sweep keeps as bits.

use super::schedule::Reach;
use crate::solver::set_bits;

/// Visits each set bit. Two loops over `u64` halves are far quicker than one over a `u128`.
pub(super) fn for_each_place(reach: Reach, mut visit: impl FnMut(usize)) {
    for place in set_bits(reach as u64) {
        visit(place);
    }
    for place in set_bits((reach >> u64::BITS) as u64) {
        visit(place + u64::BITS as usize);
    }
}
