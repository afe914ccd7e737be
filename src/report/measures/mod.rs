//! One game's value for every row of the table of measures.

mod table;

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::game::Counts;
use crate::number_text::{or_dash, rate, seconds, share};
use crate::replay::Replay;
pub use table::Measure;
use table::{Better, MEASURES, MeasureRow, ROWS, Shown, Source, Unit};

impl Measure {
    /// Every measure that this release knows.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        MEASURES.iter().copied()
    }

    /// Its field in the program's JSON, such as `bbbv_per_second`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// What players call it, such as `3BV/s`.
    pub fn label(self) -> &'static str {
        self.row().label
    }

    pub(crate) fn row(self) -> &'static MeasureRow {
        &ROWS[self as usize]
    }

    /// Those that the panel beside a board shows.
    pub(crate) fn in_panel() -> impl Iterator<Item = Self> {
        Self::all().filter(|measure| !matches!(measure.row().shown, Shown::InPassing))
    }

    /// Those by which one game is better than another.
    pub(crate) fn comparable() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|measure| measure.row().better.is_some())
    }

    /// Puts the better game first, and one without a value last.
    pub(crate) fn compare(self, a: &Measures, b: &Measures) -> Ordering {
        match (a.get(self), b.get(self), self.row().better) {
            (Some(a), Some(b), Some(Better::Higher)) => b.total_cmp(&a),
            (Some(a), Some(b), _) => a.total_cmp(&b),
            (a, b, _) => a.is_none().cmp(&b.is_none()),
        }
    }
}

/// A game's value for each [`Measure`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measures {
    /// By row of the table. A formula keeps nothing here.
    pub(super) counted: Counted,
}

/// Apart from [`Measures`], so that the index's encoding is no part of the crate's interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counted([Option<u32>; ROWS.len()]);

impl Measures {
    /// The measures of `replay` as far as `counts` go, which may be short of its end.
    pub(crate) fn at(replay: &Replay, counts: &Counts) -> Self {
        let count = |row: usize| match ROWS[row].source {
            Source::Game(compute) => compute(replay, counts),
            Source::Formula(_) => None,
        };
        Self { counted: Counted(std::array::from_fn(count)) }
    }

    /// `None` where it is undefined, such as a speed at time 0.
    pub fn get(&self, measure: Measure) -> Option<f64> {
        match measure.row().source {
            Source::Game(_) => self.counted.0[measure as usize].map(f64::from),
            Source::Formula(compute) => compute(self),
        }
    }

    /// The value as the program shows it, such as `47.21` or `96/212`, or a dash.
    pub fn text(&self, measure: Measure) -> String {
        let value = self.get(measure);
        match measure.row().unit {
            Unit::Count => or_dash(value),
            Unit::CountOutOf(whole) => {
                or_dash(value.map(|part| format!("{part}/{}", self.text(whole))))
            }
            Unit::Milliseconds => or_dash(value.map(|ms| seconds(ms as u32))),
            Unit::PerSecond => rate(value),
            Unit::Ratio => share(value),
        }
    }

    /// The value for a line of its own.
    pub(crate) fn long_text(&self, measure: Measure) -> String {
        let at_length = match measure.row().shown {
            Shown::PanelAndAtLength(describe) => describe(self),
            Shown::Panel | Shown::InPassing => None,
        };
        at_length.unwrap_or_else(|| self.text(measure))
    }

    /// The label and the text of each measure in the panel.
    pub(crate) fn panel(&self) -> impl Iterator<Item = (&'static str, String)> {
        Measure::in_panel().map(|measure| (measure.label(), self.text(measure)))
    }

    /// Whole numbers stay whole.
    pub(crate) fn json(&self, measure: Measure) -> serde_json::Value {
        match measure.row().source {
            Source::Game(_) => self.counted.0[measure as usize].into(),
            Source::Formula(compute) => compute(self).into(),
        }
    }

    /// These measures, less all that would tell a player something of the layout.
    pub(crate) fn keeping_the_board_secret(&self) -> Self {
        let kept = |row: usize| self.counted.0[row].filter(|_| !ROWS[row].gives_board_away);
        Self { counted: Counted(std::array::from_fn(kept)) }
    }

    pub(crate) fn time_ms(&self) -> u32 {
        self.counted.0[Measure::Time as usize].unwrap_or(0)
    }
}

impl Replay {
    /// The game's 3BV, speed, clicks and other measures, after its last event.
    ///
    /// ```
    /// use minetape::{Action, Cell, Measure, Replay};
    ///
    /// let mut game = Replay::new("..*..".parse()?);
    /// game.play(0, Action::Dig, Cell::new(0, 0))?;
    /// game.play(500, Action::Dig, Cell::new(0, 4))?;
    /// assert_eq!(game.measures().get(Measure::Bbbv), Some(2.0));
    /// assert_eq!(game.measures().text(Measure::BbbvPerSecond), "4.00");
    /// # Ok::<(), minetape::Error>(())
    /// ```
    pub fn measures(&self) -> Measures {
        Measures::at(self, &self.game().counts())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::Dig;
    use crate::testing::played;

    #[test]
    fn rates_are_undefined_where_they_would_divide_by_zero() {
        assert_eq!(played("..", &[]).measures().get(Measure::Efficiency), None);
        let measures = played("..", &[(Dig, 0, 0)]).measures();
        assert_eq!(
            [Measure::BbbvPerSecond, Measure::Efficiency].map(|rate| measures.get(rate)),
            [None, Some(1.0)]
        );
    }

    #[test]
    fn a_secret_board_hides_exactly_the_measures_that_the_table_names() {
        let secret =
            played("..*..*.", &[(Dig, 0, 0), (Dig, 0, 3)]).measures().keeping_the_board_secret();
        for measure in Measure::all() {
            assert_eq!(
                secret.get(measure).is_none(),
                measure.row().gives_board_away,
                "{measure:?}"
            );
        }
    }

    #[test]
    fn the_manual_defines_every_measure() {
        let manual = include_str!("../../../docs/rules.md");
        for measure in Measure::all() {
            assert!(
                manual.contains(&format!("`{}`", measure.name())),
                "docs/rules.md lacks {measure:?}"
            );
        }
    }
}
