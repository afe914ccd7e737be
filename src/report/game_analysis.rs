//! What the coach needs to know of one game.

use serde::{Deserialize, Serialize};

use super::mistakes::Mistakes;
use super::{LossCause, Report, Spent};
use crate::analysis::{Pattern, Review, Verdict};
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::game::Outcome;
use crate::replay::Replay;

/// Mistakes in a row tend to be the same mistake, so only the last few of a game are kept.
const MISSES_KEPT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GameAnalysis {
    /// The time spent in each category. Empty unless the game was won.
    pub time: Vec<Spent>,
    pub loss: Option<LossCause>,
    /// Whether the game was lost on a forced guess, which only simulation can call unlucky or poor.
    pub is_worth_simulating: bool,
    /// The last few missed safe cells, the latest first.
    pub misses: Vec<Miss>,
}

/// A move that was a guess or a blunder, though a cell was safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Miss {
    /// The move's number, from 1.
    pub step: usize,
    /// The easiest way to a safe cell.
    pub pattern: Option<Pattern>,
}

impl GameAnalysis {
    pub(crate) fn of(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        let (review, time) = if replay.outcome() == Outcome::Won {
            let report = Report::of(replay, cancelled)?;
            (report.analysis.review, report.time_accounts)
        } else {
            (Review::of(replay, cancelled)?, Vec::new())
        };
        let mut mistakes = Mistakes::new(&review, replay.timeline(), cancelled);
        let mut misses = Vec::new();
        for step in mistakes.misses().into_iter().rev().take(MISSES_KEPT) {
            misses.push(Miss { step, pattern: mistakes.easiest_way(step)? });
        }
        let loss = mistakes.loss_cause()?;
        let fatal = review.fatal_step().and_then(|step| review.at(step));
        let is_worth_simulating = loss == Some(LossCause::Luck)
            && fatal.is_some_and(|judged| judged.verdict == Verdict::ForcedGuess);
        Ok(Self { time, loss, is_worth_simulating, misses })
    }
}
