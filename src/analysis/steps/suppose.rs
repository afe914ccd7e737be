//! Proofs by contradiction: assume a cell's content, and deduce until a number cannot be satisfied.

use super::facts::Facts;
use super::shapes::{pairs_and_walls, take_single_steps};
use super::step::{Argument, OpenNumber, ProofStep, Supposition};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

/// How many rounds of two-number steps may follow from a supposition, where any may.
const PAIR_ROUNDS: usize = 4;

/// Which steps may follow from a supposition.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Following {
    OneNumber,
    TwoNumbers,
}

/// Tries both contents for each unknown cell that touches a number and is within `reach` of `near`.
pub(super) fn suppositions(
    facts: &mut Facts,
    near: Cell,
    reach: u16,
    following: Following,
) -> Vec<ProofStep> {
    let mut cells: Vec<Cell> = facts
        .unfinished()
        .into_iter()
        .flat_map(|number| number.unknown)
        .filter(|cell| cell.distance(near) <= reach)
        .collect();
    cells.sort_unstable();
    cells.dedup();
    let suppositions =
        cells.into_iter().flat_map(|cell| [(cell, Content::Mine), (cell, Content::Safe)]);
    suppositions.filter_map(|(cell, content)| refute(facts, cell, content, following)).collect()
}

fn refute(
    facts: &mut Facts,
    cell: Cell,
    content: Content,
    following: Following,
) -> Option<ProofStep> {
    let known = facts.step_count();
    let supposition = facts.supposing(cell, content, |facts| {
        let broken = follow(facts, following).err()?;
        let excess = if broken.need < 0 { Content::Mine } else { Content::Safe };
        let culprits: Vec<_> =
            facts.settled_around(broken.cell).filter(|&(_, content)| content == excess).collect();
        let consequences = facts.steps_behind(culprits.iter().map(|&(cell, _)| cell), known);
        Some(Supposition { cell, content, consequences, broken, culprits })
    })?;
    let Supposition { consequences, broken, culprits, .. } = &supposition;
    let mut cells: Vec<Cell> = consequences
        .iter()
        .flat_map(|step| &step.numbers)
        .chain([broken])
        .map(|number| number.cell)
        .collect();
    cells.sort_unstable();
    cells.dedup();
    let mut relies_on: Vec<_> = consequences
        .iter()
        .flat_map(|step| &step.relies_on)
        .chain(culprits)
        .copied()
        .filter(|&(cell, _)| facts.content(cell).is_some())
        .collect();
    relies_on.sort_unstable_by_key(|&(cell, _)| cell);
    relies_on.dedup();
    let (safe, mined) =
        if content == Content::Mine { (vec![cell], Vec::new()) } else { (Vec::new(), vec![cell]) };
    Some(ProofStep {
        pattern: Pattern::Chain,
        numbers: cells.into_iter().map(|cell| facts.number(cell)).collect(),
        argument: Argument::Supposition(Box::new(supposition)),
        safe,
        mined,
        relies_on,
    })
}

/// Deduces from an assumption. Fails with the number that cannot be satisfied.
fn follow(facts: &mut Facts, following: Following) -> Result<(), OpenNumber> {
    take_single_steps(facts)?;
    for _ in 0..PAIR_ROUNDS {
        if following == Following::OneNumber || !facts.take(pairs_and_walls(facts)) {
            break;
        }
        take_single_steps(facts)?;
    }
    Ok(())
}
