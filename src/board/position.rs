//! All that a player can know of a board.

use super::{Shape, View};

/// The share of cells taken for mines where their number is unknown. It is about Expert's.
pub(crate) const ASSUMED_DENSITY: f64 = 0.2;

/// A view, and the number of mines on its whole board. Some layout fits the two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    view: View,
    /// The total mine count. `None` only for a position from a [`super::Sketch`].
    mines: Option<usize>,
}

impl Position {
    /// The position before the first move.
    pub(crate) fn covered(shape: Shape) -> Self {
        Self { view: View::covered(shape.size), mines: Some(shape.mines) }
    }

    /// Creates a position that may be impossible. The solver must then check it.
    pub(crate) fn unchecked(view: View, mines: Option<usize>) -> Self {
        Self { view, mines }
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The view, for changes that keep the position possible, and for the solver's check.
    pub(crate) fn view_mut(&mut self) -> &mut View {
        &mut self.view
    }

    /// The mines on the whole board, flagged or not.
    pub fn mines(&self) -> usize {
        self.mines.unwrap_or_else(|| (self.view.size().area() as f64 * ASSUMED_DENSITY) as usize)
    }

    /// The mine count, or `None` if [`Self::mines`] is only assumed and so proves nothing.
    pub(crate) fn mine_count(&self) -> Option<usize> {
        self.mines
    }
}
