//! The verdict on one move.

use serde::{Deserialize, Serialize};

use crate::text::numbers::percent;

/// How a dig or chord looks, given only what the open numbers and the mine count showed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The first dig, for which there is nothing to go on.
    First,
    /// The move had no risk.
    Safe,
    /// A guess that was made when no cell was provably safe, or that was unavoidable.
    ForcedGuess,
    /// A guess that could have waited, since some cell was provably safe.
    NeedlessGuess,
    /// The move was certain to hit a mine.
    Blunder,
}

impl Verdict {
    /// What players call it, such as `forced guess`.
    pub fn label(self) -> &'static str {
        match self {
            Self::First => "first dig",
            Self::Safe => "safe",
            Self::ForcedGuess => "forced guess",
            Self::NeedlessGuess => "needless guess",
            Self::Blunder => "blunder",
        }
    }

    /// Whether the move could have hit a mine, the first dig apart.
    pub fn is_risky(self) -> bool {
        self > Self::Safe
    }
}

/// A verdict, and the figures behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The kind of move that it was.
    pub verdict: Verdict,
    /// The chance that the move would hit a mine; for a chord, any mine.
    pub risk: f64,
    /// The lowest such chance among all the covered cells.
    pub best_risk: f64,
    /// How many cells were provably safe. Counted only for a risky move.
    pub(crate) safe_cells: usize,
    /// False if the position was past the solver's budget, so that the risks are estimates.
    pub exact: bool,
    /// Whether it was a guess that no play elsewhere could ever have informed. Such a guess is
    /// forced, even while other cells are safe.
    pub unavoidable: bool,
    /// Whether it was a forced guess that clearly wins less often than the best one.
    pub(crate) poor: bool,
}

impl Judgement {
    /// Whether it was a mistake to take a risk, as some cell was provably safe.
    pub(crate) fn missed_a_safe_cell(&self) -> bool {
        self.verdict > Verdict::ForcedGuess && self.safe_cells > 0 && self.exact
    }

    /// Whether it was a forced guess with no cell safe, so that only the choice of guess mattered.
    pub(super) fn had_nothing_safe(&self) -> bool {
        self.verdict == Verdict::ForcedGuess && self.safe_cells == 0 && self.exact
    }

    /// Its verdict's label, or `poor guess`.
    pub(crate) fn label(&self) -> &'static str {
        if self.poor { "poor guess" } else { self.verdict.label() }
    }

    /// Whether it was an unavoidable guess, taken while there were still safe cells to dig.
    pub(crate) fn was_taken_early(&self) -> bool {
        self.unavoidable && self.safe_cells > 0
    }

    /// `Needless guess: 33% risk; 4 safe cells were available`.
    pub(crate) fn describe(&self) -> String {
        let label = self.label();
        format!("{}{}{}", label[..1].to_uppercase(), &label[1..], self.details())
    }

    pub(super) fn details(&self) -> String {
        let about = if self.exact { "" } else { "about " };
        let (risk, best) = (percent(self.risk), percent(self.best_risk));
        let alternative = match self.safe_cells {
            _ if self.was_taken_early() => "; unavoidable, so best taken early".to_owned(),
            0 if risk == best => String::new(),
            0 => format!("; the safest was {best}"),
            1 => "; 1 safe cell was available".to_owned(),
            cells => format!("; {cells} safe cells were available"),
        };
        match self.verdict {
            Verdict::First | Verdict::Safe => String::new(),
            Verdict::Blunder => format!(": a certain mine{alternative}"),
            _ => format!(": {about}{risk} risk{alternative}"),
        }
    }
}
