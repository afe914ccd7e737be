use proptest::prelude::*;

use super::*;
use crate::board::{Cell, Size};
use crate::game::{Action, HeldButtons};
use crate::replay::{Branch, CellPixels, Origin, PathSample, Pixel, PointerPath};
use crate::testing::{any_replay, played, seeded, with_any_path};

/// The file as a recorder leaves it: a record for each event.
fn recorded(replay: &Replay) -> Vec<u8> {
    let mut growing = Replay::blank(replay.header.clone());
    let mut bytes = encode(&growing).unwrap();
    growing.path = replay.path.clone();
    let mut written = 0;
    for (number, timed) in replay.events().iter().enumerate() {
        growing.log(timed.time_ms, timed.event.clone()).unwrap();
        append_events(&mut bytes, &growing, number..number + 1).unwrap();
        append_path(&mut bytes, &growing, written).unwrap();
        written = growing.path.len_until(growing.time_ms());
    }
    bytes
}

fn short_game() -> Replay {
    played("*.. ... ..*", &[(Action::Dig, 0, 1), (Action::Flag, 0, 0), (Action::Chord, 0, 1)])
}

proptest! {
    #![proptest_config(seeded(48))]
    #[test]
    fn save_then_load_gives_the_same_game(replay in with_any_path(any_replay())) {
        for bytes in [encode(&replay).unwrap(), recorded(&replay)] {
            let read = decode(&bytes).unwrap();
            prop_assert_eq!(read.replay.events(), replay.events());
            prop_assert_eq!(read.replay.path_samples(), replay.path_samples());
            prop_assert_eq!(decode(&encode(&read.replay).unwrap()).unwrap().replay.path_samples(), replay.path_samples());
            prop_assert_eq!(read.sound_len, bytes.len());
        }
    }

    #[test]
    fn a_torn_file_has_a_prefix_of_the_path_and_none_ahead_of_its_clock(replay in with_any_path(any_replay())) {
        let (bytes, whole) = (recorded(&replay), replay.path_samples());
        for read in (0..bytes.len()).filter_map(|cut| decode(&bytes[..cut]).ok()) {
            let samples = read.replay.path_samples();
            prop_assert!(whole.starts_with(&samples) && samples.len() == read.replay.path.len());
        }
    }

    #[test]
    fn a_file_cut_or_zeroed_from_any_byte_gives_a_prefix(replay in any_replay()) {
        let bytes = recorded(&replay);
        let mut longest = 0;
        for cut in 0..bytes.len() {
            let mut zeroed = bytes[..cut].to_vec();
            zeroed.resize(bytes.len(), 0);
            match decode(&bytes[..cut]) {
                Ok(read) => {
                    prop_assert!(replay.events().starts_with(read.replay.events()) && read.sound_len <= cut);
                    prop_assert!(decode(&zeroed).unwrap().replay.events().starts_with(read.replay.events()));
                    longest = read.replay.events().len();
                }
                Err(_) => prop_assert_eq!(longest, 0),
            }
        }
        prop_assert_eq!(longest, replay.events().len() - 1);
    }
}

#[test]
fn no_damaged_byte_passes_for_a_torn_tail() {
    let bytes = recorded(&short_game());
    for (at, flip) in
        (PREAMBLE..bytes.len() - 1).flat_map(|at| (1..=255).map(move |flip| (at, flip)))
    {
        let mut damaged = bytes.clone();
        damaged[at] ^= flip;
        assert!(decode(&damaged).unwrap_err().to_string().starts_with("mtape, byte "));
    }
}

#[test]
fn every_fact_of_the_header_is_kept() {
    let mut replay = short_game();
    replay.starred = true;
    replay.header.id = Some(u64::MAX);
    replay.header.player = Some("王 Ada".into());
    replay.header.started = "2026-12-25T18:04:31.250+05:30".parse().ok();
    replay.header.rules.kind.no_guess = true;
    replay.header.origin = Origin {
        seed: Some(7),
        given: true,
        daily: "2026-12-25".parse().ok(),
        start: Some(Cell::new(0, 1)),
        repeats: Some(1),
        races: Some(2),
        branch: Some(Branch { game: 3, step: 2 }),
        imported: Some("AVF".into()),
        bot: true,
    };
    let bytes = encode(&replay).unwrap();
    let read = decode(&bytes).unwrap().replay;
    assert_eq!((&read.header, read.starred), (&replay.header, true));
    insta::assert_snapshot!(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>());
}

#[test]
fn the_unknown_is_skipped_or_refused_as_its_kind_says() {
    let with_record = |kind| {
        let mut bytes = encode(&short_game()).unwrap();
        record::append(&mut bytes, kind, b"later");
        decode(&bytes)
    };
    assert_eq!(with_record(0x9f).unwrap().replay.game().moves(), 3);
    assert!(with_record(0x1f).unwrap_err().to_string().contains("upgrade"));
    let mut newer = encode(&short_game()).unwrap();
    newer[MAGIC.len()] = 2;
    assert!(decode(&newer).unwrap_err().to_string().contains("upgrade"));
}

#[test]
fn the_largest_layout_and_a_long_log_span_records() {
    let size = Size::new(1000, 1000).unwrap();
    let mut replay = Replay::new(Layout::from_fn(size, |index| index % 7 == 0));
    for turn in 0..20_000 {
        replay.play(turn * 70_000, Action::Flag, size.cell(999_999 - turn as usize)).unwrap();
    }
    assert!(decode(&encode(&replay).unwrap()).unwrap().replay.events() == replay.events());
}

#[test]
fn an_expert_game_of_250_moves_takes_under_4_kb() {
    let size = Size::new(30, 16).unwrap();
    let mut replay = Replay::new(Layout::from_fn(size, |index| index < 99));
    replay.header.id = Some(u64::MAX);
    replay.header.player = Some("A player's name".into());
    replay.header.started = "2026-12-25T18:04:31+01:00".parse().ok();
    for turn in 0..250 {
        replay.play(turn * 900, Action::Flag, size.cell(turn as usize)).unwrap();
    }
    assert!(recorded(&replay).len() < 4000);
}

#[test]
fn unknown_records_are_carried_along_in_their_places() {
    let mut game = short_game();
    game.ended = DateTime::from_timestamp_millis(1_800_000_000_000);
    let mut bytes = encode(&Replay::blank(game.header.clone())).unwrap();
    for (events, kind) in [(0..0, 0xf0), (0..2, 0xf1), (2..4, 0xf2), (4..4, 0xf2)] {
        append_events(&mut bytes, &game, events).unwrap();
        record::append(&mut bytes, kind, b"later");
    }
    let read = decode(&bytes).unwrap().replay;
    assert_eq!((encode(&read).unwrap(), read.ended), (bytes, game.ended));
}

fn sample(time_ms: u32, x: i32, y: i32, buttons: u8) -> PathSample {
    PathSample { time_ms, at: Pixel { x, y }, held: HeldButtons::from_bits(buttons) }
}

#[test]
fn a_path_has_the_bytes_that_the_manual_gives() {
    let samples = [sample(0, 24, 8, 0), sample(10, 23, 8, 2), sample(400, -2, 9, 2)];
    assert_eq!(
        path::encode(CellPixels::default(), &samples).unwrap(),
        [16, 3, 0, 48, 16, 21, 1, 0, 2, 0xfb, 0x0c, 0x03, 49, 2]
    );
}

#[test]
fn a_long_path_of_the_widest_steps_spans_records() {
    let mut game = short_game();
    let swing = |turn: u32| if turn.is_multiple_of(2) { i32::MIN } else { 0 };
    let samples: Vec<_> = (0..20_000)
        .map(|turn| sample(turn * 70_000, swing(turn), swing(turn), turn as u8))
        .collect();
    game.log(u32::MAX, Event::Pause).unwrap();
    game.path = PointerPath::new(CellPixels::default(), samples.clone());
    assert!(decode(&encode(&game).unwrap()).unwrap().replay.path_samples() == samples);
}

#[test]
fn a_senseless_path_is_read_as_far_as_it_goes_and_spoils_no_game() {
    let mut bytes = encode(&short_game()).unwrap();
    // No head; no square; cut short; another square; back in time; past the last event.
    let payloads: [&[u8]; 6] = [
        &[],
        &[0, 1, 0, 0, 0],
        &[16, 9, 20, 2, 4, 20],
        &[24, 1, 40, 0, 0],
        &[16, 1, 2, 0, 0],
        &[16, 1, 0xfb, 0, 0x70, 0, 0],
    ];
    payloads.iter().for_each(|payload| record::append(&mut bytes, PATH, payload));
    assert_eq!(decode(&bytes).unwrap().replay.path_samples(), [sample(10, 1, 2, 0)]);
}
