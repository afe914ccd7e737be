//! What the engine counts as a game goes. The measures are worked out from these.

use super::{Action, Game};
use crate::board::{Flood, Survey};

/// Clicks of each kind, wasted ones included once the game has begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ClickCounts {
    pub left: u32,
    pub right: u32,
    pub chord: u32,
}

impl ClickCounts {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BbbvCounts {
    pub bbbv: u32,
    pub solved: u32,
    pub openings: u32,
    pub islands: u32,
}

impl BbbvCounts {
    pub(crate) fn new(survey: &Survey, solved: usize) -> Self {
        Self {
            bbbv: survey.bbbv() as u32,
            solved: solved as u32,
            openings: survey.openings as u32,
            islands: survey.islands as u32,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counts {
    pub time_ms: u32,
    pub moves: usize,
    pub clicks: ClickCounts,
    pub effective: ClickCounts,
    /// The 3BV counts. `None` under the four-way flood, where 3BV is undefined.
    pub score: Option<BbbvCounts>,
}

impl Game {
    /// Whether 3BV, and all that rests on it, has a meaning in this game.
    pub(crate) fn has_bbbv(&self) -> bool {
        self.rules.flood == Flood::Eight
    }

    pub(crate) fn survey(&self) -> Option<Survey> {
        self.layout.as_deref().filter(|_| self.has_bbbv()).map(Survey::of)
    }

    /// The game's counts. Takes time in proportion to the board's area.
    pub(crate) fn counts(&self) -> Counts {
        let score =
            self.survey().map(|survey| BbbvCounts::new(&survey, survey.solved(self.view())));
        Counts {
            time_ms: self.time_ms,
            moves: self.moves,
            clicks: self.clicks,
            effective: self.effective_clicks(),
            score,
        }
    }
}
