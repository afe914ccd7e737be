//! Finds a minimal set of numbers that proves a cell safe or a mine.

use std::collections::HashSet;

use crate::board::{Cell, Tile, View};
use crate::budget::Budget;
use crate::solver::{Content, ESTIMATE_WORK, Logic};

/// The work allowed for one proof. Past it, a proof is still true
/// but may hold numbers that it could do without.
const PROOF_WORK: usize = 30_000_000;
const NUMBER_COST: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub cell: Cell,
    pub content: Content,
}

impl Claim {
    pub(crate) fn safe(cell: Cell) -> Self {
        Self { cell, content: Content::Safe }
    }

    pub(crate) fn mine(cell: Cell) -> Self {
        Self { cell, content: Content::Mine }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub claim: Claim,
    pub numbers: Vec<Cell>,
    pub needs_mine_count: bool,
}

pub(crate) struct Prover<'a> {
    view: &'a View,
    bare: Logic,
    budget: Budget<'a>,
}

impl<'a> Prover<'a> {
    /// Creates a prover that takes the `settled` cells as known.
    pub(crate) fn new(
        view: &'a View,
        mines: usize,
        settled: impl IntoIterator<Item = (Cell, Content)>,
        budget: &'a Budget,
    ) -> Self {
        let mut bare = Logic::without_numbers(view, mines);
        for (cell, content) in settled {
            bare.settle(bare.spot(cell), content);
        }
        Self { view, bare, budget: budget.part(PROOF_WORK) }
    }

    fn is_spent(&self) -> bool {
        self.budget.is_spent() || self.budget.is_cancelled()
    }

    /// What is known if only these numbers can be read.
    fn reading(&self, numbers: impl IntoIterator<Item = Cell>) -> Logic {
        let mut logic = self.bare.clone();
        for cell in numbers {
            if let Tile::Open(number) = self.view.tile(cell) {
                logic.open(logic.spot(cell), number);
            }
        }
        logic
    }

    /// Whether the proof, with `more` numbers, rules out the opposite of its claim.
    fn holds(&self, proof: &Proof, more: &[Cell]) -> bool {
        self.budget
            .spend(self.view.size().area() / 8 + NUMBER_COST * (proof.numbers.len() + more.len()));
        let mut logic = self.reading(proof.numbers.iter().chain(more).copied());
        logic.settle(logic.spot(proof.claim.cell), proof.claim.content.opposite());
        let counting = self.budget.part(ESTIMATE_WORK / 8);
        if !proof.needs_mine_count {
            return logic.contradicts_itself(&counting);
        }
        logic.estimate(&counting).is_err()
    }

    /// The numbers linked to `cells` through covered cells, the nearest first.
    fn linked_numbers(&self, cells: &[Cell]) -> Vec<Cell> {
        let (mut queue, mut seen): (Vec<Cell>, HashSet<Cell>) =
            (cells.to_vec(), cells.iter().copied().collect());
        let mut next = 0;
        while let Some(&from) = queue.get(next) {
            next += 1;
            let is_other_kind =
                |&to: &Cell| self.view.tile(to).is_dug() != self.view.tile(from).is_dug();
            queue.extend(
                self.view
                    .size()
                    .neighbours(from)
                    .filter(is_other_kind)
                    .filter(|&to| seen.insert(to)),
            );
        }
        queue.retain(|&cell| self.view.tile(cell).is_dug());
        queue
    }

    /// Proves a claim that the solver has found true.
    pub(crate) fn prove(&self, claim: Claim) -> Proof {
        let mut candidates = self.linked_numbers(&[claim.cell]);
        let mut proof = Proof { claim, numbers: Vec::new(), needs_mine_count: false };
        let reaches = std::iter::successors(Some(8), |&reach| {
            (reach < candidates.len()).then_some(reach * 2)
        });
        match reaches
            .map(|reach| reach.min(candidates.len()))
            .find(|&reach| self.holds(&proof, &candidates[..reach]))
        {
            Some(reach) => candidates.truncate(reach),
            None => {
                proof.needs_mine_count = true;
                let covered: Vec<Cell> = self
                    .view
                    .size()
                    .cells()
                    .filter(|&cell| !self.view.tile(cell).is_dug())
                    .collect();
                candidates = self.linked_numbers(&covered);
                candidates.sort_by_key(|cell| cell.distance(proof.claim.cell));
            }
        }
        // Drop the farthest numbers while the proof holds without them, in strides that grow
        // with success. A number that cannot be dropped by itself is needed.
        let mut stride = 1;
        while !candidates.is_empty() && !self.is_spent() {
            let kept = candidates.len().saturating_sub(stride);
            if self.holds(&proof, &candidates[..kept]) {
                candidates.truncate(kept);
                stride *= 2;
            } else if stride > 1 {
                stride = 1;
            } else {
                proof.numbers.extend(candidates.pop());
            }
        }
        proof.numbers.extend(candidates);
        proof.numbers.sort();
        proof
    }
}
