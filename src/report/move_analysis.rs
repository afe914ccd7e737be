//! What a report says of each move.

use super::stalls::{PassedStall, passed_stalls};
use crate::analysis::{Insight, Judgement, Pattern, Review, insights};
use crate::board::Cell;
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::game::Action;
use crate::replay::{BbbvClearSteps, Move, Replay};

/// All that is known of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveRow {
    /// Its number, from 1.
    pub step: usize,
    /// The game's clock, in milliseconds.
    pub time_ms: u32,
    /// What was done.
    pub action: Action,
    /// Where it was done.
    pub cell: Cell,
    /// What the player could have known of it. `None` for a flag, which risks nothing.
    pub judgement: Option<Judgement>,
    /// The hardest pattern that it took to see that the move was safe, if it was.
    pub pattern: Option<Pattern>,
    /// The time since the move before, in milliseconds.
    pub wait_ms: u32,
    /// How much 3BV it cleared. `None` under the four-way flood.
    pub bbbv_gained: Option<u32>,
    /// Whether an assist made the move, and not the player.
    pub assisted: bool,
}

/// The part of a [`Report`](super::Report) that makes its rows. It keeps only a few bytes for each
/// flag, so with it the rows of a game of millions of moves can be written as its log is walked.
#[derive(Clone, Debug)]
pub(crate) struct MoveAnalysis {
    pub review: Review,
    pub(super) insights: Vec<Insight>,
    pub(super) stalls: Vec<PassedStall>,
    clearings: Option<BbbvClearSteps>,
}

impl MoveAnalysis {
    /// Analyses each move of `replay`. `clearings` must be that game's.
    pub(crate) fn of(
        replay: &Replay,
        clearings: Option<BbbvClearSteps>,
        cancelled: Cancelled,
    ) -> Result<Self> {
        let review = Review::of(replay, cancelled)?;
        let insights = insights(replay, &review, cancelled)?;
        Ok(Self { review, insights, stalls: passed_stalls(replay), clearings })
    }

    /// The row of `made`, which is move `step` and came `wait_ms` after the one before.
    pub(super) fn row(&self, step: usize, made: Move, wait_ms: u32) -> MoveRow {
        MoveRow {
            step,
            time_ms: made.time_ms,
            action: made.action,
            cell: made.cell,
            judgement: self.review.at(step),
            pattern: self.insights[step - 1].pattern,
            wait_ms,
            bbbv_gained: self.clearings.as_ref().map(|clearings| clearings.gained_by(step)),
            assisted: made.assisted,
        }
    }

    /// The rows of `replay`, the game that it is about, made one at a time.
    pub(crate) fn rows(&self, replay: &Replay) -> impl Iterator<Item = MoveRow> {
        let mut last_ms = None;
        replay.playthrough().map(move |(step, made)| {
            let wait_ms = made.time_ms - last_ms.unwrap_or(made.time_ms);
            last_ms = Some(made.time_ms);
            self.row(step, made, wait_ms)
        })
    }

    pub(crate) fn stall_at(&self, step: usize) -> Option<PassedStall> {
        self.stalls.iter().copied().find(|stall| stall.step == step)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::{any_replay, seeded};

    proptest! {
        #![proptest_config(seeded(12))]
        #[test]
        fn rows_made_from_the_log_are_those_of_the_report(game in any_replay()) {
            let report = game.report().unwrap();
            prop_assert_eq!(Vec::from_iter(report.analysis.rows(&game)), Vec::from_iter(report.moves()));
        }
    }
}
