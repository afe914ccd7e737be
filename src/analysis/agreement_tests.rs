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

/// Checks the proofs of the safe cells of `view`, and returns how many took several slides.
fn check_proofs(view: &View, mines: usize) -> usize {
    let (position, mut long_proofs) = (position(view.clone(), mines), 0);
    for cell in crate::solve(view, mines).unwrap().safe() {
        let slides = explain(Question::Cell(cell), &position, &Budget::unlimited()).unwrap();
        assert_eq!(contradiction(&slides[1..], view), None, "{cell} of {:?}", view.rows());
        long_proofs += usize::from(slides.len() > 2);
    }
    long_proofs
}

#[test]
fn a_number_that_has_its_mines_clears_even_a_cell_that_an_untold_step_cleared() {
    let view: View = "1F1#\n11##\n00##".parse().unwrap();
    let question = Question::Cell(Cell::new(0, 3));
    let slides = explain(question, &position(view.clone(), 1), &Budget::unlimited()).unwrap();
    assert_eq!(slides[1].roles.get(&Cell::new(1, 2)), Some(&Role::Settled(Content::Safe)));
    assert_eq!(contradiction(&slides[1..], &view), None);
}

#[test]
fn no_proof_in_a_bots_games_contradicts_itself() {
    // A corner whose outer numbers have mines, and a pair of numbers that takes two slides.
    const RARE_STEPS: [(u64, usize); 2] = [(2, 49), (3, 8)];
    let (shape, mut long_proofs) = (Level::Expert.shape(), 0);
    for seed in 0..4 {
        let replay = play_bot(&Plan::new(Rules::standard(shape), seed)).unwrap();
        let mut timeline = replay.timeline();
        let last = timeline.moves().len() - 1;
        let is_checked =
            |&step: &usize| (last - step).is_multiple_of(46) || RARE_STEPS.contains(&(seed, step));
        for step in (1..=last).filter(is_checked) {
            timeline.seek(step);
            let mut view = timeline.view().clone();
            for cell in shape.size.cells().filter(|&it| timeline.view().tile(it) == Tile::Flag) {
                view.set(cell, Tile::Covered);
            }
            long_proofs += check_proofs(&view, shape.mines);
        }
    }
    assert!(long_proofs > 30);
}
