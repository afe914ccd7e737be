//! The slides of a proof agree with their own pictures, and with each other.

use std::collections::BTreeSet;

use super::{Piece, Question, Role, Slide, explain, play_bot};
use crate::board::{Cell, Level, Tile, View};
use crate::budget::Budget;
use crate::game::Rules;
use crate::replay::Plan;
use crate::solver::Content;
use crate::testing::position;

fn is_number(role: Role) -> bool {
    matches!(role, Role::Number | Role::OtherNumber { .. })
}

/// What is wrong with the slides of a proof, if anything is.
fn contradiction(slides: &[Slide], view: &View) -> Option<(&'static str, usize)> {
    let mut certain = BTreeSet::new();
    for (place, slide) in slides.iter().enumerate() {
        let pieces = slide.pieces(view);
        let numbers = slide.roles.iter().filter(|&(_, &role)| is_number(role)).map(|(&it, _)| it);
        let (named, unnamed): (Vec<Cell>, Vec<Cell>) =
            numbers.partition(|&number| pieces.contains(&Piece::Tile(number)));
        let says = |words: &[&str]| words.iter().any(|words| slide.text.contains(words));
        let any_around = |number: Cell, role: Option<&Role>| {
            view.covered_around(number).any(|cell| slide.roles.get(&cell) == role)
        };
        let is_doubted = |cell| match slide.roles.get(cell) {
            Some(Role::Shared | Role::Group(_) | Role::Area) => true,
            // A number that equals its covered cells speaks of them all.
            Some(Role::Settled(Content::Mine)) => !says(&["touches only"]),
            role => matches!(role, Some(Role::Settled(_))),
        };
        let faults = [
            (
                "a cell is left out",
                says(&["already has", "would then have"]) && any_around(named[0], None),
            ),
            ("no other number is named", says(&["shared)", "the same"]) && named.len() < 2),
            (
                "a number is lit beside its dimmed mine",
                !says(&["letter", "other numbers", "every way"])
                    && unnamed.iter().any(|&it| any_around(it, Some(&Role::EarlierMine))),
            ),
            ("a certain cell is in doubt again", certain.iter().any(is_doubted)),
        ];
        if let Some((fault, _)) = faults.into_iter().find(|&(_, is_found)| is_found) {
            return Some((fault, place));
        }
        certain.extend(slide.certain_cells());
    }
    None
}

#[test]
fn no_proof_in_a_bots_games_contradicts_itself() {
    let (shape, mut proofs, mut faults) = (Level::Expert.shape(), 0, Vec::new());
    for seed in 0..3 {
        let replay = play_bot(&Plan::new(Rules::standard(shape), seed)).unwrap();
        let mut timeline = replay.timeline();
        for step in (1..timeline.moves().len()).rev().step_by(23) {
            timeline.seek(step);
            let mut view = timeline.view().clone();
            for cell in shape.size.cells().filter(|&it| timeline.view().tile(it) == Tile::Flag) {
                view.set(cell, Tile::Covered);
            }
            let position = position(view.clone(), shape.mines);
            for cell in crate::solve(&view, shape.mines).unwrap().safe().step_by(3) {
                let slides =
                    explain(Question::Cell(cell), &position, &Budget::unlimited()).unwrap();
                let found = contradiction(&slides[1..], &view);
                faults.extend(found.map(|(fault, place)| {
                    let slide = &slides[1 + place];
                    format!("{seed}, {step}, {cell}: {fault}: {}: {}", slide.title, slide.text)
                }));
                proofs += usize::from(slides.len() > 2);
            }
        }
    }
    assert!(proofs > 30 && faults.is_empty(), "of {proofs}:\n{}", faults.join("\n"));
}
