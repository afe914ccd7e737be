//! A report whose rows are made as they are read, for a game that may have millions of flags.

use super::clicks::{accounts, clicks_gaining};
use super::stalls::{PassedStall, passed_stalls};
use super::{Account, MoveRow};
use crate::analysis::{Insight, Review, insights};
use crate::cancel::NEVER;
use crate::error::Result;
use crate::replay::{Clearings, Replay};

/// It says what [`Replay::weighed_report`] does, in a small part of the memory.
pub(crate) struct StreamedReport<'a> {
    replay: &'a Replay,
    pub review: Review,
    pub accounts: [(Account, usize); Account::ALL.len()],
    insights: Vec<Insight>,
    clearings: Option<Clearings>,
    stalls: Vec<PassedStall>,
}

impl<'a> StreamedReport<'a> {
    pub(crate) fn of(replay: &'a Replay) -> Result<Self> {
        let clearings = Clearings::of(replay);
        let accounts =
            accounts(&clicks_gaining(replay, |step| Some(clearings.as_ref()?.gained_by(step))));
        let mut review = Review::of(replay, NEVER)?;
        let insights = insights(replay, &review, NEVER)?;
        review.weigh_guesses(replay, NEVER)?;
        Ok(Self { replay, review, accounts, insights, clearings, stalls: passed_stalls(replay) })
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = MoveRow> + '_ {
        let mut last_ms = None;
        self.replay.playthrough().map(move |(step, made)| MoveRow {
            step,
            time_ms: made.time_ms,
            action: made.action,
            cell: made.cell,
            judgement: self.review.at(step),
            pattern: self.insights[step - 1].pattern,
            wait_ms: last_ms.replace(made.time_ms).map_or(0, |last_ms| made.time_ms - last_ms),
            bbbv_gained: self.clearings.as_ref().map(|clearings| clearings.gained_by(step)),
            assisted: made.assisted,
        })
    }

    pub(crate) fn stall_at(&self, step: usize) -> Option<PassedStall> {
        self.stalls.iter().copied().find(|stall| stall.step == step)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_replay, seeded};

    proptest! {
        #![proptest_config(seeded(12))]
        #[test]
        fn it_says_what_the_whole_report_does(game in any_replay()) {
            let (streamed, whole) = (StreamedReport::of(&game).unwrap(), game.weighed_report().unwrap());
            prop_assert_eq!(Vec::from_iter(streamed.moves()), Vec::from_iter(whole.moves()));
            prop_assert_eq!(streamed.accounts, whole.accounts());
        }
    }
}
