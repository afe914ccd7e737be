use std::ops::Range;

use super::plain_grader::{self, PlainStall};
use super::*;
use crate::board::{FirstDig, Level, Size, deal};
use crate::cancel::NO_PROGRESS;

fn shape(width: usize, height: usize, mines: usize) -> Shape {
    Shape::new(Size::new(width, height).unwrap(), mines).unwrap()
}

fn plain_stalls(layout: &Layout, start: Cell) -> Option<Vec<PlainStall>> {
    plain_grader::stalls(&layout.rows(), start.pair().map(usize::from))
}

/// `wanted` is how many stalls a medium or evil board of this level has at least.
fn check_labels(level: Level, wanted: usize, seeds: Range<u64>) {
    let shape = level.shape();
    let safe_cells = shape.size.area() - shape.mines;
    for seed in seeds {
        let start = shape.size.cell(seed as usize * 67 % shape.size.area());
        for grade in Difficulty::GRADES {
            let layout = deal_graded(shape, start, grade, seed, NO_PROGRESS).unwrap();
            assert_eq!((layout.shape(), layout.number(start)), (shape, Some(0)));
            let stalls = plain_stalls(&layout, start).unwrap();
            let all: Vec<usize> = stalls.iter().map(|stall| stall.dug).collect();
            let deep: Vec<usize> =
                stalls.iter().filter(|stall| stall.is_deep).map(|stall| stall.dug).collect();
            let is_spread = |dug: &[usize]| {
                dug.len() >= wanted
                    && dug[0] <= safe_cells / 3
                    && dug[dug.len() - 1] >= safe_cells * 2 / 3
            };
            let is_true = match grade {
                Difficulty::Medium => deep.is_empty() && is_spread(&all),
                Difficulty::Hard => (1..=2).contains(&deep.len()) && deep[0] <= safe_cells * 2 / 3,
                Difficulty::Evil => is_spread(&deep),
                _ => all.is_empty(),
            };
            assert!(is_true, "{shape} {grade:?}, seed {seed}: {all:?}, deep {deep:?}");
            assert_eq!(Stalls::of(&layout, start).unwrap().tally().difficulty(), grade);
        }
    }
}

#[test]
fn beginner_boards_have_the_stalls_of_their_label() {
    check_labels(Level::Beginner, 3, 0..2);
}

#[test]
fn an_intermediate_board_has_the_stalls_of_its_label() {
    check_labels(Level::Intermediate, 4, 0..1);
}

#[test]
#[ignore = "slow unless optimised"]
fn expert_boards_have_the_stalls_of_their_label() {
    check_labels(Level::Expert, 6, 0..10);
}

#[test]
fn any_board_has_the_stalls_that_the_plain_grader_finds() {
    let (start, mut deep_stalls) = (Cell::new(2, 2), 0);
    for seed in 0..300 {
        let layout = deal(shape(8, 6, 6 + seed as usize % 7), start, FirstDig::Opening, seed);
        let plain = plain_stalls(&layout, start);
        let plain: Option<Vec<bool>> =
            plain.map(|stalls| stalls.iter().map(|stall| stall.is_deep).collect());
        let quick = Stalls::of(&layout, start);
        deep_stalls += quick.as_ref().map_or(0, |stalls| stalls.tally().deep);
        let quick =
            quick.map(|stalls| stalls.0.iter().map(|stall| stall.depth == Depth::Deep).collect());
        assert_eq!(quick, plain, "seed {seed}");
    }
    assert!(deep_stalls > 30, "{deep_stalls}");
}

#[test]
fn a_grade_that_is_out_of_reach_is_refused_with_the_nearest() {
    let refusal = |shape: Shape, grade| {
        deal_graded(shape, Cell::new(0, 0), grade, 1, NO_PROGRESS).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(shape(3, 1, 1), Difficulty::Medium),
        "found no medium 3x1/1 board; the nearest difficulty is easy"
    );
    assert!(refusal(shape(2, 2, 1), Difficulty::Easy).contains("nor one of any other"));
    assert!(refusal(shape(51, 50, 500), Difficulty::Easy).contains("at most 2500 cells"));
}

#[test]
fn a_seed_keeps_its_graded_layout() {
    let mut checksums = String::new();
    for shape in [Level::Beginner.shape(), Level::Expert.shape()] {
        for grade in Difficulty::GRADES {
            let layout = deal_graded(shape, shape.size.centre(), grade, 1, NO_PROGRESS).unwrap();
            checksums +=
                &format!("{shape} {} {:08x}\n", grade.name(), crc32fast::hash(&layout.bitmap()));
        }
    }
    insta::assert_snapshot!(checksums);
}
