//! The wording of a step that only the solver's search can prove.

use super::{MINE, SAFE, Telling};
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::{MineCount, OpenNumber};
use crate::analysis::steps::words::{MOST_NAMED, capitalised, names, several};
use crate::board::Cell;
use crate::solver::Content;

/// How many placings of a cell are tried in search of an example.
const MOST_TRIES: usize = 20_000;
/// No example is sought among more cells than this.
const MOST_CELLS: usize = 100;

impl Telling<'_> {
    pub(super) fn search(&self, mine_count: Option<&MineCount>) -> Vec<Slide> {
        let Some((cell, truth)) = self.step.settles().next() else { return Vec::new() };
        let outcome = format!("{} is {}", self.naming.cell(cell), truth.in_words());
        if let Some(mine_count) = mine_count {
            return self.count_by_search(mine_count, &outcome);
        }
        vec![self.failed_attempt(cell, truth).unwrap_or_else(|| {
            let text = format!(
                "the solver tried every way to satisfy {}. In each, {outcome}.",
                self.all_numbers()
            );
            self.with_the_settled(self.on_the_numbers(&text))
        })]
    }

    pub(super) fn with_the_settled(&self, slide: Slide) -> Slide {
        slide.marking(&self.step.safe, SAFE).marking(&self.step.mined, MINE)
    }

    fn cells_of_the_numbers(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &cell in self.step.numbers.iter().flat_map(|number| &number.unknown) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }

    fn all_numbers(&self) -> String {
        match self.step.numbers.len() {
            ..=MOST_NAMED => names(&self.step.numbers, self.naming),
            count => format!("these {count} numbers"),
        }
    }

    fn on_the_numbers(&self, text: &str) -> Slide {
        Slide::new(self.step.pattern, capitalised(text))
            .with(self.step.relies_on.iter().map(|&(cell, content)| (cell, Role::Known(content))))
            .marking(&self.cells_of_the_numbers(), Role::Shared)
            .with(self.step.number_roles())
    }

    /// Shows how near one can get if `cell` is not `truth`: all the numbers hold but the furthest.
    fn failed_attempt(&self, cell: Cell, truth: Content) -> Option<Slide> {
        let (numbers, naming) = (&self.step.numbers, self.naming);
        let broken = numbers.iter().max_by_key(|number| number.cell.distance(cell))?;
        let mut cells = self.cells_of_the_numbers();
        cells.retain(|&other| other != cell);
        if cells.len() > MOST_CELLS {
            return None;
        }
        let mut attempt = Placing {
            numbers: numbers.iter().filter(|&number| number != broken).collect(),
            mines: Vec::from_iter((truth == Content::Safe).then_some(cell)),
            tries_left: MOST_TRIES,
        };
        if !attempt.fill(&cells) || attempt.mines.is_empty() {
            return None;
        }
        let beside = attempt.mines.iter().filter(|&&mine| broken.touches(mine)).count();
        let text = format!(
            "suppose that {} is {}. Putting mines on {} satisfies the other numbers, but gives {} \
             {}. Every other way fails too, so it is {}.",
            naming.cell(cell),
            truth.opposite().in_words(),
            naming.group(&attempt.mines),
            broken.name(naming),
            several(beside + broken.has() as usize, "mine"),
            truth.in_words()
        );
        let slide =
            self.on_the_numbers(&text).marking(&attempt.mines, Role::Implied(Content::Mine));
        Some(slide.with([(cell, Role::Supposed(truth.opposite()))]))
    }
}

/// A backtracking search for mines that satisfy some numbers.
struct Placing<'a> {
    numbers: Vec<&'a OpenNumber>,
    mines: Vec<Cell>,
    tries_left: usize,
}

impl Placing<'_> {
    /// Adds mines among the `undecided` cells, and tells whether every number is then satisfied.
    fn fill(&mut self, undecided: &[Cell]) -> bool {
        let can_be_satisfied = |number: &&OpenNumber| {
            let among = |cells: &[Cell]| cells.iter().filter(|&&it| number.touches(it)).count();
            let has = among(&self.mines);
            (has..=has + among(undecided)).contains(&(number.need as usize))
        };
        if self.tries_left == 0 || !self.numbers.iter().all(can_be_satisfied) {
            return false;
        }
        self.tries_left -= 1;
        let Some((&cell, rest)) = undecided.split_first() else { return true };
        if self.fill(rest) {
            return true;
        }
        self.mines.push(cell);
        if self.fill(rest) {
            return true;
        }
        self.mines.pop();
        false
    }
}
