//! How a player fared with each pattern, in one game or in many.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::mistakes::Mistakes;
use super::waits::{LONGEST_THOUGHT_MS, wait_ms};
use crate::analysis::{Pattern, Review, insights};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::replay::Replay;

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
    pub(crate) fn of(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        let timeline = replay.timeline();
        let review = Review::of(replay, cancelled)?;
        let insights = insights(replay, &review, cancelled)?;
        // The moves before a branch belong to the game that it came from.
        let first_own = replay.header.origin.branch.map_or(0, |branch| branch.step as usize) + 1;
        let mut table = Self::default();
        for step in first_own.max(2)..=insights.len() {
            if let Some(pattern) = insights[step - 1].worked_out {
                let total_ms = wait_ms(timeline.moves(), step).min(LONGEST_THOUGHT_MS).into();
                table.add(pattern, PatternCounts { used: 1, total_ms, missed: 0 });
            }
        }
        let mut mistakes = Mistakes::new(&review, timeline, cancelled);
        for step in mistakes.misses() {
            if step >= first_own
                && let Some(pattern) = mistakes.easiest_way(step)?
            {
                table.add(pattern, PatternCounts { missed: 1, ..PatternCounts::default() });
            }
        }
        Ok(table)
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
