//! Finds a minimal set of numbers that contradict one another.

use super::{Impossible, Logic};
use crate::board::{Cell, Tile, View};
use crate::budget::Budget;
use crate::cancel::{self, Cancelled};
use crate::error::Result;

/// The budget, in cells examined. Past it, the numbers still clash, but the set may not be minimal.
const CLASH_WORK: usize = 20_000_000;
/// What each try may spend on counting.
const TRY_WORK: usize = 200_000;
const NUMBER_COST: usize = 40;

/// The contradicting numbers, in reading order. Empty if they agree, ignoring the mine count.
pub(crate) fn clashing_numbers(view: &View, cancelled: Cancelled) -> Result<Vec<Cell>> {
    let Some(Impossible::Around(centre)) = Logic::of(view, 0).contradiction(&Budget::unlimited())
    else {
        return Ok(Vec::new());
    };
    let is_number = |&cell: &Cell| matches!(view.tile(cell), Tile::Open(_));
    let mut suspects: Vec<Cell> = view.size().cells().filter(is_number).collect();
    suspects.sort_by_key(|cell| cell.distance(centre));

    // Drop the farthest while the rest still clash, in strides that grow with success.
    let bare = Logic::without_numbers(view, 0);
    let budget = Budget::of(CLASH_WORK);
    let (mut needed, mut stride) = (Vec::new(), 1);
    while !suspects.is_empty() && !budget.is_spent() {
        cancel::check(cancelled)?;
        let kept = suspects.len().saturating_sub(stride);
        let mut logic = bare.clone();
        logic.observe(needed.iter().chain(&suspects[..kept]).map(|&cell| (cell, view.tile(cell))));
        budget.spend(view.size().area() / 8 + NUMBER_COST * (needed.len() + kept));
        if logic.contradicts_itself(&Budget::of(TRY_WORK)) {
            suspects.truncate(kept);
            stride *= 2;
        } else if stride > 1 {
            stride = 1;
        } else {
            needed.extend(suspects.pop());
        }
    }
    needed.extend(suspects);
    needed.sort();
    Ok(needed)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cancel::NEVER;
    use crate::testing::{any_position, layouts_fitting, seeded};

    proptest! {
        #![proptest_config(seeded(60))]
        #[test]
        fn they_clash_and_each_is_needed((_, mut view) in any_position(), place: usize, number in 0..4_u8) {
            view.set(view.size().cell(place % view.size().area()), Tile::Open(number));
            let clash = clashing_numbers(&view, NEVER).unwrap();
            let fits = |reads: &dyn Fn(Cell) -> bool| !layouts_fitting(&view, None, reads).is_empty();
            prop_assert_eq!(clash.is_empty(), fits(&|_| true));
            prop_assert_eq!(clash.is_empty(), fits(&|cell| clash.contains(&cell)));
            for &spared in &clash {
                prop_assert!(fits(&|cell| cell != spared && clash.contains(&cell)));
            }
        }
    }
}
