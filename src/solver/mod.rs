//! Deductions, probabilities and no-guess layouts. The solver sees only what a player sees.
//!
//! docs/solver.md explains the method.

mod combine;
mod estimate;
mod frontier;
mod graph;
mod group_order;
mod logic;
mod no_guess;
mod odds;
#[cfg(test)]
mod tests;
mod weight;

pub(crate) use estimate::{Effort, Estimate};
pub(crate) use logic::{Content, Impossible, Known, Logic, Spot};
pub(crate) use no_guess::deal_no_guess;
pub use odds::{Odds, solve};
