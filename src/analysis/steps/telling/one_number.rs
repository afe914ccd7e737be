//! A number that has all its mines, or that needs all its cells.

use super::Telling;
use crate::analysis::Pattern;
use crate::analysis::steps::slide::Slide;
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{capitalised, several};
use crate::board::Cell;
use crate::solver::Content;

impl Telling<'_> {
    pub(super) fn one_number(&self) -> Slide {
        let number = &self.as_the_reader_sees(&self.step.numbers[0]);
        let (text, content) = match self.step.pattern {
            Pattern::Satisfied => (self.has_all_its_mines(number), Content::Safe),
            _ => (self.needs_all_its_cells(number), Content::Mine),
        };
        self.proving(&[number], &text, &number.unknown, content)
    }

    /// A cell that only an untold step has settled is still in doubt for the reader.
    fn as_the_reader_sees(&self, number: &OpenNumber) -> OpenNumber {
        let cells = self.step.settles().map(|(cell, _)| cell);
        let is_in_doubt = |cell: &Cell| number.unknown.contains(cell) || !self.shown.contains(cell);
        let unknown = Vec::from_iter(cells.filter(is_in_doubt));
        let need = if self.step.mined.is_empty() { 0 } else { unknown.len() as i8 };
        OpenNumber { need, unknown, ..*number }
    }

    fn has_all_its_mines(&self, number: &OpenNumber) -> String {
        let (name, cells) = (number.name(self.naming), &number.unknown);
        let mines = match number.shown {
            0 => {
                let safe = self.naming.cells_are(cells, Content::Safe);
                return format!("{name} touches no mine. So its {safe}.");
            }
            1 => "mine".to_owned(),
            shown => several(shown, "mine"),
        };
        format!(
            "{name} {} its {mines}: {}. So its {}.",
            if self.is_supposing { "would then have" } else { "already has" },
            self.naming.each(&self.known_mines(number)),
            self.others_are(cells, Content::Safe)
        )
    }

    fn needs_all_its_cells(&self, number: &OpenNumber) -> String {
        let cells = &number.unknown;
        let (covered, are) =
            (several(cells.len(), "covered cell"), self.are(cells.len(), Content::Mine));
        let subject = match cells.len() {
            1 => "that",
            2 => "both",
            _ => "all",
        };
        let conclusion = format!("So {subject} {are}: {}.", self.naming.each(cells));
        if number.has() == 0 && self.step.relies_on.is_empty() {
            return format!("{} touches only {covered}. {conclusion}", number.name(self.naming));
        }
        let left = self.with_safe_cells(number, &[], &format!("it has only {covered} left"));
        format!("{}. {left}. {conclusion}", capitalised(&self.still_needs(number, &[])))
    }
}
