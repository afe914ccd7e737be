//! Explanations of guesses, as a player reads them.

use proptest::prelude::*;

use super::explanation_tests::{asked, dig, read};
use super::{Piece, PlayedMove, Question, Role, Slide, WrongFlag, explain};
use crate::board::{Cell, FirstDig, Shape, Size, Tile, View, deal};
use crate::budget::Budget;
use crate::game::Action;
use crate::replay::Move;
use crate::solver::{Content, Odds};
use crate::testing::{any_position, layouts_fitting, position, seeded};
use crate::text::numbers::percent;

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
    let lines = read(&asked(&rows, 20, chord(Cell::new(2, 18))));
    let [only] = &lines[..] else { panic!("{lines:?}") };
    assert!(only.ends_with("Other numbers prove each flag, in too many steps to show here."));
}

fn chord(cell: Cell) -> Question {
    let moves = [Action::Dig, Action::Chord].map(|action| Move::new(0, action, cell));
    Question::Move(PlayedMove::of(2, &moves, &[]).unwrap())
}

#[test]
fn a_chord_over_two_tosses_is_no_fifty_fifty() {
    let text = told("12F F##", 2, chord(Cell::new(0, 1)));
    assert!(text.starts_with("A forced guess: ") && !text.contains("50/50"), "{text}");
}

#[test]
fn a_corner_is_not_praised_for_its_few_neighbours_to_one_who_dug_a_corner() {
    let rows = "######## ######## ######## ######## ######## ######## ###3#### ########";
    let text = told(rows, 9, dig(0, 0));
    assert!(text.contains("it is likelier than r1c1 to head off a later 50/50"), "{text}");
    assert!(text.contains("If r8c1 is blank") && !text.contains("neighbours"), "{text}");
}

#[test]
fn an_exploded_mine_is_no_number() {
    assert!(told("X### ####", 3, Question::Cell(Cell::new(0, 1))).contains("No number touches"));
}

#[test]
fn a_fatal_flag_is_a_mistake_only_if_it_was_provably_wrong() {
    let told_of = |step: usize, rows: &str, flag: Cell| {
        let moves = [
            (Action::Dig, Cell::new(0, 1)),
            (Action::Flag, flag),
            (Action::Chord, Cell::new(0, 1)),
        ];
        let moves = moves.map(|(action, cell)| Move::new(0, action, cell));
        let played = PlayedMove::of(step, &moves, &[WrongFlag { cell: flag, placed: 2 }]);
        told(rows, 1, Question::Move(played.unwrap()))
    };
    let (toss, safe) = (Cell::new(1, 0), Cell::new(0, 2));
    assert!(told_of(2, "#10 #10", toss).contains("This flag was the guess that lost"));
    assert!(told_of(3, "#10 F10", toss).contains("The guess that lost was to place that flag"));
    assert!(told_of(2, "#1#0", safe).contains("This flag is the real mistake"));
    assert!(told_of(3, "#1F0", safe).contains("The real mistake was to place that flag"));
}

#[test]
fn a_cell_past_the_solvers_budget_is_not_said_to_go_either_way() {
    let shape = Shape::new(Size::new(31, 31).unwrap(), 290).unwrap();
    let layout = deal(shape, Cell::new(1, 1), FirstDig::Safe, 1);
    let mut view = View::covered(shape.size);
    for cell in shape.size.cells().filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1) {
        view.set(cell, layout.number(cell).map_or(Tile::Covered, Tile::Open));
    }
    let text = told(&view.rows().join(" "), shape.mines, Question::Cell(Cell::new(14, 14)));
    assert!(text.contains("r15c15 is too tangled to decide: its risk is about"), "{text}");
}

/// The figures of `text` that end in a per cent sign.
fn percentages(text: &str) -> Vec<&str> {
    let words = text.split([' ', ',']).map(|word| word.trim_end_matches('.'));
    words.filter(|word| word.ends_with('%')).collect()
}

/// Checks what an explanation says of a guess against the solver's `odds`, and the move's `risk`.
fn check_claims(slides: &[Slide], risk: f64, odds: &Odds, view: &View) {
    let least = view.size().cells().filter_map(|cell| odds.chance(cell)).fold(1.0, f64::min);
    let (title, text) = (&slides[0].title, &slides[0].text);
    let says = |words: &str| title.contains(words) || text.contains(words);
    assert!(!says("50/50") || percent(risk) == "50%", "{risk}: {slides:?}");
    assert!(!says("none had less risk") || risk < least + 1e-9, "{risk}: {slides:?}");
    assert!(!says("No cell was certainly safe") || least > 0.0, "{slides:?}");
    assert!(!says("no need to guess") || least == 0.0, "{slides:?}");
    assert!(!says("too tangled"), "{slides:?}");
    if let [earlier @ .., last] = &percentages(text)[..] {
        let is_the_risk = [-1e-9, 1e-9].iter().any(|error| percent(risk + error) == *last);
        assert!(is_the_risk && !earlier.contains(last), "{risk}: {text}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn what_is_said_of_a_guess_agrees_with_the_odds((layout, view) in any_position()) {
        let mines = layout.shape().mines;
        let (odds, layouts) = (crate::solve(&view, mines).unwrap(), layouts_fitting(&view, Some(mines), |_| true));
        for cell in view.size().cells() {
            let mut view = view.clone();
            let (question, opened) = match view.tile(cell) {
                Tile::Open(number) => {
                    let covered = Vec::from_iter(view.covered_around(cell));
                    let (flags, opened) = covered.split_at(number.into());
                    flags.iter().for_each(|&flag| view.set(flag, Tile::Flag));
                    (chord(cell), opened.to_vec())
                }
                _ => (dig(cell.row, cell.col), vec![cell]),
            };
            let losing = layouts.iter().filter(|mines| opened.iter().any(|it| mines.contains(it))).count();
            if (1..layouts.len()).contains(&losing) {
                let slides = explain(question, &position(view.clone(), mines), &Budget::unlimited()).unwrap();
                check_claims(&slides, losing as f64 / layouts.len() as f64, &odds, &view);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]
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
