//! The reasoning that each move of a game required.

use super::review::targets;
use super::{Pattern, Review, Verdict, steps};
use crate::board::{Patch, Tile};
use crate::budget::Budget;
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::game::Action;
use crate::replay::Replay;
use crate::solver::{CellKnowledge, ESTIMATE_WORK, Logic};

/// How far from the last move a safe cell counts as nearby.
const NEARBY: u16 = 3;
/// What finding the patterns of one game may cost. Past it, those of several numbers go unnamed.
const PATTERN_WORK: usize = 4 * ESTIMATE_WORK;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Insight {
    /// The hardest pattern that it takes to see that the move is safe, if it is.
    pub pattern: Option<Pattern>,
    /// The pattern that this move, or flag, was the first to need. Later moves find it worked out.
    pub worked_out: Option<Pattern>,
    /// The cells near the move before that single numbers proved safe, and that this move left.
    pub easy_nearby: u8,
}

/// Works out the reasoning behind each move, in order.
pub(crate) fn insights(
    replay: &Replay,
    review: &Review,
    cancelled: Cancelled,
) -> Result<Vec<Insight>> {
    let shape = replay.header.rules.shape;
    let budget = Budget::for_area(PATTERN_WORK, shape.size.area());
    // Nearly every move follows from single numbers, which can be kept up with at little cost.
    let mut singly = Logic::new(shape.size, shape.mines);
    // Single-number deductions, plus what the player has worked out so far.
    let mut remembered = singly.clone();
    let mut insights = Vec::with_capacity(replay.game().moves());
    let mut last_cell = None;
    let mut game = replay.playthrough();
    while let Some((step, made)) = game.next() {
        cancel::check(cancelled)?;
        singly.deduce_from_single_numbers()?;
        remembered.deduce_from_single_numbers()?;
        let view = game.before().view();
        let is_unknown =
            |logic: &Logic, cell| logic.known(logic.spot(cell)) == CellKnowledge::Unknown;
        let digs = targets(view, made);
        let mut insight = Insight::default();
        let mut steps = Vec::new();
        if review.at(step).is_some_and(|judged| judged.verdict == Verdict::Safe) {
            let harder: Vec<_> =
                digs.iter().copied().filter(|&cell| is_unknown(&singly, cell)).collect();
            if harder.is_empty() || !budget.is_spent() {
                let pattern;
                (pattern, steps) = steps::pattern_needed(game.before(), &harder, &budget)
                    .unwrap_or((Pattern::Satisfied, steps));
                insight.pattern = Some(pattern);
                let is_news = harder.iter().any(|&cell| is_unknown(&remembered, cell));
                insight.worked_out = Some(if is_news { pattern } else { Pattern::Satisfied });
            }
        } else if made.action == Action::Flag && view.tile(made.cell) == Tile::Covered {
            let is_right = replay.layout().is_some_and(|layout| layout.is_mine(made.cell));
            insight.worked_out = match remembered.known(remembered.spot(made.cell)) {
                CellKnowledge::Mine => Some(Pattern::AllMines),
                CellKnowledge::Unknown if is_right && !budget.is_spent() => {
                    steps = steps::steps_to_flag(view, made.cell, &budget);
                    steps::hardest(&steps).map(|step| step.pattern)
                }
                _ => None,
            };
        }
        for (cell, content) in steps.iter().flat_map(|step| step.settles()) {
            remembered.settle(remembered.spot(cell), content);
        }
        if let Some(before) = last_cell.replace(made.cell) {
            let nearby = Patch::around([before], NEARBY, shape.size).cells();
            insight.easy_nearby = nearby
                .filter(|&cell| {
                    singly.known(singly.spot(cell)) == CellKnowledge::Safe && !digs.contains(&cell)
                })
                .count() as u8;
        }
        insights.push(insight);
        singly.observe(game.changed());
        remembered.observe(game.changed());
    }
    Ok(insights)
}
