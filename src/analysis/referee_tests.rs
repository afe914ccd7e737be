//! The promises of fair and strict games.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Referee, Review, Verdict, play_bot};
use crate::board::{Cell, FirstDig, Layout, Level, SeededRng, Shape, Size, View};
use crate::cancel::NEVER;
use crate::files::IfExists;
use crate::game::Action::{self, Chord, Dig, Flag};
use crate::game::{Guesses, Outcome, Rules};
use crate::replay::{Header, Plan, Recorder, Replay, tape};
use crate::testing::{assert_uniform, layout, layouts_fitting};

fn plan(shape: Shape, guesses: Guesses, seed: u64) -> Plan {
    Plan::new(
        Rules {
            kind: crate::game::Kind { guesses, ..Default::default() },
            first_dig: FirstDig::Safe,
            ..Rules::standard(shape)
        },
        seed,
    )
}

fn on(layout: Layout, guesses: Guesses) -> Replay {
    let rules = Rules {
        kind: crate::game::Kind { guesses, ..Default::default() },
        ..Rules::standard(layout.shape())
    };
    Replay::on_layout(Header::anonymous(rules), Arc::new(layout))
}

fn refereed(rows: &str, guesses: Guesses, seed: u64, clicks: &[(Action, u16, u16)]) -> Replay {
    let (mut replay, mut referee) = (on(layout(rows), guesses), Referee::new(seed));
    for &(action, row, col) in clicks {
        assert!(referee.play(&mut replay, 0, action, Some(Cell::new(row, col))).unwrap());
    }
    replay
}

fn bot_wins(games: u64) {
    let is_lost = |&seed: &u64| {
        let guesses = if seed % 2 == 0 { Guesses::Fair } else { Guesses::Strict };
        play_bot(&plan(Level::Expert.shape(), guesses, seed)).unwrap().outcome() != Outcome::Won
    };
    assert_eq!((0..games).into_par_iter().find_first(is_lost), None);
}

#[test]
fn the_bot_wins_every_fair_game() {
    bot_wins(8);
}

#[test]
#[ignore = "takes minutes unless optimised"]
fn the_bot_wins_ten_thousand_fair_games_and_as_many_strict_ones() {
    bot_wins(20_000);
}

#[test]
fn a_rescue_is_uniform_among_the_layouts_that_spare_the_cell() {
    let (rows, clicks) = ("..*. .... ...*", [(Dig, 1, 1), (Dig, 0, 2)]);
    let before = refereed(rows, Guesses::Fair, 0, &clicks[..1]);
    let mut sparing = layouts_fitting(before.view(), Some(2), |_| true);
    sparing.retain(|mines| !mines.contains(&Cell::new(0, 2)));
    assert_eq!(sparing.len(), 21);
    let mut seeds = 0..;
    assert_uniform(&sparing, || {
        refereed(rows, Guesses::Fair, seeds.next().unwrap(), &clicks).layout().unwrap().clone()
    });
}

#[test]
fn a_punished_chord_is_uniform_among_the_layouts_in_which_it_hits_a_mine() {
    let (rows, flag) = ("*... ....", Cell::new(0, 0));
    let clicks = [(Dig, 0, 1), (Flag, 0, 0), (Chord, 0, 1)];
    let mut fatal =
        layouts_fitting(refereed(rows, Guesses::Strict, 0, &clicks[..1]).view(), Some(1), |_| true);
    fatal.retain(|mines| !mines.contains(&flag));
    assert_eq!(fatal.len(), 4);
    let mut seeds = 0..;
    assert_uniform(&fatal, || {
        refereed(rows, Guesses::Strict, seeds.next().unwrap(), &clicks).layout().unwrap().clone()
    });
}

#[test]
fn a_chord_is_forgiven_as_a_whole() {
    let replay = refereed(".* ..", Guesses::Strict, 0, &[(Dig, 1, 1), (Flag, 0, 0), (Chord, 1, 1)]);
    assert_eq!((replay.outcome(), replay.forgiven()), (Outcome::Won, &[3][..]));
    assert_eq!(replay.report().unwrap().summary(), "Won through 1 forced guess, with 1 forgiven");
}

/// Clicks at random on a tiny board, until the game is over.
fn careless_game(guesses: Guesses, seed: u64, mut after_move: impl FnMut(&Replay)) -> Replay {
    let mut dice = SeededRng::new(seed);
    let size = Size::new(3 + dice.below(4), 2 + dice.below(4)).unwrap();
    let shape = Shape::new(size, 1 + dice.below(size.area() / 3)).unwrap();
    let start = size.cell(dice.below(size.area()));
    let dealt = plan(shape, guesses, seed).lay(start).unwrap();
    let (mut replay, mut referee) = (on(Layout::clone(&dealt), guesses), Referee::new(seed));
    let mut click = (Dig, start);
    while !replay.outcome().is_over() {
        if referee.play(&mut replay, 0, click.0, Some(click.1)).unwrap() {
            after_move(&replay);
        }
        let action = [Dig, Dig, Flag, Chord, Chord][dice.below(5)];
        click = (action, size.cell(dice.below(size.area())));
    }
    replay
}

#[test]
fn the_review_agrees_with_every_ruling_and_no_view_changes() {
    let (mut forgiven, mut punished, mut unavoidable) = (0, 0, 0);
    for seed in 0..1500 {
        let guesses = if seed % 2 == 0 { Guesses::Fair } else { Guesses::Strict };
        let mut views: Vec<View> = Vec::new();
        let replay = careless_game(guesses, seed, |replay| views.push(replay.view().clone()));
        let mut timeline = replay.timeline();
        for (step, view) in (1..).zip(&views) {
            timeline.seek(step);
            assert_eq!(timeline.view(), view, "seed {seed}");
        }

        for (step, judged) in Review::of(&replay, NEVER).unwrap().risky() {
            let lost = step == views.len() && replay.outcome() == Outcome::Lost;
            match judged.verdict {
                Verdict::ForcedGuess => assert!(!lost, "seed {seed}"),
                Verdict::NeedlessGuess if guesses == Guesses::Fair => {
                    assert!(!replay.relaid().contains(&step), "seed {seed}")
                }
                _ => assert!(lost, "seed {seed}"),
            }
            unavoidable += usize::from(judged.was_taken_early());
        }
        forgiven += replay.forgiven().len();
        punished += replay.relaid().len() - replay.forgiven().len();
    }
    assert!(
        forgiven > 100 && punished > 100 && unavoidable > 5,
        "{forgiven} {punished} {unavoidable}"
    );
}

#[test]
fn a_file_cut_anywhere_holds_the_game_as_it_stood_after_some_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut relayings = 0;
    for seed in 0..40 {
        let path = folder.path().join(format!("{seed}.mtape"));
        let (mut recorder, mut versions) = (None::<Recorder>, Vec::new());
        let replay = careless_game(Guesses::Strict, seed, |replay| {
            match &mut recorder {
                Some(recorder) => recorder.catch_up(replay).unwrap(),
                None => recorder = Recorder::create(&path, replay, IfExists::Refuse).ok(),
            }
            versions.push(replay.clone());
        });
        assert!(versions.iter().all(|earlier| earlier.is_earlier_version_of(&replay)));

        let bytes = std::fs::read(&path).unwrap();
        for whole in [&bytes, &tape::encode(&replay).unwrap()] {
            let read = tape::decode(whole).unwrap().replay;
            assert_eq!((read.events(), read.relaid()), (replay.events(), replay.relaid()));
            assert_eq!(read.header, replay.header);
        }
        for len in tape::encode(&versions[0]).unwrap().len()..bytes.len() {
            let read = tape::decode(&bytes[..len]).unwrap().replay;
            assert_eq!(read.view(), versions[read.game().moves() - 1].view());
        }
        relayings += replay.relaid().len();
    }
    assert!(relayings > 20);
}

#[test]
fn a_file_does_not_grow_by_a_layout_at_every_rescue() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dense.mtape");
    let size = Size::new(160, 100).unwrap();
    // The top row is safe, but for a hole that each rescue moves along the bottom one.
    let with_hole = |col| Layout::from_fn(size, |index| index >= 160 && index != 99 * 160 + col);
    let mut replay = on(with_hole(0), Guesses::Fair);
    replay.play(0, Dig, Cell::new(0, 0)).unwrap();
    let mut recorder = Recorder::create(&path, &replay, IfExists::Refuse).unwrap();
    for col in 1..24 {
        replay.move_mines(with_hole(col).into()).unwrap();
        replay.play(0, Dig, Cell::new(0, col as u16)).unwrap();
        replay.note_mines_moved(col + 1).unwrap();
        recorder.catch_up(&replay).unwrap();
        if col % 7 == 0 {
            drop(recorder);
            (recorder, _) = Recorder::open(&path, |_| Ok(())).unwrap();
        }
        assert!(std::fs::metadata(&path).unwrap().len() < 20_000, "{col}");
    }
    let read = tape::decode(&std::fs::read(&path).unwrap()).unwrap().replay;
    assert_eq!((read.events(), read.relaid()), (replay.events(), replay.relaid()));
}

#[test]
fn mines_move_only_under_these_rules_and_only_to_fit_the_numbers() {
    let relay = |guesses, rows| {
        refereed("..*. ....", guesses, 0, &[(Dig, 0, 0)]).move_mines(layout(rows).into()).is_ok()
    };
    assert!(relay(Guesses::Fair, ".... ..*."));
    assert!(!relay(Guesses::Luck, ".... ..*."));
    assert!(!relay(Guesses::Fair, "...* ...."));
    assert!(!relay(Guesses::Fair, "..** ...."));
}
