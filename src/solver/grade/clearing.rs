//! A known layout being cleared by logic, one level of reasoning at a time.

use super::{Depth, alternatives};
use crate::board::{Cell, Layout};
use crate::budget::Budget;
use crate::solver::{CellKnowledge, Content, Logic, Spot};

#[derive(Clone, Debug)]
pub(super) struct Clearing {
    pub logic: Logic,
    /// How many cells have been dug.
    pub dug: usize,
    pub safe_cells: usize,
}

impl Clearing {
    pub(super) fn new(layout: &Layout, start: Cell) -> Self {
        let shape = layout.shape();
        let mut logic = Logic::new(shape.size, shape.mines);
        logic.settle(logic.spot(start), Content::Safe);
        Self { logic, dug: 0, safe_cells: shape.size.area() - shape.mines }
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.dug == self.safe_cells
    }

    /// Digs a cell that is proved safe, or that single numbers prove. `None` at a stall or the end.
    #[inline]
    pub(super) fn dig(&mut self, layout: &Layout) -> Option<Cell> {
        // True numbers cannot contradict one another.
        let _ = self.logic.deduce_from_single_numbers();
        let spot = self.logic.take_safe()?;
        let cell = self.logic.cell(spot);
        self.logic.open(spot, layout.number(cell).unwrap_or(0));
        self.dug += 1;
        Some(cell)
    }

    /// Settles all that pairs of numbers prove at a stall, and gives those cells in reading order.
    pub(super) fn use_pairs(&mut self) -> Vec<Spot> {
        let proved = self.logic.proved_by_pairs();
        for &(spot, content) in &proved {
            self.logic.settle(spot, content);
        }
        proved.into_iter().map(|(spot, _)| spot).collect()
    }

    /// Settles all that can be proved where pairs prove nothing. False if no cell
    /// is safe, or if the solver's budget may have hidden a conclusion.
    pub(super) fn use_everything(&mut self, layout: &Layout) -> bool {
        if let Ok(proved) = alternatives::proved(&self.logic, layout) {
            let finds_a_way = proved.iter().any(|&(_, content)| content == Content::Safe);
            for (spot, content) in proved {
                self.logic.settle(spot, content);
            }
            return finds_a_way;
        }

        let Ok(estimate) = self.logic.estimate(&Budget::unlimited()) else { return false };
        let finds_a_way = estimate.exact && estimate.lowest(&self.logic) == 0.0;
        if finds_a_way {
            self.logic.learn(&estimate);
        }
        finds_a_way
    }

    /// Applies every conclusion of the lowest level that has any. `None` if a guess is needed.
    pub(super) fn pass_stall(&mut self, layout: &Layout) -> Option<Depth> {
        if !self.use_pairs().is_empty() {
            return Some(Depth::Pair);
        }
        self.use_everything(layout).then_some(Depth::Deep)
    }

    pub(super) fn has_dug(&self, cell: Cell) -> bool {
        self.logic.known(self.logic.spot(cell)) == CellKnowledge::Open
    }

    /// The numbers that have unknown neighbours, in reading order.
    pub(super) fn unfinished(&self) -> Vec<Spot> {
        let mut numbers: Vec<Spot> = self.logic.unfinished().collect();
        numbers.sort_unstable();
        numbers
    }
}
