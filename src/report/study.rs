//! What one game says of its player: the patterns that they used, and the safe cells that they missed.

use serde::{Deserialize, Serialize};

use super::{PatternTally, Report};
use crate::analysis::{Advice, Pattern};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::replay::Replay;

/// Mistakes in a row tend to be the same mistake, so only the last few of a game are kept.
const MISSES_KEPT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Study {
    pub patterns: PatternTally,
    /// The last first.
    pub misses: Vec<Miss>,
}

/// A step after which the player guessed or blundered, though a cell was safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Miss {
    pub step: usize,
    /// The easiest way to a safe cell.
    pub pattern: Option<Pattern>,
}

impl Study {
    pub(crate) fn of(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        let (report, mut timeline) = (Report::of(replay, cancelled)?, replay.timeline());
        let mut study = Self::default();
        // The moves before a branch belong to the game that it came from.
        let first_own = replay.header.origin.branch.map_or(0, |branch| branch.step as usize) + 1;
        for step in first_own.max(2)..=report.moves.len() {
            if let Some(pattern) = report.insights[step - 1].worked_out {
                study.patterns.note_use(pattern, report.wait_ms(step));
            } else if report.review.at(step).is_some_and(|judged| judged.missed_a_safe_cell()) {
                timeline.seek(step - 1);
                let near = report.moves[step - 1].cell;
                let pattern = Advice::what_to_play(timeline.position(), near, cancelled)?.pattern();
                pattern.into_iter().for_each(|pattern| study.patterns.note_miss(pattern));
                study.misses.insert(0, Miss { step: step - 1, pattern });
                study.misses.truncate(MISSES_KEPT);
            }
        }
        Ok(study)
    }
}
