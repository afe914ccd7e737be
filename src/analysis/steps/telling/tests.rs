//! How each kind of step reads beside its picture.

use crate::analysis::{Pattern, Piece, Question, Role, Slide, explain};
use crate::board::{Cell, View};
use crate::budget::Budget;
use crate::solver::Content;
use crate::testing::position;

/// The slides that prove `cell`, with each tile as its sign.
fn read(view: &View, mines: usize, cell: Cell) -> String {
    let position = position(view.clone(), mines);
    let slides = explain(Question::Cell(cell), &position, &Budget::unlimited()).unwrap();
    let sign = |content| if content == Content::Mine { "✹" } else { "✓" };
    let write = |slide: &Slide, piece: Piece| match piece {
        Piece::Words(words) => words.to_owned(),
        Piece::Tile(cell) => match slide.roles[&cell] {
            Role::Shared => "∘".to_owned(),
            Role::Group(letter) => letter.to_string(),
            Role::Known(it) | Role::Settled(it) => sign(it).to_owned(),
            Role::Supposed(it) | Role::Implied(it) => format!("{}?", sign(it)),
            Role::Subject(risk) => sign(Content::of_chance(risk).unwrap()).to_owned(),
            _ => view.rows()[usize::from(cell.row)][usize::from(cell.col)..][..1].to_owned(),
        },
    };
    let line = |slide: &Slide| {
        let text = String::from_iter(slide.pieces(view).into_iter().map(|it| write(slide, it)));
        format!("{}: {text}\n", slide.title)
    };
    slides[1..].iter().map(line).collect()
}

#[test]
fn a_mine_that_two_numbers_share_is_called_the_same() {
    let view = "#####\n12321\n01F10\n01110".parse().unwrap();
    insta::assert_snapshot!(read(&view, 3, Cell::new(0, 3)));
}

#[test]
fn a_number_that_has_a_mine_adds_those_of_the_shared_cells() {
    let view = "####\n122#\n01F#".parse().unwrap();
    insta::assert_snapshot!(read(&view, 3, Cell::new(0, 2)));
}

#[test]
fn every_pattern_reads_as_plain_steps() {
    use Pattern::*;
    let mut all = String::new();
    let positions = [
        (OneTwoOne, (2, 2), "######## ######## 12###### 01###### 02###### 01######"),
        (Hole, (5, 7), "F1000122 110001FF 00000122 12221111 #####1## ###3111#"),
        (Triangle, (2, 4), "#####1## #####111 #####100 #####211 #####2## ########"),
        (OneThreeOne, (3, 4), "######## ######## ######## ######## ##3112## ##1001##"),
        (TwoTwoTwo, (4, 3), "####F100 ####3100 ####2011 ####223F ######## ########"),
        (Chain, (2, 2), "01###### 12###### ######## ######## ######## ########"),
        (Chain, (4, 0), "##211000 2#3F1000 #3F32110 1#F21F21 ##3212F1 1#F10111"),
        (Chain, (3, 0), "######## ######## ######## ######## #22222## #10001##"),
        (Chain, (0, 2), "######## 12###### 01###### 012##### 01###### 01######"),
    ];
    for (pattern, (row, col), rows) in positions {
        let (view, cell, mines) =
            (rows.replace(' ', "\n").parse().unwrap(), Cell::new(row, col), 9);
        all += &format!("# {pattern}: {cell} of {rows}, with {mines} mines\n");
        all += &read(&view, mines, cell);
    }
    insta::assert_snapshot!(all);
}
