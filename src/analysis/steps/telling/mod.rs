//! One step as slides. Each is a sentence, and marks only what that sentence speaks of.

mod corner;
mod count;
mod one_number;
mod pair;
mod reduction;
mod search;
mod supposition;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::heading::finding;
use super::slide::{Role, Slide};
use super::step::{Argument, OpenNumber, ProofStep};
use super::words::{Naming, are, capitalised, names};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

const SAFE: Role = Role::Settled(Content::Safe);
const MINE: Role = Role::Settled(Content::Mine);

impl ProofStep {
    /// The step's slides, up to the one that proves the `wanted` cells. The reader knows what the
    /// `shown` cells are.
    pub(super) fn slides(
        &self,
        wanted: &BTreeSet<Cell>,
        shown: &BTreeSet<Cell>,
        naming: Naming,
    ) -> Vec<Slide> {
        Telling { step: self, wanted, shown, naming, is_supposing: false }.slides()
    }

    /// The step's whole explanation, for a reader who has no picture.
    pub(crate) fn text(&self) -> String {
        let all = self.settles().map(|(cell, _)| cell).collect();
        let sentences: Vec<String> = self
            .slides(&all, &BTreeSet::new(), Naming::Written)
            .into_iter()
            .map(|slide| slide.text)
            .collect();
        sentences.join(" ")
    }

    /// The step's numbers, in a sentence.
    pub(crate) fn number_names(&self, naming: Naming) -> String {
        names(&self.numbers, naming)
    }

    pub(crate) fn number_roles(&self) -> impl Iterator<Item = (Cell, Role)> + '_ {
        self.numbers.iter().map(|number| (number.cell, Role::Number))
    }

    /// The pattern's name, with a qualifier if the numbers differ from it.
    fn written_title(&self) -> String {
        let pattern = self.pattern;
        let needs: Vec<i8> = self.numbers.iter().map(|number| number.need).collect();
        match (pattern, &needs[..]) {
            (Pattern::OneOne, [2..=8, _]) | (Pattern::OneTwo, [2..=8, _] | [_, 3..=8]) => {
                format!("Like a {pattern}, with larger numbers")
            }
            _ if pattern.is_named_after_digits() && self.is_reduced() => {
                format!("{pattern} after reduction")
            }
            _ => pattern.to_string(),
        }
    }
}

struct Telling<'a> {
    step: &'a ProofStep,
    wanted: &'a BTreeSet<Cell>,
    /// The cells that the reader knows already.
    shown: &'a BTreeSet<Cell>,
    naming: Naming,
    /// Whether the step only follows from a supposition.
    is_supposing: bool,
}

impl Telling<'_> {
    fn slides(&self) -> Vec<Slide> {
        match &self.step.argument {
            Argument::OneNumber => vec![self.one_number()],
            Argument::TwoNumbers { cleared } => self.pair(cleared),
            Argument::Wall => self.wall(),
            Argument::UpperBounds => self.upper_bounds(),
            Argument::LowerBounds => self.lower_bounds(),
            Argument::Supposition(supposed) => self.supposition(supposed),
            Argument::Count(mine_count) => self.count(mine_count),
            Argument::Search(mine_count) => self.search(mine_count.as_ref()),
        }
    }

    fn wants(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|cell| self.wanted.contains(cell))
    }

    /// A slide that highlights these numbers, the safe cells round them, and the mines that `text`
    /// names. Without a picture, the pattern's name stands in for `heading`.
    fn slide(&self, heading: &str, numbers: &[&OpenNumber], text: &str) -> Slide {
        let title = match self.naming {
            Naming::Drawn => heading.to_owned(),
            Naming::Written => self.step.written_title(),
        };
        let slide = Slide::new(title, capitalised(text));
        let known = self.step.relies_on.iter().copied().filter(|&(cell, content)| {
            content == Content::Safe && numbers.iter().any(|number| number.touches(cell))
        });
        let mines = self.step.relies_on.iter().copied().chain(self.step.settles());
        let mines = mines.filter(|&(cell, it)| it == Content::Mine && slide.mentions(cell));
        let known = Vec::from_iter(known.chain(mines).map(|(cell, it)| (cell, Role::Known(it))));
        // A number that the text leaves out would be lit beside its dimmed mines.
        let is_lit = |number: &OpenNumber| {
            number.has() == 0 || self.naming == Naming::Written || slide.mentions(number.cell)
        };
        let lit = Vec::from_iter(numbers.iter().filter(|it| is_lit(it)).map(|number| number.cell));
        slide.with(known).marking(&lit, Role::Number)
    }

    /// A slide on which `numbers` show that `cells` are `content`.
    fn proving(
        &self,
        numbers: &[&OpenNumber],
        text: &str,
        cells: &[Cell],
        content: Content,
    ) -> Slide {
        let pattern = self.step.pattern_shown_by(numbers);
        let by = pattern.map_or(String::new(), |pattern| format!(" by {}", pattern.phrase()));
        let heading = format!("{}{by}", finding(cells.len(), content));
        self.slide(&heading, numbers, text).marking(cells, Role::Settled(content))
    }

    /// `is a mine`, or under a supposition `would be a mine`.
    fn are(&self, count: usize, content: Content) -> &'static str {
        match (self.is_supposing, count, content) {
            (false, ..) => are(count, content),
            (true, _, Content::Safe) => "would be safe",
            (true, 1, Content::Mine) => "would be a mine",
            (true, _, Content::Mine) => "would be mines",
        }
    }

    /// `other cells are safe: r1c2 and r1c3`.
    fn others_are(&self, cells: &[Cell], content: Content) -> String {
        let noun = if cells.len() == 1 { "cell" } else { "cells" };
        format!("other {noun} {}: {}", self.are(cells.len(), content), self.naming.each(cells))
    }

    /// Starts `sentence` with the safe cells round `number`, if it has any outside `group`.
    fn with_safe_cells(&self, number: &OpenNumber, group: &[Cell], sentence: &str) -> String {
        let safe = self.step.relies_on.iter().filter(|&&(cell, content)| {
            content == Content::Safe && number.touches(cell) && !group.contains(&cell)
        });
        match &Vec::from_iter(safe.map(|&(cell, _)| cell))[..] {
            [] => capitalised(sentence),
            safe => format!("With {} safe, {sentence}", self.naming.each(safe)),
        }
    }
}
