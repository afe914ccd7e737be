//! The frontier: the unknown cells that touch numbers, split into components that share no number.
//! Variables call a component a tangle.

use std::ops::Range;

use super::neighbour_set::NEIGHBOURS;
use super::{Logic, Spot};

/// Room for the clues and groups of an Expert board, so that their lists seldom have to grow.
const USUAL_LIST_LEN: usize = 64;

/// Cells that touch the same numbers. Only how many of them are mines matters, not which.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    clues: [u32; NEIGHBOURS],
    clue_count: u8,
    cells: [u32; NEIGHBOURS],
    pub size: u8,
}

impl Group {
    const EMPTY: Self =
        Self { clues: [0; NEIGHBOURS], clue_count: 0, cells: [0; NEIGHBOURS], size: 0 };

    /// Indices into its tangle's clues.
    pub(crate) fn clues(&self) -> impl Iterator<Item = usize> + '_ {
        self.clues[..self.clue_count.into()].iter().map(|&clue| clue as usize)
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Spot> + '_ {
        self.cells[..self.size.into()].iter().map(|&spot| spot as Spot)
    }

    fn add_clue(&mut self, clue: u32) {
        self.clues[usize::from(self.clue_count)] = clue;
        self.clue_count += 1;
    }

    fn add_cell(&mut self, cell: Spot) {
        self.cells[usize::from(self.size)] = cell as u32;
        self.size += 1;
    }

    fn has_the_clues_of(&self, other: &Self) -> bool {
        self.clue_count == other.clue_count && self.clues == other.clues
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
    pub tangles: Vec<FrontierComponent>,
}

/// A connected component of the frontier, as ranges of its clues and groups.
#[derive(Clone, Debug)]
pub(crate) struct FrontierComponent {
    pub clues: Range<usize>,
    pub groups: Range<usize>,
}

impl Frontier {
    /// Finds the frontier. Each component's groups are in breadth-first order, which suits most.
    pub(crate) fn of(logic: &Logic) -> Self {
        let mut gatherer = Gatherer {
            logic,
            frontier: Self {
                clues: Vec::with_capacity(USUAL_LIST_LEN),
                groups: Vec::with_capacity(USUAL_LIST_LEN),
                tangles: Vec::new(),
            },
            is_gathered: vec![false; logic.spot_count()],
            clue_indices: vec![0; logic.spot_count()],
        };
        for number in logic.unfinished() {
            if !gatherer.is_gathered[number] {
                gatherer.add_tangle(number);
            }
        }
        gatherer.frontier
    }
}

struct Gatherer<'a> {
    logic: &'a Logic,
    frontier: Frontier,
    /// For each spot, whether it is among the clues or in a group.
    is_gathered: Vec<bool>,
    /// For each gathered number, its index among its tangle's clues.
    clue_indices: Vec<u32>,
}

impl Gatherer<'_> {
    fn add_tangle(&mut self, start: Spot) {
        let (first_clue, first_group) = (self.frontier.clues.len(), self.frontier.groups.len());
        self.gather_number(start, first_clue);
        let mut next = first_clue;
        while let Some(clue) = self.frontier.clues.get(next) {
            self.group_cells_around(clue.spot, first_clue);
            next += 1;
        }
        self.frontier.tangles.push(FrontierComponent {
            clues: first_clue..self.frontier.clues.len(),
            groups: first_group..self.frontier.groups.len(),
        });
    }

    fn group_cells_around(&mut self, number: Spot, first_clue: usize) {
        // Alike cells are all met from the same number, so only its groups need comparing.
        let first_own_group = self.frontier.groups.len();
        for cell in self.logic.unknown_around(number) {
            if self.is_gathered[cell] {
                continue;
            }
            self.is_gathered[cell] = true;
            let mut group = Group::EMPTY;
            group.add_cell(cell);
            for neighbour in self.logic.around(cell) {
                if self.logic.is_unfinished(neighbour) {
                    self.gather_number(neighbour, first_clue);
                    group.add_clue(self.clue_indices[neighbour]);
                }
            }
            let own_groups = &mut self.frontier.groups[first_own_group..];
            match own_groups.iter_mut().find(|twin| twin.has_the_clues_of(&group)) {
                Some(twin) => twin.add_cell(cell),
                None => self.frontier.groups.push(group),
            }
        }
    }

    /// Makes a number a clue of the tangle that begins at `first_clue`, unless it is one already.
    #[inline]
    fn gather_number(&mut self, spot: Spot, first_clue: usize) {
        if !self.is_gathered[spot] {
            self.is_gathered[spot] = true;
            self.clue_indices[spot] = (self.frontier.clues.len() - first_clue) as u32;
            let room = self.logic.unknown_around(spot).count() as u8;
            self.frontier.clues.push(Clue { spot, need: self.logic.need(spot), room });
        }
    }
}
