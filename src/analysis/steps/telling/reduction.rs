//! Says in words how many mines a number has already, and so how many it still needs.

use super::Telling;
use crate::analysis::steps::step::OpenNumber;
use crate::analysis::steps::words::{Naming, several, spelled};
use crate::board::Cell;
use crate::solver::Content;

impl Telling<'_> {
    /// `has two mines`, with their tiles. It says which of them were `named` for another number.
    pub(super) fn has(&self, count: i8, mines: &[Cell], named: &[Cell]) -> String {
        let tiles = match self.naming {
            Naming::Drawn if !mines.is_empty() => format!(" {}", self.naming.each(mines)),
            _ => String::new(),
        };
        let all = several(count, "mine");
        match mines.iter().filter(|mine| named.contains(mine)).count() {
            0 => format!("has {all}{tiles}"),
            1 if count == 1 => format!("has the same mine{tiles}"),
            shared if shared == count as usize => format!("has the same {all}{tiles}"),
            shared => format!("has {all}{tiles} ({} shared)", spelled(shared)),
        }
    }

    /// `the 2 needs two mines`, or `the 3 has one mine and needs two more`.
    pub(super) fn still_needs(&self, number: &OpenNumber, named: &[Cell]) -> String {
        let name = number.name(self.naming);
        if number.has() == 0 {
            return format!("{name} needs {}", number.lack());
        }
        let has = self.has(number.has(), &self.known_mines(number), named);
        format!("{name} {has} and needs {} more", spelled(number.need))
    }

    pub(super) fn known_mines(&self, number: &OpenNumber) -> Vec<Cell> {
        let given = self.step.relies_on.iter().copied();
        let mines = given.chain(self.step.settles()).filter(|&(cell, content)| {
            content == Content::Mine && number.touches(cell) && !number.unknown.contains(&cell)
        });
        let mut mines = Vec::from_iter(mines.map(|(cell, _)| cell));
        mines.sort_unstable();
        mines.dedup();
        mines
    }
}
