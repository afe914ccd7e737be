//! A position as a user enters it: perhaps only part of a board, and perhaps impossible.

use super::{Cell, Patch, Size, Tile, View};
use crate::error::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub view: View,
    /// The mines on the whole board, if known.
    pub mines: Option<usize>,
    pub open_edges: OpenEdges,
}

/// The edges of a view beyond which the board goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpenEdges {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

impl OpenEdges {
    pub(crate) const NONE: Self = Self { top: false, bottom: false, left: false, right: false };
    pub(crate) const ALL: Self = Self { top: true, bottom: true, left: true, right: true };
}

impl Sketch {
    /// The view is the whole board.
    pub(crate) fn whole(view: View, mines: Option<usize>) -> Self {
        Self { view, mines, open_edges: OpenEdges::NONE }
    }

    pub(crate) fn is_blank(&self) -> bool {
        !self.view.tiles().iter().any(|tile| tile.is_dug())
    }

    /// The mine count, unless the view is only part of the board.
    pub(crate) fn usable_mine_count(&self) -> Option<usize> {
        if self.open_edges == OpenEdges::NONE { self.mines } else { None }
    }

    /// Where the view lies in [`Self::with_margin`].
    pub(crate) fn patch(&self) -> Patch {
        let corner = Cell::new(self.open_edges.top.into(), self.open_edges.left.into());
        Patch { corner, size: self.view.size() }
    }

    /// The view, with a line of covered cells beyond each open edge. No number sees further.
    pub(crate) fn with_margin(&self) -> Result<View> {
        if self.open_edges == OpenEdges::NONE {
            return Ok(self.view.clone());
        }
        let (OpenEdges { top, bottom, left, right }, patch) = (self.open_edges, self.patch());
        let width = patch.size.width() + usize::from(left) + usize::from(right);
        let height = patch.size.height() + usize::from(top) + usize::from(bottom);
        let size = Size::new(width, height).map_err(|_| {
            Error::data(format_args!(
                "a board of {} is too large to go on beyond its edges",
                patch.size
            ))
        })?;
        let tile =
            |index| patch.index(size.cell(index)).map_or(Tile::Covered, |at| self.view.tiles()[at]);
        Ok(View::from_fn(size, tile))
    }
}
