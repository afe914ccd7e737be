//! Why a cell is not certain: one layout in which it is a mine, and one in which it is not.

use std::collections::BTreeSet;

use super::steps::{Naming, Role, Slide, list};
use crate::board::{Cell, Dice, Layout, Position};
use crate::solver::{Content, Logic, Odds};

#[derive(Clone, Debug)]
pub(super) struct Doubt {
    cell: Cell,
    /// The numbers that the cell's fate is tied to.
    numbers: Vec<Cell>,
    /// The certain mines round those.
    mines: Vec<Cell>,
    /// The uncertain cells round them. For a cell that touches no number, all that are uncertain.
    tied: Vec<Cell>,
    /// There are none if the position is past the solver's budget.
    layouts: Vec<Layout>,
}

impl Doubt {
    pub(super) fn of(position: &Position, cell: Cell, odds: &Odds) -> Self {
        let view = position.view();
        let is_uncertain = |cell: &Cell| {
            odds.chance(*cell).is_some_and(|chance| Content::of_chance(chance).is_none())
        };
        let (mut numbers, mut tied, mut waiting) =
            (BTreeSet::new(), BTreeSet::from([cell]), vec![cell]);
        while let Some(from) = waiting.pop() {
            for number in view
                .size()
                .neighbours(from)
                .filter(|&next| view.tile(next).is_dug() && numbers.insert(next))
            {
                waiting.extend(
                    view.covered_around(number)
                        .filter(|next| is_uncertain(next) && tied.insert(*next)),
                );
            }
        }
        if numbers.is_empty() {
            tied.extend(view.size().cells().filter(is_uncertain));
        }
        let draw = |content: Content| {
            let mut logic = Logic::of_position(position);
            logic.settle(logic.spot(cell), content);
            logic.draw_layout(&mut Dice::new(0)).ok()
        };
        let round_the_numbers: BTreeSet<Cell> =
            numbers.iter().flat_map(|&number| view.covered_around(number)).collect();
        Self {
            cell,
            mines: round_the_numbers
                .into_iter()
                .filter(|&cell| odds.chance(cell) == Some(1.0))
                .collect(),
            numbers: numbers.into_iter().collect(),
            tied: tied.into_iter().collect(),
            layouts: [Content::Mine, Content::Safe].into_iter().filter_map(draw).collect(),
        }
    }

    pub(super) fn slides(&self, naming: Naming) -> Vec<Slide> {
        self.layouts.iter().map(|layout| self.slide(layout, naming)).collect()
    }

    fn slide(&self, layout: &Layout, naming: Naming) -> Slide {
        let content = if layout.is_mine(self.cell) { Content::Mine } else { Content::Safe };
        let supposed: Vec<Cell> =
            self.tied.iter().copied().filter(|&cell| layout.is_mine(cell)).collect();
        let mines = match naming {
            Naming::Drawn => "These mines".to_owned(),
            Naming::Written if supposed.is_empty() => "The certain mines alone".to_owned(),
            Naming::Written => format!("Mines at {}", list(&supposed)),
        };
        let title = if content == Content::Mine { "One way" } else { "Another way" };
        Slide::new(
            title,
            format!(
                "{mines} would fit every number, and {} would be {}.",
                naming.cell(self.cell),
                content.in_words()
            ),
        )
        .with(self.numbers.iter().map(|&cell| (cell, Role::Number(None))))
        .with(self.mines.iter().map(|&cell| (cell, Role::Odds(1.0))))
        .with(supposed.into_iter().map(|cell| (cell, Role::Supposed(Content::Mine))))
        .with([(self.cell, Role::Subject(content.chance()))])
    }
}
