//! Steps that count the mines left.

use super::facts::Facts;
use super::shapes::step_of;
use super::step::{Argument, MineCount, NearestFit, OpenNumber, ProofStep};
use crate::analysis::Pattern;
use crate::board::{Cell, Patch, SeededRng, Tile, View};
use crate::budget::Budget;
use crate::solver::{Content, DrawError, Logic};

/// How many sets of numbers are tried.
const MOST_TRIES: usize = 20_000;
/// By how many mines a layout that is shown as the nearest fit may miss the count.
const LARGEST_MISS: usize = 8;

impl MineCount {
    pub(super) fn of(facts: &Facts, mines: usize) -> Self {
        let settled: Vec<(Cell, Content)> = facts.settled().collect();
        let placed = settled.iter().filter(|&&(_, content)| content == Content::Mine).count();
        let is_unknown =
            |&cell: &Cell| !facts.view.tile(cell).is_dug() && facts.content(cell).is_none();
        let doubtful = facts.view.size().cells().filter(is_unknown).collect();
        let is_flagged = |&cell: &Cell| facts.view.tile(cell) == Tile::Flag;
        let flags = facts.view.size().cells().filter(is_flagged).collect();
        Self {
            mines,
            left: mines.saturating_sub(placed),
            doubtful,
            settled,
            flags,
            nearest_fit: None,
        }
    }

    pub(super) fn known_mines(&self) -> impl Iterator<Item = Cell> + '_ {
        let mines = self.settled.iter().filter(|&&(_, content)| content == Content::Mine);
        mines.map(|&(cell, _)| cell)
    }

    /// Whether the flags are just the known mines, so that the mine counter shows how many are left.
    pub(super) fn is_on_the_counter(&self) -> bool {
        self.known_mines().eq(self.flags.iter().copied())
    }
}

/// Adds to a step that rests on a search of the mine count the layout that shows its reason.
pub(super) fn add_nearest_fit(step: &mut ProofStep, view: &View, budget: &Budget) {
    let settled = step.settles().next();
    let (Argument::Search(Some(mine_count)), Some((cell, truth))) = (&mut step.argument, settled)
    else {
        return;
    };
    let layout_with = |count: usize| {
        let mut logic = Logic::of(view, mine_count.mines - mine_count.left + count);
        for &(cell, content) in mine_count.settled.iter().chain(&[(cell, truth.opposite())]) {
            if !view.tile(cell).is_dug() {
                logic.settle(logic.spot(cell), content);
            }
        }
        logic.draw_layout(&mut SeededRng::new(0), budget)
    };
    let [above, below] = [
        Vec::from_iter(mine_count.left + 1..=mine_count.doubtful.len()),
        (0..mine_count.left).rev().collect(),
    ]
    .map(|counts| {
        for &count in counts.iter().take(LARGEST_MISS) {
            match layout_with(count) {
                Ok(layout) => {
                    return Fit::Found(
                        mine_count
                            .doubtful
                            .iter()
                            .copied()
                            .filter(|&cell| layout.is_mine(cell))
                            .collect(),
                    );
                }
                Err(DrawError::OverBudget) => return Fit::Unknown,
                Err(_) => {}
            }
        }
        if counts.len() > LARGEST_MISS { Fit::Unknown } else { Fit::Impossible }
    });
    mine_count.nearest_fit = match (above, below) {
        (Fit::Found(mines), other) | (other, Fit::Found(mines)) => {
            Some(NearestFit { mines, is_extreme: matches!(other, Fit::Impossible) })
        }
        _ => None,
    };
}

/// The result of a search for a layout on one side of the mine count.
enum Fit {
    Found(Vec<Cell>),
    Impossible,
    Unknown,
}

/// Looks for numbers that share no cell and hold all the mines left, so that every other cell is
/// safe; or all the safe cells left, so that every other cell is a mine.
pub(super) fn counts(facts: &Facts, mines: usize) -> Vec<ProofStep> {
    if facts.patch != Patch::whole(facts.view.size()) {
        return Vec::new();
    }
    let (mine_count, numbers) = (MineCount::of(facts, mines), facts.unfinished());
    let (left, unknown) = (mine_count.left, &mine_count.doubtful);
    let count = |content: Content| {
        let mut search = CountSearch {
            content,
            cells: unknown.len(),
            chosen: Vec::new(),
            tries_left: MOST_TRIES,
        };
        let wanted =
            if content == Content::Mine { left } else { unknown.len().checked_sub(left)? };
        search.fill(&numbers, wanted).then_some(())?;
        let rest = unknown
            .iter()
            .copied()
            .filter(|&cell| !search.chosen.iter().any(|number| number.touches(cell)))
            .collect();
        let (safe, mined) =
            if content == Content::Mine { (rest, Vec::new()) } else { (Vec::new(), rest) };
        let step = step_of(
            facts,
            Pattern::MineCount,
            Argument::Count(mine_count.clone()),
            &search.chosen,
            safe,
            mined,
        );
        let matters = |fact: &(Cell, Content)| {
            fact.1 == Content::Mine || content == Content::Safe || step.relies_on.contains(fact)
        };
        Some(ProofStep { relies_on: facts.settled().filter(matters).collect(), ..step })
    };
    [Content::Mine, Content::Safe].into_iter().filter_map(count).collect()
}

struct CountSearch<'a> {
    /// Whether the chosen numbers must account for the mines or for the safe cells.
    content: Content,
    /// How many cells are unknown.
    cells: usize,
    chosen: Vec<&'a OpenNumber>,
    tries_left: usize,
}

impl<'a> CountSearch<'a> {
    fn holds(&self, number: &OpenNumber) -> usize {
        (if self.content == Content::Mine { number.need } else { number.room() - number.need })
            as usize
    }

    /// Chooses among `numbers` until they hold `wanted` more, and leave some cell over.
    fn fill(&mut self, numbers: &'a [OpenNumber], wanted: usize) -> bool {
        if wanted == 0 {
            return self.chosen.iter().map(|number| number.unknown.len()).sum::<usize>()
                < self.cells;
        }
        if numbers.iter().map(|number| self.holds(number)).sum::<usize>() < wanted {
            return false;
        }
        for (place, number) in numbers.iter().enumerate() {
            let Some(tries_left) = self.tries_left.checked_sub(1) else { break };
            self.tries_left = tries_left;
            let is_apart =
                self.chosen.iter().all(|chosen| chosen.shared_with(number).next().is_none());
            if is_apart && let Some(wanted) = wanted.checked_sub(self.holds(number)) {
                self.chosen.push(number);
                if self.fill(&numbers[place + 1..], wanted) {
                    return true;
                }
                self.chosen.pop();
            }
        }
        false
    }
}

#[cfg(test)]
mod tests;
