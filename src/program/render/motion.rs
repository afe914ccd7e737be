//! The short motion after a move. It only decorates: every number can be read from its first frame.

use rustc_hash::FxHashSet;

use crate::board::{Cell, Size};
use crate::game::Outcome;

const RIPPLE_MS: u32 = 220;
/// The fatal mine stands alone for this long.
const BLAST_MS: u32 = 200;
const SWEEP_MS: u32 = 450;
const CELEBRATION_MS: u32 = 1400;
/// An opening of fewer cells has nowhere to ripple to, and one of more is mostly out of view.
const RIPPLING_CELLS: std::ops::Range<usize> = 9..5000;
/// The diagonals from one of a celebration's bands to the next.
const BAND_SPACING: u32 = 8;

#[derive(Clone, Debug)]
pub(crate) enum Motion {
    /// A ring of light runs out over the cells that a dig has opened.
    Ripple { from: Cell, reach: u16, opened: FxHashSet<Cell> },
    /// The mines appear, the nearest to the fatal one first.
    Loss { from: Cell },
    /// The flags come in from the left.
    Win,
    /// Bands of light cross the board.
    Celebration,
}

impl Motion {
    /// What follows a move on `cell`, if anything.
    pub(crate) fn after_move(
        cell: Cell,
        changed: impl Iterator<Item = Cell>,
        outcome: Outcome,
    ) -> Option<Self> {
        match outcome {
            Outcome::Lost => Some(Self::Loss { from: cell }),
            Outcome::Won => Some(Self::Win),
            Outcome::Unfinished => {
                let opened: FxHashSet<Cell> = changed.take(RIPPLING_CELLS.end).collect();
                let reach = opened.iter().map(|other| other.distance(cell)).max()?;
                RIPPLING_CELLS.contains(&opened.len()).then_some(Self::Ripple {
                    from: cell,
                    reach,
                    opened,
                })
            }
        }
    }

    pub(crate) fn duration_ms(&self) -> u32 {
        match self {
            Self::Ripple { .. } => RIPPLE_MS,
            Self::Loss { .. } => BLAST_MS + SWEEP_MS,
            Self::Win => SWEEP_MS,
            Self::Celebration => CELEBRATION_MS,
        }
    }

    /// Whether `cell` is lit at this moment of it.
    pub(super) fn lights(&self, cell: Cell, size: Size, ms: u32) -> bool {
        match self {
            Self::Ripple { from, reach, opened } => {
                let front = (u32::from(*reach) + 2) * ms / RIPPLE_MS;
                front.checked_sub(cell.distance(*from).into()).is_some_and(|behind| behind < 2)
                    && opened.contains(&cell)
            }
            Self::Celebration => {
                let front = (size.width() + size.height()) as u32 + 3 * BAND_SPACING;
                let behind =
                    (front * ms / CELEBRATION_MS).checked_sub(u32::from(cell.row + cell.col));
                behind.is_some_and(|behind| behind < 3 * BAND_SPACING && behind % BAND_SPACING < 3)
            }
            Self::Loss { .. } | Self::Win => false,
        }
    }

    /// Whether what the end of the game shows of `cell` is still to come.
    pub(super) fn withholds(&self, cell: Cell, size: Size, ms: u32) -> bool {
        match self {
            Self::Loss { from } => {
                let side = size.width().max(size.height()) as u32;
                ms < BLAST_MS + SWEEP_MS * u32::from(cell.distance(*from)) / side
            }
            Self::Win => ms < SWEEP_MS * u32::from(cell.col) / size.width() as u32,
            Self::Ripple { .. } | Self::Celebration => false,
        }
    }
}
