//! The solver's answer for a whole board.

use super::{CellKnowledge, ESTIMATE_WORK, Estimate, Logic};
use crate::board::{Cell, Position, Sketch, View};
use crate::budget::Budget;
use crate::cancel::{Cancelled, NEVER};
use crate::error::Result;

/// The chance of a mine in each covered cell of a position.
#[derive(Clone, Debug)]
pub struct Odds {
    view: View,
    /// For every cell, in reading order.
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
    solve_unless(view, mines, NEVER)
}

impl Position {
    /// Fails if no layout fits the open numbers and the board's total of `mines`.
    pub fn new(view: View, mines: usize) -> Result<Self> {
        Ok(Self::checked(view, mines)?.0)
    }

    /// The position and its odds. Fails if no layout fits.
    pub(crate) fn checked(view: View, mines: usize) -> Result<(Self, Odds)> {
        let odds = solve(&view, mines)?;
        Ok((Self::unchecked(view, Some(mines)), odds))
    }

    pub(crate) fn odds(&self, cancelled: Cancelled) -> Result<Odds> {
        self.odds_within(&Budget::unlimited().unless(cancelled))
    }

    /// The odds, as a part of a larger job.
    pub(crate) fn odds_within(&self, budget: &Budget) -> Result<Odds> {
        odds_of(Logic::of_position(self), self.view(), budget)
    }

    /// Solves the position: all the certain cells, and the chances of the rest.
    pub(crate) fn solved(&self, budget: &Budget) -> Result<(Logic, Estimate)> {
        let mut logic = Logic::of_position(self);
        let estimate = logic.estimate(&budget.part(ESTIMATE_WORK))?;
        logic.learn(&estimate);
        Ok((logic, estimate))
    }
}

impl Sketch {
    /// Its position, margin included, and the odds of that. Fails if no layout fits.
    pub(crate) fn checked(&self, cancelled: Cancelled) -> Result<(Position, Odds)> {
        let position = Position::unchecked(self.with_margin()?, self.usable_mine_count());
        let odds = position.odds(cancelled)?;
        Ok((position, odds))
    }

    /// The odds of its own cells. Fails if no layout fits, and names a cell as the view counts it.
    pub(crate) fn odds(&self) -> Result<Odds> {
        let patch = self.patch();
        let position = Position::unchecked(self.with_margin()?, self.usable_mine_count());
        let mut logic = Logic::of_position(&position);
        let estimate =
            logic.estimate(&Budget::unlimited()).map_err(|impossible| impossible.within(patch))?;
        let odds = Odds::of(position.view(), &logic, &estimate);
        if patch.size == odds.view.size() {
            return Ok(odds);
        }
        let chances =
            patch.cells().map(|cell| odds.chances[odds.view.size().index(cell)]).collect();
        Ok(Odds { view: self.view.clone(), chances, exact: odds.exact })
    }
}

/// As [`solve`], but gives up once `cancelled` is true. It asks between tangles and between phases.
pub(super) fn solve_unless(view: &View, mines: usize, cancelled: Cancelled) -> Result<Odds> {
    odds_of(Logic::of(view, mines), view, &Budget::unlimited().unless(cancelled))
}

fn odds_of(mut logic: Logic, view: &View, budget: &Budget) -> Result<Odds> {
    let checkpoint = || budget.check_cancelled();
    checkpoint()?;
    let estimate = logic.estimate_with_checkpoints(&budget.part(ESTIMATE_WORK), &checkpoint)?;
    Ok(Odds::of(view, &logic, &estimate))
}

impl Odds {
    fn of(view: &View, logic: &Logic, estimate: &Estimate) -> Self {
        let size = view.size();
        let interior = estimate.interior.unwrap_or(0.0);
        let mut chances = Vec::with_capacity(size.area());
        size.cells().for_each(|cell| {
            chances.push(match logic.known(logic.spot(cell)) {
                CellKnowledge::Unknown => interior,
                CellKnowledge::Safe | CellKnowledge::Open => 0.0,
                CellKnowledge::Mine => 1.0,
            });
        });
        for &(spot, chance) in &estimate.frontier {
            chances[size.index(logic.cell(spot))] = chance;
        }
        Self { view: view.clone(), chances, exact: estimate.exact }
    }

    /// The chance that `cell` is a mine, or `None` if it is open or off the board.
    /// It is exactly 0 or 1 only for a certainty, never by rounding.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        let is_covered = !self.view.get(cell)?.is_dug();
        is_covered.then(|| self.chances[self.view.size().index(cell)])
    }

    /// The chance of each cell, row by row.
    pub(crate) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<f64>>> {
        let width = self.view.size().width();
        self.view.tiles().chunks(width).zip(self.chances.chunks(width)).map(|(tiles, chances)| {
            tiles.iter().zip(chances).map(|(tile, &chance)| (!tile.is_dug()).then_some(chance))
        })
    }

    /// The covered cells that are certainly safe, in reading order.
    pub fn safe(&self) -> impl Iterator<Item = Cell> + '_ {
        self.view.size().cells().filter(|&cell| self.chance(cell) == Some(0.0))
    }

    /// The covered cells that are certainly mines, in reading order.
    pub fn mined(&self) -> impl Iterator<Item = Cell> + '_ {
        self.view.size().cells().filter(|&cell| self.chance(cell) == Some(1.0))
    }

    /// False if the position was past the solver's budget. The certainties are then still true,
    /// but there may be more of them, and the other chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
