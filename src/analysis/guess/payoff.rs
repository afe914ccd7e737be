//! What a guess would tell: its likeliest useful number, and the cells which that makes safe.

use super::stuck_position::StuckPosition;
use crate::analysis::steps::{Naming, Role, Slide};
use crate::board::Cell;
use crate::budget::Budget;
use crate::solver::{CellKnowledge, Content, Estimate, Logic, Spot};
use crate::text::numbers::percent;

const TITLE: &str = "What it could tell";

#[derive(Clone, Debug)]
pub(crate) struct Payoff {
    cell: Cell,
    number: u8,
    /// The chance that the cell is safe and shows `number`.
    chance: f64,
    safe: Vec<Cell>,
    /// How many neighbours the cell has, unless the cell that it is compared with has as few.
    fewer_neighbours: Option<usize>,
}

impl Payoff {
    /// `None` if no number at `spot` would make another cell safe, or if the budget runs out.
    /// `played` is the guess that it is compared with.
    pub(crate) fn of(
        logic: &Logic,
        estimate: &Estimate,
        spot: Spot,
        played: Option<Cell>,
        budget: &Budget,
    ) -> Option<Self> {
        let (position, cell) = (StuckPosition::new(logic, estimate, budget), logic.cell(spot));
        let neighbours = |cell| logic.size().neighbours(cell).count();
        let has_fewer = played.is_none_or(|played| neighbours(cell) < neighbours(played));
        let fewer_neighbours = has_fewer.then(|| neighbours(cell));
        let showing = |number: u8| {
            let mut next = position.suppose(|logic| logic.open(spot, number))?;
            let (chance, odds) = position.count(&mut next)?;
            next.learn(&odds);
            let safe = Vec::from_iter(next.all(CellKnowledge::Safe).map(|spot| logic.cell(spot)));
            (!safe.is_empty()).then_some(Self { cell, number, chance, safe, fewer_neighbours })
        };
        let fewest = logic.count_around(spot, CellKnowledge::Mine);
        (fewest..=fewest + logic.count_around(spot, CellKnowledge::Unknown))
            .take_while(|_| position.can_look_ahead())
            .filter_map(showing)
            .max_by(|one, other| one.chance.total_cmp(&other.chance))
    }

    pub(crate) fn slide(&self, naming: Naming) -> Slide {
        let (cell, chance) = (naming.cell(self.cell), percent(self.chance));
        let place = match self.fewer_neighbours {
            Some(3) => Some("A corner has only three"),
            Some(5) => Some("An edge has only five"),
            _ => None,
        };
        let slide = match (self.number, place) {
            (0, Some(place)) => {
                Slide::new(TITLE, format!("{place} neighbours, so it opens an area more often."))
            }
            (number, _) => {
                let text = format!(
                    "If {cell} {}, as it {} {chance} of the time, {} {} safe.",
                    if number == 0 { "is blank".to_owned() } else { format!("shows {number}") },
                    if number == 0 { "is" } else { "does" },
                    naming.group(&self.safe),
                    if self.safe.len() == 1 { "is" } else { "are" }
                );
                Slide::new(TITLE, text).marking(&self.safe, Role::Implied(Content::Safe))
            }
        };
        slide.with([(self.cell, Role::BestGuess)])
    }
}
