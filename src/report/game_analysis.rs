//! What the coach needs to know of one game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::mistakes::Mistakes;
use super::pattern_tally::Miss;
use super::{DeadClick, LossCause, PatternTally, Report, Spent};
use crate::analysis::{Review, Verdict, insights};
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
    /// How many dead clicks there were of each kind. Empty unless the game was won.
    pub dead_clicks: BTreeMap<DeadClick, u32>,
    pub patterns: PatternTally,
    pub loss: Option<LossCause>,
    /// Whether the game was lost on a forced guess, which only simulation can call unlucky or poor.
    pub is_worth_simulating: bool,
    /// The last few missed safe cells, the latest first.
    pub misses: Vec<Miss>,
}

impl GameAnalysis {
    pub(crate) fn of(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        let mut dead_clicks = BTreeMap::new();
        let (insights, review, time) = if replay.outcome() == Outcome::Won {
            let report = Report::of(replay, cancelled)?;
            for kind in report.clicks().iter().filter_map(|click| click.dead) {
                *dead_clicks.entry(kind).or_default() += 1;
            }
            (report.analysis.insights, report.analysis.review, report.time_accounts)
        } else {
            let review = Review::of(replay, cancelled)?;
            (insights(replay, &review, cancelled)?, review, Vec::new())
        };
        let mut mistakes = Mistakes::new(&review, replay.timeline(), cancelled);
        let mut misses = Vec::new();
        for step in mistakes.misses().into_iter().rev() {
            misses.push(Miss { step, pattern: mistakes.easiest_way(step)? });
        }
        // The moves before a branch belong to the game that it came from.
        let first_own = replay.header.origin.branch.map_or(0, |branch| branch.step as usize) + 1;
        let patterns = PatternTally::of(mistakes.moves(), &insights, &misses, first_own);
        misses.truncate(MISSES_KEPT);
        let loss = mistakes.loss_cause()?;
        let fatal = review.fatal_step().and_then(|step| review.at(step));
        let is_worth_simulating = loss == Some(LossCause::Luck)
            && fatal.is_some_and(|judged| judged.verdict == Verdict::ForcedGuess);
        Ok(Self { time, dead_clicks, patterns, loss, is_worth_simulating, misses })
    }
}
