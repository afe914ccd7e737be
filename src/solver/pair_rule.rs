//! What follows from two numbers that share unknown neighbours.

use super::window::PlaceSet;

/// A number as it lies in a window: `need` of the `unknown` places are mines.
#[derive(Clone, Copy)]
pub(super) struct PlacedNumber {
    pub unknown: PlaceSet,
    pub need: i8,
}

pub(super) struct Conclusion {
    pub mines: PlaceSet,
    pub safe: PlaceSet,
}

/// If one number exceeds the other by as many cells as it has to itself, those cells are mines,
/// and the other's own cells are safe.
#[inline]
pub(super) fn conclude(first: PlacedNumber, second: PlacedNumber) -> Option<Conclusion> {
    if !first.unknown.overlaps(second.unknown) || first.unknown == second.unknown {
        return None;
    }
    let only_first = first.unknown.without(second.unknown);
    let only_second = second.unknown.without(first.unknown);
    if first.need - second.need == only_first.len() as i8 {
        Some(Conclusion { mines: only_first, safe: only_second })
    } else if second.need - first.need == only_second.len() as i8 {
        Some(Conclusion { mines: only_second, safe: only_first })
    } else {
        None
    }
}
