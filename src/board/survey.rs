//! 3BV: the openings and islands of a layout, and how many of them a game has cleared.

use super::{Cell, Layout, View};

/// A layout's 3BV, divided into the parts that one dig each can clear.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    pub openings: usize,
    pub islands: usize,
    /// Each part's cells, one part after another. A number may border several openings.
    cells: Vec<Cell>,
    part_ends: Vec<u32>,
}

/// What a cell was last counted in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Nobody,
    Opening(u32),
    Island,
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
        let mut owners = vec![Owner::Nobody; size.area()];
        for cell in size.cells() {
            if is_blank(layout, cell) && owners[size.index(cell)] == Owner::Nobody {
                survey.add_opening(layout, cell, &mut owners);
            }
        }
        for cell in size.cells() {
            if !layout.is_mine(cell) && owners[size.index(cell)] == Owner::Nobody {
                survey.add_island(layout, cell, &mut owners);
            }
        }
        survey
    }

    /// Adds, as one part, the blanks connected to `start` and the numbers that border them.
    fn add_opening(&mut self, layout: &Layout, start: Cell, owners: &mut [Owner]) {
        let size = layout.size();
        let opening = Owner::Opening(self.openings as u32);
        let mut next = self.cells.len();
        owners[size.index(start)] = opening;
        self.cells.push(start);
        while let Some(&cell) = self.cells.get(next) {
            next += 1;
            if !is_blank(layout, cell) {
                continue;
            }
            size.neighbours(cell).for_each(|neighbour| {
                if owners[size.index(neighbour)] != opening {
                    owners[size.index(neighbour)] = opening;
                    self.cells.push(neighbour);
                }
            });
        }
        self.part_ends.push(self.cells.len() as u32);
        self.openings += 1;
    }

    /// Adds, as a part each, the numbers connected to `start` that no opening has.
    fn add_island(&mut self, layout: &Layout, start: Cell, owners: &mut [Owner]) {
        let size = layout.size();
        let mut next = self.cells.len();
        owners[size.index(start)] = Owner::Island;
        self.cells.push(start);
        while let Some(&cell) = self.cells.get(next) {
            next += 1;
            self.part_ends.push(next as u32);
            size.neighbours(cell).for_each(|neighbour| {
                if !layout.is_mine(neighbour) && owners[size.index(neighbour)] == Owner::Nobody {
                    owners[size.index(neighbour)] = Owner::Island;
                    self.cells.push(neighbour);
                }
            });
        }
        self.islands += 1;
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

fn is_blank(layout: &Layout, cell: Cell) -> bool {
    layout.number(cell) == Some(0)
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
