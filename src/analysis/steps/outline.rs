//! Which steps of a proof a reader is shown, and which are left out or told together.

use std::collections::{BTreeMap, BTreeSet};

use super::heading::finding;
use super::slide::{Role, Slide};
use super::step::ProofStep;
use super::words::{Naming, capitalised, several, spelled};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

/// More one-number steps than this, on the way to the last step, are too dull to walk through.
const MOST_PLAIN_STEPS: usize = 4;

/// How many numbers that equal their covered neighbours share a slide.
const NUMBERS_TO_A_SLIDE: usize = 2;

/// A step, and those of its cells that the rest of the proof needs.
struct ShownStep<'a> {
    step: &'a ProofStep,
    wanted: BTreeSet<Cell>,
}

pub(crate) struct ProofOutline<'a> {
    told: Vec<ShownStep<'a>>,
    granted: BTreeSet<Cell>,
}

impl<'a> ProofOutline<'a> {
    /// Selects the `steps` that lead to `goal`. It skips the proofs of `granted` cells, and of all
    /// that a mine count starts from.
    pub(crate) fn new(steps: &'a [ProofStep], goal: Cell, granted: &BTreeSet<Cell>) -> Self {
        let mut unexplained = BTreeSet::from([goal]);
        let mut told = Vec::new();
        for step in steps.iter().rev() {
            let settled = step.settles().map(|(cell, _)| cell);
            let wanted: BTreeSet<Cell> =
                settled.filter(|cell| unexplained.contains(cell)).collect();
            if wanted.is_empty() {
                continue;
            }
            unexplained.retain(|cell| !wanted.contains(cell));
            let premises = step.relies_on.iter().map(|&(cell, _)| cell);
            unexplained.extend(premises.filter(|cell| !granted.contains(cell)));
            for (cell, _) in step.counted() {
                unexplained.remove(cell);
            }
            told.push(ShownStep { step, wanted });
        }
        told.reverse();
        Self { told, granted: granted.clone() }
    }

    /// How hard the shown steps are to follow, in total.
    pub(super) fn effort(&self) -> u32 {
        self.told.iter().map(|told| told.step.effort()).sum()
    }

    /// Whether one number shows it all, so that no proof could be shorter.
    pub(crate) fn is_one_plain_step(&self) -> bool {
        matches!(&self.told[..], [only] if only.step.pattern.needs_one_number())
    }

    /// The hardest step that is shown; of equals, the last.
    pub(crate) fn key_step(&self) -> Option<&'a ProofStep> {
        self.told.iter().map(|told| told.step).max_by_key(|step| step.hardness())
    }

    pub(crate) fn slides(&self, naming: Naming) -> Vec<Slide> {
        self.slides_with_cue(None, naming)
    }

    /// The proof's slides, with `cue` inserted just before the key step.
    pub(crate) fn slides_with_cue(&self, mut cue: Option<Slide>, naming: Naming) -> Vec<Slide> {
        let (folded, rest): (Vec<_>, Vec<_>) =
            self.told.iter().zip(self.folded()).partition(|&(_, is_folded)| is_folded);
        let folded = Vec::from_iter(folded.into_iter().map(|(told, _)| told));
        let is_at_a_glance = folded.iter().all(|told| told.step.is_seen_at_a_glance());
        let mut slides = Vec::new();
        if is_at_a_glance && folded.len() <= MOST_PLAIN_STEPS {
            for few in folded.chunks(NUMBERS_TO_A_SLIDE) {
                slides.extend(match few {
                    [first, second] => vec![plain_mines([first.step, second.step], naming)],
                    _ => self.slides_after(&slides, few[0], naming),
                });
            }
        } else {
            slides.push(plain_cells(&folded, naming));
        }
        for (told, _) in rest {
            if self.key_step() == Some(told.step) {
                slides.extend(cue.take());
            }
            slides.extend(self.slides_after(&slides, told, naming));
        }
        slides
    }

    /// The slides of one step, for a reader who has seen the `earlier` ones.
    fn slides_after(&self, earlier: &[Slide], told: &ShownStep, naming: Naming) -> Vec<Slide> {
        let mut shown = self.granted.clone();
        shown.extend(earlier.iter().flat_map(Slide::certain_cells));
        told.step.slides(&told.wanted, &shown, naming)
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
}

fn plain_cells(folded: &[&ShownStep], naming: Naming) -> Slide {
    let mut settled = BTreeMap::new();
    for told in folded {
        settled.extend(told.step.settles().filter(|(cell, _)| told.wanted.contains(cell)));
    }
    let mut parts = Vec::new();
    for (kind, content) in [("these mines", Content::Mine), ("these safe cells", Content::Safe)] {
        let cells = Vec::from_iter(settled.keys().copied().filter(|cell| settled[cell] == content));
        if !cells.is_empty() {
            parts.push(format!("{kind}: {}", naming.kind(&cells)));
        }
    }
    let text = format!("Single numbers, one after another, give {}.", parts.join(", and "));
    Slide::new("The easy cells", text)
        .with(settled.into_iter().map(|(cell, content)| (cell, Role::Settled(content))))
}

fn plain_mines(steps: [&ProofStep; 2], naming: Naming) -> Slide {
    let mines: BTreeSet<Cell> = steps.iter().flat_map(|step| &step.mined).copied().collect();
    let mines = Vec::from_iter(mines);
    let [one, other] = steps.map(|step| &step.numbers[0]);
    let text = format!(
        "{} touches only {}, and {} touches only {}. So those {}.",
        capitalised(&one.name(naming)),
        several(one.shown, "covered cell"),
        other.name(naming),
        spelled(other.shown),
        naming.cells_are(&mines, Content::Mine)
    );
    let title = match naming {
        Naming::Drawn => finding(mines.len(), Content::Mine).to_owned(),
        Naming::Written => Pattern::AllMines.to_string(),
    };
    let slide = Slide::new(title, text).marking(&[one.cell, other.cell], Role::Number);
    slide.marking(&mines, Role::Settled(Content::Mine))
}
