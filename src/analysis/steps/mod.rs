//! Why a cell is certain, as a short list of steps.
//!
//! The simplest rule that settles anything is applied everywhere, again and again, until the goal
//! is settled. Only the steps on which the goal depends are kept. That proof names the pattern
//! that a cell needs. The one that a player is shown is the shortest, which `shortest` looks for.

mod count;
mod facts;
mod heading;
mod inference;
mod outline;
mod shapes;
mod shortest;
mod slide;
mod steady_marks;
mod step;
mod suppose;
mod telling;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeSet;

use facts::Facts;
pub(crate) use outline::ProofOutline;
pub(crate) use shortest::shortest_proof;
pub(crate) use slide::{Piece, Role, Slide};
pub(crate) use steady_marks::steady_marks;
pub(crate) use step::ProofStep;
use step::{Argument, MineCount};
use suppose::{Following, suppositions};
pub(crate) use words::{Naming, several, spelled};

use super::Pattern;
use super::proof::{Claim, Prover};
use crate::board::{Cell, Patch, Position, Tile, View};
use crate::budget::Budget;
use crate::solver::{Content, ESTIMATE_WORK, Logic};

/// A board of up to this many cells is taken whole.
const WHOLE_AREA: usize = 1024;
/// On a larger board, steps are sought this far from the goal, and then further.
const REACHES: [u16; 2] = [8, 30];
/// How often the rules for several numbers may be applied.
const ROUNDS: usize = 40;
/// The rounds of one-number steps that are tried close to the goal, before the board is taken whole.
const NEARBY_ROUNDS: [u16; 2] = [2, 4];
/// How far from the goal to try assumptions, for one-number and for two-number consequences.
const SUPPOSING_REACHES: [(u16, Following); 2] =
    [(12, Following::OneNumber), (2, Following::TwoNumbers)];

/// How many rounds of two-number steps are taken in search of a safe cell that is nearer.
const EASY_ROUNDS: usize = 2;
/// How many of the nearest easy cells have their proofs compared.
const MOST_COMPARED: usize = 24;
/// The effort that it is worth to be one cell nearer. A 1-1 takes 10.
const EFFORT_PER_CELL: u32 = 3;

/// Applies the rules until `is_reached` holds or nothing more follows, and returns the facts.
fn derive<'a>(
    position: &'a Position,
    near: Cell,
    budget: &'a Budget,
    is_reached: impl Fn(&Facts) -> bool,
) -> Facts<'a> {
    let (view, mines) = (position.view(), position.mine_count());
    let on = |patch: Patch| {
        let mut facts = Facts::new(view, patch, budget);
        for _ in 0..ROUNDS {
            if shapes::take_single_steps(&mut facts).is_err()
                || is_reached(&facts)
                || !take_harder_steps(&mut facts, mines, near)
            {
                break;
            }
        }
        facts
    };
    if view.size().area() <= WHOLE_AREA {
        return on(Patch::whole(view.size()));
    }
    let [close, far] = REACHES.map(|reach| Patch::around([near], reach, view.size()));
    Some(on(close)).filter(&is_reached).unwrap_or_else(|| on(far))
}

/// Applies the simplest rule for several numbers that settles anything, if there is one.
fn take_harder_steps(facts: &mut Facts, mines: Option<usize>, near: Cell) -> bool {
    facts.take(shapes::pairs_and_walls(facts))
        || facts.take(shapes::corners(facts))
        || SUPPOSING_REACHES.into_iter().any(|(reach, following)| {
            let steps = suppositions(facts, near, reach, following);
            facts.take(steps)
        })
        || mines.is_some_and(|mines| facts.take(count::counts(facts, mines)))
}

/// The steps that prove a claim which the solver has found true.
pub(crate) fn prove(position: &Position, claim: Claim, budget: &Budget) -> Vec<ProofStep> {
    prove_nearby(position.view(), claim, budget)
        .unwrap_or_else(|| prove_by_all_rules(position, claim, budget))
}

/// The proof that [`prove_by_all_rules`] would give, if it is a few rounds of one-number steps. A
/// round carries a fact two cells at most, so the rest of the board can make no difference.
fn prove_nearby(view: &View, claim: Claim, budget: &Budget) -> Option<Vec<ProofStep>> {
    let goal = claim.cell;
    NEARBY_ROUNDS.into_iter().find_map(|rounds| {
        let mut facts = Facts::new(view, Patch::around([goal], 2 * rounds, view.size()), budget);
        for _ in 0..rounds {
            shapes::take_single_round(&mut facts).ok()?;
            if facts.content(goal) == Some(claim.content) {
                return Some(facts.steps_behind([goal], 0));
            }
        }
        None
    })
}

fn prove_by_all_rules(position: &Position, claim: Claim, budget: &Budget) -> Vec<ProofStep> {
    let is_proved = |facts: &Facts| facts.content(claim.cell) == Some(claim.content);
    let facts = derive(position, claim.cell, budget, is_proved);
    if is_proved(&facts) {
        return facts.steps_behind([claim.cell], 0);
    }
    search(&facts, position.mines(), claim, budget)
}

/// The safe cell that is easiest to prove, and the nearer of equals. `safe` has the nearest first.
pub(crate) fn prove_easiest(
    position: &Position,
    safe: &[Cell],
    budget: &Budget,
) -> Option<(Cell, Vec<ProofStep>)> {
    let nearest = *safe.first()?;
    let easiest = |facts: &Facts| {
        let settled = safe.iter().copied().filter(|&cell| facts.content(cell).is_some());
        settled.min_by_key(|&cell| facts.effort(cell).saturating_add(cell.distance(nearest).into()))
    };
    let facts = derive(position, nearest, budget, |facts| easiest(facts).is_some());
    Some(match easiest(&facts) {
        Some(cell) => (cell, facts.steps_behind([cell], 0)),
        None => (nearest, search(&facts, position.mines(), Claim::safe(nearest), budget)),
    })
}

/// The safe cell that is nearest to `played` among the easy ones. `safe` has the nearest first.
pub(crate) fn prove_nearest(
    position: &Position,
    safe: &[Cell],
    played: Cell,
    budget: &Budget,
) -> Option<(Cell, Vec<ProofStep>)> {
    let nearest = *safe.first()?;
    let mut facts = derive(position, nearest, budget, |facts| {
        safe.iter().any(|&cell| facts.content(cell).is_some())
    });
    for _ in 0..EASY_ROUNDS {
        facts.take(shapes::pairs_and_walls(&facts));
        shapes::take_single_steps(&mut facts).ok()?;
    }
    let settled = safe.iter().copied().filter(|&cell| facts.content(cell).is_some());
    let proofs = settled.take(MOST_COMPARED).map(|cell| (cell, facts.steps_behind([cell], 0)));
    let best = proofs.min_by_key(|(cell, steps)| {
        let outline = ProofOutline::new(steps, *cell, &flagged(steps, position.view()));
        outline.effort() + EFFORT_PER_CELL * u32::from(cell.distance(played))
    });
    let by_search = || (nearest, search(&facts, position.mines(), Claim::safe(nearest), budget));
    Some(best.unwrap_or_else(by_search))
}

/// The mines among those that `steps` find which the player has flagged.
pub(crate) fn flagged(steps: &[ProofStep], view: &View) -> BTreeSet<Cell> {
    let mines = steps.iter().flat_map(|step| &step.mined).copied();
    mines.filter(|&cell| view.tile(cell) == Tile::Flag).collect()
}

/// The multi-number steps available once single numbers prove no more.
pub(crate) fn shapes_on(view: &View) -> Vec<ProofStep> {
    let budget = Budget::unlimited();
    let mut facts = Facts::new(view, Patch::whole(view.size()), &budget);
    if shapes::take_single_steps(&mut facts).is_err() {
        return Vec::new();
    }
    shapes::pairs_and_walls(&facts).into_iter().chain(shapes::corners(&facts)).collect()
}

/// The hardest of `steps`; of equals, the last.
pub(crate) fn hardest(steps: &[ProofStep]) -> Option<&ProofStep> {
    steps.iter().max_by_key(|step| step.hardness())
}

/// The hardest pattern that it takes to see that all these safe cells are safe, and the steps if
/// the rules find them. The work does not grow with the board.
pub(crate) fn pattern_needed(
    position: &Position,
    safe: &[Cell],
    budget: &Budget,
) -> Option<(Pattern, Vec<ProofStep>)> {
    let unsettled =
        |facts: &Facts| safe.iter().copied().find(|&cell| facts.content(cell).is_none());
    let facts = derive(position, *safe.first()?, budget, |facts| unsettled(facts).is_none());
    let Some(cell) = unsettled(&facts) else {
        let steps = facts.steps_behind(safe.iter().copied(), 0);
        return Some((hardest(&steps)?.pattern, steps));
    };
    let needs_the_count = position.view().size().area() <= WHOLE_AREA && {
        let mut logic = Logic::of(position.view(), position.mines());
        logic.settle(logic.spot(cell), Content::Mine);
        !logic.contradicts_itself(&budget.part(ESTIMATE_WORK))
    };
    Some((if needs_the_count { Pattern::MineCount } else { Pattern::Chain }, Vec::new()))
}

/// The steps of up to two numbers, or of a wall, that show a mine at `cell`. Empty if there are none.
pub(crate) fn steps_to_flag(view: &View, cell: Cell, budget: &Budget) -> Vec<ProofStep> {
    let mut facts = Facts::new(view, Patch::around([cell], REACHES[0], view.size()), budget);
    while shapes::take_single_steps(&mut facts).is_ok()
        && facts.content(cell).is_none()
        && facts.take(shapes::pairs_and_walls(&facts))
    {}
    facts.steps_behind(Some(cell).filter(|&cell| facts.content(cell) == Some(Content::Mine)), 0)
}

/// Proves a claim that no pattern reaches, by a last step with a minimal set of numbers from the
/// solver.
fn search(facts: &Facts, mines: usize, claim: Claim, budget: &Budget) -> Vec<ProofStep> {
    let proof = Prover::new(facts.view, mines, facts.settled(), budget).prove(claim);
    let numbers: Vec<_> = proof.numbers.iter().map(|&cell| facts.number(cell)).collect();
    let pattern = if proof.needs_mine_count { Pattern::MineCount } else { Pattern::Chain };
    let argument = Argument::Search(proof.needs_mine_count.then(|| MineCount::of(facts, mines)));
    let (safe, mined) = match claim.content {
        Content::Safe => (vec![claim.cell], Vec::new()),
        Content::Mine => (Vec::new(), vec![claim.cell]),
    };
    let mut step =
        shapes::step_of(facts, pattern, argument, &Vec::from_iter(&numbers), safe, mined);
    if proof.needs_mine_count {
        step.relies_on = facts.settled().collect();
        count::add_nearest_fit(&mut step, facts.view, budget);
    }
    let mut steps = facts.steps_behind(step.relies_on.iter().map(|&(cell, _)| cell), 0);
    steps.push(step);
    steps
}
