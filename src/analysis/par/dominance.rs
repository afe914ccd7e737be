//! A quick filter for which states could dominate another. Most of the sweep's time goes here, so
//! states are stored as one bit per feature, and one operation tests a whole batch.

use super::bits::for_each_place;
use super::schedule::Reach;
use crate::solver::set_bits;

/// A bit for each state of a batch.
type Members = u64;
const BATCH: usize = Members::BITS as usize;
/// Leads are capped at this, so a few dominated states survive.
const LONGEST_LEAD: usize = 3;

/// What the test needs of a state.
#[derive(Clone, Copy)]
pub(super) struct StateSummary<'a> {
    pub cost: i32,
    pub assets: u64,
    pub chains: &'a [Reach],
}

struct Batch {
    /// For each lead, the states that cost at least that much less than the last one tested.
    leading_by: [Members; LONGEST_LEAD + 1],
    with_asset: [Members; u64::BITS as usize],
    /// For each count, the states that have more chains than that.
    with_more_chains: [Members; u64::BITS as usize],
    reaching: [Members; Reach::BITS as usize],
}

/// The states that are kept. They are tested and added in the order of their costs.
#[derive(Default)]
pub(super) struct Rivals {
    batches: Vec<Batch>,
    len: usize,
    cost: i32,
    /// How many batches have been looked at.
    pub looks: usize,
}

/// Takes a click from the lead of all but those in `spared`.
fn charge(leading_by: &mut [Members; LONGEST_LEAD + 1], spared: Members) {
    for lead in 0..LONGEST_LEAD {
        leading_by[lead] = leading_by[lead] & spared | leading_by[lead + 1];
    }
    leading_by[LONGEST_LEAD] &= spared;
}

impl Rivals {
    pub(super) fn clear(&mut self) {
        self.batches.clear();
        self.len = 0;
    }

    /// Adds the state that was last tested.
    pub(super) fn push(&mut self, rival: StateSummary) {
        if self.len.is_multiple_of(BATCH) {
            self.batches.push(Batch {
                leading_by: [0; LONGEST_LEAD + 1],
                with_asset: [0; u64::BITS as usize],
                with_more_chains: [0; u64::BITS as usize],
                reaching: [0; Reach::BITS as usize],
            });
        }
        let batch = &mut self.batches[self.len / BATCH];
        let member = 1 << (self.len % BATCH);
        batch.leading_by[0] |= member;
        for asset in set_bits(rival.assets) {
            batch.with_asset[asset] |= member;
        }
        for (&chain, with_more) in rival.chains.iter().zip(&mut batch.with_more_chains) {
            *with_more |= member;
            for_each_place(chain, |place| batch.reaching[place] |= member);
        }
        self.len += 1;
    }

    fn raise_cost_to(&mut self, cost: i32) {
        for _ in self.cost..cost {
            for batch in &mut self.batches {
                batch.leading_by.copy_within(..LONGEST_LEAD, 1);
            }
        }
        self.cost = cost;
    }

    /// Whether `beats` holds for any rival, by its place. Only those are asked that could beat
    /// `state`, and that lead it by at least the assets that they lack.
    pub(super) fn any(&mut self, state: StateSummary, beats: impl Fn(usize) -> bool) -> bool {
        self.raise_cost_to(state.cost);
        for (number, batch) in self.batches.iter().enumerate() {
            self.looks += 1;
            let mut leading_by = batch.leading_by;
            for asset in set_bits(state.assets) {
                charge(&mut leading_by, batch.with_asset[asset]);
            }
            if leading_by[0] == 0 {
                continue;
            }
            // A chain costs a rival a click if it lacks some of that reach, or has no chain left to
            // match it. It may be the same click, so the two are counted apart.
            let mut by_count = leading_by;
            for (&chain, &with_more) in state.chains.iter().zip(&batch.with_more_chains) {
                let mut reaching_all = Members::MAX;
                for_each_place(chain, |place| reaching_all &= batch.reaching[place]);
                charge(&mut leading_by, reaching_all);
                charge(&mut by_count, with_more);
            }
            if set_bits(leading_by[0] & by_count[0]).any(|member| beats(number * BATCH + member)) {
                return true;
            }
        }
        false
    }
}
