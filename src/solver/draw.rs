//! Drawing one of the layouts that fit a position, each as likely as any other.

use super::{Content, Effort, Known, Logic, Spot};
use crate::board::{Dice, Layout};

/// What one draw may cost.
const BUDGET: usize = 16 * Effort::FULL.0;

/// Why no layout was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undrawn {
    NoLayoutFits,
    OverBudget,
}

impl Logic {
    /// Settles the frontier a cell at a time, each by its exact chance given those before it.
    pub(crate) fn draw_layout(mut self, dice: &mut Dice) -> Result<Layout, Undrawn> {
        let mut budget = BUDGET;
        loop {
            let estimate = self.estimate(Effort::FULL).map_err(|_| Undrawn::NoLayoutFits)?;
            let cost = estimate.spent.0 + 8 * estimate.frontier.len() + self.spot_count();
            budget =
                budget.checked_sub(cost).filter(|_| estimate.exact).ok_or(Undrawn::OverBudget)?;
            let Some(&(spot, chance)) = estimate.frontier.first() else { break };
            self.settle(spot, if dice.happens(chance) { Content::Mine } else { Content::Safe });
        }
        let mut free: Vec<Spot> = self.all(Known::Unknown).collect();
        for _ in 0..self.mines_left() {
            self.settle(free.swap_remove(dice.below(free.len())), Content::Mine);
        }
        let size = self.size();
        Ok(Layout::from_fn(size, |index| self.known(self.spot(size.cell(index))) == Known::Mine))
    }
}
