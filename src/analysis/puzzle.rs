//! Positions in which the task is to find a safe cell.

use super::{Cancelled, Review};
use crate::board::{Cell, Flood, Level, Tile, View, reveal};
use crate::error::{Error, Result};
use crate::replay::Replay;
use crate::solver::{Effort, Known, Logic, deal_no_guess};

/// Mistakes in a row tend to be the same mistake, so only the last few of a game are taken.
const PUZZLES_PER_GAME: usize = 3;
const LARGEST_AREA: usize = 2500;

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub view: View,
    pub mines: usize,
    /// Where the player was looking.
    pub focus: Cell,
    pub safe: Vec<Cell>,
}

impl Puzzle {
    fn new(mut view: View, mines: usize, focus: Cell) -> Result<Self> {
        let odds = crate::solve(&view, mines)?;
        // A flag that the numbers do not prove would either mislead or give the answer away.
        for cell in view.size().cells() {
            if matches!(view.tile(cell), Tile::Flag | Tile::Question)
                && odds.chance(cell) != Some(1.0)
            {
                view.set(cell, Tile::Covered);
            }
        }
        Ok(Self { view, mines, focus, safe: odds.safe().collect() })
    }

    /// The steps after which the player guessed or blundered though a cell was safe, the last first.
    pub(crate) fn steps_of(replay: &Replay, cancelled: Cancelled) -> Vec<usize> {
        let is_suitable = replay.outcome().is_over() && replay.view().size().area() <= LARGEST_AREA;
        let Some(Ok(review)) = is_suitable.then(|| Review::of(replay, cancelled)) else {
            return Vec::new();
        };
        let missed =
            review.risky().rev().filter(|(_, judged)| judged.safe_cells > 0 && judged.exact);
        missed.map(|(step, _)| step - 1).take(PUZZLES_PER_GAME).collect()
    }

    pub(crate) fn cut_from(replay: &Replay, step: usize) -> Result<Self> {
        let mut timeline = replay.timeline();
        timeline.seek(step);
        let focus = timeline.moves().get(step).map(|made| made.cell).unwrap_or_default();
        Self::new(timeline.view().clone(), replay.header.rules.shape.mines, focus)
    }

    /// Plays a no-guess board one number at a time, up to where that is not enough.
    pub(crate) fn made_by_bot(seed: u64) -> Result<Self> {
        let shape = Level::Expert.shape();
        for attempt in 0..100 {
            let mut focus = shape.size.centre();
            let layout = deal_no_guess(shape, focus, seed.wrapping_mul(100).wrapping_add(attempt))?;
            let (mut view, mut logic) =
                (View::covered(shape.size), Logic::new(shape.size, shape.mines));
            logic.settle(logic.spot(focus), false);
            while let Some(spot) = logic.take_safe() {
                focus = logic.cell(spot);
                reveal(&layout, &mut view, focus, Flood::Eight, &mut Vec::new());
                logic.open(spot, layout.number(focus).unwrap_or(0));
                logic.deduce_singly()?;
            }
            logic.all(Known::Mine).for_each(|spot| view.set(logic.cell(spot), Tile::Flag));
            if logic.estimate(Effort::FULL)?.lowest(&logic) == 0.0 {
                return Self::new(view, shape.mines, focus);
            }
        }
        Err(Error::refused("the bot found no position to practise on"))
    }
}
