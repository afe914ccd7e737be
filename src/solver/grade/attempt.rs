//! A layout played against a goal up to its first fault, with checkpoints from which to play it again.

use std::cmp::Reverse;
use std::rc::Rc;

use super::Depth;
use super::clearing::Clearing;
use super::goal::GradeGoal;
use crate::board::{Cell, Layout};
use crate::solver::{CellKnowledge, Spot};

/// Besides those at stalls, a game has about this many checkpoints.
const CHECKPOINTS: usize = 12;
const FEWEST_CELLS_PER_CHECKPOINT: usize = 16;

/// How near a layout is to the goal. Greater is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GradeScore {
    /// How many of the wanted stalls the layout has.
    met: usize,
    ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    /// The layout needs a guess, or has a stall that it must not have, with this many cells dug.
    Stopped {
        dug: usize,
    },
    /// The window of the next wanted stall went by with no stall at all.
    RanThrough {
        dug_by_last_stall: usize,
    },
    /// At best, pairs proved this many cells where a deep stall is wanted. 0 is a need to guess.
    Leaked {
        cells: Reverse<usize>,
    },
    Cleared,
}

/// A snapshot of the play. It depends only on the numbers that have been dug.
#[derive(Clone)]
pub(super) struct Checkpoint {
    clearing: Clearing,
    deep_stalls: usize,
    met: usize,
    /// The fewest cells that pairs have proved at a stall in the present window.
    smallest_leak: Option<Rc<[Spot]>>,
    dug_by_last_stall: usize,
    proved_at_last_stall: Rc<[Spot]>,
}

pub(super) struct GradedLayout {
    pub score: GradeScore,
    /// The cells near which a change is likeliest to help. If empty, anywhere will do.
    pub focus: Vec<Cell>,
    /// The checkpoints in order of play, without the one from which this attempt began.
    pub checkpoints: Vec<Checkpoint>,
}

impl GradedLayout {
    pub(super) fn at_last_wanted_stall(&self) -> Option<&Checkpoint> {
        if self.score.met == 0 {
            return None;
        }
        self.checkpoints.iter().find(|checkpoint| checkpoint.met == self.score.met)
    }
}

impl GradeScore {
    pub(super) fn is_success(self) -> bool {
        self.ending == Ending::Cleared
    }

    /// Whether it lacks at most one of the other's stalls.
    pub(super) fn is_near(self, other: Self) -> bool {
        self.met + 1 >= other.met
    }
}

impl Checkpoint {
    pub(super) fn first(layout: &Layout, start: Cell) -> Self {
        let clearing = Clearing::new(layout, start);
        Self {
            clearing,
            deep_stalls: 0,
            met: 0,
            smallest_leak: None,
            dug_by_last_stall: 0,
            proved_at_last_stall: Rc::default(),
        }
    }

    pub(super) fn has_dug(&self, cell: Cell) -> bool {
        self.clearing.has_dug(cell)
    }

    pub(super) fn play_on(mut self, layout: &Layout, goal: &GradeGoal) -> GradedLayout {
        let mut checkpoints = Vec::new();
        let interval = (self.clearing.safe_cells / CHECKPOINTS).max(FEWEST_CELLS_PER_CHECKPOINT);
        let (ending, focus) = loop {
            if self.clearing.dig(layout).is_some() {
                if goal.windows.get(self.met).is_some_and(|window| self.clearing.dug >= window.end)
                {
                    break self.overdue();
                }
                if self.clearing.dug.is_multiple_of(interval) {
                    checkpoints.push(self.clone());
                }
            } else if self.clearing.is_cleared() {
                break (Ending::Cleared, Vec::new());
            } else {
                match self.pass_stall(layout, goal) {
                    depth @ Some(_) if depth == goal.depth => checkpoints.push(self.clone()),
                    Some(_) => {}
                    None => break self.stopped(goal),
                }
            }
        };
        GradedLayout {
            score: GradeScore { met: self.met, ending },
            focus: focus.into_iter().map(|spot| self.clearing.logic.cell(spot)).collect(),
            checkpoints,
        }
    }

    /// Whether a stall here is the next that is wanted, if it is deep enough.
    fn is_due(&self, goal: &GradeGoal) -> bool {
        goal.windows.get(self.met).is_some_and(|window| window.contains(&self.clearing.dug))
    }

    /// `None` if the goal allows no such stall, or logic cannot pass it.
    fn pass_stall(&mut self, layout: &Layout, goal: &GradeGoal) -> Option<Depth> {
        let wanted = goal.depth?;
        let is_due = self.is_due(goal);
        let mut proved = self.clearing.use_pairs();
        let depth = if proved.is_empty() { Depth::Deep } else { Depth::Pair };
        let is_met = is_due && depth == wanted;
        if depth == Depth::Deep {
            let owed = goal.windows.len() - self.met - usize::from(is_met);
            self.deep_stalls += 1;
            if self.deep_stalls + owed > goal.most_deep || !self.clearing.use_everything(layout) {
                return None;
            }
            proved.extend(self.clearing.logic.all(CellKnowledge::Safe));
        }
        let proved: Rc<[Spot]> = proved.into();
        if is_met {
            self.met += 1;
            self.smallest_leak = None;
        } else if is_due
            && self.smallest_leak.as_ref().is_none_or(|leak| proved.len() <= leak.len())
        {
            self.smallest_leak = Some(Rc::clone(&proved));
        }
        self.dug_by_last_stall = self.clearing.dug;
        self.proved_at_last_stall = proved;
        Some(depth)
    }

    fn overdue(&self) -> (Ending, Vec<Spot>) {
        match &self.smallest_leak {
            Some(leak) => (Ending::Leaked { cells: Reverse(leak.len()) }, leak.to_vec()),
            None => (
                Ending::RanThrough { dug_by_last_stall: self.dug_by_last_stall },
                self.proved_at_last_stall.to_vec(),
            ),
        }
    }

    fn stopped(&self, goal: &GradeGoal) -> (Ending, Vec<Spot>) {
        let ending = if self.is_due(goal) {
            Ending::Leaked { cells: Reverse(0) }
        } else {
            Ending::Stopped { dug: self.clearing.dug }
        };
        let mut focus = self.clearing.unfinished();
        if focus.is_empty() {
            // Mines wall in whatever is left.
            focus.extend(self.clearing.logic.all(CellKnowledge::Unknown));
        }
        (ending, focus)
    }
}
