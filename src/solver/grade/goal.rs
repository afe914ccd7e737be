//! What a board of each difficulty must have, and where in the game.

use std::ops::Range;

use super::{Depth, MOST_DEEP_STALLS_IF_HARD};
use crate::board::Shape;
use crate::game::Difficulty;

/// A medium or evil board has this many stalls, and one more for each [`CELLS_PER_STALL`].
const FEWEST_STALLS: usize = MOST_DEEP_STALLS_IF_HARD + 1;
const CELLS_PER_STALL: usize = 160;

pub(super) struct GradeGoal {
    /// The depth of the stalls that are wanted. None may be deeper, and an easy board has none.
    pub depth: Option<Depth>,
    /// For each wanted stall in turn, how many cells may have been dug before it.
    pub windows: Vec<Range<usize>>,
    pub most_deep: usize,
}

impl GradeGoal {
    pub(super) fn new(shape: Shape, difficulty: Difficulty) -> Self {
        // Each window is a third of the game. They slide evenly from its start to its end.
        let safe_cells = shape.size.area() - shape.mines;
        let third = safe_cells.div_ceil(3);
        let window = |place: usize, places: usize| {
            let start = (safe_cells - third) * place / (places - 1);
            start..start + third
        };
        let wanted = FEWEST_STALLS + shape.size.area() / CELLS_PER_STALL;
        let spread = (0..wanted).map(|stall| window(stall, wanted)).collect();
        let middle = vec![window(1, 3)];
        match difficulty {
            Difficulty::Any | Difficulty::Easy => {
                Self { depth: None, windows: Vec::new(), most_deep: 0 }
            }
            Difficulty::Medium => Self { depth: Some(Depth::Pair), windows: spread, most_deep: 0 },
            Difficulty::Hard => Self {
                depth: Some(Depth::Deep),
                windows: middle,
                most_deep: MOST_DEEP_STALLS_IF_HARD,
            },
            Difficulty::Evil => {
                Self { depth: Some(Depth::Deep), windows: spread, most_deep: usize::MAX }
            }
        }
    }
}
