//! Why a dig or a chord was safe.

use std::collections::BTreeMap;

use super::{PlayedMove, headed};
use crate::analysis::proof::Claim;
use crate::analysis::{Advice, Naming, Role, Slide, targets};
use crate::board::{Cell, Position};
use crate::budget::Budget;
use crate::error::Result;
use crate::solver::Content;

/// The most slides that are spent on a chord's flags.
const MOST_SLIDES_ON_FLAGS: usize = 6;

impl PlayedMove {
    pub(super) fn of_safe_move(&self, before: &Position, budget: &Budget) -> Result<Vec<Slide>> {
        let (view, cells) = (before.view(), targets(before.view(), self.made));
        if self.is_chord() {
            let odds = before.odds_within(budget)?;
            let flags: Vec<Cell> = view.flags_around(self.made.cell).collect();
            if flags.iter().all(|&flag| odds.chance(flag) == Some(1.0)) {
                let proof = proof_of_flags(&flags, before, budget)?;
                let conclusion = self.of_sound_chord(&flags, &cells, proof.is_some());
                let mut slides = headed("A safe chord", proof.unwrap_or_default());
                slides.push(conclusion);
                return Ok(slides);
            }
        }
        let proofs = cells.iter().map(|&cell| Advice::proving(before, Claim::safe(cell), budget));
        let Some(hardest) = proofs.max_by_key(Advice::pattern) else {
            return Ok(vec![Slide::new("A safe move", "It opened nothing.")]);
        };
        let verdict = if self.is_chord() { "A safe chord" } else { "A safe move" };
        Ok(headed(verdict, hardest.explained(before, budget)?.reasons(Naming::Drawn)))
    }

    /// Explains a chord whose flags are all certain mines.
    fn of_sound_chord(&self, flags: &[Cell], cells: &[Cell], are_flags_shown: bool) -> Slide {
        let (tiles, safe) =
            (Naming::Drawn.each(flags), Naming::Drawn.cells_are(cells, Content::Safe));
        let has = match flags {
            [] => "touches no unflagged mine".to_owned(),
            [_] => format!("has its mine flagged: {tiles}"),
            _ => format!("has all its mines flagged: {tiles}"),
        };
        let mut text = format!("The {} {has}. So its other {safe}.", self.tile());
        if !are_flags_shown {
            text += " Other numbers prove each flag, in too many steps to show here.";
        }
        Slide::new("A safe chord", text)
            .with([(self.made.cell, Role::Number)])
            .marking(flags, Role::Known(Content::Mine))
            .marking(cells, Role::Settled(Content::Safe))
    }
}

/// The slides that prove `flags` right, or `None` if that takes many.
fn proof_of_flags(
    flags: &[Cell],
    before: &Position,
    budget: &Budget,
) -> Result<Option<Vec<Slide>>> {
    let proving = |&flag: &Cell| (flag, Advice::proving(before, Claim::mine(flag), budget));
    let advice = BTreeMap::from_iter(flags.iter().map(proving));
    let (mut slides, mut unproved) = (Vec::new(), flags.to_vec());
    while !unproved.is_empty() {
        let proof = |&flag: &Cell| {
            let advice = advice[&flag].clone().following(&slides).doubting(&unproved);
            Ok((flag, advice.explained(before, budget)?.reasons(Naming::Drawn)))
        };
        // The easiest flag goes first, since it may help to prove the others.
        let proofs = unproved.iter().map(proof).collect::<Result<Vec<_>>>()?;
        let Some((flag, proof)) = proofs.into_iter().min_by_key(|(_, proof)| proof.len()) else {
            break;
        };
        let is_found = |cell: &Cell| {
            proof.iter().any(|slide| slide.roles.get(cell) == Some(&Role::Settled(Content::Mine)))
        };
        unproved.retain(|cell| *cell != flag && !is_found(cell));
        slides.extend(proof);
        if slides.len() > MOST_SLIDES_ON_FLAGS {
            return Ok(None);
        }
    }
    Ok(Some(slides))
}
