//! How a player fared with each pattern, in one game or in many.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::waits::{LONGEST_THOUGHT_MS, wait_ms};
use crate::analysis::{Insight, Pattern};
use crate::replay::Move;

/// A move that was a guess or a blunder, though a cell was safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Miss {
    /// The move's number, from 1.
    pub step: usize,
    /// The easiest way to a safe cell.
    pub pattern: Option<Pattern>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PatternCounts {
    /// Moves that worked the pattern out.
    pub used: u32,
    total_ms: u64,
    /// Risks that were taken where this pattern was the easiest way to a safe cell.
    pub missed: u32,
}

impl PatternCounts {
    pub(crate) fn mean_ms(self) -> Option<u32> {
        self.total_ms.checked_div(self.used.into()).map(|ms| ms as u32)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PatternTally(pub BTreeMap<Pattern, PatternCounts>);

impl PatternTally {
    /// Counts the moves of one game from `first_step` on.
    pub(super) fn of(
        moves: &[Move],
        insights: &[Insight],
        misses: &[Miss],
        first_step: usize,
    ) -> Self {
        let mut table = Self::default();
        for step in first_step.max(2)..=insights.len() {
            if let Some(pattern) = insights[step - 1].worked_out {
                let total_ms = wait_ms(moves, step).min(LONGEST_THOUGHT_MS).into();
                table.add(pattern, PatternCounts { used: 1, total_ms, missed: 0 });
            }
        }
        let own_misses = misses.iter().filter(|miss| miss.step >= first_step);
        for pattern in own_misses.filter_map(|miss| miss.pattern) {
            table.add(pattern, PatternCounts { missed: 1, ..PatternCounts::default() });
        }
        table
    }

    fn add(&mut self, pattern: Pattern, more: PatternCounts) {
        let tally = self.0.entry(pattern).or_default();
        tally.used += more.used;
        tally.total_ms += more.total_ms;
        tally.missed += more.missed;
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (&pattern, &tally) in &other.0 {
            self.add(pattern, tally);
        }
    }
}
