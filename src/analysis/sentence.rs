//! A proof in plain words.

use super::proof::{Claim, Proof, Prover};
use crate::board::{Cell, Tile, View};
use crate::number_text::count;
use crate::solver::Known;

/// More numbers than this are counted rather than named.
const MOST_NAMED: usize = 4;

fn value(view: &View, number: Cell) -> usize {
    if let Tile::Open(value) = view.tile(number) { value.into() } else { 0 }
}

fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

fn name(view: &View, numbers: &[Cell]) -> String {
    if numbers.len() > MOST_NAMED {
        return format!("{} of the numbers", numbers.len());
    }
    list(
        numbers.iter().map(|&cell| format!("the {} at {cell}", value(view, cell))).collect(),
        "and",
    )
}

pub(crate) fn sentence(proof: &Proof, prover: &Prover, mines: usize) -> String {
    let view = prover.view;
    let cells = list(proof.claim.cells().iter().map(Cell::to_string).collect(), "or");
    let numbers = name(view, &proof.numbers);
    let total = count(mines, "mine");
    let text = match (&proof.claim, &proof.numbers[..], proof.needs_mine_count) {
        (Claim::Safe(_), [], _) => format!("the mine count leaves no mine for {cells}, so it is safe"),
        (Claim::Mined(_), [], _) => format!("the mine count needs every covered cell, so {cells} is a mine"),
        (Claim::Safe(_), _, true) => format!("by the mine count, satisfying {numbers} with {total} in all leaves none for {cells}, so it is safe"),
        (Claim::Mined(_), _, true) => format!("by the mine count, satisfying {numbers} with {total} in all takes a mine at {cells}"),
        (Claim::Safe(_), [_], _) => format!("{numbers} touches no mine, so {cells} is safe"),
        (Claim::Safe(cell), _, _) => satisfied_number(proof, *cell, prover)
            .map(|reason| format!("{reason}, so {cell} is safe"))
            .unwrap_or_else(|| format!("a mine at {cell} would leave no way to satisfy {numbers} together, so it is safe")),
        (Claim::Mined(targets), &[number], _) if targets.len() == 1 => {
            format!("{numbers} has only {}, so {cells} is a mine", count(value(view, number), "covered neighbour"))
        }
        (Claim::Mined(_), ..) => format!("without a mine at {cells} there is no way to satisfy {numbers}"),
    };
    format!("{}{}.", text[..1].to_uppercase(), &text[1..])
}

/// The everyday reason: a number beside the cell already has its mines elsewhere.
fn satisfied_number(proof: &Proof, safe: Cell, prover: &Prover) -> Option<String> {
    let view = prover.view;
    proof.numbers.iter().filter(|number| number.distance(safe) == 1).find_map(|&number| {
        let others: Vec<Cell> =
            proof.numbers.iter().copied().filter(|&other| other != number).collect();
        let mut logic = prover.reading(others.iter().copied());
        logic.deduce().ok()?;
        let (needed, this, those) =
            (value(view, number), name(view, &[number]), name(view, &others));
        let mines = if needed == 1 { "its mine".to_owned() } else { format!("its {needed} mines") };
        match others[..] {
            _ if usize::from(logic.count_around(logic.spot(number), Known::Mine)) == needed => {
                Some(format!("{this} already touches {mines}, proved by {those}"))
            }
            [other] if other.distance(safe) > 1 => Some(format!(
                "{this} must have {mines} among the cells that it shares with {those}"
            )),
            _ => None,
        }
    })
}
