//! The steps that one, two, three or four numbers allow, each under its pattern's name.
//!
//! They go by what each number still needs and by which cells are shared, so they hold in every
//! orientation, and after any reduction.

use super::facts::Facts;
use super::step::{Argument, OpenNumber, ProofStep};
use crate::analysis::Pattern;
use crate::board::Cell;
use crate::solver::Content;

/// Takes one-number steps until none is left. Fails with a number that cannot be satisfied.
pub(super) fn take_single_steps(facts: &mut Facts) -> Result<(), OpenNumber> {
    while take_single_round(facts)? {}
    Ok(())
}

/// Takes the one-number steps that need only what is settled already, and tells whether there were any.
pub(super) fn take_single_round(facts: &mut Facts) -> Result<bool, OpenNumber> {
    let mut steps = Vec::new();
    for cell in facts.take_changed() {
        let number = facts.number(cell);
        if !(0..=number.room()).contains(&number.need) {
            return Err(number);
        }
        steps.extend(single(facts, number));
    }
    Ok(facts.take(steps))
}

pub(super) fn single(facts: &Facts, number: OpenNumber) -> Option<ProofStep> {
    let (pattern, content) = match number.need {
        _ if number.room() == 0 => return None,
        0 => (Pattern::Satisfied, Content::Safe),
        need if need == number.room() => (Pattern::AllMines, Content::Mine),
        _ => return None,
    };
    let (relies_on, cells) = {
        let is_other = |cell: Cell| facts.content(cell) == Some(content.opposite());
        let others = facts.settled_around(number.cell).filter(|&(cell, _)| is_other(cell));
        (
            others.collect(),
            facts.view.covered_around(number.cell).filter(|&cell| !is_other(cell)).collect(),
        )
    };
    let (safe, mined) =
        if content == Content::Safe { (cells, Vec::new()) } else { (Vec::new(), cells) };
    Some(ProofStep {
        pattern,
        argument: Argument::OneNumber,
        numbers: vec![number],
        safe,
        mined,
        relies_on,
    })
}

/// The others among `numbers`, which are in reading order, that share a cell with `number`.
pub(super) fn partners<'a>(
    number: &'a OpenNumber,
    numbers: &'a [OpenNumber],
) -> impl Iterator<Item = &'a OpenNumber> {
    let first = numbers.partition_point(|other| other.cell.row + 2 < number.cell.row);
    numbers[first..].iter().take_while(|other| other.cell.row <= number.cell.row + 2).filter(
        |other| {
            (1..=2).contains(&other.cell.distance(number.cell))
                && number.shared_with(other).next().is_some()
        },
    )
}

/// A step that relies on every settled cell round its numbers.
pub(super) fn step_of(
    facts: &Facts,
    pattern: Pattern,
    argument: Argument,
    numbers: &[&OpenNumber],
    safe: Vec<Cell>,
    mined: Vec<Cell>,
) -> ProofStep {
    let relies_on = in_order(
        numbers
            .iter()
            .flat_map(|number| facts.settled_around(number.cell))
            .map(|(cell, _)| cell)
            .collect(),
    );
    ProofStep {
        pattern,
        argument,
        numbers: numbers.iter().copied().cloned().collect(),
        safe: in_order(safe),
        mined: in_order(mined),
        relies_on: relies_on
            .into_iter()
            .filter_map(|cell| Some((cell, facts.content(cell)?)))
            .collect(),
    }
}

fn in_order(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// Every step of two numbers, and every wall.
pub(super) fn pairs_and_walls(facts: &Facts) -> Vec<ProofStep> {
    let numbers = facts.unfinished();
    let mut steps = Vec::new();
    for larger in &numbers {
        steps.extend(partners(larger, &numbers).filter_map(|smaller| pair(facts, smaller, larger)));
        steps.extend(
            [(0, 1), (1, 0)].into_iter().filter_map(|way| wall(facts, &numbers, larger, way)),
        );
    }
    steps
}

pub(super) fn pair(facts: &Facts, smaller: &OpenNumber, larger: &OpenNumber) -> Option<ProofStep> {
    if larger.need - smaller.need != larger.apart_from(smaller).count() as i8
        || smaller.unknown == larger.unknown
    {
        return None;
    }
    let shared: Vec<Cell> = larger.shared_with(smaller).collect();
    let is_split = matches!(shared[..], [first, second] if first.distance(second) > 1);
    let pattern = match (shared.len(), smaller.need == larger.need) {
        (3.., _) => Pattern::Triangle,
        (_, true) if is_split || is_through_a_hole(smaller, larger, &shared) => Pattern::Hole,
        (_, true) => Pattern::OneOne,
        (_, false) if is_split => Pattern::Triangle,
        (_, false) => Pattern::OneTwo,
    };
    let (safe, mined) =
        (smaller.apart_from(larger).collect(), larger.apart_from(smaller).collect());
    // Other safe cells make no difference, and their steps would only lengthen the story.
    let known = facts.settled_around(smaller.cell);
    let cleared: Vec<Cell> =
        known.filter(|&(_, content)| content == Content::Safe).map(|(cell, _)| cell).collect();
    let argument = Argument::TwoNumbers { cleared };
    let mut step = step_of(facts, pattern, argument, &[smaller, larger], safe, mined);
    step.relies_on.retain(|&(cell, content)| content == Content::Mine || !smaller.touches(cell));
    Some(step)
}

/// Whether the numbers face each other across the two cells that they share.
fn is_through_a_hole(first: &OpenNumber, second: &OpenNumber, shared: &[Cell]) -> bool {
    let is_between = |of: fn(Cell) -> u16| {
        of(first.cell).abs_diff(of(second.cell)) == 2
            && shared.iter().all(|&cell| 2 * of(cell) == of(first.cell) + of(second.cell))
    };
    is_between(|cell| cell.row) || is_between(|cell| cell.col)
}

/// The 1-2-1 or 1-2-2-1 that runs `way` (in rows and columns), and in which `two` is the first 2.
fn wall(
    facts: &Facts,
    numbers: &[OpenNumber],
    two: &OpenNumber,
    way: (i64, i64),
) -> Option<ProofStep> {
    let at = |place: i64, side: i64| {
        let (row, col) = (i64::from(two.cell.row), i64::from(two.cell.col));
        facts
            .view
            .size()
            .find(row + place * way.0 + side * way.1, col + place * way.1 + side * way.0)
    };
    let needing = |place: i64, need: i8| {
        let index = numbers.binary_search_by_key(&at(place, 0)?, |number| number.cell).ok()?;
        Some(&numbers[index]).filter(|number| number.need == need)
    };
    let faces_only = |number: &OpenNumber, place: i64, side: i64| {
        number
            .unknown
            .iter()
            .copied()
            .map(Some)
            .eq((place - 1..=place + 1).map(|place| at(place, side)))
    };
    let side = [-1, 1].into_iter().find(|&side| two.need == 2 && faces_only(two, 0, side))?;
    let first = needing(-1, 1)?;
    let (pattern, row, mined) = match needing(1, 1) {
        Some(last) => {
            (Pattern::OneTwoOne, vec![first, two, last], vec![at(-1, side)?, at(1, side)?])
        }
        None => {
            let second = needing(1, 2).filter(|second| faces_only(second, 1, side))?;
            (
                Pattern::OneTwoTwoOne,
                vec![first, two, second, needing(2, 1)?],
                vec![at(0, side)?, at(1, side)?],
            )
        }
    };
    let safe = row
        .iter()
        .flat_map(|number| &number.unknown)
        .copied()
        .filter(|cell| !mined.contains(cell))
        .collect();
    Some(step_of(facts, pattern, Argument::Wall, &row, safe, mined))
}

/// Every step in which two numbers, each through cells of its own, decide a third between them.
pub(super) fn corners(facts: &Facts) -> Vec<ProofStep> {
    let numbers = facts.unfinished();
    let mut steps = Vec::new();
    for middle in &numbers {
        let near: Vec<&OpenNumber> = partners(middle, &numbers).collect();
        for (place, first) in near.iter().enumerate() {
            steps.extend(
                near[place + 1..].iter().filter_map(|last| corner(facts, [first, middle, last])),
            );
        }
    }
    steps
}

fn corner(facts: &Facts, numbers @ [first, middle, last]: [&OpenNumber; 3]) -> Option<ProofStep> {
    if middle.shared_with(first).any(|cell| last.touches(cell)) {
        return None;
    }
    let tip: Vec<Cell> = middle.apart_from(first).filter(|&cell| !last.touches(cell)).collect();
    let far: Vec<Cell> = first.apart_from(middle).chain(last.apart_from(middle)).collect();
    let is_bent = first.cell.distance(middle.cell) == 1
        && last.cell.distance(middle.cell) == 1
        && tip.len() == 1;
    let named = |needs: [i8; 3], pattern| {
        if is_bent && numbers.map(|number| number.need) == needs { pattern } else { Pattern::Chain }
    };
    if middle.need == first.need + last.need + tip.len() as i8 {
        Some(step_of(
            facts,
            named([1, 3, 1], Pattern::OneThreeOne),
            Argument::UpperBounds,
            &numbers,
            far,
            tip,
        ))
    } else if middle.need == first.need + last.need - far.len() as i8 {
        Some(step_of(
            facts,
            named([2, 2, 2], Pattern::TwoTwoTwo),
            Argument::LowerBounds,
            &numbers,
            tip,
            far,
        ))
    } else {
        None
    }
}
