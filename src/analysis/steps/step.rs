//! One step of an explanation: small enough to check by eye.

use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

/// An open number, as it stood when a step used it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenNumber {
    pub cell: Cell,
    pub shown: u8,
    /// How many of the `unknown` neighbours are mines. It can be impossible, under a supposition.
    pub need: i8,
    pub unknown: Vec<Cell>,
}

impl OpenNumber {
    pub(super) fn room(&self) -> i8 {
        self.unknown.len() as i8
    }

    /// How many of its mines are known already.
    pub(super) fn has(&self) -> i8 {
        self.shown as i8 - self.need
    }

    pub(super) fn touches(&self, cell: Cell) -> bool {
        self.cell.distance(cell) == 1
    }

    pub(super) fn shared_with<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        self.unknown.iter().copied().filter(|&cell| other.touches(cell))
    }

    pub(super) fn apart_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        self.unknown.iter().copied().filter(|&cell| !other.touches(cell))
    }
}

/// How a step's numbers lead to its cells.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Argument {
    OneNumber,
    /// The second number's own cells are all mines, and its shared ones then satisfy the first.
    TwoNumbers {
        /// Safe cells of the first number, which make no difference.
        cleared: Vec<Cell>,
    },
    /// A row of numbers along a wall.
    Wall,
    /// The middle number can get only so many mines from the outer two.
    UpperBounds,
    /// The outer two numbers force enough mines into the shared cells to satisfy the middle one.
    LowerBounds,
    Supposition(Box<Supposition>),
    /// The numbers share no cell, and between them account for the mines left, or for the safe cells.
    Count(MineCount),
    /// The solver tried every layout of the numbers, and perhaps of the mines left.
    Search(Option<MineCount>),
}

/// The state of the board from which a mine-count argument starts.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct MineCount {
    /// The mines on the whole board.
    pub mines: usize,
    /// The mines among the `doubtful` cells.
    pub left: usize,
    pub doubtful: Vec<Cell>,
    /// All the other covered cells.
    pub settled: Vec<(Cell, Content)>,
    /// The player's flags, right or wrong.
    pub flags: Vec<Cell>,
    pub nearest_fit: Option<NearestFit>,
}

/// A layout that goes against a step. It fits the numbers, but has the next count of mines
/// above the true one that does, or else below.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NearestFit {
    /// Its mines among the cells in doubt.
    pub mines: Vec<Cell>,
    /// Whether every such layout misses the count on the same side.
    pub is_extreme: bool,
}

/// A proof by contradiction: an assumption about a cell leaves some number unsatisfiable.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Supposition {
    pub cell: Cell,
    pub content: Content,
    pub consequences: Vec<ProofStep>,
    pub broken: OpenNumber,
    /// The cells round the broken number that break it.
    pub culprits: Vec<(Cell, Content)>,
}

/// `safe` and `mined` follow from `numbers` and `relies_on`, and perhaps the mine count.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProofStep {
    pub pattern: Pattern,
    pub(super) argument: Argument,
    pub numbers: Vec<OpenNumber>,
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    /// Cells that earlier steps settled.
    pub relies_on: Vec<(Cell, Content)>,
}

impl ProofStep {
    pub(crate) fn settles(&self) -> impl Iterator<Item = (Cell, Content)> + '_ {
        let safe = self.safe.iter().map(|&cell| (cell, Content::Safe));
        safe.chain(self.mined.iter().map(|&cell| (cell, Content::Mine)))
    }

    /// Whether the pattern shows only once known mines are taken off its numbers.
    pub(crate) fn is_reduced(&self) -> bool {
        use Argument::*;
        matches!(self.argument, TwoNumbers { .. } | Wall | UpperBounds | LowerBounds)
            && self.numbers.iter().any(|number| number.has() > 0)
    }

    /// Whether the step is a number that equals its covered neighbours, so needs no earlier step.
    pub(super) fn is_seen_at_a_glance(&self) -> bool {
        self.pattern == Pattern::AllMines && self.relies_on.is_empty()
    }

    /// The pattern to rank the step by. All one-number steps count as equally easy.
    pub(super) fn hardness(&self) -> Pattern {
        self.pattern.max(Pattern::Satisfied)
    }

    pub(crate) fn uses_mine_count(&self) -> bool {
        self.pattern == Pattern::MineCount
    }

    /// The cells that a mine count takes as found, without showing how.
    pub(super) fn counted(&self) -> &[(Cell, Content)] {
        match &self.argument {
            Argument::Count(mine_count) | Argument::Search(Some(mine_count)) => &mine_count.settled,
            _ => &[],
        }
    }

    /// How hard the step is to follow. A wall is seen at a glance, so it is easier than its pairs.
    pub(super) fn effort(&self) -> u32 {
        match &self.argument {
            Argument::OneNumber => 1,
            Argument::Wall => 6,
            Argument::TwoNumbers { .. } => 8 + self.pattern as u32,
            Argument::UpperBounds | Argument::LowerBounds => 20 + self.pattern as u32,
            Argument::Supposition(supposed) => {
                40 + supposed.consequences.iter().map(|step| 4 * step.effort()).sum::<u32>()
            }
            Argument::Count(_) | Argument::Search(_) => 200,
        }
    }
}
