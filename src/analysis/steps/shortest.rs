//! The search for the proof with the fewest slides, and of those the easiest.
//!
//! It works back from the goal. A draft is the end of a proof, with the cells that it still owes.
//! Each round puts one more step in front of every draft, in every way that proves an owed cell,
//! and keeps the most promising drafts.

use std::collections::{BTreeMap, BTreeSet};

use super::facts::Facts;
use super::inference::{Inference, Known};
use super::step::{Argument, ProofStep};
use super::{REACHES, search};
use crate::analysis::Pattern;
use crate::analysis::proof::Claim;
use crate::board::{Cell, Patch, Position};
use crate::budget::Budget;
use crate::solver::Content;

/// How many drafts are kept from one round to the next.
const MOST_DRAFTS: usize = 96;
const MOST_STEPS: usize = 24;
const DRAFT_WORK: usize = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct ProofCost {
    slides: u32,
    effort: u32,
}

#[derive(Clone, Default)]
struct Draft {
    /// The places of its inferences, the last step first.
    steps: Vec<usize>,
    owed: BTreeSet<Cell>,
    cost: ProofCost,
}

struct ProofSearch<'a> {
    inferences: Vec<Inference<'a>>,
    /// For each cell, the inferences that prove it.
    proving: BTreeMap<Cell, Vec<usize>>,
    /// The mines that are seen at a glance, each with the inference that shows it best.
    obvious: BTreeMap<Cell, usize>,
    /// For each cell, the slides that it takes if no step serves twice.
    distance: BTreeMap<Cell, u32>,
}

impl<'a> ProofSearch<'a> {
    fn new(inferences: Vec<Inference<'a>>, truth: &impl Fn(Cell) -> Option<Content>) -> Self {
        let (mut proving, mut obvious) = (BTreeMap::<Cell, Vec<usize>>::new(), BTreeMap::new());
        for (place, inference) in inferences.iter().enumerate() {
            for &cell in &inference.conclusions {
                proving.entry(cell).or_default().push(place);
                if inference.is_seen_at_a_glance(truth) {
                    let best = obvious.entry(cell).or_insert(place);
                    if inference.conclusions.len() < inferences[*best].conclusions.len() {
                        *best = place;
                    }
                }
            }
        }
        let mut distance: BTreeMap<Cell, u32> = obvious.keys().map(|&cell| (cell, 0)).collect();
        for _ in 0..MOST_STEPS {
            let mut has_changed = false;
            for inference in &inferences {
                let behind = inference.premises.iter().map(|(cell, _)| distance.get(cell));
                let Some(behind) = behind.sum::<Option<u32>>() else { continue };
                let slides = (behind + inference.slides).min(u16::MAX.into());
                for &cell in &inference.conclusions {
                    if distance.get(&cell).is_none_or(|&known| slides < known) {
                        distance.insert(cell, slides);
                        has_changed = true;
                    }
                }
            }
            if !has_changed {
                break;
            }
        }
        Self { inferences, proving, obvious, distance }
    }

    fn extended(&self, draft: &Draft, place: usize) -> Draft {
        let (inference, mut draft) = (&self.inferences[place], draft.clone());
        draft.steps.push(place);
        draft.owed.retain(|cell| !inference.conclusions.contains(cell));
        draft.owed.extend(inference.premises.iter().map(|&(cell, _)| cell));
        draft.cost.slides += inference.slides;
        draft.cost.effort += inference.effort;
        draft
    }

    /// The whole proof, if all that `draft` owes can be shown on one opening slide.
    fn finished(&self, draft: &Draft) -> Option<Draft> {
        let mut whole = draft.clone();
        while let Some(cell) = whole.owed.first() {
            whole = self.extended(&whole, *self.obvious.get(cell)?);
        }
        whole.cost.slides = draft.cost.slides + u32::from(!draft.owed.is_empty());
        Some(whole)
    }

    /// What a draft is likely to cost in the end. `None` if it owes a cell that nothing proves.
    fn outlook(&self, draft: &Draft) -> Option<ProofCost> {
        let ahead: Option<u32> = draft.owed.iter().map(|cell| self.distance.get(cell)).sum();
        Some(ProofCost { slides: draft.cost.slides + ahead?, ..draft.cost })
    }

    fn best(&self, goal: Cell, budget: &Budget) -> Option<Draft> {
        let mut drafts = vec![Draft { owed: BTreeSet::from([goal]), ..Draft::default() }];
        let mut cheapest: BTreeMap<BTreeSet<Cell>, ProofCost> = BTreeMap::new();
        let mut best: Option<Draft> = None;
        for _ in 0..MOST_STEPS {
            let mut next = Vec::new();
            for draft in &drafts {
                for &place in draft.owed.iter().filter_map(|cell| self.proving.get(cell)).flatten()
                {
                    budget.spend(DRAFT_WORK);
                    let slides = draft.cost.slides + self.inferences[place].slides;
                    if best.as_ref().is_some_and(|best| slides > best.cost.slides) {
                        continue;
                    }
                    let longer = self.extended(draft, place);
                    if cheapest.get(&longer.owed).is_some_and(|&cost| cost <= longer.cost) {
                        continue;
                    }
                    cheapest.insert(longer.owed.clone(), longer.cost);
                    best = best.into_iter().chain(self.finished(&longer)).min_by_key(|it| it.cost);
                    next.extend(self.outlook(&longer).map(|outlook| (outlook, longer)));
                }
            }
            next.retain(|(_, draft)| {
                best.as_ref().is_none_or(|it| draft.cost.slides < it.cost.slides)
            });
            if next.is_empty() || budget.is_spent() {
                break;
            }
            next.sort_by_key(|&(outlook, _)| outlook);
            drafts = next.into_iter().take(MOST_DRAFTS).map(|(_, draft)| draft).collect();
        }
        best
    }
}

/// The shortest proof of `goal` that starts from the `granted` cells. It is made of steps of one or
/// two numbers, and of those of `simplest`, which is a proof too. `truth` gives the cells that are
/// certain. `None` if the search finds none within its budget.
pub(crate) fn shortest_proof(
    position: &Position,
    goal: Cell,
    simplest: &[ProofStep],
    granted: &Known,
    truth: &impl Fn(Cell) -> Option<Content>,
    budget: &Budget,
) -> Option<Vec<ProofStep>> {
    let ready =
        with_one_count(position, Claim { cell: goal, content: truth(goal)? }, simplest, budget);
    let starting_from = |granted: &Known| {
        let view = position.view();
        let facts = Facts::new(view, Patch::around([goal], REACHES[0], view.size()), budget)
            .given(granted.iter().map(|(&cell, &content)| (cell, content)));
        let mut inferences = Inference::all(&facts, truth);
        inferences.extend(ready.iter().map(|step| Inference::ready(step, granted)));
        let search = ProofSearch::new(inferences, truth);
        let places = search.best(goal, budget)?.steps;
        let mut chosen = Vec::from_iter(places.iter().rev().map(|&it| &search.inferences[it]));
        // These are shown first, so that every other step must know of them.
        chosen.sort_by_key(|inference| !inference.is_seen_at_a_glance(truth));

        let (mut known, mut steps) = (granted.clone(), Vec::new());
        for inference in chosen {
            if inference.conclusions.iter().all(|cell| known.contains_key(cell)) {
                continue;
            }
            for mut step in inference.steps(view, &known, budget) {
                name_after_its_wall(&mut step, simplest, &known);
                known.extend(step.settles().chain(step.counted().iter().copied()));
                steps.push(step);
            }
        }
        known.contains_key(&goal).then(|| leading_to(goal, steps))
    };
    let steps = starting_from(granted)?;

    // A count shows many cells as known, which the steps after it may start from.
    let Some(count) = steps.iter().find(|step| step.uses_mine_count()) else { return Some(steps) };
    let mut counted = granted.clone();
    counted.extend(count.counted().iter().copied());
    let from_the_count = starting_from(&counted).filter(|it| it.first() == Some(count));
    Some(from_the_count.unwrap_or(steps))
}

/// Those of `steps` on which `goal` depends.
fn leading_to(goal: Cell, steps: Vec<ProofStep>) -> Vec<ProofStep> {
    let (mut needed, mut kept) = (BTreeSet::from([goal]), Vec::new());
    for step in steps.into_iter().rev() {
        let is_needed = |(cell, _): (Cell, Content)| needed.contains(&cell);
        if step.settles().chain(step.counted().iter().copied()).any(is_needed) {
            needed.extend(step.relies_on.iter().map(|&(cell, _)| cell));
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

/// Replaces a proof that counts the mines again and again by one that counts them once.
fn with_one_count(
    position: &Position,
    claim: Claim,
    steps: &[ProofStep],
    budget: &Budget,
) -> Vec<ProofStep> {
    let mut counts = steps.iter().filter(|step| step.uses_mine_count());
    let (Some(first), Some(_)) = (counts.next(), counts.next()) else { return steps.to_vec() };
    let whole = Patch::whole(position.view().size());
    let facts = Facts::new(position.view(), whole, budget).given(first.counted().iter().copied());
    search(&facts, position.mines(), claim, budget)
}

/// A 1-2 that is one end of a 1-2-1 or a 1-2-2-1 takes that name, which is what a player sees.
fn name_after_its_wall(step: &mut ProofStep, simplest: &[ProofStep], known: &Known) {
    let is_its_wall = |wall: &&ProofStep| {
        wall.argument == Argument::Wall
            && !wall.is_reduced()
            && step.numbers.iter().all(|number| wall.numbers.contains(number))
            && wall.relies_on.iter().all(|(cell, _)| known.contains_key(cell))
    };
    if step.pattern == Pattern::OneTwo
        && let Some(wall) = simplest.iter().find(is_its_wall)
    {
        step.pattern = wall.pattern;
    }
}
