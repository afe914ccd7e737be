use ms_toollib::videos::NewSomeVideo2;
use proptest::prelude::*;

use super::*;
use crate::board::Layout;
use crate::board::{Cell, FirstDig, Flood, Size};
use crate::game::{Action, ClickCounts, Outcome};
use crate::program::export::Export;
use crate::replay::PathSample;
use crate::testing::{any_replay, played, seeded, shown, with_any_path};

fn rawvf(events: &str) -> Replay {
    parse(
        format!("Width: 4\nHeight: 2\nMines: 1\nBoard:\n00*0\n0000\n{events}").as_bytes(),
        Format::Rawvf,
    )
    .unwrap()
    .replay
}

#[test]
fn every_version_of_every_format_gives_the_same_game() {
    for (number, (format, file)) in samples::all().into_iter().enumerate() {
        let replay =
            parse(&file, format).unwrap_or_else(|error| panic!("sample {number}: {error}")).replay;
        let facts = (
            replay.outcome(),
            replay.time_ms(),
            replay.game().clicks(),
            replay.header.player.as_deref(),
        );
        assert_eq!(
            facts,
            (Outcome::Won, 2500, ClickCounts { left: 1, right: 1, chord: 2 }, Some(samples::NAME)),
            "sample {number}"
        );
        assert_eq!(replay.layout().unwrap().rows(), ["..*.", "...."]);
        assert!(path_of(&replay).iter().any(|&(.., buttons)| buttons != 0), "sample {number}");
        assert_eq!(
            [350, 550].map(|time_ms| replay.timeline().pointer_at(time_ms)),
            [None, Some(Cell::new(0, 2))]
        );
    }
    let avf = parse(&samples::avf(false), Format::Avf).unwrap().replay;
    assert_eq!(start_of(&avf).unwrap(), "2026-12-25T18:04:31.250");
}

#[test]
fn a_cut_file_is_refused_with_its_place_unless_the_game_is_whole() {
    for (format, file) in samples::all().into_iter().filter(|(format, _)| *format != Format::Rawvf)
    {
        for cut in 0..file.len() {
            match parse(&file[..cut], format) {
                Ok(loaded) => assert_eq!(
                    (loaded.replay.outcome(), loaded.replay.time_ms()),
                    (Outcome::Won, 2500),
                    "{format:?} cut at {cut}"
                ),
                Err(error) => assert!(
                    error.to_string().starts_with(&format!("{}, byte ", format.name())),
                    "{error}"
                ),
            }
        }
    }
}

#[test]
fn no_altered_byte_causes_a_panic_and_what_still_opens_can_be_saved() {
    for (format, file) in samples::all() {
        for (at, byte) in (0..file.len()).flat_map(|at| [0, 1, 0x7f, 0xff].map(|byte| (at, byte))) {
            if let Ok(loaded) = parse(&[&file[..at], &[byte], &file[at + 1..]].concat(), format) {
                let saved = parse(&Export::Mtape.encode(&loaded.replay).unwrap(), Format::Mtape)
                    .unwrap()
                    .replay;
                assert_eq!(
                    (saved.events(), &saved.header),
                    (loaded.replay.events(), &loaded.replay.header)
                );
            }
        }
    }
}

#[test]
fn other_rules_are_refused_by_name() {
    let marathon = format!("level: MARATHON\n{}", samples::rawvf()).into_bytes();
    for (format, file, rules) in [
        (Format::Rmv, samples::rmv(2, 2), "cheat"),
        (Format::Evf, samples::evf(4, 12), "recursive"),
        (Format::Rawvf, marathon, "Marathon"),
    ] {
        assert!(parse(&file, format).unwrap_err().to_string().contains(rules));
    }
}

/// Whether the game is ranked, and whether it is on a no-guess board.
fn ranked_and_no_guess(file: &[u8], format: Format) -> (bool, bool) {
    let replay = parse(file, format).unwrap().replay;
    (replay.standing().is_ranked(), replay.header.rules.kind.no_guess)
}

#[test]
fn a_mode_means_the_same_in_every_format() {
    let (ranked, no_guess, unranked) = ((true, false), (true, true), (false, false));
    for (codes, names, expected) in [
        (&[0, 3, 4][..], &["Classic", "density", ""][..], ranked),
        (&[5, 6], &["No Guess", "no-guess", "Classic NG"], no_guess),
        (&[1, 7, 8, 10, 99], &["Upk", "Lucky", "Eff Boards", "Cheat (hinted)"], unranked),
        (&[9], &[], (false, true)),
    ] {
        for &code in codes {
            assert_eq!(
                ranked_and_no_guess(&samples::evf(4, code), Format::Evf),
                expected,
                "{code}"
            );
            assert_eq!(
                ranked_and_no_guess(&samples::rmv(2, code), Format::Rmv),
                expected,
                "{code}"
            );
        }
        for name in names {
            let file = format!("Mode: {name}\n{}", samples::rawvf());
            assert_eq!(ranked_and_no_guess(file.as_bytes(), Format::Rawvf), expected, "{name}");
        }
    }
    for (code, expected) in [(1, ranked), (2, ranked), (3, unranked), (9, unranked)] {
        let mut file = samples::mvf(b'5');
        file[82] = code;
        assert_eq!(ranked_and_no_guess(&file, Format::Mvf), expected, "{code}");
    }
    // In Arbiter's own files, FreeSweeper's bit is noise.
    for (mut file, expected) in [(samples::avf(true), unranked), (samples::avf(false), ranked)] {
        assert_eq!(ranked_and_no_guess(&file, Format::Avf), ranked);
        file[2] |= 1;
        assert_eq!(ranked_and_no_guess(&file, Format::Avf), expected);
    }
}

/// Where EVF 4 has the low byte of its mode, and its game time.
const EVF_MODE: usize = 9;
const EVF_TIME: std::ops::Range<usize> = 12..16;

#[test]
fn an_export_keeps_how_the_board_was_dealt() {
    for (first_dig, no_guess, col, code, read_back) in [
        (FirstDig::Safe, false, 0, 0, FirstDig::Safe),
        (FirstDig::Opening, false, 0, 4, FirstDig::Opening),
        (FirstDig::Opening, false, 1, 0, FirstDig::Safe),
        (FirstDig::Safe, true, 0, 5, FirstDig::Safe),
    ] {
        let mut game = played("..*. ....", &[(Action::Dig, 0, col)]);
        game.header.rules.first_dig = first_dig;
        (game.header.origin.given, game.header.rules.kind.no_guess) = (false, no_guess);
        let [evf, rawvf] = [Export::Evf, Export::Rawvf].map(|export| export.encode(&game).unwrap());
        assert_eq!(evf[EVF_MODE], code);
        assert_eq!(parse(&evf, Format::Evf).unwrap().replay.header.rules.first_dig, read_back);
        assert_eq!(ranked_and_no_guess(&evf, Format::Evf), (true, no_guess));
        assert_eq!(ranked_and_no_guess(&rawvf, Format::Rawvf), (true, no_guess));
    }
}

#[test]
fn a_restarted_evf_game_is_unfinished_at_the_time_of_its_restart() {
    let mut file = Export::Evf.encode(&played("..*. ....", &[(Action::Dig, 0, 0)])).unwrap();
    file[EVF_MODE] = 6;
    file[EVF_TIME].copy_from_slice(&1234_u32.to_be_bytes());
    let replay = parse(&file, Format::Evf).unwrap().replay;
    assert_eq!((replay.outcome(), replay.time_ms()), (Outcome::Unfinished, 1234));
}

#[test]
fn only_modes_that_punish_guesses_lose_their_extra_mine() {
    let rows = format!("***..... {}********", "........ ".repeat(6));
    let game = played(&rows, &[(Action::Dig, 6, 0), (Action::Dig, 0, 0)]);
    let mut file = Export::Evf.encode(&game).unwrap();
    for (code, mines) in [(5, 11), (6, 10), (7, 10)] {
        file[EVF_MODE] = code;
        let replay = parse(&file, Format::Evf).unwrap().replay;
        assert_eq!((replay.header.rules.shape.mines, replay.outcome()), (mines, Outcome::Lost));
    }
}

#[test]
fn content_comes_before_the_extension() {
    let identify = |bytes: &[u8], name: &str| Format::identify(bytes, Path::new(name));
    assert_eq!(identify(&samples::rmv(1, 0), "game.avf"), Some(Format::Rmv));
    assert_eq!(identify(&samples::mvf(b'5'), "-"), Some(Format::Mvf));
    assert_eq!(identify(samples::rawvf().as_bytes(), "game.txt"), Some(Format::Rawvf));
    assert_eq!(identify(&samples::avf(false), "GAME.AVF"), Some(Format::Avf));
    assert_eq!(identify(&samples::avf(true), "game.fsvf"), Some(Format::Avf));
    assert_eq!(identify(&[0x11, 0x4d, 0, 0], "board.abf"), Some(Format::Mbf));
    assert_eq!(identify(b"Board:\n..*", "board.txt"), None);
}

#[test]
fn rawvf_reads_the_same_however_it_was_saved() {
    let text = samples::rawvf();
    let expected = parse(text.as_bytes(), Format::Rawvf).unwrap().replay;
    for variant in [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.to_uppercase(),
        text.replace('\n', " \n\n"),
    ] {
        assert_eq!(
            parse(variant.as_bytes(), Format::Rawvf).unwrap().replay.events(),
            expected.events()
        );
    }
    let error = parse(text.replace("(40 8)", "(40").as_bytes(), Format::Rawvf).unwrap_err();
    assert!(error.to_string().starts_with("RAWVF, line 18: "), "{error}");
}

fn rawvf_with(header_line: &str, events: &str) -> Replay {
    let text = format!("{header_line}\nWidth: 4\nHeight: 2\nBoard:\n00*0\n0000\n{events}");
    parse(text.as_bytes(), Format::Rawvf).unwrap().replay
}

#[test]
fn rawvf_needs_no_mine_count_but_a_stated_one_must_match() {
    assert_eq!(rawvf_with("", "").layout().unwrap().rows(), ["..*.", "...."]);
    let wrong = samples::rawvf().replace("Mines: 1", "Mines: 2");
    let error = parse(wrong.as_bytes(), Format::Rawvf).unwrap_err().to_string();
    assert!(error.ends_with("not the 2 declared"), "{error}");
}

#[test]
fn super_click_makes_a_left_click_on_a_number_a_chord() {
    let events = "0 lc (8 8)\n0 lr (8 8)\n1 rc (40 8)\n1 rr (40 8)\n2 lc (24 8)\n2 lr (24 8)";
    for (setting, view, [left, chord]) in
        [("On", "01F# 011#", [1, 1]), ("Off", "01F# 01##", [2, 0])]
    {
        let replay = rawvf_with(&format!("SuperClick: {setting}"), events);
        assert_eq!(shown(replay.view()), view);
        assert_eq!(replay.game().clicks(), ClickCounts { left, right: 1, chord });
    }
}

#[test]
fn a_rawvf_date_is_read_in_every_form_that_has_one_meaning() {
    for (text, expected) in [
        ("3.4.2021.16:06:24:7250", Some("2021-04-03T16:06:24.250")),
        ("2021-04-03T16:06:24", Some("2021-04-03T16:06:24")),
        ("2021-04-03 16:06:24", Some("2021-04-03T16:06:24")),
        ("2021-04-03T16:06:24+02:00", Some("2021-04-03T16:06:24+02:00")),
        ("1617465984", Some("2021-04-03T16:06:24+00:00")),
        ("03/04/2021 16:06:24", None),
    ] {
        let replay = rawvf_with(&format!("Timestamp: {text}"), "0 lc (0 0)\n0 lr (0 0)");
        assert_eq!(start_of(&replay).as_deref(), expected);
        for (export, format) in [(Export::Rawvf, Format::Rawvf), (Export::Json, Format::Json)] {
            let back = parse(&export.encode(&replay).unwrap(), format).unwrap().replay;
            assert_eq!(start_of(&back).as_deref(), expected, "{format:?}");
        }
        let stored = parse(&replay.to_bytes().unwrap(), Format::Mtape).unwrap().replay;
        assert_eq!(start_of(&stored).as_deref(), expected);
    }
}

/// With an offset only if the time has one.
fn start_of(replay: &Replay) -> Option<String> {
    let form = if replay.header.local_time { "%FT%T%.f" } else { "%FT%T%.f%:z" };
    replay.header.started.map(|at| at.format(form).to_string())
}

#[test]
fn a_local_time_stays_one_through_evf_and_keeps_its_fingerprint() {
    let avf = parse(&samples::avf(false), Format::Avf).unwrap().replay;
    let evf = parse(&Export::Evf.encode(&avf).unwrap(), Format::Evf).unwrap().replay;
    let stored = parse(&evf.to_bytes().unwrap(), Format::Mtape).unwrap().replay;
    assert_eq!((start_of(&stored), stored.fingerprint()), (start_of(&avf), avf.fingerprint()));
    assert_eq!(avf.header.started.unwrap().timestamp_millis(), 1_798_221_871_250);
    // The file is as earlier releases wrote it.
    assert_eq!(avf.header.stated_local_time(), None);
}

#[test]
fn a_rawvf_file_that_is_cut_between_two_lines_is_no_unfinished_game() {
    let won = crate::testing::played(".*.", &[(Action::Dig, 0, 0), (Action::Dig, 0, 2)]);
    let text = String::from_utf8(Export::Rawvf.encode(&won).unwrap()).unwrap();
    let (cut, _) = text.trim_end().rsplit_once('\n').unwrap();
    let refusal = parse(cut.as_bytes(), Format::Rawvf).unwrap_err().to_string();
    assert!(refusal.contains("the game was won, but the events end"), "{refusal}");
}

#[test]
fn the_mouse_follows_the_competitive_rules() {
    let dug = "0.00 lc (8 8)\n0.00 lr (8 8)\n";
    for (events, view, [left, right, chord]) in [
        ("1.001 lc (40 8)\n1.001 lr (40 -1)", "01## 01##", [2, 0, 0]),
        ("1 rc (40 8)\n1 lc (24 8)\n1 lr (24 8)\n1 rr (24 8)", "01F# 011#", [1, 1, 1]),
        ("1 rc (40 8)\n1 rr (40 8)\n1 sc (24 8)\n1 lr (24 8)", "01F# 011#", [1, 1, 1]),
        ("1 rc (24 8)\n1 rr (40 8)", "01## 01##", [1, 1, 0]),
        (
            "1 rc (24 8)\n1 lc (24 8)\n1 rr (24 8)\n1 rc (24 8)\n1 rr (99 8)\n1 lr (40 8)",
            "01## 01##",
            [1, 0, 1],
        ),
        ("1 mt\n1 rc (40 8)\n1 rr (40 8)\n1 rc (40 8)", "01?# 01##", [1, 2, 0]),
    ] {
        let replay = rawvf(&format!("{dug}{events}"));
        assert_eq!(
            (shown(replay.view()).as_str(), replay.game().clicks()),
            (view, ClickCounts { left, right, chord }),
            "{events}"
        );
    }
    assert_eq!(rawvf(&format!("{dug}1.001 mv (9 9)")).time_ms(), 1001);
}

/// Each sample's time, place and buttons.
fn path_of(replay: &Replay) -> Vec<(u32, i32, i32, u8)> {
    let fields = |PathSample { time_ms, at, held }| (time_ms, at.x, at.y, held.bits());
    replay.path_samples().into_iter().map(fields).collect()
}

fn through(replay: &Replay, export: Export, format: Format) -> Replay {
    let back = parse(&export.encode(replay).unwrap(), format).unwrap().replay;
    assert_eq!(
        (back.fingerprint(), back.game().counts(), back.timeline().moves()),
        (replay.fingerprint(), replay.game().counts(), replay.timeline().moves())
    );
    back
}

#[test]
fn an_import_keeps_its_pixels_and_buttons_through_every_export() {
    let game = rawvf_with(
        "SquareSize: 32",
        "0 mv (70 9)\n0 lc (4 6)\n0 lr (5 6)\n0.1 mv (41 3)\n0.2 rc (67 2)\n0.3 lc (61 5)\n\
         0.4 lr (60 7)\n0.5 rr (58 9)",
    );
    let path = [
        (0, 5, 6, 0),
        (100, 41, 3, 0),
        (200, 67, 2, 2),
        (300, 61, 5, 3),
        (400, 60, 7, 2),
        (500, 58, 9, 0),
    ];
    assert_eq!(path_of(&game), path);
    for (export, format) in
        [(Export::Mtape, Format::Mtape), (Export::Json, Format::Json), (Export::Evf, Format::Evf)]
    {
        let back = through(&game, export, format);
        assert_eq!((path_of(&back), back.path.square().side()), (path.into(), 32));
    }
    let halved = path.map(|(time_ms, x, y, buttons)| (time_ms, x / 2, y / 2, buttons));
    assert_eq!(path_of(&through(&game, Export::Rawvf, Format::Rawvf)), halved);
}

#[test]
fn buttons_that_would_make_other_clicks_give_way_but_the_movement_stays() {
    let game = rawvf_with(
        "SuperClick: On",
        "0 lc (3 3)\n0 lr (3 3)\n1 rc (35 2)\n1.1 rr (36 2)\n1.5 mv (30 4)\n2 lc (20 5)\n2.1 lr (21 6)",
    );
    let places = |replay: &Replay| {
        let mut places: Vec<_> = path_of(replay).iter().map(|&(ms, x, y, _)| (ms, x, y)).collect();
        places.dedup();
        places
    };
    for (export, format) in [(Export::Evf, Format::Evf), (Export::Rawvf, Format::Rawvf)] {
        assert_eq!(places(&through(&game, export, format)), places(&game));
    }
}

#[test]
fn a_senseless_json_path_is_refused_with_its_place() {
    for pointer in [r#"0, "samples": []"#, r#"16, "samples": [[5,0,0,0],[4,0,0,0]]"#] {
        let text =
            format!(r#"{{"layout": ["."], "events": [], "pointer": {{"square": {pointer}}}}}"#);
        let error = parse(text.as_bytes(), Format::Json).unwrap_err().to_string();
        assert!(error.starts_with("JSON, pointer"), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(96))]
    #[test]
    fn exports_come_back_as_the_same_game(replay in with_any_path(any_replay())) {
        let back = |export: Export, format| parse(&export.encode(&replay).unwrap(), format).unwrap().replay;
        let facts = |replay: &Replay| (replay.layout().cloned(), replay.outcome(), replay.time_ms(), replay.game().counts().score);
        let (json, rawvf, evf) = (back(Export::Json, Format::Json), back(Export::Rawvf, Format::Rawvf), back(Export::Evf, Format::Evf));
        prop_assert_eq!((json.events(), &json.header), (replay.events(), &replay.header));
        prop_assert_eq!(json.path_samples(), replay.path_samples());
        prop_assert_eq!((facts(&rawvf), rawvf.view(), rawvf.game().clicks()), (facts(&replay), replay.view(), replay.game().clicks()));
        prop_assert_eq!((facts(&evf), shown(evf.view())), (facts(&replay), shown(replay.view()).replace('?', "#")));
        prop_assert_eq!(&mbf::read(&Export::Mbf.encode(&replay).unwrap()).unwrap(), replay.layout().unwrap());
    }

    #[test]
    fn ms_toollib_opens_our_evf_with_the_same_values(replay in with_any_path(any_replay())) {
        let mut video = ms_toollib::EvfVideo::new(Export::Evf.encode(&replay).unwrap(), "game.evf");
        video.parse().unwrap();
        video.data.analyse();
        let rows: Vec<String> = video.data.board.iter().map(|row| row.iter().map(|&cell| if cell == -1 { '*' } else { '.' }).collect()).collect();
        prop_assert_eq!(rows, replay.layout().unwrap().rows());
        prop_assert_eq!(video.data.is_completed, replay.outcome() == Outcome::Won);
        prop_assert_eq!(video.data.get_rtime_ms().unwrap(), replay.time_ms());
        prop_assert_eq!(video.data.static_params.bbbv as u32, replay.game().counts().score.unwrap().bbbv);
    }
}

#[test]
fn a_game_that_a_format_cannot_hold_is_refused_with_the_reason() {
    let wide = Replay::new(Layout::empty(Size::new(256, 1).unwrap()));
    for export in [Export::Evf, Export::Mbf, Export::Gif, Export::Cast] {
        assert!(export.encode(&wide).unwrap_err().to_string().contains("256x1"));
    }
    let mut four_way = played("..", &[(Action::Dig, 0, 0)]);
    four_way.header.rules.flood = Flood::Four;
    for export in [Export::Evf, Export::Rawvf] {
        assert!(export.encode(&four_way).unwrap_err().to_string().contains("four-way"));
    }
}

#[test]
fn a_gifs_frames_add_up_to_the_last_board() {
    let picture = |clicks: &[(Action, u16, u16)]| {
        let file = Export::Gif.encode(&played("..*. ....", clicks)).unwrap();
        let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
        let width = usize::from(decoder.width());
        let (mut pixels, mut delays) = (vec![0; width * usize::from(decoder.height())], Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (index, &colour) in frame
                .buffer
                .iter()
                .enumerate()
                .filter(|&(_, &colour)| Some(colour) != frame.transparent)
            {
                pixels[(usize::from(frame.top) + index / usize::from(frame.width)) * width
                    + usize::from(frame.left)
                    + index % usize::from(frame.width)] = colour;
            }
            delays.push(frame.delay);
        }
        (pixels, delays)
    };
    let (one_way, delays) =
        picture(&[(Action::Dig, 0, 0), (Action::Flag, 1, 3), (Action::Dig, 0, 2)]);
    // The pointer glides between the moves, and the game still takes its 0.8 s.
    assert!(delays.len() > 6, "{delays:?}");
    assert_eq!(delays.iter().sum::<u16>(), 70 + 80 + 300);
    assert!(
        one_way == picture(&[(Action::Flag, 1, 3), (Action::Dig, 1, 0), (Action::Dig, 0, 2)]).0
    );
    assert!(
        one_way != picture(&[(Action::Flag, 0, 3), (Action::Dig, 1, 0), (Action::Dig, 0, 2)]).0
    );
}

#[cfg(unix)]
#[test]
fn a_cast_ends_on_the_last_board() {
    let cast = Export::Cast
        .encode(&played("..*. ....", &[(Action::Dig, 0, 0), (Action::Dig, 0, 2)]))
        .unwrap();
    let mut terminal = vt100::Parser::default();
    for line in String::from_utf8(cast).unwrap().lines().skip(1) {
        terminal.process(serde_json::from_str::<(f64, String, String)>(line).unwrap().2.as_bytes());
    }
    assert_eq!(
        terminal.screen().contents(),
        " 4x2/1  mines 1  0.40 s  lost\n\n . 1 X # \n . 1 # # "
    );
}
