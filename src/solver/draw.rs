//! Drawing one of the layouts that fit a position, each as likely as any other.
//!
//! It draws how many mines each tangle holds, then how many each group does, and then which cells.

use super::combine::{self, Interior};
use super::estimate::FrontierGraphs;
use super::weight::{Wide, pick};
use super::{CellKnowledge, Content, ESTIMATE_WORK, Impossible, Logic, Spot};
use crate::board::{ASSUMED_DENSITY, Layout, SeededRng};
use crate::budget::Budget;

/// Why no layout was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DrawError {
    NoLayoutFits,
    OverBudget,
}

impl From<Impossible> for DrawError {
    fn from(_: Impossible) -> Self {
        Self::NoLayoutFits
    }
}

impl Logic {
    /// Draws a random layout that fits. This succeeds wherever an estimate is exact, at about twice
    /// the cost. Without a mine count, a layout is as likely as the assumed density makes it.
    pub(crate) fn draw_layout(
        mut self,
        dice: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Layout, DrawError> {
        if self.is_counted() && !self.estimate(&budget.part(ESTIMATE_WORK))?.exact {
            return Err(DrawError::OverBudget);
        }
        let FrontierGraphs { frontier, solved, abandoned, .. } =
            FrontierGraphs::of::<Impossible>(&mut self, &budget.part(ESTIMATE_WORK), &|| Ok(()))?;
        if !abandoned.is_empty() {
            return Err(DrawError::OverBudget);
        }
        let free: Vec<Spot> = self.interior().collect();

        let counts: Vec<Vec<Wide>> = solved.iter().map(|(_, graph)| graph.forwards()).collect();
        let totals: Vec<&[Wide]> = solved
            .iter()
            .zip(&counts)
            .map(|((_, graph), counts)| &counts[counts.len() - graph.total_count()..])
            .collect();
        let extras = if self.is_counted() {
            let fewest: usize = solved.iter().map(|(_, graph)| graph.fewest_mines()).sum();
            let mines = self.mines_left() as usize - fewest;
            combine::draw(&totals, Interior { cells: free.len(), mines }, dice)
        } else {
            totals.iter().map(|counts| pick(combine::by_likelihood(counts), dice)).collect()
        };

        for (((tangle, graph), counts), extra) in solved.iter().zip(&counts).zip(extras) {
            let groups = &frontier.groups[tangle.groups.clone()];
            for (group, mines) in groups.iter().zip(graph.draw(counts, extra, dice)) {
                self.scatter(mines.into(), group.cells().collect(), dice);
            }
        }
        let free_mines = if self.is_counted() {
            self.mines_left() as usize
        } else {
            free.iter().filter(|_| dice.happens(ASSUMED_DENSITY)).count()
        };
        self.scatter(free_mines, free, dice);

        let size = self.size();
        Ok(Layout::from_fn(size, |index| {
            self.known(self.spot(size.cell(index))) == CellKnowledge::Mine
        }))
    }

    fn scatter(&mut self, mines: usize, mut spots: Vec<Spot>, dice: &mut SeededRng) {
        for _ in 0..mines {
            self.settle(spots.swap_remove(dice.below(spots.len())), Content::Mine);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_position, assert_uniform, layouts_fitting, seeded};

    proptest! {
        #![proptest_config(seeded(60))]
        #[test]
        fn every_layout_that_fits_is_as_likely_as_any_other((layout, view) in any_position()) {
            let mines = layout.shape().mines;
            let fitting = layouts_fitting(&view, Some(mines), |_| true);
            prop_assume!((2..=40).contains(&fitting.len()));
            let (logic, mut dice) = (Logic::of(&view, mines), SeededRng::new(1));
            assert_uniform(&fitting, || logic.clone().draw_layout(&mut dice, &Budget::unlimited()).unwrap());
        }
    }

    #[test]
    fn tangles_of_several_totals_share_the_mines_in_proportion() {
        let view = "#1#1####1#1###1#1#".parse().unwrap();
        let (logic, mut dice) = (Logic::of(&view, 6), SeededRng::new(1));
        let fitting = layouts_fitting(&view, Some(6), |_| true);
        assert_uniform(&fitting, || {
            logic.clone().draw_layout(&mut dice, &Budget::unlimited()).unwrap()
        });
    }
}
