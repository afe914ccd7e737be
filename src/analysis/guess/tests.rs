use proptest::prelude::*;

use super::lookahead::Lookahead;
use super::stuck_position::is_dead;
use super::*;
use crate::analysis::{Advice, Naming, Verdict, play_bot};
use crate::board::{Cell, Level, Tile, View};
use crate::budget::Budget;
use crate::game::Rules;
use crate::replay::Plan;
use crate::solver::CellKnowledge;
use crate::testing::{any_position, layouts_fitting, seeded};

type Mines = Vec<Cell>;

pub(super) fn solved(view: &View, mines: usize) -> (Logic, Estimate) {
    let mut logic = Logic::of(view, mines);
    let estimate = logic.estimate(&Budget::unlimited()).unwrap();
    logic.learn(&estimate);
    (logic, estimate)
}

/// The position once every safe cell is dug, if a guess is left.
pub(super) fn stuck() -> impl Strategy<Value = (View, usize)> {
    any_position().prop_filter_map("needs no guess", |(layout, mut view)| {
        let mines = layout.shape().mines;
        while let Some(cell) = crate::solve(&view, mines).unwrap().safe().next() {
            view.set(cell, Tile::Open(layout.number(cell).unwrap()));
        }
        (1..=8).contains(&solved(&view, mines).0.unknown_left()).then_some((view, mines))
    })
}

/// `None` for a mine.
fn shown(mines: &Mines, cell: Cell) -> Option<usize> {
    (!mines.contains(&cell)).then(|| mines.iter().filter(|mine| mine.distance(cell) == 1).count())
}

/// By trying every order of digs, with no pruning.
pub(super) fn wins_by_digging(layouts: &[&Mines], cells: &[Cell], dug: Cell) -> usize {
    let rest: Vec<Cell> = cells.iter().copied().filter(|&cell| cell != dug).collect();
    let wins_on = |number: usize| {
        let part: Vec<&Mines> =
            layouts.iter().copied().filter(|mines| shown(mines, dug) == Some(number)).collect();
        match part.len() {
            0 | 1 => part.len(),
            _ => rest.iter().map(|&next| wins_by_digging(&part, &rest, next)).max().unwrap(),
        }
    };
    (0..=8).map(wins_on).sum()
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn endings_are_played_perfectly_and_their_chances_are_exact((view, mines) in stuck()) {
        let (logic, estimate) = solved(&view, mines);
        let budget = Budget::unlimited();
        let position = StuckPosition::new(&logic, &estimate, &budget);
        let layouts = layouts_fitting(&view, Some(mines), |_| true);
        let layouts: Vec<&Mines> = layouts.iter().collect();
        let cells: Vec<Cell> = position.unknown.iter().map(|&spot| logic.cell(spot)).collect();
        let wins: Vec<usize> = cells.iter().map(|&cell| wins_by_digging(&layouts, &cells, cell)).collect();

        let mut endgame = Endgame::new(&position, Layouts::of_ending(&position).unwrap());
        let (searched, chosen) = (endgame.best_dig().unwrap().0, best_guess(&logic, &estimate, &Budget::unlimited()).unwrap());
        for (&spot, &won) in position.unknown.iter().zip(&wins) {
            prop_assert_eq!(endgame.chance_from(spot), Some(won as f64 / layouts.len() as f64));
            if spot == searched || spot == chosen {
                prop_assert_eq!(Some(&won), wins.iter().max());
            }
        }
    }

    #[test]
    fn a_dead_cell_can_show_only_one_number((view, mines) in stuck()) {
        let (logic, _) = solved(&view, mines);
        let layouts = layouts_fitting(&view, Some(mines), |_| true);
        for spot in logic.all(CellKnowledge::Unknown).filter(|&spot| is_dead(&logic, spot)) {
            let numbers: Vec<usize> = layouts.iter().filter_map(|mines| shown(mines, logic.cell(spot))).collect();
            prop_assert!(numbers.iter().all(|&number| number == numbers[0]));
        }
    }
}

/// An Expert board of which only the top left corner is open.
pub(super) fn expert_with(corner: &[&str]) -> View {
    let row = |index: usize| format!("{:#<30}\n", corner.get(index).unwrap_or(&""));
    (0..16).map(row).collect::<String>().parse().unwrap()
}

fn judged(view: &View, mines: usize, played: Cell) -> String {
    let (logic, estimate) = solved(view, mines);
    GuessComparison::of(&logic, &estimate, logic.spot(played), &Budget::unlimited())
        .unwrap()
        .slide(None, Naming::Written)
        .text
}

#[test]
fn a_corner_leads_on_when_it_opens() {
    let (logic, estimate) = solved(&expert_with(&["1"]), 99);
    let budget = Budget::unlimited();
    let position = StuckPosition::new(&logic, &estimate, &budget);
    let lookahead = Lookahead::of(&position, logic.spot(Cell::new(15, 29)), 0.0).unwrap();
    // The 98 other mines lie in 476 cells, and must miss these four.
    let opens: f64 =
        (0..4).map(|cell| f64::from(476 - 98 - cell) / f64::from(476 - cell)).product();
    assert!((lookahead.leads_on - opens).abs() < 1e-9);
}

#[test]
fn a_guess_is_compared_with_the_bots() {
    let corner = expert_with(&["1"]);
    let ending: View = "1###\n####\n####".parse().unwrap();
    let isolated = expert_with(&["##", "36", "XX"]);
    for (view, mines, (row, col), expected) in [
        (&corner, 99, (0, 1), "r1c30, which is safer: its risk is 21%, against 33% for r1c2."),
        (&corner, 99, (8, 8), "r1c30: it leads to a safe cell 40% of the time, and r9c9 12%."),
        (&corner, 99, (0, 29), "r1c30 too: at 21% risk, no cell is safer."),
        (&corner, 99, (15, 0), "r1c30, but r16c1 is about as good."),
        (&isolated, 99, (15, 0), "r1c1 first: it must be guessed anyway, and may help with r16c1."),
        (
            &isolated,
            99,
            (0, 1),
            "r1c1, but r1c2 is about as good. Played well, it clears the area 50% of the time.",
        ),
        (
            &ending,
            2,
            (1, 2),
            "r1c4: it leads to a safe cell 88% of the time, and r2c3 54%. Played well, r1c4 wins 88% of the time, and r2c3 83%.",
        ),
        (&ending, 2, (0, 3), "r1c4 too. Played well, it wins 88% of the time."),
    ] {
        assert_eq!(
            judged(view, mines, Cell::new(row, col)),
            format!("The solver would open {expected}")
        );
    }
}

#[test]
fn every_comparison_fits_the_caption() {
    const CAPTION_LEN: usize = 150;
    let mut compared = 0;
    for seed in 0..6 {
        let replay = play_bot(&Plan::new(Rules::standard(Level::Expert.shape()), seed)).unwrap();
        let mut timeline = replay.timeline();
        for (step, _) in replay.report().unwrap().review().risky() {
            timeline.seek(step - 1);
            let (view, mut made) = (timeline.view(), timeline.moves()[step - 1]);
            let (logic, estimate) = solved(view, 99);
            let bots_cell = made.cell;
            made.cell =
                logic.cell(StuckPosition::new(&logic, &estimate, &Budget::unlimited()).unknown[0]);
            let advice = Advice::on_move(
                timeline.position(),
                made,
                Verdict::ForcedGuess,
                &Budget::unlimited(),
            )
            .unwrap();
            let slide = &advice.slides(Naming::Drawn)[0];
            assert!(slide.text.len() <= CAPTION_LEN && slide.text.starts_with("The solver would"));
            assert!(advice.cell == bots_cell && slide.roles.contains_key(&made.cell));
            compared += 1;
        }
    }
    assert!(compared > 5);
}
