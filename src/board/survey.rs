//! 3BV: the openings and islands of a layout, and how many of them a game has cleared.

use super::{Cell, Layout, View};

/// A layout's work, divided into the parts that one dig each can clear.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    pub openings: usize,
    pub islands: usize,
    /// Each part's cells, one part after another. A number may border several openings.
    cells: Vec<Cell>,
    part_ends: Vec<u32>,
}

impl Survey {
    pub(crate) fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let mut survey = Self {
            openings: 0,
            islands: 0,
            cells: Vec::with_capacity(size.area()),
            part_ends: Vec::new(),
        };
        // The last group that took each cell, from 1.
        let mut taken_by = vec![0_u32; size.area()];
        for cell in size.cells() {
            if layout.number(cell) == Some(0) && taken_by[size.index(cell)] == 0 {
                survey.openings += 1;
                let group = survey.openings as u32;
                let spreads = |from| layout.number(from) == Some(0);
                survey.gather(layout, cell, spreads, |to| {
                    std::mem::replace(&mut taken_by[size.index(to)], group) != group
                });
                survey.part_ends.push(survey.cells.len() as u32);
            }
        }
        for cell in size.cells() {
            if !layout.is_mine(cell) && taken_by[size.index(cell)] == 0 {
                survey.islands += 1;
                let first = survey.cells.len() as u32;
                survey.gather(
                    layout,
                    cell,
                    |_| true,
                    |to| {
                        !layout.is_mine(to)
                            && std::mem::replace(&mut taken_by[size.index(to)], 1) == 0
                    },
                );
                survey.part_ends.extend(first + 1..=survey.cells.len() as u32);
            }
        }
        survey
    }

    /// Appends the connected cells that `take` accepts.
    fn gather(
        &mut self,
        layout: &Layout,
        start: Cell,
        spreads: impl Fn(Cell) -> bool,
        mut take: impl FnMut(Cell) -> bool,
    ) {
        let mut next = self.cells.len();
        take(start);
        self.cells.push(start);
        while let Some(&from) = self.cells.get(next) {
            next += 1;
            if spreads(from) {
                layout
                    .size()
                    .neighbours(from)
                    .filter(|&to| take(to))
                    .for_each(|to| self.cells.push(to));
            }
        }
    }

    /// The fewest digs that clear the board.
    pub(crate) fn bbbv(&self) -> usize {
        self.part_ends.len()
    }

    /// The cells of each opening, and each island cell by itself.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &[Cell]> {
        let starts = std::iter::once(&0).chain(&self.part_ends);
        starts.zip(&self.part_ends).map(|(&start, &end)| &self.cells[start as usize..end as usize])
    }

    pub(crate) fn solved(&self, view: &View) -> usize {
        self.parts().filter(|part| part.iter().all(|&cell| view.tile(cell).is_dug())).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::layout;

    fn measures(rows: &str) -> (usize, usize, usize) {
        let survey = Survey::of(&layout(rows));
        (survey.bbbv(), survey.openings, survey.islands)
    }

    #[test]
    fn bbbv_is_openings_plus_island_cells() {
        assert_eq!(measures("."), (1, 1, 0));
        assert_eq!(measures("*"), (0, 0, 0));
        assert_eq!(measures("... .*. ..."), (8, 0, 1));
        assert_eq!(measures("..*.*.."), (3, 2, 1));
        // The two blanks touch at a corner, so they are one opening.
        assert_eq!(measures("...* .... .... *..."), (1, 1, 0));
    }
}
