//! The figures by which players compare games.

use serde::{Deserialize, Serialize};

use super::{Action, Game};
use crate::board::{Flood, Survey};

/// Clicks of each kind, wasted ones included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chord: u32,
}

impl Clicks {
    pub(super) fn count(&mut self, action: Action) {
        match action {
            Action::Dig => self.left += 1,
            Action::Flag => self.right += 1,
            Action::Chord => self.chord += 1,
        }
    }

    pub(crate) fn total(self) -> u32 {
        self.left + self.right + self.chord
    }
}

/// A board's 3BV, and how much of it is cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub bbbv: u32,
    pub solved: u32,
    pub openings: u32,
    pub islands: u32,
}

impl Score {
    pub(crate) fn new(survey: &Survey, solved: usize) -> Self {
        Self {
            bbbv: survey.bbbv() as u32,
            solved: solved as u32,
            openings: survey.openings as u32,
            islands: survey.islands as u32,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Measures {
    pub time_ms: u32,
    pub clicks: Clicks,
    /// `None` under the four-way flood, where 3BV is undefined.
    pub score: Option<Score>,
}

impl Measures {
    /// Solved 3BV a second.
    pub(crate) fn speed(&self) -> Option<f64> {
        let score = self.score.filter(|_| self.time_ms > 0)?;
        Some(f64::from(score.solved) * 1000.0 / f64::from(self.time_ms))
    }

    /// Solved 3BV a click (IOE).
    pub(crate) fn efficiency(&self) -> Option<f64> {
        let score = self.score.filter(|_| self.clicks.total() > 0)?;
        Some(f64::from(score.solved) / f64::from(self.clicks.total()))
    }

    /// `96/212`.
    pub(crate) fn progress(&self) -> String {
        crate::number_text::or_dash(
            self.score.map(|score| format!("{}/{}", score.solved, score.bbbv)),
        )
    }
}

impl Game {
    pub(crate) fn survey(&self) -> Option<Survey> {
        self.layout.as_deref().filter(|_| self.rules.flood == Flood::Eight).map(Survey::of)
    }

    /// Takes time in proportion to the board's area.
    pub(crate) fn measures(&self) -> Measures {
        let score = self.survey().map(|survey| Score::new(&survey, survey.solved(&self.view)));
        Measures { time_ms: self.time_ms, clicks: self.clicks, score }
    }
}
