//! One step as slides. Each is a sentence, and marks only what that sentence speaks of.

mod corner;
mod count;
mod pair;
mod reduction;
mod search;
mod supposition;

use std::collections::BTreeSet;

use super::slide::{Role, Slide};
use super::step::{Argument, OpenNumber, ProofStep};
use super::words::{Naming, capitalised, names, several};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

const SAFE: Role = Role::Settled(Content::Safe);
const MINE: Role = Role::Settled(Content::Mine);

impl ProofStep {
    /// The step's slides, up to the one that proves the `wanted` cells.
    pub(super) fn slides(&self, wanted: &BTreeSet<Cell>, naming: Naming) -> Vec<Slide> {
        let telling = Telling { step: self, wanted, naming };
        let slides = match &self.argument {
            Argument::OneNumber => vec![telling.one_number()],
            Argument::TwoNumbers { cleared } => telling.pair(cleared),
            Argument::Wall => telling.wall(),
            Argument::UpperBounds => telling.ceilings(),
            Argument::LowerBounds => telling.floors(),
            Argument::Supposition(supposed) => telling.supposition(supposed),
            Argument::Count(tally) => telling.count(tally),
            Argument::Search(tally) => telling.search(tally.as_ref()),
        };
        if self.is_reduced() { telling.after_reduction(slides) } else { slides }
    }

    /// The step's whole explanation, for a reader who has no picture.
    pub(crate) fn text(&self) -> String {
        let all = self.settles().map(|(cell, _)| cell).collect();
        let sentences: Vec<String> =
            self.slides(&all, Naming::Written).into_iter().map(|slide| slide.text).collect();
        sentences.join(" ")
    }

    /// The step's numbers, in a sentence.
    pub(crate) fn number_names(&self, naming: Naming) -> String {
        names(&self.numbers, naming)
    }

    pub(crate) fn number_roles(&self) -> impl Iterator<Item = (Cell, Role)> + '_ {
        self.numbers.iter().map(|number| (number.cell, Role::Number(None)))
    }

    /// Beside a picture, a pattern is named only if the board shows its very digits.
    fn heading(&self) -> String {
        let shown = Vec::from_iter(self.numbers.iter().map(|number| number.shown.to_string()));
        // Two numbers can be one end of the wall that names them.
        let shows_its_digits =
            !self.is_reduced() && self.pattern.name().starts_with(&shown.join("-"));
        match self.argument {
            _ if shows_its_digits => self.pattern.to_string(),
            Argument::TwoNumbers { .. } => "Two numbers share cells".to_owned(),
            Argument::UpperBounds | Argument::LowerBounds => "Three numbers share cells".to_owned(),
            Argument::Wall => "Numbers along a wall".to_owned(),
            _ => self.pattern.to_string(),
        }
    }

    /// The pattern's name, with a qualifier if the numbers differ from it.
    fn written_title(&self) -> String {
        let pattern = self.pattern;
        let needs: Vec<i8> = self.numbers.iter().map(|number| number.need).collect();
        match (pattern, &needs[..]) {
            (Pattern::OneOne, [2..=8, _]) | (Pattern::OneTwo, [2..=8, _] | [_, 3..=8]) => {
                format!("Like a {pattern}, with larger numbers")
            }
            (Pattern::Hole | Pattern::Triangle | Pattern::Chain, _) => pattern.to_string(),
            _ if self.is_reduced() => format!("{pattern} after reduction"),
            _ => pattern.to_string(),
        }
    }
}

struct Telling<'a> {
    step: &'a ProofStep,
    wanted: &'a BTreeSet<Cell>,
    naming: Naming,
}

impl Telling<'_> {
    fn wants(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|cell| self.wanted.contains(cell))
    }

    /// A slide that highlights these numbers, and shows what is known round them.
    fn slide(&self, numbers: &[&OpenNumber], text: &str) -> Slide {
        let is_in_reach = |cell: Cell| numbers.iter().any(|number| number.touches(cell));
        let known = self.step.relies_on.iter().filter(|&&(cell, _)| is_in_reach(cell));
        let title = match self.naming {
            Naming::Drawn => self.step.heading(),
            Naming::Written => self.step.written_title(),
        };
        Slide::new(title, capitalised(text))
            .with(known.map(|&(cell, content)| (cell, Role::Known(content))))
            .with(numbers.iter().map(|number| (number.cell, Role::Number(None))))
    }

    fn one_number(&self) -> Slide {
        let (ProofStep { numbers, relies_on, pattern, .. }, naming) = (self.step, self.naming);
        let number = &numbers[0];
        let (name, shown, cells) = (number.name(naming), number.shown, &number.unknown);
        let given = Vec::from_iter(relies_on.iter().map(|&(cell, _)| cell));
        let (given_names, safe) = (naming.each(&given), naming.cells_are(cells, Content::Safe));
        let found_before =
            Vec::from_iter(self.step.mined.iter().copied().filter(|cell| !cells.contains(cell)));
        let so_mines = match cells.len() {
            1 => format!("So that is a mine: {}.", naming.each(cells)),
            2 => format!("So both are mines: {}.", naming.each(cells)),
            _ => format!("So all are mines: {}.", naming.each(cells)),
        };
        let text = match (pattern, shown) {
            (Pattern::Satisfied, 0) => format!("{name} touches no mine. So its {safe}."),
            (Pattern::Satisfied, 1) => {
                format!("{name} already has its mine: {given_names}. So its other {safe}.")
            }
            (Pattern::Satisfied, _) => format!(
                "{name} already has its {}: {given_names}. So its other {safe}.",
                several(shown, "mine")
            ),
            _ if given.is_empty() && found_before.is_empty() => {
                format!("{name} touches only {}. {so_mines}", several(shown, "covered cell"))
            }
            _ => {
                let left = format!("has only {} left. {so_mines}", several(cells.len(), "cell"));
                let need = format!("{name} needs {}", number.lack());
                match (self.reduction().map(|slide| slide.text), given.is_empty()) {
                    (Some(reduction), true) => format!("{reduction} It {left}"),
                    (Some(reduction), false) => {
                        format!("{reduction} With {given_names} safe, it {left}")
                    }
                    (None, true) => format!("{need}, and {left}"),
                    (None, false) => format!("{need}, and with {given_names} safe it {left}"),
                }
            }
        };
        let found = if *pattern == Pattern::Satisfied { SAFE } else { MINE };
        self.slide(&[number], &text)
            .with(self.step.settles().map(|(cell, content)| (cell, Role::Known(content))))
            .marking(cells, found)
    }
}
