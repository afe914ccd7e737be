//! All that a player can know of a board.

use super::{Shape, View};

/// The share of cells taken for mines where their number is unknown. It is about Expert's.
pub(crate) const ASSUMED_DENSITY: f64 = 0.2;

/// A view, and the number of mines on its whole board. Some layout fits the two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    view: View,
    /// Only a [`super::Sketch`] gives a position without it.
    mines: Option<usize>,
}

impl Position {
    /// Before the first move.
    pub(crate) fn covered(shape: Shape) -> Self {
        Self { view: View::covered(shape.size), mines: Some(shape.mines) }
    }

    /// For the solver, which then checks it.
    pub(crate) fn unchecked(view: View, mines: Option<usize>) -> Self {
        Self { view, mines }
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// For the rules, whose moves keep a position possible, and for the solver's check.
    pub(crate) fn view_mut(&mut self) -> &mut View {
        &mut self.view
    }

    /// The mines on the whole board, flagged or not.
    pub fn mines(&self) -> usize {
        self.mines.unwrap_or_else(|| (self.view.size().area() as f64 * ASSUMED_DENSITY) as usize)
    }

    /// `None` if [`Self::mines`] is only assumed, so that nothing may be concluded from it.
    pub(crate) fn mine_count(&self) -> Option<usize> {
        self.mines
    }
}
