//! The unknown cells that touch numbers, in tangles that share no number with one another.

use std::ops::Range;

use super::{Logic, Spot};

/// Cells that touch the same numbers. Only how many of them are mines matters, not which.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    numbers: [u32; 8],
    number_count: u8,
    cells: [u32; 8],
    pub size: u8,
}

impl Group {
    /// Indices into its tangle's clues.
    pub(crate) fn clues(&self) -> impl Iterator<Item = usize> + '_ {
        self.numbers[..self.number_count.into()].iter().map(|&clue| clue as usize)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Spot> + '_ {
        self.cells[..self.size.into()].iter().map(|&spot| spot as Spot)
    }
}

/// An unfinished number: `need` of its `room` unknown neighbours are mines.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clue {
    pub spot: Spot,
    pub need: u8,
    pub room: u8,
}

pub(crate) struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    pub tangles: Vec<Tangle>,
}

/// Its share of the frontier's clues and groups.
#[derive(Clone, Debug)]
pub(crate) struct Tangle {
    pub clues: Range<usize>,
    pub groups: Range<usize>,
}

impl Frontier {
    /// Each tangle's groups come in breadth-first order, which suits most of them.
    pub(crate) fn of(logic: &Logic) -> Self {
        let mut frontier = Self {
            clues: Vec::with_capacity(64),
            groups: Vec::with_capacity(64),
            tangles: Vec::new(),
        };
        // For a number, one more than its index in its tangle. For a cell, whether it has a group.
        let mut seen = vec![0_u32; logic.spot_count()];
        for start in logic.unfinished() {
            if seen[start] == 0 {
                frontier.gather(logic, start, &mut seen);
            }
        }
        frontier
    }

    fn gather(&mut self, logic: &Logic, start: Spot, seen: &mut [u32]) {
        let (first_clue, first_group) = (self.clues.len(), self.groups.len());
        let index_of = |spot: Spot, clues: &mut Vec<Clue>, seen: &mut [u32]| {
            if seen[spot] == 0 {
                clues.push(Clue {
                    spot,
                    need: logic.need(spot),
                    room: logic.unknown_around(spot).count() as u8,
                });
                seen[spot] = (clues.len() - first_clue) as u32;
            }
            seen[spot] - 1
        };
        index_of(start, &mut self.clues, seen);
        let mut next = first_clue;
        while let Some(&Clue { spot: number, .. }) = self.clues.get(next) {
            next += 1;
            // Alike cells are all met from the same number, so only its groups need comparing.
            let own_groups = self.groups.len();
            for cell in logic.unknown_around(number) {
                if std::mem::replace(&mut seen[cell], 1) != 0 {
                    continue;
                }
                let mut group =
                    Group { numbers: [0; 8], number_count: 0, cells: [cell as u32; 8], size: 1 };
                for touched in
                    logic.around(cell).into_iter().filter(|&spot| logic.is_unfinished(spot))
                {
                    group.numbers[usize::from(group.number_count)] =
                        index_of(touched, &mut self.clues, seen);
                    group.number_count += 1;
                }
                match self.groups[own_groups..].iter_mut().find(|twin| {
                    twin.number_count == group.number_count && twin.numbers == group.numbers
                }) {
                    Some(twin) => {
                        twin.cells[usize::from(twin.size)] = cell as u32;
                        twin.size += 1;
                    }
                    None => self.groups.push(group),
                }
            }
        }
        self.tangles.push(Tangle {
            clues: first_clue..self.clues.len(),
            groups: first_group..self.groups.len(),
        });
    }
}
