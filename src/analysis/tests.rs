use proptest::prelude::*;

use super::proof::{Claim, Prover};
use super::*;
use crate::board::{Cell, Level, View};
use crate::cancel::NEVER;
use crate::game::Action::{Chord, Dig, Flag};
use crate::game::{Outcome, Rules};
use crate::replay::{Plan, Replay};
use crate::testing::{any_position, layouts_fitting, played, seeded};

fn review(replay: &Replay) -> Review {
    Review::of(replay, &mut replay.timeline(), NEVER).unwrap()
}

fn hint(rows: &str, mines: usize) -> String {
    advise(&rows.parse::<View>().unwrap(), mines, Cell::new(0, 0), NEVER).unwrap().text
}

#[test]
fn each_ending_is_told_in_one_line() {
    for (rows, clicks, expected) in [
        ("..* ...", &[(Dig, 0, 0), (Dig, 0, 2)][..], "Lost on a forced guess: 50% risk"),
        (
            "..*. ....",
            &[(Dig, 0, 0), (Dig, 0, 2)],
            "Lost on a needless guess: 50% risk; 2 safe cells were available",
        ),
        (
            "..*.",
            &[(Dig, 0, 0), (Dig, 0, 2)],
            "Lost on a blunder: a certain mine; 1 safe cell was available",
        ),
        ("..*.", &[(Flag, 0, 2), (Dig, 0, 0), (Dig, 0, 3)], "Won by logic alone, without a guess"),
        (
            "*...* .....",
            &[(Dig, 0, 2), (Dig, 1, 0), (Dig, 1, 4)],
            "Won through 2 forced guesses: 25% chance to survive",
        ),
        ("*.", &[(Dig, 0, 0)], "Lost on the first dig"),
    ] {
        assert_eq!(review(&played(rows, clicks)).summary(), expected);
    }
}

#[test]
fn a_chords_risk_is_that_of_any_mine_and_flags_prove_nothing() {
    let replay = played("*. ..", &[(Dig, 1, 1), (Flag, 0, 0), (Chord, 1, 1)]);
    let judged = review(&replay).moves;
    assert_eq!((judged[0].unwrap().verdict, judged[1]), (Verdict::First, None));
    let chord = judged[2].unwrap();
    assert!(
        chord.verdict == Verdict::ForcedGuess
            && (chord.risk - 2.0 / 3.0).abs() < 1e-12
            && (chord.best_risk - 1.0 / 3.0).abs() < 1e-12
    );
}

#[test]
fn a_chord_can_be_a_blunder_though_none_of_its_cells_is_a_certain_mine() {
    let replay = played("..*. ....", &[(Dig, 0, 0), (Dig, 0, 3), (Flag, 1, 3), (Chord, 0, 3)]);
    assert_eq!(Review::fatal_move(&replay).unwrap().unwrap().verdict, Verdict::Blunder);
    let mut timeline = replay.timeline();
    timeline.seek(3);
    let why = explain(timeline.view(), 1, timeline.moves()[3], Verdict::Blunder, NEVER).unwrap();
    assert_eq!(why.text, "Without a mine at 1 3 or 2 3 there is no way to satisfy the 1 at 1 2.");
}

#[test]
fn reasons_read_as_plain_sentences() {
    assert_eq!(
        hint("1#1##", 2),
        "The 1 at 1 3 already touches its mine, proved by the 1 at 1 1, so 1 4 is safe."
    );
    assert_eq!(
        hint("###\n11#\n###", 1),
        "The 1 at 2 2 must have its mine among the cells that it shares with the 1 at 2 1, so 1 3 is safe."
    );
    assert_eq!(
        hint("1##", 1),
        "By the mine count, satisfying the 1 at 1 1 with 1 mine in all leaves none for 1 3, so it is safe."
    );
    assert_eq!(hint("1#\n1#", 1), "No cell is provably safe. The best guess is 1 2, at 50% risk.");
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn proofs_hold_and_have_nothing_to_spare((layout, view) in any_position()) {
        let mines = layout.shape().mines;
        let odds = crate::solve(&view, mines).unwrap();
        for claim in odds.safe().take(2).map(Claim::Safe).chain(odds.mined().take(2).map(|cell| Claim::Mined(vec![cell]))) {
            let proof = Prover::new(&view, mines, NEVER).prove(claim.clone());
            let holds = |count: bool, reads: &dyn Fn(Cell) -> bool| {
                let fitting = layouts_fitting(&view, count.then_some(mines), reads);
                fitting.iter().all(|mines| mines.contains(&claim.cells()[0]) == matches!(claim, Claim::Mined(_)))
            };
            prop_assert!(holds(proof.needs_mine_count, &|cell| proof.numbers.contains(&cell)));
            prop_assert_eq!(proof.needs_mine_count, !holds(false, &|_| true));
            for spared in &proof.numbers {
                prop_assert!(!holds(proof.needs_mine_count, &|cell| cell != *spared && proof.numbers.contains(&cell)));
            }
        }
    }
}

#[test]
fn the_bot_guesses_only_when_forced_and_then_as_the_hint_does() {
    let mut guesses = 0;
    for seed in 0..12 {
        let replay = play_bot(&Plan::new(Rules::standard(Level::Expert.shape()), seed)).unwrap();
        let mut timeline = replay.timeline();
        for (step, judged) in review(&replay).risky() {
            timeline.seek(step - 1);
            assert_eq!(judged.verdict, Verdict::ForcedGuess);
            assert_eq!(
                advise(timeline.view(), 99, Cell::new(0, 0), NEVER).unwrap().cells,
                [timeline.moves()[step - 1].cell]
            );
            guesses += 1;
        }
    }
    assert!(guesses > 10);
}

#[test]
fn the_bot_wins_every_no_guess_board() {
    for seed in 0..10 {
        let mut plan = Plan::new(Rules::standard(Level::Expert.shape()), seed);
        plan.origin.no_guess = true;
        assert_eq!(play_bot(&plan).unwrap().outcome(), Outcome::Won);
    }
}
