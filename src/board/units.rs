//! The units of a board's 3BV, by cell: each opening, and each number that touches no blank.

use super::{Cell, Layout, Size, Survey};

/// A unit's place among the parts of the [`Survey`], where the openings come first.
pub(crate) type UnitId = u32;

#[derive(Clone, Debug)]
pub(crate) struct Units {
    size: Size,
    survey: Survey,
    by_cell: Vec<Option<UnitId>>,
}

impl Units {
    pub(crate) fn of(layout: &Layout) -> Self {
        let (size, survey) = (layout.size(), Survey::of(layout));
        let mut by_cell = vec![None; size.area()];
        for (unit, part) in (0..).zip(survey.parts()) {
            let is_opening = (unit as usize) < survey.openings;
            for &cell in part.iter().filter(|&&cell| !is_opening || layout.number(cell) == Some(0))
            {
                by_cell[size.index(cell)] = Some(unit);
            }
        }
        Self { size, survey, by_cell }
    }

    /// The 3BV.
    pub(crate) fn count(&self) -> usize {
        self.survey.bbbv()
    }

    pub(crate) fn is_opening(&self, unit: UnitId) -> bool {
        (unit as usize) < self.survey.openings
    }

    /// The unit that a dig on `cell` solves: none for a mine, or for the border of an opening.
    pub(crate) fn at(&self, cell: Cell) -> Option<UnitId> {
        self.by_cell[self.size.index(cell)]
    }

    /// The units that digging `cell` and chording it solve, each with one of its cells.
    pub(crate) fn touched_by(&self, cell: Cell) -> impl Iterator<Item = (UnitId, Cell)> {
        let mut seen = [None; 9];
        let around = std::iter::once(cell).chain(self.size.neighbours(cell));
        around.enumerate().filter_map(move |(place, cell)| {
            let unit = self.at(cell).filter(|&unit| !seen.contains(&Some(unit)))?;
            seen[place] = Some(unit);
            Some((unit, cell))
        })
    }
}
