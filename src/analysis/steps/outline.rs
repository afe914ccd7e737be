//! Which steps of a proof a reader is shown, and which are left out or told together.

use std::collections::{BTreeMap, BTreeSet};

use super::slide::{Role, Slide};
use super::step::ProofStep;
use super::words::{Naming, list};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

/// More one-number steps than this, on the way to the last step, are too dull to walk through.
const MOST_PLAIN_STEPS: usize = 4;

/// A step, and those of its cells that the rest of the proof needs.
struct ShownStep<'a> {
    step: &'a ProofStep,
    wanted: BTreeSet<Cell>,
}

pub(crate) struct ProofOutline<'a> {
    told: Vec<ShownStep<'a>>,
    naming: Naming,
}

impl<'a> ProofOutline<'a> {
    /// Selects the `steps` that lead to `goal`. Beside a picture, where any cell can be asked
    /// about, it skips the proofs of `flagged` mines and of all that a mine count starts from.
    pub(crate) fn new(
        steps: &'a [ProofStep],
        goal: &[Cell],
        flagged: &BTreeSet<Cell>,
        naming: Naming,
    ) -> Self {
        let mut unexplained: BTreeSet<Cell> = goal.iter().copied().collect();
        let mut told = Vec::new();
        for step in steps.iter().rev() {
            let settled = step.settles().map(|(cell, _)| cell);
            let wanted: BTreeSet<Cell> =
                settled.filter(|cell| unexplained.contains(cell)).collect();
            if wanted.is_empty() && !told.is_empty() {
                continue;
            }
            unexplained.retain(|cell| !wanted.contains(cell));
            for &(cell, content) in &step.relies_on {
                let is_flagged = content == Content::Mine && flagged.contains(&cell);
                if naming == Naming::Written || !(is_flagged || step.uses_mine_count()) {
                    unexplained.insert(cell);
                }
            }
            told.push(ShownStep { step, wanted });
        }
        told.reverse();
        Self { told, naming }
    }

    /// How hard the shown steps are to follow, in total.
    pub(super) fn effort(&self) -> u32 {
        self.told.iter().map(|told| told.step.effort()).sum()
    }

    /// The hardest step that is shown; of equals, the last.
    pub(crate) fn key_step(&self) -> Option<&'a ProofStep> {
        self.told.iter().map(|told| told.step).max_by_key(|step| step.hardness())
    }

    pub(crate) fn slides(&self) -> Vec<Slide> {
        self.slides_with_cue(None)
    }

    /// The proof's slides, with `cue` inserted just before the key step.
    pub(crate) fn slides_with_cue(&self, mut cue: Option<Slide>) -> Vec<Slide> {
        let is_folded = self.folded();
        let (mut folded, mut slides) = (Vec::new(), Vec::new());
        for (told, is_folded) in self.told.iter().zip(is_folded) {
            if is_folded {
                folded.push(told);
                continue;
            }
            if self.key_step() == Some(told.step) {
                slides.extend(cue.take());
            }
            slides.extend(told.step.slides(&told.wanted, self.naming));
        }
        let is_at_a_glance = folded.iter().all(|told| told.step.is_seen_at_a_glance());

        let opening = match folded[..] {
            [] => Vec::new(),
            [only] => only.step.slides(&only.wanted, self.naming),
            _ if is_at_a_glance && self.naming == Naming::Drawn => vec![plain_mines(&folded)],
            _ => vec![self.plain_cells(&folded)],
        };
        [opening, slides].concat()
    }

    /// For each step, whether it is told with the other plain ones at the start.
    fn folded(&self) -> Vec<bool> {
        let mut hard_won = BTreeSet::new();
        let mut is_plain = Vec::new();
        for (place, ShownStep { step, wanted }) in self.told.iter().enumerate() {
            let plain = place + 1 < self.told.len()
                && step.pattern.needs_one_number()
                && step.relies_on.iter().all(|(cell, _)| !hard_won.contains(cell));
            if !plain {
                hard_won.extend(wanted.iter().copied());
            }
            is_plain.push(plain);
        }
        let steps = || self.told.iter().map(|told| told.step).zip(is_plain.iter().copied());
        let dull = steps().filter(|&(step, plain)| plain && !step.is_seen_at_a_glance()).count();
        steps()
            .map(|(step, plain)| plain && (dull > MOST_PLAIN_STEPS || step.is_seen_at_a_glance()))
            .collect()
    }

    fn plain_cells(&self, folded: &[&ShownStep]) -> Slide {
        let mut settled = BTreeMap::new();
        for told in folded {
            settled.extend(told.step.settles().filter(|(cell, _)| told.wanted.contains(cell)));
        }
        let text = match self.naming {
            Naming::Drawn => {
                "Taken one at a time, the lit numbers show these mines and safe cells. Ask about any of them to see how.".to_owned()
            }
            Naming::Written => {
                let mut parts = Vec::new();
                for (kind, content) in [("mines", Content::Mine), ("safe cells", Content::Safe)] {
                    let cells: Vec<Cell> =
                        settled.keys().copied().filter(|cell| settled[cell] == content).collect();
                    if !cells.is_empty() {
                        parts.push(format!("{kind} at {}", list(&cells)));
                    }
                }
                format!("Taken one at a time, the numbers show {}.", parts.join("; and "))
            }
        };
        Slide::new("The plain cells", text)
            .with(folded.iter().flat_map(|told| told.step.number_roles()))
            .with(settled.into_iter().map(|(cell, content)| (cell, Role::Settled(content))))
    }
}

fn plain_mines(folded: &[&ShownStep]) -> Slide {
    let text =
        "Each lit number touches only as many covered cells as it shows, so those are mines.";
    let mut slide = Slide::new(Pattern::AllMines, text);
    for ShownStep { step, .. } in folded {
        slide = slide.with(step.number_roles()).marking(&step.mined, Role::Settled(Content::Mine));
    }
    slide
}
