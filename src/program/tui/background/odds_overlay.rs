//! The chance of a mine in every cell, as it is drawn over a board.

use std::collections::BTreeSet;

use crate::analysis::unavoidable_cells;
use crate::board::{Cell, Position, View};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::program::render::{Mark, Risk};
use crate::solver::Odds;
use crate::text::numbers::{percent, whole_percent};

/// How many of the safest guesses have their figure on the smallest tiles too.
const FIGURES: usize = 3;

pub(crate) struct OddsOverlay {
    pub odds: Odds,
    /// The chance in the cells that touch no number.
    pub elsewhere: Option<f64>,
    unavoidable: BTreeSet<Cell>,
    safest: Vec<Cell>,
    /// Each mark that some cell has, once, for the key.
    pub marks: Vec<Mark>,
}

/// Whether a cell has only the board's background chance, which would hide the rest if drawn.
fn is_plain(view: &View, cell: Cell, chance: f64) -> bool {
    chance > 0.0 && chance < 1.0 && !view.touches_a_number(cell)
}

/// The safest guesses that touch a number. No two are side by side, where figures would run together.
fn safest(view: &View, odds: &Odds) -> Vec<Cell> {
    let mut guesses: Vec<(f64, Cell)> = view
        .size()
        .cells()
        .filter_map(|cell| Some((odds.chance(cell)?, cell)))
        .filter(|&(chance, cell)| chance > 0.0 && chance < 1.0 && view.touches_a_number(cell))
        .collect();
    guesses.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mut chosen: Vec<Cell> = Vec::new();
    for (_, cell) in guesses.into_iter().take(FIGURES) {
        if !chosen.iter().any(|other| other.row == cell.row && other.col.abs_diff(cell.col) == 1) {
            chosen.push(cell);
        }
    }
    chosen
}

impl OddsOverlay {
    pub(crate) fn of(position: &Position, cancelled: Cancelled) -> Result<Self> {
        let (odds, view) = (position.odds(cancelled)?, position.view());
        let plain_chance = |cell| odds.chance(cell).filter(|&chance| is_plain(view, cell, chance));
        let elsewhere = view.size().cells().find_map(plain_chance);
        let safest = safest(view, &odds);
        let unavoidable = unavoidable_cells(position, cancelled)?;
        let mut overlay = Self { odds, elsewhere, safest, unavoidable, marks: Vec::new() };
        for cell in view.size().cells() {
            let mark = overlay.mark(view, cell).filter(|mark| !overlay.marks.contains(mark));
            overlay.marks.extend(mark);
        }
        Ok(overlay)
    }

    pub(crate) fn mark(&self, view: &View, cell: Cell) -> Option<Mark> {
        let chance = self.odds.chance(cell)?;
        if self.unavoidable.contains(&cell) {
            return Some(Mark::Unavoidable(whole_percent(chance)));
        }
        (!is_plain(view, cell, chance)).then(|| match Risk::of(chance) {
            Risk::Percent(percent) if !self.safest.contains(&cell) => Mark::Shade(percent),
            risk => Mark::Odds(risk),
        })
    }

    pub(crate) fn remark(&self, cell: Cell) -> Option<String> {
        Some(match self.odds.chance(cell)? {
            0.0 => "safe".to_owned(),
            1.0 => "a mine".to_owned(),
            chance if self.unavoidable.contains(&cell) => {
                format!("{}, pure chance", percent(chance))
            }
            chance => format!("{} risk", percent(chance)),
        })
    }
}
