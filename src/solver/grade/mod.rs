//! How hard a no-guess board is, and boards that are as hard as asked. docs/rules.md defines the grades.
//!
//! A seed's board is a promise. The search sees only where each stall leaves the board, never the
//! order in which cells were deduced, so the solver can be tuned without changing a board.

mod alternatives;
mod attempt;
mod clearing;
mod goal;
#[cfg(test)]
mod plain_grader;
mod search;
#[cfg(test)]
mod tests;

use clearing::Clearing;
use goal::GradeGoal;

use crate::board::{Cell, Layout, Shape};
use crate::cancel::Progress;
use crate::error::{Error, Result};
use crate::game::Difficulty;

/// The largest board that is dealt to a grade: 50x50.
const MOST_CELLS: usize = 2500;
const MOST_DEEP_STALLS_IF_HARD: usize = 2;

/// The reasoning needed at a stall: a point where no single number proves anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    /// Two numbers that share covered cells.
    Pair,
    /// More numbers than two, or the mine count.
    Deep,
}

impl Depth {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pair => "pair",
            Self::Deep => "deep",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StallCounts {
    pub pair: usize,
    pub deep: usize,
}

impl StallCounts {
    fn count(&mut self, depth: Depth) {
        match depth {
            Depth::Pair => self.pair += 1,
            Depth::Deep => self.deep += 1,
        }
    }

    pub(crate) fn difficulty(self) -> Difficulty {
        match self {
            Self { pair: 0, deep: 0 } => Difficulty::Easy,
            Self { deep: 0, .. } => Difficulty::Medium,
            Self { deep: ..=MOST_DEEP_STALLS_IF_HARD, .. } => Difficulty::Hard,
            Self { .. } => Difficulty::Evil,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stall {
    pub depth: Depth,
    /// The cells that are dug between this stall and the next. None, if it proves only mines that
    /// lead no further.
    pub opens: Vec<Cell>,
}

/// A board's stalls, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stalls(pub Vec<Stall>);

impl Stalls {
    /// `None` unless logic is shown to clear the board from `start`.
    pub(crate) fn of(layout: &Layout, start: Cell) -> Option<Self> {
        if layout.is_mine(start) {
            return None;
        }
        let mut clearing = Clearing::new(layout, start);
        while clearing.dig(layout).is_some() {}
        let mut stalls = Vec::new();
        while !clearing.is_cleared() {
            let depth = clearing.pass_stall(layout)?;
            let opens = std::iter::from_fn(|| clearing.dig(layout)).collect();
            stalls.push(Stall { depth, opens });
        }
        Some(Self(stalls))
    }

    pub(crate) fn tally(&self) -> StallCounts {
        let mut tally = StallCounts::default();
        for stall in &self.0 {
            tally.count(stall.depth);
        }
        tally
    }
}

/// Whether a board is small enough to be dealt to a grade.
pub(crate) fn is_gradable(shape: Shape) -> bool {
    shape.size.area() <= MOST_CELLS
}

pub(crate) fn check_gradable(shape: Shape) -> Result<()> {
    if is_gradable(shape) {
        return Ok(());
    }
    Err(Error::refused(format_args!(
        "a board with a difficulty has at most {MOST_CELLS} cells, and {} has {}",
        shape.size,
        shape.size.area()
    )))
}

/// A board of this difficulty from `start`. A refusal names the nearest grade that was found.
/// Progress is the share of the budget that is spent, so the board usually comes long before the end.
pub(crate) fn deal_graded(
    shape: Shape,
    start: Cell,
    difficulty: Difficulty,
    seed: u64,
    progress: Progress,
) -> Result<Layout> {
    check_gradable(shape)?;
    let mut grades = Difficulty::GRADES;
    grades.sort_by_key(|&grade| (grade as usize).abs_diff(difficulty as usize));
    let refusal = |advice: &str| {
        Error::refused(format_args!("found no {} {shape} board; {advice}", difficulty.name()))
    };
    for (tried, grade) in grades.into_iter().enumerate() {
        let progress = |share: f64| progress((tried as f64 + share) / grades.len() as f64);
        match search::find(shape, start, &GradeGoal::new(shape, grade), seed, &progress)? {
            Some(layout) if grade == difficulty => return Ok(layout),
            Some(_) => return Err(refusal(&format!("the nearest difficulty is {}", grade.name()))),
            None => {}
        }
    }
    Err(refusal("nor one of any other difficulty, so try fewer mines"))
}
