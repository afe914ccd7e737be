use std::sync::atomic::{AtomicUsize, Ordering};

use proptest::prelude::*;

use super::play_outs::PlayOuts;
use super::tests::{expert_with, solved, stuck, wins_by_digging};
use super::*;
use crate::analysis::Naming;
use crate::board::{Cell, Position, Size, View};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::game::{Action, Guesses};
use crate::replay::Replay;
use crate::testing::{layouts_fitting, played, seeded};

fn position(rows: &str, mines: usize) -> Position {
    Position::new(rows.replace(' ', "\n").parse().unwrap(), mines).unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn an_ending_is_ranked_as_brute_force_ranks_it((view, mines) in stuck()) {
        let layouts = layouts_fitting(&view, Some(mines), |_| true);
        let layouts: Vec<&Vec<Cell>> = layouts.iter().collect();
        let mined_in = |cell: &Cell| layouts.iter().filter(|mines| mines.contains(cell)).count();
        let doubtful: Vec<Cell> = view.size().cells().filter(|cell| (1..layouts.len()).contains(&mined_in(cell))).collect();

        let guesses = Position::new(view, mines).unwrap().best_guesses().unwrap();
        prop_assert_eq!(guesses.len(), doubtful.len());
        prop_assert!(guesses.is_sorted_by(|first, second| first.win >= second.win));
        for guess in guesses {
            let won = wins_by_digging(&layouts, &doubtful, guess.cell);
            prop_assert_eq!((guess.win, guess.error, guess.exact), (won as f64 / layouts.len() as f64, 0.0, true));
            prop_assert!((guess.risk - mined_in(&guess.cell) as f64 / layouts.len() as f64).abs() < 1e-9);
        }
    }
}

#[test]
fn there_is_nothing_to_rank_while_a_cell_is_safe_or_once_none_is_left() {
    assert_eq!(position("1## 1##", 1).best_guesses(), Ok(Vec::new()));
    assert_eq!(position("1#", 1).best_guesses(), Ok(Vec::new()));
}

#[test]
fn a_huge_position_is_refused() {
    let huge = Position::new(View::covered(Size::new(60, 60).unwrap()), 700).unwrap();
    assert!(huge.best_guesses().unwrap_err().to_string().contains("2500 cells in doubt, not 3600"));
}

#[test]
fn play_outs_find_the_exact_chances_within_their_error() {
    // The coin toss on the left is taken before the rest is searched, so luck has its part.
    let view = "####### 36##### XX#####".replace(' ', "\n");
    let (logic, estimate) = solved(&view.parse().unwrap(), 8);
    assert!(!logic.has_safe());
    let budget = Budget::unlimited();
    let stuck = StuckPosition::new(&logic, &estimate, &budget);
    let mut endgame = Endgame::new(&stuck, Layouts::of_ending(&stuck).unwrap());
    let spots = [stuck.unknown[0], stuck.unknown[stuck.unknown.len() - 1]];
    let mut play_outs = PlayOuts::new(&stuck, &spots);
    for _ in 0..3 {
        assert!(play_outs.play_round(&budget).unwrap());
    }
    for (spot, worth) in spots.into_iter().zip(play_outs.win_estimates()) {
        let exact = endgame.chance_from(spot).unwrap();
        assert!((worth.win - exact).abs() < 3.0 * worth.error(), "{} for {exact}", worth.win);
        assert!(worth.error() < 0.04);
    }
}

#[test]
fn a_sampled_ranking_repeats_sharpens_and_can_be_cancelled() {
    let position = position(&format!("1#####{}", " ######".repeat(4)), 4);
    let mut ranking = GuessRanking::start(&position).unwrap();
    let first = ranking.guesses.clone();
    assert_eq!(GuessRanking::start(&position).unwrap().guesses, first);
    assert!(
        first.len() == 5 && first.iter().all(|guess| !guess.exact && guess.win <= 1.0 - guess.risk)
    );
    ranking.refine(&Budget::unlimited()).unwrap();
    let errors = |guesses: &[Guess]| guesses.iter().map(|guess| guess.error).sum::<f64>();
    assert!(errors(&ranking.guesses) < errors(&first) && ranking.can_refine());
    assert!(ranking.refine(&Budget::unlimited().unless(&|| true)).is_err());
}

/// An ending of 1,134 layouts: more than the bot searches.
fn large_ending() -> Position {
    position("1####### ######## ######## ########", 3)
}

#[test]
fn a_large_ending_is_sampled_first_and_then_exact() {
    let mut stages = Vec::new();
    let report = |ranking: &GuessRanking| stages.push((ranking.layouts, ranking.guesses.clone()));
    GuessRanking::in_stages(&large_ending(), None, &Budget::of(RANKING_WORK), report).unwrap();
    let [(40, sampled), (0, exact)] = &stages[..] else { panic!("{stages:?}") };
    assert!(sampled.iter().all(|guess| !guess.exact));
    assert!(exact.len() == 31 && exact.iter().all(|guess| guess.exact));
    assert_eq!(&large_ending().best_guesses().unwrap(), exact);
}

#[test]
fn the_search_of_a_large_ending_can_be_cancelled() {
    let reports = AtomicUsize::new(0);
    let cancelled = || reports.load(Ordering::Relaxed) > 0;
    let budget = Budget::of(RANKING_WORK).unless(&cancelled);
    let mut spent_on_sampling = 0;
    let ranked = GuessRanking::in_stages(&large_ending(), None, &budget, |_| {
        reports.fetch_add(1, Ordering::Relaxed);
        spent_on_sampling = budget.spent();
    });
    assert!(ranked.is_err() && reports.load(Ordering::Relaxed) == 1);
    assert!(budget.spent() - spent_on_sampling < 50_000, "it stops at its first dig");
}

#[test]
fn a_round_that_passes_the_budget_adds_nothing() {
    let (logic, estimate) = solved(&expert_with(&["1"]), 99);
    let budget = Budget::unlimited();
    let stuck = StuckPosition::new(&logic, &estimate, &budget);
    let mut play_outs = PlayOuts::new(&stuck, &stuck.unknown[..1]);
    let budget = Budget::of(100_000);
    assert_eq!(
        (play_outs.play_round(&budget), play_outs.layouts(), budget.left()),
        (Ok(false), 0, 0)
    );
}

#[test]
fn a_fatal_guess_is_poor_only_if_another_was_clearly_better() {
    let lost_at =
        |layout: &str, row, col| played(layout, &[(Action::Dig, 0, 0), (Action::Dig, row, col)]);
    let is_poor = |replay: Replay| {
        let is_poor =
            lost_on_a_poor_guess(&replay, &Budget::of(super::GUESS_WORK)).unwrap().unwrap();
        assert_eq!(
            replay.simulated_report(NEVER).unwrap().summary().starts_with("Lost on a poor guess"),
            is_poor
        );
        is_poor
    };
    assert!(is_poor(lost_at(".... .*.. ...*", 1, 1)));
    assert!(!is_poor(lost_at("...* .*.. ....", 0, 3)), "the best guess");
    assert!(!is_poor(lost_at(".* ..", 0, 1)), "as good as any");
    assert!(!is_poor(played(".... .*.. ...*", &[(Action::Dig, 1, 1)])), "the first dig");
    let mut fair = lost_at(".... .*.. ...*", 1, 1);
    fair.header.rules.kind.guesses = Guesses::Fair;
    assert!(!is_poor(fair));
}

#[test]
fn a_poor_guess_that_was_played_out_is_shown_with_both_chances() {
    let position = position(&format!("2#####{}", " ######".repeat(4)), 5);
    let (logic, estimate) = position.solved(&Budget::unlimited()).unwrap();
    let compared =
        GuessComparison::of(&logic, &estimate, logic.spot(Cell::new(1, 1)), &Budget::unlimited())
            .unwrap();
    let text = compared
        .simulated(&position, &Budget::unlimited())
        .unwrap()
        .slide(None, Naming::Written)
        .text;
    assert!(
        text.contains("which is safer: its risk is") && text.contains(" wins about "),
        "{text}"
    );
}
