use proptest::prelude::*;

use super::proof::{Claim, Prover};
use super::*;
use crate::board::{Cell, Level, View};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::game::Action::{Chord, Dig, Flag};
use crate::game::{Outcome, Rules};
use crate::replay::{Plan, Replay};
use crate::testing::{any_position, any_replay, layouts_fitting, played, position, seeded};

fn review(replay: &Replay) -> Review {
    Review::of(replay, NEVER).unwrap()
}

fn hint(rows: &str, mines: usize) -> String {
    Advice::what_to_play(
        &position(rows.parse::<View>().unwrap(), mines),
        Cell::new(0, 0),
        &Budget::unlimited(),
    )
    .unwrap()
    .lines()
    .join("\n")
}

#[test]
fn each_ending_is_told_in_one_line() {
    for (rows, clicks, expected) in [
        ("..* ...", &[(Dig, 0, 0), (Dig, 0, 2)][..], "Lost on a forced guess: 50% risk"),
        (
            "..*. ....",
            &[(Dig, 0, 0), (Dig, 0, 2)],
            "Lost on a forced guess: 50% risk; unavoidable, so best taken early",
        ),
        (
            "*... ....",
            &[(Dig, 0, 1), (Dig, 0, 0)],
            "Lost on a needless guess: 20% risk; 2 safe cells were available",
        ),
        (
            "..*.",
            &[(Dig, 0, 0), (Dig, 0, 2)],
            "Lost on a blunder: a certain mine; 1 safe cell was available",
        ),
        ("..*.", &[(Flag, 0, 2), (Dig, 0, 0), (Dig, 0, 3)], "Won without a guess"),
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
    let judged: Vec<_> = replay.report().unwrap().moves().map(|row| row.judgement).collect();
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
}

#[test]
fn a_fatal_chord_is_blamed_on_the_wrong_flag() {
    let replay = played("*.. ... ..*", &[(Dig, 1, 0), (Flag, 0, 1), (Flag, 2, 2), (Chord, 1, 0)]);
    let review = review(&replay);
    assert_eq!(review.summary(), "Lost on a chord over a wrong flag, put on r1c2 at move 2");
    assert_eq!(
        (review.wrong_flags(3), review.wrong_flags(4)),
        (&[][..], &[WrongFlag { cell: Cell::new(0, 1), placed: 2 }][..])
    );
}

#[test]
fn hints_read_as_plain_sentences() {
    assert_eq!(
        hint("1#1F#", 2),
        "The flag on r1c4 is wrong: that cell is safe, by a number that has all its mines. Take the flag off.\n\
         All mines: The 1 at r1c1 touches only one covered cell. So that is a mine: r1c2.\n\
         Satisfied: The 1 at r1c3 already has its mine: r1c2. So its other cell is safe: r1c4."
    );
    assert_eq!(
        hint("1##", 1).lines().last(),
        Some(
            "Mine count: The numbers give away the only mine. None is left, so the other cell is safe: r1c3."
        )
    );
    assert_eq!(hint("1#\n1#", 1), "No cell is provably safe. The best guess is r1c2, at 50% risk.");
}

#[test]
fn an_uncertain_cell_gets_a_layout_each_way() {
    let lines = Advice::on_cell(
        &position("1#\n1#".parse().unwrap(), 1),
        Cell::new(0, 1),
        &Budget::unlimited(),
    )
    .unwrap()
    .lines();
    assert_eq!(
        lines,
        [
            "r1c2 could go either way: its risk is 50%.",
            "One way: r1c2 could be a mine, with no other new mine. That fits every number.",
            "Another way: r1c2 could be safe, with a mine at r2c2. That fits every number."
        ]
    );
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn proofs_hold_and_have_nothing_to_spare((layout, view) in any_position()) {
        let mines = layout.shape().mines;
        let odds = crate::solve(&view, mines).unwrap();
        for claim in odds.safe().take(2).map(Claim::safe).chain(odds.mined().take(2).map(Claim::mine)) {
            let proof = Prover::new(&view, mines, [], &Budget::unlimited()).prove(claim);
            let holds = |count: bool, reads: &dyn Fn(Cell) -> bool| {
                let fitting = layouts_fitting(&view, count.then_some(mines), reads);
                fitting.iter().all(|mines| mines.contains(&claim.cell) == (claim == Claim::mine(claim.cell)))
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
                Advice::what_to_play(timeline.position(), Cell::new(0, 0), &Budget::unlimited())
                    .unwrap()
                    .cell,
                timeline.moves()[step - 1].cell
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
        plan.rules.kind.no_guess = true;
        assert_eq!(play_bot(&plan).unwrap().outcome(), Outcome::Won);
    }
}

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn a_move_that_is_explained_by_itself_gets_the_verdict_of_the_review(game in any_replay()) {
        let (review, mut timeline) = (review(&game), game.timeline());
        for step in 1..=timeline.moves().len() {
            let Some(judged) = review.at(step) else { continue };
            let opening = match judged.verdict {
                _ if !review.wrong_flags(step).is_empty() => "A wrong flag",
                Verdict::First => "The start",
                Verdict::Safe => "A safe",
                Verdict::ForcedGuess => "A forced guess",
                Verdict::NeedlessGuess => "A needless guess",
                Verdict::Blunder => "A blunder",
            };
            let played = PlayedMove::of(step, timeline.moves(), review.wrong_flags(review.last_step())).unwrap();
            timeline.seek(step - 1);
            let slides = explain(Question::Move(played), timeline.position(), &Budget::unlimited()).unwrap();
            prop_assert!(slides[0].title.starts_with(opening), "{}", slides[0].title);
        }
    }
}
