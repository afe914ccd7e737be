//! What is worked out about the board in the background: its odds or its fault, and its guesses.

use super::history::AnalysisBoard;
use crate::analysis::{GuessRanking, RANKING_WORK};
use crate::board::{Cell, Position, Sketch};
use crate::budget::Budget;
use crate::cancel::Cancelled;
use crate::error::Result;
use crate::program::tui::background::job::{Job, Jobs, Latest};
use crate::program::tui::background::odds_overlay::OddsOverlay;
use crate::solver::clashing_numbers;

pub(super) struct Solution {
    pub position: Position,
    pub overlay: OddsOverlay,
    /// The safe cells in reading order, without those of the margin.
    pub safe: Vec<Cell>,
    /// Whether nothing is open, so that the odds are those of a first dig.
    pub is_blank: bool,
    /// Whether every covered cell is a mine.
    pub is_cleared: bool,
}

enum Solved {
    Possible(Box<Solution>),
    /// With the numbers that clash, in reading order; none if the mine count is at fault.
    Impossible(Vec<Cell>),
}

impl Solved {
    fn of(sketch: &Sketch, cancelled: Cancelled) -> Result<Self> {
        let Ok((position, odds)) = sketch.checked(cancelled) else {
            return clashing_numbers(&sketch.with_margin()?, cancelled).map(Self::Impossible);
        };
        let patch = sketch.patch();
        Ok(Self::Possible(Box::new(Solution {
            safe: odds.safe().filter(|&cell| patch.contains(cell)).collect(),
            is_blank: sketch.is_blank(),
            is_cleared: patch.cells().all(|cell| odds.chance(cell).is_none_or(|risk| risk == 1.0)),
            overlay: OddsOverlay::of(&position, cancelled)?,
            position,
        })))
    }
}

#[derive(Default)]
pub(super) struct Findings {
    /// Counts the changes of the board.
    revision: usize,
    solved: Latest<usize, Solved>,
    is_stale: bool,
    ranking_job: Option<Job<Result<GuessRanking>>>,
    ranking: Option<Result<GuessRanking>>,
}

impl Findings {
    /// Drops all results and cancels all jobs, because the board has changed.
    pub(super) fn forget(&mut self) {
        self.revision += 1;
        self.is_stale = true;
        self.stop_ranking();
    }

    pub(super) fn stop_ranking(&mut self) {
        self.ranking_job = None;
        self.ranking = None;
    }

    /// Starts or polls the job that computes the odds. Call on every tick.
    pub(super) fn solve(&mut self, board: &AnalysisBoard, jobs: &Jobs) {
        self.is_stale = false;
        self.solved.want(Some(self.revision), jobs, |_| {
            let sketch = board.sketch().clone();
            move |cancelled| Solved::of(&sketch, cancelled)
        });
    }

    /// Starts or polls the ranking of guesses, which includes `played`. Call on every tick that
    /// needs it.
    pub(super) fn rank(&mut self, played: Option<Cell>, jobs: &Jobs) {
        if self.ranking_job.is_none()
            && let Some(solution) = self.solution()
            && solution.safe.is_empty()
            && !solution.is_blank
        {
            let (position, allowance) = (solution.position.clone(), jobs.allowance(RANKING_WORK));
            self.ranking_job = Some(jobs.spawn(move |job| {
                let cancelled = || job.is_cancelled();
                let budget = Budget::of(allowance).unless(&cancelled);
                let report = |ranking: &GuessRanking| {
                    job.report(Ok(ranking.clone()));
                };
                if let Err(error) = GuessRanking::in_stages(&position, played, &budget, report) {
                    job.report(Err(error));
                }
            }));
        }
        if let Some(latest) = self.ranking_job.as_ref().and_then(|job| job.arrivals().last()) {
            self.ranking = Some(latest);
        }
    }

    fn solved(&self) -> Option<&Solved> {
        if self.is_stale { None } else { self.solved.get() }
    }

    pub(super) fn solution(&self) -> Option<&Solution> {
        match self.solved()? {
            Solved::Possible(solution) => Some(solution),
            Solved::Impossible(_) => None,
        }
    }

    /// The numbers that contradict each other. `None` unless the board is impossible; empty if only
    /// the mine count makes it so.
    pub(super) fn clash(&self) -> Option<&[Cell]> {
        match self.solved()? {
            Solved::Possible(_) => None,
            Solved::Impossible(numbers) => Some(numbers),
        }
    }

    pub(super) fn ranking(&self) -> Option<&Result<GuessRanking>> {
        self.ranking.as_ref()
    }
}
