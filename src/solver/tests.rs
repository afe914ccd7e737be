use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;

use super::*;
use crate::board::{Cell, FirstDig, Flood, Layout, Level, Shape, Size, Tile, View, deal, reveal};
use crate::budget::Budget;
use crate::cancel::NO_PROGRESS;
use crate::error::{Error, Result};
use crate::testing::{any_position, layouts_fitting, seeded};

fn shape(width: usize, height: usize, mines: usize) -> Shape {
    Shape::new(Size::new(width, height).unwrap(), mines).unwrap()
}

/// A view in which only the safe cells that `shows` accepts are open.
fn sampled(layout: &Layout, shows: impl Fn(Cell) -> bool) -> View {
    let mut view = View::covered(layout.size());
    for cell in layout.size().cells().filter(|&cell| shows(cell)) {
        view.set(cell, layout.number(cell).map_or(Tile::Covered, Tile::Open));
    }
    view
}

fn assert_sound(odds: &Odds, layout: &Layout) {
    assert!(
        odds.safe().all(|cell| !layout.is_mine(cell))
            && odds.mined().all(|cell| layout.is_mine(cell))
    );
}

fn expected_mines(odds: &Odds, size: Size) -> f64 {
    size.cells().filter_map(|cell| odds.chance(cell)).sum()
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn chances_match_brute_force((layout, mut view) in any_position(), miscount in -1..=1_isize, typo in prop::option::weighted(0.2, (0..99_usize, 0..4_u8))) {
        let size = view.size();
        let mines = layout.shape().mines.saturating_add_signed(miscount);
        if let Some((place, number)) = typo {
            view.set(size.cell(place % size.area()), Tile::Open(number));
        }
        let fitting = layouts_fitting(&view, Some(mines), |_| true);
        let Ok(odds) = solve(&view, mines) else {
            prop_assert!(fitting.is_empty());
            return Ok(());
        };
        prop_assert!(odds.is_exact() && !fitting.is_empty());
        for cell in size.cells().filter(|&cell| !view.tile(cell).is_dug()) {
            let expected = fitting.iter().filter(|mines| mines.contains(&cell)).count() as f64 / fitting.len() as f64;
            let chance = odds.chance(cell).unwrap();
            prop_assert!((chance - expected).abs() < 1e-12 && (chance == 0.0, chance == 1.0) == (expected == 0.0, expected == 1.0));
        }
        let ln_layouts = Logic::of(&view, mines).estimate(&Budget::unlimited()).unwrap().ln_layouts;
        prop_assert!((ln_layouts - (fitting.len() as f64).ln()).abs() < 1e-9);
    }
}

#[test]
fn counts_far_beyond_f64_still_add_up_to_the_mines() {
    let layout = deal(shape(300, 300, 18_000), Cell::new(0, 0), FirstDig::Safe, 1);
    let odds =
        solve(&sampled(&layout, |cell| cell.row % 9 == 0 && cell.col % 9 < 3), 18_000).unwrap();
    assert_sound(&odds, &layout);
    assert!(odds.is_exact() && (expected_mines(&odds, layout.size()) - 18_000.0).abs() < 1e-5);
}

#[test]
fn a_vanishing_chance_is_not_rounded_to_a_certainty() {
    use weight::{Split, Weight, Wide};
    let (one, vast) =
        (Wide::of(1.0), (0..400).fold(Wide::of(1.0), |product, _| product * Wide::of(1e9)));
    let [tiny, huge] =
        [Split { mined: one, safe: vast }, Split { mined: vast, safe: one }].map(Split::chance);
    assert!(0.0 < tiny && tiny < 1e-300 && 0.999 < huge && huge < 1.0);
    assert_eq!(Split { mined: Wide::ZERO * vast, safe: one }.chance(), 0.0);
}

#[test]
fn past_the_budget_the_answer_is_marked_and_its_certainties_hold() {
    let layout = deal(shape(120, 120, 4000), Cell::new(0, 0), FirstDig::Safe, 1);
    let odds = solve(&sampled(&layout, |cell| cell.row % 2 + cell.col % 2 == 0), 4000).unwrap();
    assert_sound(&odds, &layout);
    assert!(!odds.is_exact() && (expected_mines(&odds, layout.size()) - 4000.0).abs() < 40.0);
}

#[test]
fn too_many_tangles_to_join_are_estimated_closely() {
    let layout = deal(shape(200, 200, 8000), Cell::new(0, 0), FirstDig::Safe, 1);
    let logic = Logic::of(&sampled(&layout, |cell| cell.row % 6 == 0 && cell.col % 6 < 2), 8000);
    let [exact, rough] =
        [ESTIMATE_WORK, 0].map(|work| logic.clone().estimate(&Budget::of(work)).unwrap());
    assert!(exact.exact && !rough.exact);
    assert!(
        exact
            .frontier
            .iter()
            .zip(&rough.frontier)
            .all(|(a, b)| a.0 == b.0 && (a.1 - b.1).abs() < 1e-3)
    );
}

/// Solves a row of tangles, and cancels from this question on. Also tells how many were asked.
fn solve_tangles(tangles: usize, cancel_at: Option<usize>) -> (Result<Odds>, usize) {
    let view: View = "#1#".repeat(tangles).parse().unwrap();
    let asked = AtomicUsize::new(0);
    let odds = odds::solve_unless(&view, tangles, &|| {
        let question = asked.fetch_add(1, Ordering::Relaxed) + 1;
        cancel_at.is_some_and(|first| question >= first)
    });
    (odds, asked.into_inner())
}

#[test]
fn the_solver_asks_about_cancelling_in_each_pass_over_each_tangle() {
    // Building, counting forwards and counting backwards.
    const PASSES: usize = 3;
    let [(_, for_one), (odds, for_five)] = [1, 5].map(|tangles| solve_tangles(tangles, None));
    assert_eq!(odds.unwrap().chance(Cell::new(0, 0)), Some(0.5));
    assert_eq!(for_five - for_one, 4 * PASSES);
}

#[test]
fn a_cancelled_solver_stops_at_once() {
    let (_, questions) = solve_tangles(5, None);
    assert!(questions > 0);
    for question in 1..=questions {
        let (odds, asked) = solve_tangles(5, Some(question));
        assert_eq!((odds.unwrap_err(), asked), (Error::refused("cancelled"), question));
    }
}

/// Plays through the public solver, sharing no state with the generator's own test.
fn logic_clears(layout: &Layout, start: Cell) -> bool {
    let (mut view, mut opened, mut next) = (View::covered(layout.size()), Vec::new(), vec![start]);
    while !next.is_empty() {
        next.into_iter()
            .for_each(|cell| reveal(layout, &mut view, cell, Flood::Eight, &mut opened));
        next = solve(&view, layout.shape().mines).unwrap().safe().collect();
    }
    opened.len() + layout.shape().mines == layout.size().area()
}

#[test]
fn no_guess_boards_are_cleared_by_logic() {
    for shape in [
        Level::Expert.shape(),
        shape(30, 16, 170),
        shape(30, 16, 200),
        shape(60, 60, 720),
        shape(1, 9, 2),
        shape(1, 1, 0),
        shape(3, 3, 8),
    ] {
        for seed in 0..8 {
            let start = shape.size.cell(seed as usize * 67 % shape.size.area());
            let layout = deal_no_guess(shape, start, seed, NO_PROGRESS).unwrap();
            assert!(
                layout.shape() == shape && logic_clears(&layout, start),
                "{shape}, seed {seed}"
            );
        }
    }
}

#[test]
fn the_uniform_draw_accepts_exactly_the_boards_that_logic_clears() {
    let start = Cell::new(3, 3);
    for layout in (0..150).map(|seed| deal(Level::Expert.shape(), start, FirstDig::Opening, seed)) {
        assert_eq!(no_guess::is_clearable(&layout, start), logic_clears(&layout, start));
    }
}

#[test]
fn a_board_that_must_need_a_guess_is_refused() {
    assert!(
        deal_no_guess(shape(2, 2, 1), Cell::new(0, 0), 1, NO_PROGRESS)
            .unwrap_err()
            .to_string()
            .contains("needs no guess")
    );
}

#[test]
fn a_seed_keeps_its_no_guess_layout() {
    let checksum = |shape: Shape| {
        let boards = (0..20).flat_map(|seed| {
            deal_no_guess(shape, shape.size.centre(), seed, NO_PROGRESS).unwrap().bitmap()
        });
        format!("{shape} {:08x}\n", crc32fast::hash(&boards.collect::<Vec<u8>>()))
    };
    let shapes = [Level::Beginner, Level::Intermediate, Level::Expert]
        .map(Level::shape)
        .into_iter()
        .chain([shape(30, 16, 170), shape(30, 16, 200), shape(100, 100, 2000)]);
    insta::assert_snapshot!(shapes.map(checksum).collect::<String>());
}
