//! One step as slides. Each is a sentence, and marks only what that sentence speaks of.

mod corner;
mod count;
mod pair;
mod supposition;

use std::collections::BTreeSet;

use super::slide::{Role, Slide};
use super::step::{Argument, OpenNumber, ProofStep};
use super::words::{Naming, capitalised, cells_are, list, several};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

const SHADED: &str = "the shaded cells";
const SAFE: Role = Role::Settled(Content::Safe);
const MINE: Role = Role::Settled(Content::Mine);

impl ProofStep {
    /// The step's slides, up to the one that proves the `wanted` cells.
    pub(super) fn slides(&self, wanted: &BTreeSet<Cell>, naming: Naming) -> Vec<Slide> {
        let telling = Telling { step: self, wanted, naming };
        let mut slides = match &self.argument {
            Argument::OneNumber => vec![telling.one_number()],
            Argument::TwoNumbers { cleared } => telling.pair(cleared),
            Argument::Wall => telling.wall(),
            Argument::UpperBounds => telling.ceilings(),
            Argument::LowerBounds => telling.floors(),
            Argument::Supposition(supposed) => return telling.supposition(supposed),
            Argument::Count(tally) => telling.count(tally),
            Argument::Search(tally) => telling.search(tally.as_ref()),
        };
        if naming == Naming::Written {
            slides.iter_mut().for_each(name_the_settled_cells);
        }
        slides
    }

    /// The step's whole explanation, for a reader who has no picture.
    pub(crate) fn text(&self) -> String {
        let all = self.settles().map(|(cell, _)| cell).collect();
        let sentences: Vec<String> =
            self.slides(&all, Naming::Written).into_iter().map(|slide| slide.text).collect();
        sentences.join(" ")
    }

    pub(crate) fn number_roles(&self) -> impl Iterator<Item = (Cell, Role)> + '_ {
        self.numbers.iter().map(|number| (number.cell, self.role_of(number)))
    }

    /// The pattern's name, with a qualifier if the highlighted numbers differ from it.
    fn title(&self) -> String {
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

    fn role_of(&self, number: &OpenNumber) -> Role {
        let is_reduced = number.has() > 0 && !self.pattern.needs_one_number();
        Role::Number(if is_reduced { u8::try_from(number.need).ok() } else { None })
    }
}

fn name_the_settled_cells(slide: &mut Slide) {
    for role in [SAFE, MINE] {
        let cells: Vec<Cell> = slide.cells().filter(|cell| slide.roles[cell] == role).collect();
        let kind = match cells.len() {
            0 => continue,
            _ if role == SAFE => "Safe",
            1 => "Mine",
            _ => "Mines",
        };
        slide.text += &format!(" {kind}: {}.", list(&cells));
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

    /// A slide on which these numbers are lit, and what is known round them is marked.
    fn slide(&self, lit: &[&OpenNumber], text: &str) -> Slide {
        let is_in_reach = |cell: Cell| lit.iter().any(|number| number.touches(cell));
        let known = self.step.relies_on.iter().filter(|&&(cell, _)| is_in_reach(cell));
        Slide::new(self.step.title(), capitalised(text))
            .with(known.map(|&(cell, content)| (cell, Role::Known(content))))
            .with(lit.iter().map(|number| (number.cell, self.step.role_of(number))))
    }

    /// The names of two numbers that are lit together.
    fn names(&self, first: &OpenNumber, second: &OpenNumber) -> [String; 2] {
        [first.name(Some(second), self.naming), second.name(Some(first), self.naming)]
    }

    fn one_number(&self) -> Slide {
        let ProofStep { numbers, safe, mined, relies_on, pattern, .. } = self.step;
        let (name, shown) = (numbers[0].name(None, self.naming), numbers[0].shown);
        let others = cells_are(safe.len(), Content::Safe);
        let verdict = match shown {
            1 => "that is its mine",
            2 => "both are mines",
            _ => "all are mines",
        };
        let text = match (pattern, shown) {
            (Pattern::Satisfied, 0) => {
                format!("{name} touches no mine, so all its neighbours are safe.")
            }
            (Pattern::Satisfied, 1) => {
                format!("{name} already has its mine, so its other {others}.")
            }
            (Pattern::Satisfied, _) => {
                format!("{name} already has its {}, so its other {others}.", several(shown, "mine"))
            }
            _ if relies_on.is_empty() => {
                format!("{name} touches only {}, so {verdict}.", several(shown, "covered cell"))
            }
            _ => format!(
                "apart from what is safe, {name} has only {} left, so {verdict}.",
                several(shown, "cell")
            ),
        };
        self.slide(&[&numbers[0]], &text).marking(safe, SAFE).marking(mined, MINE)
    }
}
