//! The solver's numbering of cells. It puts a border around the board, so that no rule has to
//! check for an edge.

use super::neighbour_set::{NEIGHBOURS, NeighbourDirection};
use super::window::{NEAR, Place, RADIUS};
use crate::board::{Cell, Size};

/// A cell's position, in reading order, on the board with its border.
pub(crate) type Spot = usize;

/// The farthest that a rule looks. The border after one row is also the one before the next.
const BORDER: usize = NEAR;

#[derive(Clone, Copy, Debug)]
pub(super) struct Spots {
    pub size: Size,
    /// The index distance from a spot to the one below it.
    pub stride: usize,
    /// The index distances from a spot's top left neighbour to its neighbour in each direction.
    steps: [usize; NEIGHBOURS],
}

impl Spots {
    pub(super) fn new(size: Size) -> Self {
        let stride = size.width() + BORDER;
        let (above, beside, below) = (0, stride, 2 * stride);
        let steps = [above, above + 1, above + 2, beside, beside + 2, below, below + 1, below + 2];
        Self { size, stride, steps }
    }

    /// One more than the last spot.
    pub(super) fn count(&self) -> usize {
        self.stride * (self.size.height() + 2 * BORDER) + BORDER
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        (usize::from(cell.row) + BORDER) * self.stride + usize::from(cell.col) + BORDER
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        // Division is faster in 32 bits.
        let offset = (spot - self.spot(Cell::new(0, 0))) as u32;
        let stride = self.stride as u32;
        Cell::new((offset / stride) as u16, (offset % stride) as u16)
    }

    pub(super) fn neighbour(&self, spot: Spot, direction: NeighbourDirection) -> Spot {
        self.top_left_of(spot) + self.steps[direction.index()]
    }

    pub(super) fn around(&self, spot: Spot) -> [Spot; NEIGHBOURS] {
        self.steps.map(|step| self.top_left_of(spot) + step)
    }

    /// The spot at `place` in the window around `centre`.
    pub(super) fn in_window(&self, centre: Spot, place: Place) -> Spot {
        centre + place.row * self.stride + place.col - RADIUS * self.stride - RADIUS
    }

    fn top_left_of(&self, spot: Spot) -> Spot {
        spot - self.stride - 1
    }
}
