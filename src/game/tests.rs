use super::Action::{Chord, Dig, Flag};
use super::*;
use crate::testing::{played, shown};

#[test]
fn a_flag_stops_the_flood_and_keeps_its_opening_unsolved() {
    let replay = played("....*", &[(Flag, 0, 2), (Dig, 0, 0), (Dig, 0, 2)]);
    assert_eq!(shown(replay.view()), "00F##");
    assert_eq!(replay.game().moves(), 2);
    assert_eq!(replay.game().counts().score.unwrap().solved, 0);
}

#[test]
fn a_game_is_won_without_flags() {
    let replay = played("..* ... ...", &[(Dig, 2, 0)]);
    assert_eq!((replay.outcome(), shown(replay.view()).as_str()), (Outcome::Won, "01# 011 000"));
}

#[test]
fn a_chord_needs_its_flags_and_still_counts_as_a_click() {
    let replay = played("*.. ... ..*", &[(Dig, 0, 1), (Chord, 0, 1), (Flag, 0, 0), (Chord, 0, 1)]);
    assert_eq!(shown(replay.view()), "F10 121 ###");
    assert_eq!(replay.game().clicks(), ClickCounts { left: 1, right: 1, chord: 2 });
    assert_eq!(replay.game().moves(), 3);
}

#[test]
fn a_wrong_chord_loses_but_opens_the_safe_cells() {
    let replay = played("*. .. ..", &[(Dig, 0, 1), (Flag, 1, 1), (Chord, 0, 1)]);
    assert_eq!((replay.outcome(), shown(replay.view()).as_str()), (Outcome::Lost, "X1 1F ##"));
}

#[test]
fn question_marks_cycle_and_are_not_flags() {
    let mut replay = played("*..", &[(Flag, 0, 1)]);
    replay.log(500, Event::QuestionMarks(true)).unwrap();
    replay.play(500, Flag, Cell::new(0, 1)).unwrap();
    assert_eq!((shown(replay.view()).as_str(), replay.game().mines_left()), ("#?#", 1));
    replay.play(600, Dig, Cell::new(0, 2)).unwrap();
    assert_eq!(shown(replay.view()), "#10");
}

#[test]
fn a_refused_event_changes_nothing() {
    let mut replay = played("*.*.", &[(Dig, 0, 1), (Flag, 0, 0)]);
    let before = replay.events().to_vec();
    assert!(replay.play(0, Dig, Cell::new(0, 3)).is_err());
    assert!(replay.play(900, Dig, Cell::new(0, 4)).is_err());
    assert!(replay.log(900, before[0].event.clone()).is_err());
    assert_eq!((replay.events(), replay.game().clicks().total()), (&before[..], 2));
}

#[test]
fn before_the_first_dig_only_flags_left_standing_count() {
    let idle = [(Flag, 0, 0), (Flag, 0, 3), (Flag, 0, 3), (Dig, 0, 0), (Chord, 0, 1)];
    let mut replay = played("*.*.", &idle);
    assert_eq!(replay.game().clicks(), ClickCounts { left: 0, right: 1, chord: 0 });
    replay.play(2000, Dig, Cell::new(0, 1)).unwrap();
    assert_eq!(replay.game().clicks(), ClickCounts { left: 1, right: 1, chord: 0 });
    replay.play(2100, Flag, Cell::new(0, 0)).unwrap();
    replay.play(2200, Dig, Cell::new(0, 1)).unwrap();
    assert_eq!(replay.game().clicks(), ClickCounts { left: 2, right: 2, chord: 0 });
}

#[test]
fn with_question_marks_every_change_of_mark_counts_before_the_first_dig() {
    let mut replay = played("*.*.", &[]);
    replay.log(0, Event::QuestionMarks(true)).unwrap();
    for (action, col) in [(Flag, 0), (Flag, 0), (Flag, 0), (Chord, 1), (Dig, 1)] {
        replay.play(0, action, Cell::new(0, col)).unwrap();
    }
    assert_eq!(replay.game().clicks(), ClickCounts { left: 1, right: 3, chord: 0 });
}
