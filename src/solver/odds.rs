//! The solver's answer for a whole board.

use super::{Effort, Known, Logic};
use crate::board::{Cell, Size, Tile, View};
use crate::error::Result;

/// The chance of a mine in each covered cell of a position.
#[derive(Clone, Debug)]
pub struct Odds {
    size: Size,
    /// NaN where a cell is open.
    chances: Vec<f64>,
    exact: bool,
}

/// Works out the odds from the open numbers and the board's total of `mines`. Flags are ignored.
///
/// Fails if no layout fits. Work and memory are bounded; see [`Odds::is_exact`].
///
/// ```
/// use minetape::{Cell, solve};
///
/// let odds = solve(&"121\n###\n###".parse()?, 3)?;
/// assert_eq!(odds.safe().collect::<Vec<_>>(), [Cell::new(1, 1)]);
/// assert_eq!(odds.chance(Cell::new(2, 0)), Some(1.0 / 3.0));
/// # Ok::<(), minetape::Error>(())
/// ```
pub fn solve(view: &View, mines: usize) -> Result<Odds> {
    let size = view.size();
    let mut logic = Logic::of(view, mines);
    let estimate = logic.estimate(Effort::FULL)?;
    let interior = estimate.interior.unwrap_or(0.0);
    let mut chances = Vec::with_capacity(size.area());
    size.cells().for_each(|cell| {
        chances.push(match logic.known(logic.spot(cell)) {
            Known::Unknown => interior,
            Known::Safe => 0.0,
            Known::Mine if view.tile(cell) != Tile::Exploded => 1.0,
            Known::Mine | Known::Open => f64::NAN,
        });
    });
    for &(spot, chance) in &estimate.frontier {
        chances[size.index(logic.cell(spot))] = chance;
    }
    Ok(Odds { size, chances, exact: estimate.exact })
}

impl Odds {
    /// The chance that `cell` is a mine, or `None` if it is open or off the board.
    /// It is exactly 0 or 1 only for a certainty, never by rounding.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.size
            .contains(cell)
            .then(|| self.chances[self.size.index(cell)])
            .filter(|chance| !chance.is_nan())
    }

    /// The covered cells that are certainly safe, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size.cells().filter(|&cell| self.chance(cell) == Some(0.0))
    }

    /// The covered cells that are certainly mines, in reading order.
    pub fn mined(&self) -> impl Iterator<Item = Cell> + '_ {
        self.size.cells().filter(|&cell| self.chance(cell) == Some(1.0))
    }

    /// False if the position was past the solver's budget. The certainties are then still true,
    /// but there may be more of them, and the other chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
