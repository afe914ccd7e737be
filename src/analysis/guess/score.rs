//! Choosing a guess where there are too many layouts to search.

use super::coin_toss::Tosses;
use super::lookahead::Lookahead;
use super::stuck_position::{ROUNDING, StuckPosition, descending, is_dead};
use crate::solver::{CellKnowledge, Content, Spot};

/// Cells less safe than this share of the safest are not worth a look.
const LEAST_SAFETY: f64 = 0.9;
/// Interior cells, which touch no number, need this share of the safest cell's safety.
const LEAST_INTERIOR_SAFETY: f64 = 0.95;
/// With this many interior cells or more, only the promising ones are considered.
const MANY_INTERIOR_CELLS: usize = 30;
/// A cell with no more unknown neighbours than one in a corner has is likely to open an area.
const FEW_NEIGHBOURS: u8 = 3;
/// A region of fewer cells leads nowhere, and the mine count may yet settle it.
const POCKET: usize = 8;
/// The share of a cell's unavoidable 50/50 risk that is credited to its score.
const COIN_TOSS_CREDIT: f64 = 0.9;
/// The score bonus for a guess that is sure to reveal a safe cell. It only breaks ties.
const PROGRESS_BONUS: f64 = 0.001;

/// The cells worth a look, the safest first. There is one at least, if any cell is unknown.
pub(super) fn candidates(
    position: &StuckPosition,
    regions: &[Vec<Spot>],
    tosses: &Tosses,
) -> Vec<Spot> {
    let mut cells = position.unknown.clone();
    prefer(&mut cells, |spot| position.is_interior(spot) || !is_dead(position.logic, spot));
    let top = cells.iter().map(|&spot| position.safety(spot)).fold(0.0, f64::max);
    let has_few_interior =
        cells.iter().filter(|&&spot| position.is_interior(spot)).count() < MANY_INTERIOR_CELLS;
    prefer(&mut cells, |spot| {
        let safety = position.safety(spot) - ROUNDING;
        if position.is_interior(spot) {
            safety > top * LEAST_INTERIOR_SAFETY
                && (has_few_interior || is_promising(position, spot))
        } else {
            safety + tosses.likely_at(spot) > top * LEAST_SAFETY
        }
    });
    let mut is_in_pocket = vec![false; position.logic.spot_count()];
    let pockets = regions.iter().filter(|region| region.len() < POCKET);
    pockets.flatten().for_each(|&spot| is_in_pocket[spot] = true);
    prefer(&mut cells, |spot| !is_in_pocket[spot]);
    cells.sort_by_key(|&spot| descending(position.safety(spot)));
    cells
}

/// Keeps only the cells that pass, unless none does.
fn prefer(cells: &mut Vec<Spot>, passes: impl Fn(Spot) -> bool) {
    if cells.iter().any(|&spot| passes(spot)) {
        cells.retain(|&spot| passes(spot));
    }
}

/// Whether an interior cell has few neighbours, or shares three of them with a number.
fn is_promising(position: &StuckPosition, spot: Spot) -> bool {
    let logic = position.logic;
    let is_number = |(down, right)| logic.is_unfinished(logic.shifted(spot, down, right));
    logic.count_around(spot, CellKnowledge::Unknown) <= FEW_NEIGHBOURS
        || [(-2, 0), (0, -2), (0, 2), (2, 0)].into_iter().any(is_number)
}

/// The candidate with the best chance of living through two digs, given credit for the coin
/// tosses that it settles. It is the first if there is no budget to look ahead.
pub(super) fn best_of(
    position: &StuckPosition,
    tosses: &mut Tosses,
    candidates: &[Spot],
) -> Option<Spot> {
    let (mut best, mut best_score) = (*candidates.first()?, 0.0);
    for &spot in candidates {
        if !position.can_look_ahead() {
            break;
        }
        if let Some(score) = score_above(position, tosses, spot, best_score)
            && score > best_score + ROUNDING
        {
            best = spot;
            best_score = score;
        }
    }
    Some(safer_substitute(position, best, candidates).unwrap_or(best))
}

/// The `wanted` candidates that score best, the best first. Those that the budget leaves unscored
/// follow in the order given.
pub(super) fn leaders(
    position: &StuckPosition,
    tosses: &mut Tosses,
    candidates: &[Spot],
    wanted: usize,
) -> Vec<Spot> {
    let mut leaders: Vec<(Spot, f64)> = Vec::new();
    for &spot in candidates {
        let floor = leaders.get(wanted - 1).map_or(0.0, |&(_, score)| score);
        let score = position.can_look_ahead().then(|| score_above(position, tosses, spot, floor));
        leaders.push((spot, score.flatten().unwrap_or(0.0)));
        leaders.sort_by_key(|&(_, score)| descending(score));
        leaders.truncate(wanted);
    }
    leaders.into_iter().map(|(spot, _)| spot).collect()
}

/// Scores a guess on `spot`. `None` once it is below `to_beat`, or if the budget runs out.
fn score_above(
    position: &StuckPosition,
    tosses: &mut Tosses,
    spot: Spot,
    to_beat: f64,
) -> Option<f64> {
    let safety = position.safety(spot);
    let credit = 1.0 + COIN_TOSS_CREDIT * tosses.risk_run_anyway(spot) / safety;
    let factor = |leads_on: f64| credit * (1.0 + PROGRESS_BONUS * leads_on);
    let floor = to_beat / factor(safety);
    if safety <= floor {
        return None;
    }
    let lookahead = Lookahead::of(position, spot, floor)?;
    Some(lookahead.survives_two_digs * factor(lookahead.leads_on))
}

/// A safer candidate that is safe whenever `spot` is. Digging that first can lose nothing.
fn safer_substitute(position: &StuckPosition, spot: Spot, candidates: &[Spot]) -> Option<Spot> {
    let is_safer = |other: &Spot| position.safety(*other) > position.safety(spot) + ROUNDING;
    if !candidates.iter().any(is_safer) || !position.can_look_ahead() {
        return None;
    }
    let mut supposed = position.suppose(|logic| logic.settle(spot, Content::Safe))?;
    let (_, odds) = position.count(&mut supposed)?;
    supposed.learn(&odds);
    candidates
        .iter()
        .copied()
        .filter(is_safer)
        .find(|&other| supposed.known(other) == CellKnowledge::Safe)
}
