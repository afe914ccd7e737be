//! All that a player can know of a board.

use super::{Shape, View};

/// A view, and the number of mines on its whole board. Some layout fits the two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    view: View,
    mines: usize,
}

impl Position {
    /// Before the first move.
    pub(crate) fn covered(shape: Shape) -> Self {
        Self { view: View::covered(shape.size), mines: shape.mines }
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    /// For the rules, whose moves keep a position possible, and for the solver's check.
    pub(crate) fn view_mut(&mut self) -> &mut View {
        &mut self.view
    }

    pub(crate) fn mines(&self) -> usize {
        self.mines
    }

    pub(crate) fn shape(&self) -> Shape {
        Shape { size: self.view.size(), mines: self.mines }
    }
}
