//! Why a cell is not certain: one layout in which it is a mine, and one in which it is not.

use std::collections::BTreeSet;

use super::steps::{Naming, Role, Slide};
use crate::board::{Cell, Layout, Position, SeededRng, Tile};
use crate::budget::Budget;
use crate::solver::{Content, Logic, Odds};

#[derive(Clone, Debug)]
pub(super) struct Doubt {
    cell: Cell,
    risk: f64,
    /// False if the position is past the solver's budget.
    pub is_exact: bool,
    /// The numbers that the cell touches.
    numbers: Vec<Cell>,
    /// The certain mines next to `numbers`.
    mines: Vec<Cell>,
    /// The uncertain cells next to `numbers`.
    tied: Vec<Cell>,
    /// The example layouts. Empty if the position is past the solver's budget.
    layouts: Vec<Layout>,
}

impl Doubt {
    pub(super) fn of(position: &Position, cell: Cell, odds: &Odds, budget: &Budget) -> Self {
        let view = position.view();
        let is_number = |&next: &Cell| matches!(view.tile(next), Tile::Open(_));
        let numbers: Vec<Cell> = view.size().neighbours(cell).filter(is_number).collect();
        let around: BTreeSet<Cell> =
            numbers.iter().flat_map(|&number| view.covered_around(number)).collect();
        let (mines, tied) = around.into_iter().partition(|&cell| odds.chance(cell) == Some(1.0));
        let draw = |content: Content| {
            let mut logic = Logic::of_position(position);
            logic.settle(logic.spot(cell), content);
            logic.draw_layout(&mut SeededRng::new(0), budget).ok()
        };
        let layouts = [Content::Mine, Content::Safe].into_iter().filter_map(draw).collect();
        let risk = odds.chance(cell).unwrap_or_default();
        Self { cell, risk, is_exact: odds.is_exact(), numbers, mines, tied, layouts }
    }

    pub(super) fn slides(&self, naming: Naming) -> Vec<Slide> {
        if self.numbers.is_empty() {
            let text = format!(
                "No number touches {}, so its risk is just its share of the mines that the \
                 numbers leave over.",
                naming.cell(self.cell)
            );
            return vec![Slide::new("No clue", text).with([(self.cell, Role::Subject(self.risk))])];
        }
        self.layouts.iter().map(|layout| self.slide(layout, naming)).collect()
    }

    fn slide(&self, layout: &Layout, naming: Naming) -> Slide {
        let content = if layout.is_mine(self.cell) { Content::Mine } else { Content::Safe };
        let supposed: Vec<Cell> =
            self.tied.iter().copied().filter(|&cell| layout.is_mine(cell)).collect();
        let (cell, truth) = (naming.cell(self.cell), content.in_words());
        let others = Vec::from_iter(supposed.iter().copied().filter(|&mine| mine != self.cell));
        let with = match &others[..] {
            [] => "with no other new mine".to_owned(),
            [mine] => format!("with a mine at {}", naming.cell(*mine)),
            mines => format!("with mines at {}", naming.each(mines)),
        };
        let text = format!("{cell} could be {truth}, {with}. That fits every number.");
        Slide::new(if content == Content::Mine { "One way" } else { "Another way" }, text)
            .marking(&self.mines, Role::Known(Content::Mine))
            .marking(&supposed, Role::Implied(Content::Mine))
            .with([(self.cell, Role::Supposed(content))])
    }
}
