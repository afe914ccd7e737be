//! The best cell to dig when none is safe. The safest is not always the best: a guess should also
//! tell something, so that it is not followed at once by another.

use super::endgame;
use crate::solver::{Effort, Estimate, Known, Logic, Spot};

/// Cells less safe than this share of the safest are not worth a look.
const LEAST_SAFETY: f64 = 0.85;
/// How much a guess gains by being certain to lead to a safe cell.
const PROGRESS_BONUS: f64 = 0.15;
/// The weight of the second safest cell in judging the position after a guess.
const RUNNER_UP: f64 = 0.2;
const INTERIOR_CANDIDATES: usize = 10;
const LOOKAHEAD_EFFORT: usize = 8_000_000;
/// Differences below this are rounding, and must not decide between equal cells.
const GRAIN: f64 = 1e9;

/// `None` if every unknown cell is a mine.
pub(crate) fn best_guess(logic: &Logic, estimate: &Estimate) -> Option<Spot> {
    if let Some(spot) = endgame::best_dig(logic, estimate) {
        return Some(spot);
    }
    let candidates = candidates(logic, estimate);
    let &(mut best, top_safety) = candidates.first()?;
    let (mut best_score, mut effort_left) =
        (0.0, if estimate.exact { LOOKAHEAD_EFFORT } else { 0 });
    for &(spot, safety) in &candidates {
        if effort_left <= estimate.spent.0
            || safety < top_safety * LEAST_SAFETY
            || score(safety, safety) <= best_score
        {
            break;
        }
        let outlook = outlook(logic, estimate, spot, &mut effort_left).unwrap_or(0.0);
        if outlook > best_score + 1.0 / GRAIN {
            (best, best_score) = (spot, outlook);
        }
    }
    Some(best)
}

fn score(lives_twice: f64, progress: f64) -> f64 {
    lives_twice * (1.0 + PROGRESS_BONUS * progress)
}

/// The cells worth considering, each with its chance of being safe, the safest first.
fn candidates(logic: &Logic, estimate: &Estimate) -> Vec<(Spot, f64)> {
    let mut cells: Vec<(Spot, f64)> = estimate
        .frontier
        .iter()
        .filter(|&&(spot, _)| logic.known(spot) == Known::Unknown)
        .copied()
        .collect();
    if let Some(chance) = estimate.interior {
        // An interior cell tells most where it has few neighbours that are interior too.
        let mut on_frontier = vec![false; logic.spot_count()];
        estimate.frontier.iter().for_each(|&(spot, _)| on_frontier[spot] = true);
        let is_interior = |&spot: &Spot| logic.known(spot) == Known::Unknown && !on_frontier[spot];
        let vagueness = |spot: Spot| {
            logic.around(spot).into_iter().filter(is_interior).count()
                + usize::from(logic.count_around(spot, Known::Unknown))
        };
        let mut interior: Vec<(usize, Spot)> = logic
            .all(Known::Unknown)
            .filter(is_interior)
            .map(|spot| (vagueness(spot), spot))
            .collect();
        interior.sort_unstable();
        cells.extend(interior.iter().take(INTERIOR_CANDIDATES).map(|&(_, spot)| (spot, chance)));
    }
    cells.retain(|&(_, chance)| chance < 1.0);
    cells.sort_by_key(|&(spot, chance)| ((chance * GRAIN).round() as u64, spot));
    cells.into_iter().map(|(spot, chance)| (spot, 1.0 - chance)).collect()
}

/// Scores a guess by the chance of living through it and the move after it.
/// `None` if it can show only one number and lead to nothing.
fn outlook(logic: &Logic, estimate: &Estimate, spot: Spot, effort_left: &mut usize) -> Option<f64> {
    let fewest = logic.count_around(spot, Known::Mine);
    let (mut lives_twice, mut progress, mut outcomes) = (0.0, 0.0, 0);
    for number in fewest..=fewest + logic.count_around(spot, Known::Unknown) {
        let mut next = logic.clone();
        next.open(spot, number);
        let Ok(after) = next.estimate(Effort(LOOKAHEAD_EFFORT)) else { continue };
        *effort_left = effort_left.saturating_sub(after.spent.0 + logic.spot_count());
        let share = after.exact.then(|| (after.ln_layouts - estimate.ln_layouts).exp())?;
        let risk = next_risk(&next, &after);
        lives_twice += share * (1.0 - risk);
        progress += if risk == 0.0 { share } else { 0.0 };
        outcomes += 1;
    }
    (outcomes > 1).then(|| score(lives_twice, progress))
}

/// The risk of the next move, with a little of the one after it. 0 if there is a safe cell.
fn next_risk(logic: &Logic, estimate: &Estimate) -> f64 {
    let chances = estimate
        .frontier
        .iter()
        .map(|&(_, chance)| chance)
        .chain(estimate.interior)
        .chain(estimate.interior);
    let [lowest, second] = chances.fold([1.0, 1.0_f64], |[lowest, second], chance| {
        [chance.min(lowest), second.min(chance.max(lowest))]
    });
    if logic.has_safe() || lowest == 0.0 || lowest == 1.0 {
        0.0
    } else {
        lowest + RUNNER_UP * (second - lowest)
    }
}
