//! The reasoning that each move of a game required.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::easy::{is_easy_cell, is_plain_mine};
use super::review::targets;
use super::{Pattern, Review, Verdict, steps};
use crate::board::{Cell, Patch, Tile};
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
    /// What shows the move on the board as it stands. `None` for a risk, and for a flag that is
    /// taken off or that no pattern shows.
    pub shown_by: Option<ShownBy>,
    /// The easy cells near the move before that this move left.
    pub easy_nearby: u8,
    /// The cell that the move came back for, if there was nothing else to find beside it.
    pub left_behind: Option<LeftBehind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShownBy {
    /// The move is easy.
    OneNumber,
    /// Single numbers, each of which rests on the one before.
    NumbersInTurn,
    Pattern(Pattern),
}

impl ShownBy {
    /// For a move that is not easy, and whose hardest step is `pattern`.
    fn of(pattern: Pattern) -> Self {
        if pattern.needs_one_number() { Self::NumbersInTurn } else { Self::Pattern(pattern) }
    }
}

/// A safe cell that the player moved away from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LeftBehind {
    #[serde(with = "StoredCell")]
    pub cell: Cell,
    /// The first move that went away from it while single numbers proved it safe.
    pub step: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell")]
struct StoredCell {
    row: u16,
    col: u16,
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
    let mut passed_over: FxHashMap<Cell, u32> = FxHashMap::default();
    let mut game = replay.playthrough();
    while let Some((step, made)) = game.next() {
        cancel::check(cancelled)?;
        singly.deduce_from_single_numbers()?;
        remembered.deduce_from_single_numbers()?;
        let view = game.before().view();
        let is_unknown =
            |logic: &Logic, cell| logic.known(logic.spot(cell)) == CellKnowledge::Unknown;
        let digs = targets(view, made);
        let is_easy = |cell: &Cell| is_easy_cell(view, replay.layout(), *cell);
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
            insight.shown_by = if digs.iter().all(is_easy) {
                Some(ShownBy::OneNumber)
            } else {
                Some(ShownBy::of(insight.pattern.unwrap_or(Pattern::Chain)))
            };
        } else if made.action == Action::Flag && view.tile(made.cell) == Tile::Covered {
            let is_right = replay.layout().is_some_and(|layout| layout.is_mine(made.cell));
            let mut pattern = None;
            if !is_unknown(&singly, made.cell) {
                pattern = is_right.then_some(Pattern::AllMines);
            } else if is_right && !budget.is_spent() {
                steps = steps::steps_to_flag(view, made.cell, &budget);
                pattern = steps::hardest(&steps).map(|step| step.pattern);
            }
            insight.worked_out = pattern;
            if remembered.known(remembered.spot(made.cell)) == CellKnowledge::Mine {
                insight.worked_out = Some(Pattern::AllMines);
                steps.clear();
            }
            let is_plain = is_right && is_plain_mine(view, made.cell);
            insight.shown_by =
                if is_plain { Some(ShownBy::OneNumber) } else { pattern.map(ShownBy::of) };
        }
        for (cell, content) in steps.iter().flat_map(|step| step.settles()) {
            remembered.settle(remembered.spot(cell), content);
        }
        insight.left_behind = digs.iter().chain([&made.cell]).find_map(|&cell| {
            let step = *passed_over.get(&cell).filter(|_| !view.tile(cell).is_dug())?;
            let leads_on = view.covered_around(cell).any(|next| is_unknown(&remembered, next));
            (!leads_on).then_some(LeftBehind { cell, step })
        });
        if let Some(before) = last_cell.replace(made.cell) {
            let is_left = |cell: &Cell| {
                singly.known(singly.spot(*cell)) == CellKnowledge::Safe && !digs.contains(cell)
            };
            for cell in Patch::around([before], NEARBY, shape.size).cells().filter(is_left) {
                insight.easy_nearby += u8::from(is_easy(&cell));
                if cell.distance(made.cell) > NEARBY {
                    passed_over.entry(cell).or_insert(step as u32);
                }
            }
        }
        insights.push(insight);
        singly.observe(game.changed());
        remembered.observe(game.changed());
    }
    Ok(insights)
}
