//! What to play in a position, and why a move was wrong.

use super::Verdict;
use super::guess::best_guess;
use super::proof::{Claim, Proof, Prover};
use super::review::targets;
use super::sentence::sentence;
use crate::board::{Cell, View};
use crate::cancel::Cancelled;
use crate::error::{Error, Result};
use crate::number_text::percent;
use crate::replay::Move;
use crate::solver::{Effort, Known, Logic};

/// How many of the nearest safe cells to try, in search of the simplest proof.
const CANDIDATES: usize = 12;

/// Cells to look at, and a sentence about them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Advice {
    pub cells: Vec<Cell>,
    /// The chance of a mine in `cells`.
    pub risk: f64,
    /// The numbers that prove it, if it is certain.
    pub numbers: Vec<Cell>,
    /// Every cell that is certainly safe, in reading order.
    pub safe: Vec<Cell>,
    pub text: String,
}

impl Advice {
    fn proved(proof: Proof, prover: &Prover, mines: usize, safe: Vec<Cell>) -> Self {
        Self {
            text: sentence(&proof, prover, mines),
            cells: proof.claim.cells().to_vec(),
            risk: if matches!(proof.claim, Claim::Safe(_)) { 0.0 } else { 1.0 },
            numbers: proof.numbers,
            safe,
        }
    }
}

/// A safe cell near `near` with its reason, or else the best guess.
pub(crate) fn advise(
    view: &View,
    mines: usize,
    near: Cell,
    cancelled: Cancelled,
) -> Result<Advice> {
    let mut logic = Logic::of(view, mines);
    let estimate = logic.estimate(Effort::FULL)?;
    logic.learn(&estimate);
    let mut safe: Vec<Cell> = logic.all(Known::Safe).map(|spot| logic.cell(spot)).collect();
    safe.sort_by_key(|cell| cell.distance(near));

    let mut prover = Prover::new(view, mines, cancelled);
    let mut simplest: Option<Proof> = None;
    let difficulty = |proof: &Proof| (proof.needs_mine_count, proof.numbers.len());
    for &cell in safe.iter().take(CANDIDATES) {
        simplest =
            simplest.into_iter().chain([prover.prove(Claim::Safe(cell))]).min_by_key(difficulty);
        if prover.is_spent()
            || simplest.as_ref().is_some_and(|proof| difficulty(proof) <= (false, 2))
        {
            break;
        }
    }
    if let Some(proof) = simplest {
        safe.sort();
        return Ok(Advice::proved(proof, &prover, mines, safe));
    }
    let spot =
        best_guess(&logic, &estimate).ok_or_else(|| Error::refused("no cell is left to dig"))?;
    let (cell, risk) = (logic.cell(spot), estimate.chance(&logic, spot));
    let text = match estimate.exact {
        true => format!(
            "No cell is provably safe. The best guess is {cell}, at {} risk.",
            percent(risk)
        ),
        false => format!(
            "This is too tangled to solve exactly. A good guess is {cell}, at about {} risk.",
            percent(risk)
        ),
    };
    Ok(Advice { cells: vec![cell], risk, numbers: Vec::new(), safe: Vec::new(), text })
}

/// Why a risky move was a blunder, or what could have been played in its place.
/// `view` is the board before it.
pub(crate) fn explain(
    view: &View,
    mines: usize,
    made: Move,
    verdict: Verdict,
    cancelled: Cancelled,
) -> Result<Advice> {
    if verdict != Verdict::Blunder {
        return advise(view, mines, made.cell, cancelled);
    }
    let (odds, targets) = (crate::solver::solve(view, mines)?, targets(view, made));
    let certain =
        targets.iter().find(|&&cell| odds.chance(cell) == Some(1.0)).map(|&cell| vec![cell]);
    let mut prover = Prover::new(view, mines, cancelled);
    Ok(Advice::proved(
        prover.prove(Claim::Mined(certain.unwrap_or(targets))),
        &prover,
        mines,
        odds.safe().collect(),
    ))
}
