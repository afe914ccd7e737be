//! A 50/50: two cells that hold one mine between them, each as likely as the other.

use super::steps::{Naming, Role, Slide};
use crate::board::Cell;
use crate::solver::{CellKnowledge, Estimate, Logic, Spot};

/// How far from even the odds of a 50/50 may be. Any nearer, and both are written as 50%.
const TOLERANCE: f64 = 0.005;

#[derive(Clone, Copy, Debug)]
pub(super) struct FiftyFifty {
    cells: [Cell; 2],
    /// The number whose last mine it is. `None` if it is the board's last.
    number: Option<Cell>,
}

impl FiftyFifty {
    /// The 50/50 that `spot` is one half of.
    pub(super) fn at(logic: &Logic, estimate: &Estimate, spot: Spot) -> Option<Self> {
        if !estimate.exact || (estimate.chance(logic, spot) - 0.5).abs() >= TOLERANCE {
            return None;
        }
        let pair = |spots: Vec<Spot>, number: Option<Spot>| {
            let other = *spots.iter().find(|&&other| other != spot && spots.len() == 2)?;
            let cells = [spot, other].map(|spot| logic.cell(spot));
            Some(Self { cells, number: number.map(|number| logic.cell(number)) })
        };
        let mut numbers = logic.around(spot).into_iter().filter(|&next| logic.is_unfinished(next));
        numbers
            .find_map(|number| pair(logic.unknown_around(number).collect(), Some(number)))
            .or_else(|| pair(logic.all(CellKnowledge::Unknown).collect(), None))
    }

    pub(super) fn slide(&self, naming: Naming) -> Slide {
        let [one, other] = self.cells.map(|cell| naming.cell(cell));
        let owner = match (self.number, naming) {
            (Some(number), Naming::Drawn) => format!("The {}", naming.cell(number)),
            (Some(number), Naming::Written) => format!("The number at {}", naming.cell(number)),
            (None, _) => "The board".to_owned(),
        };
        let text = format!(
            "{owner} has one mine left, in {one} or in {other}. Nothing shows which, so it is a 50/50."
        );
        let number = self.number.map(|number| (number, Role::Number(None)));
        Slide::new("A 50/50", text).with(number).marking(&self.cells, Role::Shared)
    }
}
