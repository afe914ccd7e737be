//! A 50/50: two cells that hold one mine between them, each as likely as the other.

use super::steps::{Naming, Role, Slide, several};
use crate::board::Cell;
use crate::solver::{CellKnowledge, Content, Estimate, Logic, Spot};

/// How far from even the odds of a 50/50 may be. Any nearer, and both are written as 50%.
const TOLERANCE: f64 = 0.005;

#[derive(Clone, Debug)]
pub(super) struct FiftyFifty {
    cells: [Cell; 2],
    /// The number whose last mine it is. `None` if it is the board's last.
    number: Option<Cell>,
    /// The mines that the number has already.
    mines: Vec<Cell>,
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
            let around = number.into_iter().flat_map(|number| logic.around(number));
            let mines = around.filter(|&next| logic.known(next) == CellKnowledge::Mine);
            let mines = mines.map(|mine| logic.cell(mine)).collect();
            Some(Self { cells, number: number.map(|number| logic.cell(number)), mines })
        };
        let mut numbers = logic.around(spot).into_iter().filter(|&next| logic.is_unfinished(next));
        numbers
            .find_map(|number| pair(logic.unknown_around(number).collect(), Some(number)))
            .or_else(|| pair(logic.all(CellKnowledge::Unknown).collect(), None))
    }

    pub(super) fn slide(&self, naming: Naming) -> Slide {
        self.slide_ending("Nothing shows which, so it is a 50/50.", naming)
    }

    /// For a 50/50 that no play elsewhere can settle.
    pub(super) fn unavoidable_slide(&self) -> Slide {
        let ending = "No other cell can ever tell which, so guessing early saves time.";
        self.slide_ending(ending, Naming::Drawn)
    }

    fn slide_ending(&self, ending: &str, naming: Naming) -> Slide {
        let [one, other] = self.cells.map(|cell| naming.cell(cell));
        let owner = match (self.number, naming) {
            (Some(number), Naming::Drawn) => format!("The {}", naming.cell(number)),
            (Some(number), Naming::Written) => format!("The number at {}", naming.cell(number)),
            (None, _) => "The board".to_owned(),
        };
        let known = match naming {
            Naming::Drawn if !self.mines.is_empty() => {
                format!(
                    "already has {} {}, so it ",
                    several(self.mines.len(), "mine"),
                    naming.each(&self.mines)
                )
            }
            _ => String::new(),
        };
        let text = format!("{owner} {known}has one mine left, in {one} or in {other}. {ending}");
        let number = self.number.map(|number| (number, Role::Number(None)));
        Slide::new("A 50/50", text)
            .with(number)
            .marking(&self.mines, Role::Known(Content::Mine))
            .marking(&self.cells, Role::Shared)
    }
}
