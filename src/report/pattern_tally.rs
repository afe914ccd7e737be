//! How a player fared with each pattern, in one game or in many.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::analysis::Pattern;

/// A longer wait is a break, and not thought. A miss costs this much too, in ranking patterns.
const LONGEST_WAIT_MS: u32 = 10_000;
/// A pattern that came up less often is the weakest only if all did.
const FEWEST_TO_JUDGE: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tally {
    /// Moves that worked the pattern out.
    pub used: u32,
    total_ms: u64,
    /// Risks that were taken where this pattern was the easiest way to a safe cell.
    pub missed: u32,
}

impl Tally {
    pub(crate) fn mean_ms(self) -> Option<u32> {
        self.total_ms.checked_div(self.used.into()).map(|ms| ms as u32)
    }

    pub(crate) fn miss_rate(self) -> f64 {
        f64::from(self.missed) / f64::from(self.used + self.missed)
    }

    fn cost_ms(self) -> u64 {
        (self.total_ms + u64::from(self.missed) * u64::from(LONGEST_WAIT_MS))
            / u64::from(self.used + self.missed).max(1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PatternTally(pub BTreeMap<Pattern, Tally>);

impl PatternTally {
    pub(super) fn note_use(&mut self, pattern: Pattern, wait_ms: u32) {
        let total_ms = wait_ms.min(LONGEST_WAIT_MS).into();
        self.add(pattern, Tally { used: 1, total_ms, missed: 0 });
    }

    pub(super) fn note_miss(&mut self, pattern: Pattern) {
        self.add(pattern, Tally { missed: 1, ..Tally::default() });
    }

    fn add(&mut self, pattern: Pattern, more: Tally) {
        let tally = self.0.entry(pattern).or_default();
        *tally = Tally {
            used: tally.used + more.used,
            total_ms: tally.total_ms + more.total_ms,
            missed: tally.missed + more.missed,
        };
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&pattern, &tally)| self.add(pattern, tally));
    }

    /// The pattern that costs most each time that it comes up. Chains and the mine count are slow
    /// for everyone, so they come last.
    pub(crate) fn weakest(&self) -> Option<Pattern> {
        let rank = |(pattern, tally): &(&Pattern, &Tally)| {
            (
                tally.used + tally.missed >= FEWEST_TO_JUDGE,
                pattern.grade() < Pattern::HIGHEST_GRADE,
                tally.cost_ms(),
            )
        };
        self.0.iter().max_by_key(rank).map(|(&pattern, _)| pattern)
    }
}
