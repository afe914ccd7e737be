//! The pattern that each safe move of a game needed.

use super::review::targets;
use super::{Pattern, Review, Verdict, steps};
use crate::board::{Shape, Tile};
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::replay::Timeline;
use crate::solver::{Known, Logic};

/// One for each move of `timeline`, which is stepped through. `None` unless the move was safe.
pub(crate) fn move_patterns(
    timeline: &mut Timeline,
    shape: Shape,
    review: &Review,
    cancelled: Cancelled,
) -> Result<Vec<Option<Pattern>>> {
    // Nearly every move follows from single numbers, which can be kept up with at little cost.
    let mut singly = Logic::new(shape.size, shape.mines);
    timeline.seek(0);
    let mut patterns = Vec::with_capacity(timeline.moves().len());
    for step in 1..=timeline.moves().len() {
        cancel::check(cancelled)?;
        singly.deduce_singly()?;
        let mut harder = targets(timeline.view(), timeline.moves()[step - 1]);
        harder.retain(|&cell| singly.known(singly.spot(cell)) != Known::Safe);
        let is_safe = review.at(step).is_some_and(|judged| judged.verdict == Verdict::Safe);
        patterns.push(is_safe.then(|| {
            steps::pattern_needed(timeline.view(), shape.mines, &harder)
                .unwrap_or(Pattern::Satisfied)
        }));
        timeline.seek(step);
        for (cell, tile) in timeline.changed_by(step) {
            if let Tile::Open(number) = tile {
                singly.open(singly.spot(cell), number);
            }
        }
    }
    Ok(patterns)
}
