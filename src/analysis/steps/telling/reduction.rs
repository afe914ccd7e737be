//! Says in words how many mines a number has already, and so how many it still needs.

use super::Telling;
use crate::analysis::steps::slide::{Role, Slide};
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{Naming, capitalised, several, spelled};
use crate::board::Cell;
use crate::solver::Content;

/// What two rows of a narrow terminal hold.
const MOST_COLUMNS: usize = 140;

impl Telling<'_> {
    /// Puts the reduction before a step's `slides`: on the first if it fits, or else on its own.
    pub(super) fn after_reduction(&self, mut slides: Vec<Slide>) -> Vec<Slide> {
        let Some(mut reduction) = self.reduction() else { return slides };
        let first = &mut slides[0];
        if reduction.columns() + first.columns() < MOST_COLUMNS {
            first.text = format!("{} {}", reduction.text, first.text);
            reduction.roles.append(&mut first.roles);
            first.roles = reduction.roles;
        } else {
            slides.insert(0, reduction);
        }
        slides
    }

    /// `None` if no number has a mine yet, or if there is no picture to show the mines on.
    pub(super) fn reduction(&self) -> Option<Slide> {
        let reduced = Vec::from_iter(self.step.numbers.iter().filter(|number| number.has() > 0));
        if reduced.is_empty() || self.naming == Naming::Written {
            return None;
        }
        let (mut slide, mut sentences) = (Slide::new("Reduction", ""), Vec::new());
        // The mines of several numbers are lit together, so the first says which are whose.
        let mut place = if reduced.len() > 1 { " beside it" } else { "" };
        for number in reduced {
            let mines = self.known_mines(number);
            let tiles =
                if mines.is_empty() { "" } else { " " }.to_owned() + &self.naming.each(&mines);
            sentences.push(format!(
                "{} {}has {}{}{tiles}, so it needs {} more.",
                capitalised(&number.name(self.naming)),
                if sentences.is_empty() { "already " } else { "" },
                several(number.has(), "mine"),
                std::mem::take(&mut place),
                spelled(number.need)
            ));
            slide = slide
                .marking(&mines, Role::Known(Content::Mine))
                .with([(number.cell, Role::Number(None))]);
        }
        Some(Slide { text: sentences.join(" "), ..slide })
    }

    fn known_mines(&self, number: &OpenNumber) -> Vec<Cell> {
        let given = self.step.relies_on.iter().chain(self.step.counted()).copied();
        let mines = given.chain(self.step.settles()).filter(|&(cell, content)| {
            content == Content::Mine && number.touches(cell) && !number.unknown.contains(&cell)
        });
        let mut mines = Vec::from_iter(mines.map(|(cell, _)| cell));
        mines.sort_unstable();
        mines.dedup();
        mines
    }
}
