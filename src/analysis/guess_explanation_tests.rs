//! Explanations of guesses, as a player reads them.

use proptest::prelude::*;

use super::explanation_tests::{asked, dig, read};
use super::{Piece, PlayedMove, Question, Role, explain};
use crate::board::Cell;
use crate::budget::Budget;
use crate::game::Action;
use crate::replay::Move;
use crate::solver::Content;
use crate::testing::{any_position, position, seeded};

/// An Expert board of which only the top left corner is open.
fn expert_with(corner: &str) -> String {
    let mut corner = corner.split(' ');
    Vec::from_iter((0..16).map(|_| format!("{:#<30}", corner.next().unwrap_or("")))).join(" ")
}

fn told(rows: &str, mines: usize, question: Question) -> String {
    read(&asked(rows, mines, question)).join("\n")
}

#[test]
fn each_kind_of_guess_has_its_reason() {
    let kinds = [
        ("needless, with an even share", "1### #### #### ###0".to_owned(), 3, dig(0, 1)),
        ("needless, with an uneven share", expert_with("1#1 ### ### ##0"), 99, dig(1, 0)),
        ("needless, beside an unflagged mine", expert_with("1#3 12# 01# 01"), 99, dig(0, 3)),
        ("needless, far from any number", expert_with("0"), 99, dig(8, 8)),
        ("a safer cell", expert_with("1"), 99, dig(0, 1)),
        ("a corner", expert_with("1"), 99, dig(8, 8)),
        ("as good as the solver's", expert_with("1"), 99, dig(15, 0)),
        ("fewer mines are likelier", expert_with("1#1"), 99, dig(1, 0)),
        ("a 50/50", "#10 #10".to_owned(), 1, dig(0, 0)),
        ("a 50/50 behind mines", expert_with("## 36 XX"), 99, dig(0, 0)),
        ("a 50/50 of four cells", "##1 ##2 12X".to_owned(), 3, dig(0, 0)),
        ("a hint", expert_with("## 36 XX"), 99, Question::WhatToPlay(Cell::new(0, 0))),
    ];
    let tell = |(kind, rows, mines, question): (&str, String, usize, Question)| {
        format!("# {kind}\n{}", told(&rows, mines, question))
    };
    insta::assert_snapshot!(kinds.map(tell).join("\n\n"));
}

#[test]
fn a_fifty_fifty_is_one_slide_that_draws_both_cells_and_the_mines_beside_them() {
    let (slides, _) = asked(&expert_with("## 36 XX"), 99, dig(0, 0));
    let [slide] = &slides[..] else { panic!("{slides:?}") };
    let role = |row, col| slide.roles[&Cell::new(row, col)];
    assert_eq!([role(0, 0), role(0, 1)], [Role::Shared; 2]);
    assert_eq!([role(0, 2), role(1, 2)], [Role::Known(Content::Mine); 2]);
}

#[test]
fn a_pattern_is_named_only_if_the_board_shows_it() {
    let (plain, larger) = ("### 121", "##### 12321 01F10 01110");
    assert!(told(plain, 2, Question::Cell(Cell::new(0, 1))).contains("is safe, by a 1-2-1."));
    for question in [Question::Cell, Question::HintOn] {
        let text = told(larger, 3, question(Cell::new(0, 3)));
        assert!(!text.contains("a 1-"), "{text}");
    }
}

#[test]
fn a_chord_whose_flags_take_long_to_prove_says_so() {
    // The flag follows only from a 1-1 after a 1-1, all the way from both ends of the wall.
    let half = "#".repeat(18);
    let rows = format!("{half}#{half} {half}F{half} {}", "1".repeat(37));
    let moves = [Action::Dig, Action::Chord].map(|action| Move::new(0, action, Cell::new(2, 18)));
    let lines = read(&asked(&rows, 20, Question::Move(PlayedMove::of(2, &moves, &[]).unwrap())));
    let [only] = &lines[..] else { panic!("{lines:?}") };
    assert!(only.ends_with("Other numbers prove each flag, in too many steps to show here."));
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn the_reason_for_any_guess_fits_three_rows_and_marks_the_cells_that_it_names((layout, view) in any_position()) {
        const COLUMNS: usize = 80;
        const RUNNING_ON: usize = 3 * COLUMNS - 20;
        let (position, budget) = (position(view.clone(), layout.shape().mines), Budget::unlimited());
        let odds = position.odds_within(&budget).unwrap();
        let is_in_doubt = |&cell: &Cell| odds.chance(cell).is_some_and(|it| Content::of_chance(it).is_none());
        for cell in view.size().cells().filter(is_in_doubt) {
            let slides = explain(dig(cell.row, cell.col), &position, &budget).unwrap();
            for slide in slides.iter().filter(|slide| slide.title.contains("guess")) {
                let mut text = String::new();
                for piece in slide.pieces(&view) {
                    text += match piece {
                        Piece::Words(words) => words,
                        Piece::Tile(tile) => {
                            prop_assert!(slide.cells().any(|it| it == tile), "{slide:?}");
                            "[]"
                        }
                    };
                }
                let rows = Vec::from_iter(text.split_inclusive(". "));
                let fits_in_rows = rows.len() <= 3 && rows.iter().all(|row| row.len() <= COLUMNS);
                prop_assert!(fits_in_rows || text.len() <= RUNNING_ON, "{text}");
            }
        }
    }
}
