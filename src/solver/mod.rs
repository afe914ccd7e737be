//! Deductions, probabilities and no-guess layouts. The solver sees only what a player sees.
//!
//! docs/solver.md explains the method.

mod bits;
mod cell_outcomes;
mod clash;
mod combine;
mod draw;
mod estimate;
mod frontier;
mod grade;
mod graph;
mod group_order;
mod impossible;
mod logic;
mod neighbour_set;
mod no_guess;
mod odds;
mod pair_rule;
mod spots;
#[cfg(test)]
mod tests;
mod weight;
mod window;

pub(crate) use bits::set_bits;
pub(crate) use clash::clashing_numbers;
pub(crate) use draw::DrawError;
pub(crate) use estimate::{ESTIMATE_WORK, Estimate};
pub(crate) use grade::{Depth, Stalls, check_gradable, deal_graded, is_gradable};
pub(crate) use impossible::Impossible;
pub(crate) use logic::{CellKnowledge, Content, Logic};
pub(crate) use no_guess::deal_no_guess;
pub use odds::{Odds, solve};
pub(crate) use spots::Spot;
pub(crate) use weight::pick;
