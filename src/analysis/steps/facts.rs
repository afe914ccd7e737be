//! The cells proved so far in a rectangle of the board, and the step that proved each.

use super::step::{OpenNumber, ProofStep};
use crate::board::{Cell, Patch, Tile, View};
use crate::budget::Budget;
use crate::solver::Content;

/// Every rule begins by reading numbers, so all their work is counted by those.
const NUMBER_WORK: usize = 16;

#[derive(Clone, Copy)]
struct Fact {
    content: Content,
    /// The step that proved the cell. `None` if the cell is visible, or assumed.
    step: Option<usize>,
    /// The difficulty of that step plus that of all the steps that it depends on.
    effort: u32,
}

pub(super) struct Facts<'a> {
    pub view: &'a View,
    pub patch: Patch,
    facts: Vec<Option<Fact>>,
    /// The numbers that have covered neighbours, all of them on the patch.
    numbers: Vec<Cell>,
    /// For each cell of the patch, whether it is one of the `numbers`.
    is_number: Vec<bool>,
    /// The numbers that have changed since they were last examined.
    changed: Vec<Cell>,
    steps: Vec<ProofStep>,
    budget: &'a Budget<'a>,
}

impl<'a> Facts<'a> {
    pub(super) fn new(view: &'a View, patch: Patch, budget: &'a Budget) -> Self {
        let is_number = |cell: Cell| {
            matches!(view.tile(cell), Tile::Open(_))
                && view.covered_around(cell).next().is_some()
                && view.size().neighbours(cell).all(|next| patch.contains(next))
        };
        let is_number: Vec<bool> = patch.cells().map(is_number).collect();
        let numbers: Vec<Cell> =
            patch.cells().zip(&is_number).filter_map(|(cell, is)| is.then_some(cell)).collect();
        let on_view = |cell| {
            (view.tile(cell) == Tile::Exploded).then_some(Fact {
                content: Content::Mine,
                step: None,
                effort: 0,
            })
        };
        let facts = patch.cells().map(on_view).collect();
        budget.spend(2 * patch.cells().count());
        Self {
            view,
            patch,
            facts,
            changed: numbers.clone(),
            numbers,
            is_number,
            steps: Vec::new(),
            budget,
        }
    }

    /// Takes these cells as settled, with no step behind them.
    pub(super) fn given(mut self, cells: impl IntoIterator<Item = (Cell, Content)>) -> Self {
        for (cell, content) in cells {
            self.set(cell, Some(Fact { content, step: None, effort: 0 }));
        }
        self
    }

    fn fact(&self, cell: Cell) -> Option<Fact> {
        self.facts[self.patch.index(cell)?]
    }

    fn set(&mut self, cell: Cell, fact: Option<Fact>) {
        if let Some(index) = self.patch.index(cell) {
            self.facts[index] = fact;
        }
    }

    pub(super) fn content(&self, cell: Cell) -> Option<Content> {
        self.fact(cell).map(|fact| fact.content)
    }

    pub(super) fn effort(&self, cell: Cell) -> u32 {
        self.fact(cell).map_or(0, |fact| fact.effort)
    }

    /// Every settled cell.
    pub(super) fn settled(&self) -> impl Iterator<Item = (Cell, Content)> + '_ {
        self.patch.cells().filter_map(|cell| Some((cell, self.content(cell)?)))
    }

    pub(super) fn settled_around(&self, cell: Cell) -> impl Iterator<Item = (Cell, Content)> + '_ {
        self.view.size().neighbours(cell).filter_map(|next| Some((next, self.content(next)?)))
    }

    pub(super) fn number(&self, cell: Cell) -> OpenNumber {
        self.budget.spend(NUMBER_WORK);
        let shown = if let Tile::Open(shown) = self.view.tile(cell) { shown } else { 0 };
        let mut number = OpenNumber { cell, shown, need: shown as i8, unknown: Vec::new() };
        for next in self.view.size().neighbours(cell) {
            match self.content(next) {
                Some(Content::Mine) => number.need -= 1,
                None if !self.view.tile(next).is_dug() => number.unknown.push(next),
                _ => {}
            }
        }
        number
    }

    /// The numbers that still have unknown neighbours, in reading order.
    pub(super) fn unfinished(&self) -> Vec<OpenNumber> {
        self.numbers
            .iter()
            .map(|&cell| self.number(cell))
            .filter(|number| number.room() > 0)
            .collect()
    }

    pub(super) fn take_changed(&mut self) -> Vec<Cell> {
        let mut changed = std::mem::take(&mut self.changed);
        changed.sort_unstable();
        changed.dedup();
        changed
    }

    fn settle(&mut self, cell: Cell, fact: Fact) {
        self.set(cell, Some(fact));
        let is_number = |next: &Cell| self.patch.index(*next).is_some_and(|at| self.is_number[at]);
        self.changed.extend(self.view.size().neighbours(cell).filter(is_number));
    }

    /// Takes these steps, the easiest first, and tells whether any settled something new.
    pub(super) fn take(&mut self, steps: Vec<ProofStep>) -> bool {
        let with_effort = |step: ProofStep| {
            let behind = step.relies_on.iter().map(|&(cell, _)| self.effort(cell));
            (behind.fold(step.effort(), u32::saturating_add), step)
        };
        let mut steps: Vec<(u32, ProofStep)> = steps.into_iter().map(with_effort).collect();
        steps.sort_by_key(|&(effort, _)| effort);
        let before = self.steps.len();
        for (effort, step) in steps {
            // A step conflicts only under an assumption, which is about to be refuted.
            if step.settles().any(|(cell, content)| self.content(cell) == Some(content.opposite()))
            {
                continue;
            }
            let mut is_news = false;
            for (cell, content) in step.settles() {
                if self.content(cell).is_none() {
                    self.settle(cell, Fact { content, step: Some(self.steps.len()), effort });
                    is_news = true;
                }
            }
            self.steps.extend(is_news.then_some(step));
        }
        self.steps.len() > before
    }

    pub(super) fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The steps on which these cells depend, in order, leaving out the first `known` that were taken.
    pub(super) fn steps_behind(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        known: usize,
    ) -> Vec<ProofStep> {
        let mut is_needed = vec![false; self.steps.len() - known];
        let mut waiting: Vec<Cell> = cells.into_iter().collect();
        while let Some(cell) = waiting.pop() {
            let Some(index) = self.fact(cell).and_then(|fact| fact.step?.checked_sub(known)) else {
                continue;
            };
            if !std::mem::replace(&mut is_needed[index], true) {
                waiting.extend(self.steps[known + index].relies_on.iter().map(|&(cell, _)| cell));
            }
        }
        self.steps[known..]
            .iter()
            .zip(is_needed)
            .filter(|&(_, is_needed)| is_needed)
            .map(|(step, _)| step.clone())
            .collect()
    }

    /// Runs `explore` with `cell` assumed to be `content`, and then undoes all that followed.
    pub(super) fn supposing<T>(
        &mut self,
        cell: Cell,
        content: Content,
        explore: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let known = self.steps.len();
        self.settle(cell, Fact { content, step: None, effort: 0 });
        let found = explore(self);
        for step in self.steps.split_off(known) {
            for (settled, _) in step.settles() {
                if self.fact(settled).is_some_and(|fact| fact.step >= Some(known)) {
                    self.set(settled, None);
                }
            }
        }
        self.set(cell, None);
        self.changed.clear();
        found
    }
}
