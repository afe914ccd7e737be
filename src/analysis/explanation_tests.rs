//! Whole explanations, as a player reads them.

use super::{Piece, PlayedMove, Question, Role, Slide, explain};
use crate::board::{Cell, View};
use crate::budget::Budget;
use crate::game::Action;
use crate::replay::Move;
use crate::solver::Content;
use crate::testing::position;

/// The flags on r3c1 and r5c1 are wrong, and r7c1 is a mine.
const MISFLAGGED: &str =
    "##2#1011# #221101#1 F20000111 #10000000 F10000000 221000000 ##2100000 ###210000 ####10000";

pub(super) fn asked(rows: &str, mines: usize, question: Question) -> (Vec<Slide>, View) {
    let view: View = rows.replace(' ', "\n").parse().unwrap();
    (explain(question, &position(view.clone(), mines), &Budget::unlimited()).unwrap(), view)
}

pub(super) fn dig(row: u16, col: u16) -> Question {
    let moves = [Move::new(0, Action::Dig, Cell::new(row, col)); 2];
    Question::Move(PlayedMove::of(2, &moves, &[]).unwrap())
}

/// Each slide as a line, with a tile as its cell's name.
pub(super) fn read((slides, view): &(Vec<Slide>, View)) -> Vec<String> {
    let write = |piece: Piece| match piece {
        Piece::Words(words) => words.to_owned(),
        Piece::Tile(cell) => cell.in_sentence(),
    };
    let text = |slide: &Slide| String::from_iter(slide.pieces(view).into_iter().map(write));
    slides.iter().map(|slide| format!("{}: {}", slide.title, text(slide))).collect()
}

#[test]
fn a_trusted_wrong_flag_comes_first_and_the_proof_is_the_shortest() {
    let explanation = asked(MISFLAGGED, 10, dig(6, 0));
    assert_eq!(explanation.0.len(), 4);
    insta::assert_snapshot!(read(&explanation).join("\n"));
    let is_crossed_out = |slide: &Slide| slide.roles[&Cell::new(4, 0)] == Role::WrongFlag;
    assert!(explanation.0.iter().all(is_crossed_out));
}

#[test]
fn two_numbers_differ_in_colour_and_the_mine_that_they_prove_stays_drawn() {
    let (slides, _) = asked(MISFLAGGED, 10, dig(6, 0));
    let numbers = [Cell::new(3, 1), Cell::new(2, 1)].map(|cell| slides[1].roles[&cell]);
    assert_eq!(numbers, [Role::Number, Role::OtherNumber { colour: 1, twins: 0 }]);
    let mine = Cell::new(1, 0);
    assert_eq!(slides[1].roles[&mine], Role::Settled(Content::Mine));
    let later = Vec::from_iter(slides[2..].iter().map(|slide| slide.roles[&mine]));
    assert_eq!(later, [Role::Known(Content::Mine), Role::EarlierMine]);
}

#[test]
fn a_number_keeps_its_mark_and_shares_it_with_no_other() {
    let (slides, view) = asked(MISFLAGGED, 10, dig(6, 0));
    let roles = slides.iter().flat_map(|slide| &slide.roles);
    let numbers = Vec::from_iter(roles.filter(|(cell, _)| view.tile(**cell).is_dug()));
    assert_eq!(numbers.len(), 6);
    for (cell, role) in &numbers {
        for (other, other_role) in &numbers {
            let look_alike = role == other_role && view.tile(**cell) == view.tile(**other);
            assert_eq!(look_alike, cell == other, "{cell} and {other}");
        }
    }
}

#[test]
fn a_hint_first_points_out_a_wrong_flag() {
    let lines = read(&asked(MISFLAGGED, 10, Question::HintNear(Cell::new(8, 0))));
    assert!(lines[0].starts_with("A wrong flag: The flag on r5c1 is wrong"), "{lines:?}");
}

#[test]
fn a_right_flag_needs_no_slide() {
    let titles = |rows| {
        let (slides, _) = asked(rows, 3, Question::Cell(Cell::new(0, 3)));
        Vec::from_iter(slides.into_iter().map(|slide| slide.title))
    };
    assert_eq!(titles("##### 12321 01F10 01110"), ["A mine", "Finding a mine"]);
}

#[test]
fn a_chord_proves_its_flags_or_says_that_one_was_unproved() {
    let chord = |rows, mines, row, col| {
        let cell = Cell::new(row, col);
        let moves = [Action::Dig, Action::Chord].map(|action| Move::new(0, action, cell));
        read(&asked(rows, mines, Question::Move(PlayedMove::of(2, &moves, &[]).unwrap())))
    };
    let proved = chord("F#F 121", 2, 1, 1);
    assert!(proved[0].starts_with("A safe chord · First, finding a mine by a 1-2"), "{proved:?}");
    assert!(proved.last().unwrap().ends_with("is safe: r1c2"), "{proved:?}");
    let guessed = chord("F10 #10", 1, 0, 1);
    assert!(guessed[1].contains("trusted one flag that the numbers did not prove: r1c1."));
}

#[test]
fn the_spotlight_reaches_one_cell_past_the_marks() {
    let slide = Slide::new("", "").marking(&[Cell::new(2, 2)], Role::Shared);
    let size = crate::board::Size::new(6, 6).unwrap();
    assert!(size.cells().all(|it| slide.is_in_spotlight(it) == (it.distance(Cell::new(2, 2)) < 2)));
}
