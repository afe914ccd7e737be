//! What a covered cell could turn out to be.

use super::{CellKnowledge, Logic};
use crate::board::{Cell, Position, Tile};
use crate::budget::Budget;
use crate::cancel::{self, Cancelled};
use crate::error::Result;

impl Position {
    /// Each number that covered `cell` could show, from the lowest, and then the mine if it could be
    /// one. With each is its chance, or `None` if that is past the solver's budget.
    pub(crate) fn cell_outcomes(
        &self,
        cell: Cell,
        cancelled: Cancelled,
    ) -> Result<Vec<(Tile, Option<f64>)>> {
        let (logic, estimate) = self.solved(&Budget::unlimited())?;
        let spot = logic.spot(cell);
        let risk = estimate.chance(&logic, spot);
        let fewest = logic.count_around(spot, CellKnowledge::Mine);
        let most = fewest + logic.count_around(spot, CellKnowledge::Unknown);
        let mut cell_outcomes = Vec::new();
        if risk < 1.0 {
            for number in fewest..=most {
                cancel::check(cancelled)?;
                let mut shown: Logic = logic.clone();
                shown.open(spot, number);
                if let Ok(after) = shown.estimate(&Budget::unlimited()) {
                    let chance = (after.ln_layouts - estimate.ln_layouts).exp().min(1.0);
                    let is_sound = !after.ln_layouts.is_nan() && !estimate.ln_layouts.is_nan();
                    cell_outcomes.push((Tile::Open(number), is_sound.then_some(chance)));
                }
            }
        }
        if risk > 0.0 {
            cell_outcomes.push((Tile::Exploded, Some(risk)));
        }
        Ok(cell_outcomes)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::ASSUMED_DENSITY;
    use crate::cancel::NEVER;
    use crate::testing::{any_position, layouts_fitting, seeded};

    proptest! {
        #![proptest_config(seeded(60))]
        #[test]
        fn their_chances_are_those_of_brute_force((layout, view) in any_position(), is_counted: bool) {
            let Some(cell) = view.size().cells().find(|&cell| !view.tile(cell).is_dug()) else { return Ok(()) };
            let count = is_counted.then_some(layout.shape().mines);
            let layouts = layouts_fitting(&view, count, |_| true);
            let weight = |mines: &Vec<Cell>| (ASSUMED_DENSITY / (1.0 - ASSUMED_DENSITY)).powi(mines.len() as i32);
            let shown = |mines: &Vec<Cell>| match mines.contains(&cell) {
                true => Tile::Exploded,
                false => Tile::Open(mines.iter().filter(|mine| mine.distance(cell) == 1).count() as u8),
            };
            let all: f64 = layouts.iter().map(weight).sum();
            let cell_outcomes = Position::unchecked(view, count).cell_outcomes(cell, NEVER).unwrap();
            for &(tile, chance) in &cell_outcomes {
                let these: f64 = layouts.iter().filter(|mines| shown(mines) == tile).map(weight).sum();
                prop_assert!(these > 0.0 && (these / all - chance.unwrap()).abs() < 1e-9);
            }
            prop_assert!(layouts.iter().all(|mines| cell_outcomes.iter().any(|&(tile, _)| tile == shown(mines))));
        }
    }
}
