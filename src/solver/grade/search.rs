//! A local search: move a mine near the first fault, and keep the move unless the board is the worse for it.

use super::attempt::{Checkpoint, GradedLayout};
use super::goal::GradeGoal;
use crate::board::{Cell, FirstDig, Layout, MineShuffler, SeededRng, Shape};
use crate::cancel::Progress;
use crate::error::Result;

/// The budget. A tiny board has few layouts to try, and gets only so many moves for each cell.
const MOST_MOVES: usize = 30_000;
const MOST_MOVES_PER_CELL: usize = 500;
/// After this many moves without a gain, a small loss is accepted.
const MOVES_BEFORE_A_LOSS: usize = 40;
/// After this many without a new best, the search starts again on a new board.
const MOVES_BEFORE_A_NEW_BOARD: usize = 500;
/// A mine moves within this many cells of the fault, and by at most as many. Short moves keep the
/// mines as evenly spread as they were dealt.
const REACH: usize = 2;
const CHANCE_OF_A_LONG_MOVE: f64 = 0.25;
/// The chance that a move must change no number seen by the last wanted stall, since such a change
/// would usually destroy that stall.
const CHANCE_OF_CARE: f64 = 0.9;
const PICKS_PER_MOVE: usize = 32;

/// `None` if the budget runs out.
pub(super) fn find(
    shape: Shape,
    start: Cell,
    goal: &GradeGoal,
    seed: u64,
    progress: Progress,
) -> Result<Option<Layout>> {
    let (mut deck, mut dice) =
        (MineShuffler::new(shape, start, FirstDig::Opening), SeededRng::new(seed));
    let budget = MOST_MOVES.min(MOST_MOVES_PER_CELL * shape.size.area());
    let mut search = GradeSearch::new(deck.draw(&mut dice), start, goal);
    let (mut best, mut best_at) = (search.attempt.score, 0);
    for moves in 0..budget {
        if search.attempt.score.is_success() {
            return Ok(Some(search.layout));
        }
        progress(moves as f64 / budget as f64)?;
        search.try_a_move(&mut dice);
        let is_hopeless = moves - best_at > MOVES_BEFORE_A_NEW_BOARD;
        if is_hopeless {
            search = GradeSearch::new(deck.draw(&mut dice), start, goal);
        }
        if is_hopeless || search.attempt.score > best {
            best = search.attempt.score;
            best_at = moves;
        }
    }
    Ok(None)
}

/// Two cells, of which one is a mine.
#[derive(Clone, Copy)]
struct Swap([Cell; 2]);

impl Swap {
    fn apply(self, layout: &mut Layout) {
        for cell in self.0 {
            layout.toggle(cell);
        }
    }

    /// Whether every cell that was dug by then would show the same.
    fn spares(self, checkpoint: &Checkpoint, layout: &Layout) -> bool {
        let [one, other] = self.0;
        let spares_around = |end: Cell, far_end: Cell| {
            let mut around = layout.size().neighbours(end);
            !checkpoint.has_dug(end)
                && around.all(|cell| cell.distance(far_end) <= 1 || !checkpoint.has_dug(cell))
        };
        spares_around(one, other) && spares_around(other, one)
    }
}

struct GradeSearch<'a> {
    layout: Layout,
    start: Cell,
    goal: &'a GradeGoal,
    beginning: Checkpoint,
    /// The grading of `layout`, with all its checkpoints.
    attempt: GradedLayout,
    moves_without_gain: usize,
}

impl<'a> GradeSearch<'a> {
    fn new(layout: Layout, start: Cell, goal: &'a GradeGoal) -> Self {
        let beginning = Checkpoint::first(&layout, start);
        let attempt = beginning.clone().play_on(&layout, goal);
        Self { layout, start, goal, beginning, attempt, moves_without_gain: 0 }
    }

    fn try_a_move(&mut self, dice: &mut SeededRng) {
        let Some(swap) = self.choose(dice) else { return };
        let checkpoints = &self.attempt.checkpoints;
        let spared =
            checkpoints.partition_point(|checkpoint| swap.spares(checkpoint, &self.layout));
        let from = checkpoints[..spared].last().unwrap_or(&self.beginning).clone();
        swap.apply(&mut self.layout);
        let GradedLayout { score, focus, checkpoints } = from.play_on(&self.layout, self.goal);

        let before = self.attempt.score;
        let accepts_a_loss =
            self.moves_without_gain >= MOVES_BEFORE_A_LOSS && score.is_near(before);
        self.moves_without_gain += 1;
        if score < before && !accepts_a_loss {
            return swap.apply(&mut self.layout);
        }
        if score != before {
            self.moves_without_gain = 0;
        }
        self.attempt.score = score;
        self.attempt.focus = focus;
        self.attempt.checkpoints.truncate(spared);
        self.attempt.checkpoints.extend(checkpoints);
    }

    fn choose(&self, dice: &mut SeededRng) -> Option<Swap> {
        let last_stall = self.attempt.at_last_wanted_stall();
        // What an older number proved would have been found at that stall, and make no new one.
        let mut focus = self.attempt.focus.clone();
        if let Some(stall) = last_stall
            && !focus.iter().all(|&cell| stall.has_dug(cell))
        {
            focus.retain(|&cell| !stall.has_dug(cell));
        }
        let guarded = if dice.happens(CHANCE_OF_CARE) { last_stall } else { None };
        let mut chosen = None;
        for swap in (0..PICKS_PER_MOVE).filter_map(|_| self.pick(&focus, dice)) {
            chosen = Some(swap);
            if guarded.is_none_or(|stall| swap.spares(stall, &self.layout)) {
                break;
            }
        }
        chosen
    }

    /// Two cells at random. `None` if they make no move.
    fn pick(&self, focus: &[Cell], dice: &mut SeededRng) -> Option<Swap> {
        let size = self.layout.size();
        let anywhere = |dice: &mut SeededRng| size.cell(dice.below(size.area()));
        let near = |cell: Cell, dice: &mut SeededRng| {
            let mut shifted =
                |at: u16| i64::from(at) + dice.below(2 * REACH + 1) as i64 - REACH as i64;
            size.find(shifted(cell.row), shifted(cell.col))
        };
        let one = if focus.is_empty() {
            anywhere(dice)
        } else {
            near(focus[dice.below(focus.len())], dice)?
        };
        let other =
            if dice.happens(CHANCE_OF_A_LONG_MOVE) { anywhere(dice) } else { near(one, dice)? };
        let keeps_the_opening = one.distance(self.start) > 1 && other.distance(self.start) > 1;
        let moves_a_mine = self.layout.is_mine(one) != self.layout.is_mine(other);
        (keeps_the_opening && moves_a_mine).then_some(Swap([one, other]))
    }
}
