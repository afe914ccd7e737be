//! Mine counts, as a player reads them.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::proof::Claim;
use crate::analysis::steps::{Facts, Naming, search};
use crate::analysis::{Difficulty, Pattern, Piece, Puzzle, Question, Role, Slide, Topic, explain};
use crate::board::{Cell, Patch, View};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::solver::Content;
use crate::testing::position;

/// What three rows of 80 columns hold, less the heading, the slide's number and the loss by wrapping.
const MOST_COLUMNS: usize = 185;

fn asked(view: &View, mines: usize, cell: Cell) -> Vec<Slide> {
    explain(Question::Cell(cell), &position(view.clone(), mines), &Budget::unlimited()).unwrap()
}

/// A slide's text, with each tile as two characters that stand for its mark.
fn read(slide: &Slide, view: &View) -> String {
    let write = |piece| match piece {
        Piece::Words(words) => words.to_owned(),
        Piece::Tile(cell) => match slide.roles[&cell] {
            Role::Group(letter) => format!("_{letter}"),
            Role::Area => "_.".to_owned(),
            Role::Supposed(_) | Role::Implied(_) => "_?".to_owned(),
            _ => format!("_{}", &view.rows()[usize::from(cell.row)][usize::from(cell.col)..][..1]),
        },
    };
    slide.pieces(view).into_iter().map(write).collect()
}

fn reasons(rows: &str, mines: usize, row: u16, col: u16) -> Vec<String> {
    let view: View = rows.replace(' ', "\n").parse().unwrap();
    asked(&view, mines, Cell::new(row, col))[1..].iter().map(|it| read(it, &view)).collect()
}

#[test]
fn a_count_uses_the_counter_only_if_the_flags_are_the_known_mines() {
    let [bare, flagged, misflagged] =
        ["##101#10 ##101110", "##101F10 ##101110", "#F101#10 ##101110"]
            .map(|it| reasons(it, 2, 0, 0));
    assert_eq!(
        bare,
        [
            "Of the board's two mines, one is known already, dimmed as _#. That leaves one mine, in the _a and _. cells.",
            "The _1 needs one mine in the _a cells. That is the last mine, so the other cells are safe: _# _#"
        ]
    );
    assert!(flagged[0].contains("the counter shows one mine left"), "{flagged:?}");
    assert_eq!(misflagged[0], bare[0]);
}

#[test]
fn a_hint_does_not_give_the_mark_of_a_counts_region_to_other_cells() {
    let position = position("##101#10\n##101110".parse().unwrap(), 2);
    let slides = explain(Question::HintOn(Cell::new(0, 0)), &position, &Budget::unlimited());
    let region = |slide: &Slide| slide.roles.values().filter(|&&role| role == Role::Area).count();
    assert_eq!(Vec::from_iter(slides.unwrap().iter().map(region)), [0, 0, 2, 0]);
}

#[test]
fn a_count_can_prove_mines_and_need_no_number() {
    let mines = reasons("##101#10 ##101110", 4, 0, 0);
    assert!(
        mines[1].ends_with(
            "That leaves two of the three mines for two other cells, which are mines: _# _#"
        ),
        "{mines:?}"
    );
    assert_eq!(
        reasons("##10", 1, 0, 0),
        [
            "The numbers give away the only mine, dimmed as _#. None is left, so the other cell is safe: _#"
        ]
    );
}

/// The last slide of a proof by the solver's search alone.
fn searched(rows: &str, mines: usize, claim: Claim) -> String {
    let (view, budget): (View, _) = (rows.replace(' ', "\n").parse().unwrap(), Budget::unlimited());
    let facts = Facts::new(&view, Patch::whole(view.size()), &budget);
    let step = search(&facts, mines, claim, &budget).pop().unwrap();
    read(step.slides(&BTreeSet::new(), &BTreeSet::new(), Naming::Drawn).last().unwrap(), &view)
}

#[test]
fn the_last_resort_shows_what_goes_wrong_with_the_other_answer() {
    let [corner, middle] = [Cell::new(0, 0), Cell::new(0, 2)];
    assert_eq!(
        searched("#1#1#", 1, Claim::safe(corner)),
        "Suppose that _? is a mine. The numbers then take at least two mines, such as _? _?. But only one is left, so it is safe."
    );
    assert_eq!(
        searched("#1#1#", 2, Claim::safe(middle)),
        "Suppose that _? is a mine. The numbers then allow at most one mine, such as _?. But two are left, so it is safe."
    );
    assert_eq!(
        searched("### 121", 2, Claim::safe(Cell::new(0, 1))),
        "Suppose that _? is a mine. Putting mines on the _? cells satisfies the other numbers, but gives the _1 two mines. Every other way fails too, so it is safe."
    );
}

#[test]
fn every_count_keeps_its_marks_and_its_known_mines_quiet_and_proves_nothing_twice() {
    let topic = Topic::Pattern(Pattern::MineCount);
    for (difficulty, seed) in
        Difficulty::ALL.into_iter().flat_map(|it| (0..6).map(move |seed| (it, seed)))
    {
        let puzzle = Puzzle::on(topic, difficulty, seed, NEVER).unwrap();
        let (view, mines) = (puzzle.view(), puzzle.game().rules().shape.mines);
        for cell in puzzle.odds().safe() {
            let slides = asked(view, mines, cell);
            check_marks(&slides[1..]);
            for text in slides.iter().map(|slide| read(slide, view)) {
                assert!(text.len() <= MOST_COLUMNS && !text.contains("every way"), "{text}");
            }
        }
    }
}

fn check_marks(slides: &[Slide]) {
    let mut known = BTreeSet::new();
    for slide in slides {
        for (&cell, role) in &slide.roles {
            match role {
                Role::Settled(_) | Role::Subject(_) => assert!(known.insert(cell), "{slides:?}"),
                Role::Known(_) | Role::EarlierMine => _ = known.insert(cell),
                _ => {}
            }
        }
    }
    let title = Pattern::MineCount.to_string();
    let mut region = BTreeMap::new();
    for slide in slides.iter().filter(|slide| slide.title == title) {
        let is_number = |role: &Role| matches!(role, Role::Number | Role::OtherNumber { .. });
        for (&cell, &role) in &slide.roles {
            match role {
                Role::Area | Role::Group(_) => {
                    assert_eq!(*region.entry(cell).or_insert(role), role, "{slides:?}");
                }
                Role::Known(Content::Mine) => {
                    let mut beside = slide.roles.iter().filter(|(it, _)| it.distance(cell) == 1);
                    assert!(beside.any(|(_, role)| is_number(role)), "{slide:?}");
                }
                _ => {}
            }
        }
    }
}
