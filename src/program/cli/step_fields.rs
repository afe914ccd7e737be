//! A step of an explanation, under the names that scripts rely on.

use serde::Serialize;

use crate::analysis::{Advice, Pattern, ProofStep};
use crate::board::Cell;

#[derive(Serialize)]
pub(super) struct ProofStepJson {
    pattern: Pattern,
    reduced: bool,
    numbers: Vec<[u16; 2]>,
    safe: Vec<[u16; 2]>,
    mined: Vec<[u16; 2]>,
    mine_count: bool,
    text: String,
}

impl ProofStepJson {
    pub(super) fn all(advice: &Advice) -> Vec<Self> {
        advice.steps().iter().map(Self::of).collect()
    }

    fn of(step: &ProofStep) -> Self {
        Self {
            pattern: step.pattern,
            reduced: step.is_reduced(),
            numbers: step.numbers.iter().map(|number| number.cell.pair()).collect(),
            safe: step.safe.iter().copied().map(Cell::pair).collect(),
            mined: step.mined.iter().copied().map(Cell::pair).collect(),
            mine_count: step.uses_mine_count(),
            text: step.text(),
        }
    }
}
