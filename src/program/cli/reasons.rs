//! The reasons that `review` gives for guesses and mistakes.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::{Advice, EXPLAINING_WORK, Review, Verdict};
use crate::board::Position;
use crate::budget::Budget;
use crate::error::Result;
use crate::replay::{Move, Replay};

/// A reason costs far more than a verdict, so only the last mistakes and forced guesses get one:
/// this many of each, or on a large board as many as fit in [`REASON_CELLS`].
const MOST_REASONS: usize = 100;
const REASON_CELLS: usize = 200_000;

pub(super) struct Reasons {
    by_step: BTreeMap<usize, Advice>,
    /// How many moves got no reason for lack of budget.
    pub left_out: usize,
}

impl Reasons {
    /// The latest moves have first call on the budget.
    pub(super) fn of(replay: &Replay, review: &Review) -> Result<Self> {
        let area = replay.view().size().area();
        let most = (REASON_CELLS / area).clamp(1, MOST_REASONS);
        let risks = review.risky().rev().filter(|(_, judged)| !judged.was_taken_early());
        let (guesses, mistakes): (Vec<_>, Vec<_>) =
            risks.partition(|(_, judged)| judged.verdict == Verdict::ForcedGuess);
        let latest = guesses.iter().take(most).chain(mistakes.iter().take(most));
        let wanted: BTreeSet<usize> = latest.map(|&(step, _)| step).collect();

        let mut asked = replay.positions_before(&wanted);
        let budget = Budget::for_area(EXPLAINING_WORK, area);
        let mut by_step = BTreeMap::new();
        while let Some((step, made, position)) = asked.pop()
            && !budget.is_spent()
        {
            by_step.insert(
                step,
                reason(review, step, made, &position, &budget)?.explained(&position, &budget)?,
            );
        }
        Ok(Self { left_out: guesses.len() + mistakes.len() - by_step.len(), by_step })
    }

    pub(super) fn at(&self, step: usize) -> Option<&Advice> {
        self.by_step.get(&step)
    }
}

fn reason(
    review: &Review,
    step: usize,
    made: Move,
    before: &Position,
    budget: &Budget,
) -> Result<Advice> {
    if let Some(flag) = review.wrong_flags(step).first() {
        return Ok(Advice::on_cell(before, flag.cell, budget)?.about_a_wrong_flag());
    }
    let judged = review.at(step);
    let advice = Advice::on_move(
        before,
        made,
        judged.map_or(Verdict::Safe, |judged| judged.verdict),
        budget,
    )?;
    if judged.is_some_and(|judged| judged.poor) {
        advice.about_a_poor_guess(before, budget)
    } else {
        Ok(advice)
    }
}
