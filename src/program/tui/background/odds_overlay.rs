//! The chance of a mine in every cell, as it is drawn over a board.

use std::collections::BTreeSet;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::analysis::unavoidable_cells;
use crate::board::{Cell, Position, View};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::program::render::{Mark, Risk};
use crate::program::tui::theme::Theme;
use crate::solver::Odds;
use crate::text::numbers::{percent, whole_percent};

pub(crate) struct OddsOverlay {
    pub odds: Odds,
    /// The chance in the cells that touch no number.
    elsewhere: Option<f64>,
    unavoidable: BTreeSet<Cell>,
}

/// Whether a cell has only the board's background chance, which would hide the rest if drawn.
fn is_plain(view: &View, cell: Cell, chance: f64) -> bool {
    chance > 0.0 && chance < 1.0 && !view.touches_a_number(cell)
}

/// A line of a legend: a sign, and what it stands for.
pub(crate) fn legend_line(
    (sign, style): (char, Style),
    text: String,
    theme: Theme,
) -> Line<'static> {
    Line::from(vec![Span::styled(format!("{sign} "), style), Span::styled(text, theme.dim())])
}

impl OddsOverlay {
    pub(crate) fn of(position: &Position, cancelled: Cancelled) -> Result<Self> {
        let (odds, view) = (position.odds(cancelled)?, position.view());
        let plain_chance = |cell| odds.chance(cell).filter(|&chance| is_plain(view, cell, chance));
        let elsewhere = view.size().cells().find_map(plain_chance);
        Ok(Self { odds, elsewhere, unavoidable: unavoidable_cells(position, cancelled)? })
    }

    pub(crate) fn mark(&self, view: &View, cell: Cell) -> Option<Mark> {
        let chance = self.odds.chance(cell)?;
        if self.unavoidable.contains(&cell) {
            return Some(Mark::Unavoidable(whole_percent(chance)));
        }
        (!is_plain(view, cell, chance)).then(|| Mark::Odds(Risk::of(chance)))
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

    pub(crate) fn legend(&self, theme: Theme) -> Vec<Line<'static>> {
        let risk = if self.odds.is_exact() { "risk in %" } else { "rough risk in %" };
        let elsewhere = self.elsewhere.map(|chance| format!("elsewhere {}", percent(chance)));
        let signs = [
            legend_line(('✓', theme.good()), "safe".into(), theme),
            legend_line(('•', theme.strong()), "mine".into(), theme),
        ];
        let words = [risk.to_owned()].into_iter().chain(elsewhere);
        let unavoidable = (!self.unavoidable.is_empty())
            .then(|| legend_line(('=', theme.accent()), "pure chance".into(), theme));
        signs
            .into_iter()
            .chain(unavoidable)
            .chain(words.map(|text| Line::styled(text, theme.dim())))
            .collect()
    }
}
