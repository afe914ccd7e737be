//! The steps that a proof could take, each with no more premises than it needs.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::Facts;
use super::shapes::{pair, partners, single};
use super::step::{Argument, OpenNumber, ProofStep};
use super::words::Naming;
use crate::board::{Cell, Patch, View};
use crate::budget::Budget;
use crate::solver::Content;

/// The effort of a two-number step, before that of its cells and mines. One number takes 1.
const PAIR_EFFORT: u32 = 6;

pub(super) type Known = BTreeMap<Cell, Content>;
type Premises = Vec<(Cell, Content)>;

enum InferenceRule<'a> {
    OneNumber(Cell),
    TwoNumbers {
        smaller: Cell,
        larger: Cell,
    },
    /// A step that is taken over as it is from another proof.
    Ready(&'a ProofStep),
}

pub(super) struct Inference<'a> {
    rule: InferenceRule<'a>,
    pub premises: Premises,
    pub conclusions: Vec<Cell>,
    pub slides: u32,
    pub effort: u32,
}

/// The cells among `cells` that are not `content`, and then those that are. `None` unless all
/// are certain.
fn split(
    cells: impl Iterator<Item = Cell>,
    content: Content,
    truth: &impl Fn(Cell) -> Option<Content>,
) -> Option<(Premises, Vec<Cell>)> {
    let (mut premises, mut conclusions) = (Vec::new(), Vec::new());
    for cell in cells {
        match truth(cell)? {
            same if same == content => conclusions.push(cell),
            other => premises.push((cell, other)),
        }
    }
    Some((premises, conclusions))
}

impl<'a> Inference<'a> {
    /// Every step of one or two of the numbers of `facts`. `truth` gives the cells that are certain.
    pub(super) fn all(facts: &Facts, truth: &impl Fn(Cell) -> Option<Content>) -> Vec<Self> {
        let numbers = facts.unfinished();
        let mut all = Vec::new();
        for number in &numbers {
            for content in [Content::Mine, Content::Safe] {
                all.extend(Self::of_one(number, content, truth));
            }
            all.extend(partners(number, &numbers).filter_map(|it| Self::of_two(it, number, truth)));
        }
        all.retain(|inference| !inference.conclusions.is_empty());
        all
    }

    fn of_one(
        number: &OpenNumber,
        content: Content,
        truth: &impl Fn(Cell) -> Option<Content>,
    ) -> Option<Self> {
        let (premises, conclusions) = split(number.unknown.iter().copied(), content, truth)?;
        // A smaller number is the quicker to check.
        let effort = 1 + u32::from(number.shown) / 3;
        Some(Self {
            rule: InferenceRule::OneNumber(number.cell),
            premises,
            conclusions,
            slides: 1,
            effort,
        })
    }

    /// Once the smaller number's own mines and the larger one's own safe cells are known, the rest
    /// of their own cells follow. What is in the shared cells makes no difference.
    fn of_two(
        smaller: &OpenNumber,
        larger: &OpenNumber,
        truth: &impl Fn(Cell) -> Option<Content>,
    ) -> Option<Self> {
        let (mines, safe) = split(smaller.apart_from(larger), Content::Safe, truth)?;
        let (cleared, mined) = split(larger.apart_from(smaller), Content::Mine, truth)?;
        let (shared, held) =
            (larger.shared_with(smaller).count(), smaller.need as usize - mines.len());
        (1..shared).contains(&held).then(|| Self {
            rule: InferenceRule::TwoNumbers { smaller: smaller.cell, larger: larger.cell },
            effort: PAIR_EFFORT + (shared + 2 * held + mined.len()) as u32,
            premises: [mines, cleared].concat(),
            conclusions: [safe, mined].concat(),
            slides: 1,
        })
    }

    pub(super) fn ready(step: &'a ProofStep, granted: &Known) -> Self {
        let cells: BTreeSet<Cell> = step.settles().map(|(cell, _)| cell).collect();
        let is_owed =
            |(cell, _): &(Cell, Content)| !step.uses_mine_count() && !granted.contains_key(cell);
        Self {
            rule: InferenceRule::Ready(step),
            premises: step.relies_on.iter().copied().filter(is_owed).collect(),
            slides: step.slides(&cells, &BTreeSet::new(), Naming::Drawn).len() as u32,
            conclusions: cells.into_iter().chain(step.counted().iter().map(|it| it.0)).collect(),
            effort: step.effort(),
        }
    }

    /// The step as it stands once these cells are `known`. They can turn a step of two numbers
    /// into one of each number.
    pub(super) fn steps(&self, view: &View, known: &Known, budget: &Budget) -> Vec<ProofStep> {
        let numbers = match self.rule {
            InferenceRule::OneNumber(number) => vec![number],
            InferenceRule::TwoNumbers { smaller, larger } => vec![smaller, larger],
            InferenceRule::Ready(step) => match step.argument {
                Argument::OneNumber | Argument::TwoNumbers { .. } => {
                    step.numbers.iter().map(|number| number.cell).collect()
                }
                _ => return vec![step.clone()],
            },
        };
        let patch = Patch::around(numbers.iter().copied(), 1, view.size());
        let mut facts = Facts::new(view, patch, budget)
            .given(known.iter().map(|(&cell, &content)| (cell, content)))
            .given(self.premises.iter().copied());
        if let [smaller, larger] = numbers[..] {
            let [smaller, larger] = [smaller, larger].map(|cell| facts.number(cell));
            let shared = smaller.shared_with(&larger).count() as i8;
            if (1..shared).contains(&smaller.need)
                && let Some(mut step) = pair(&facts, &smaller, &larger)
            {
                // Cells that earlier slides have cleared stay cleared.
                if let Argument::TwoNumbers { cleared } = &mut step.argument {
                    step.relies_on.extend(cleared.drain(..).map(|cell| (cell, Content::Safe)));
                }
                return vec![step];
            }
        }
        // Either number may have to go first.
        for &cell in numbers.iter().chain(&numbers) {
            facts.take(Vec::from_iter(single(&facts, facts.number(cell))));
        }
        facts.steps_behind(self.conclusions.iter().copied(), 0)
    }

    /// Whether it is a number that equals its covered neighbours. All such steps share one slide.
    pub(super) fn is_seen_at_a_glance(&self, truth: &impl Fn(Cell) -> Option<Content>) -> bool {
        matches!(self.rule, InferenceRule::OneNumber(_))
            && self.premises.is_empty()
            && truth(self.conclusions[0]) == Some(Content::Mine)
    }
}
