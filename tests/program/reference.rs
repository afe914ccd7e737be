//! Checks against material that is kept outside the repository. MINETAPE_SHARED names its folder.

use std::fs;
use std::path::PathBuf;

use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

pub(crate) fn shared(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MINETAPE_SHARED").expect("MINETAPE_SHARED is not set"))
        .join(name)
}

pub(crate) fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_position_has_its_exact_probabilities() {
    let text = ["expert", "dense", "large", "hard"]
        .map(|set| fs::read_to_string(shared(&format!("positions/{set}.jsonl"))).unwrap())
        .concat();
    let (positions, answers) = (objects(&text), Sandbox::new().feed("solve --json", &text).json());
    assert_eq!((positions.len(), answers.len()), (280, 280));
    let chances = |object: &Value| -> Vec<Option<f64>> {
        object["probabilities"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|row| row.as_array().unwrap())
            .map(Value::as_f64)
            .collect()
    };
    for (position, answer) in positions.iter().zip(&answers) {
        let agree = |(a, b): (Option<f64>, Option<f64>)| {
            a.zip(b).map_or(a == b, |(a, b)| (a - b).abs() < 1e-9)
        };
        assert_eq!(chances(position).len(), chances(answer).len());
        assert!(
            answer["exact"] == true
                && chances(position).into_iter().zip(chances(answer)).all(agree),
            "{}",
            position["id"]
        );
    }
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_ending_has_its_exact_wins() {
    let endings = objects(&fs::read_to_string(shared("positions/endings.jsonl")).unwrap());
    assert_eq!(endings.len(), 20);
    let sandbox = Sandbox::new();
    for ending in endings {
        let request = json!({"best": true, "mines": ending["mines"], "rows": ending["rows"]});
        let best = &sandbox.feed("solve", request.to_string()).json()[0]["guesses"][0];
        let win = ending["wins"].as_f64().unwrap() / ending["layouts"].as_f64().unwrap();
        assert_eq!((&best["win"], &best["exact"]), (&json!(win), &json!(true)), "{ending}");
    }
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_real_replay_has_its_values_directly_and_after_conversion() {
    const BOARD: [&str; 10] = [
        "width",
        "height",
        "mines",
        "layout",
        "outcome",
        "time_ms",
        "bbbv",
        "bbbv_solved",
        "openings",
        "islands",
    ];
    const CLICKS: [&str; 3] = ["left_clicks", "right_clicks", "chord_clicks"];
    let sandbox = Sandbox::new();
    let replays = objects(&fs::read_to_string(shared("corpus/expected.jsonl")).unwrap());
    assert_eq!(replays.len(), 31);
    for expected in replays {
        let name = expected["file"].as_str().unwrap();
        sandbox.write(name, fs::read(shared(&format!("corpus/{name}"))).unwrap());
        let check = |file: &str, fields: &[&str]| {
            let info = sandbox.info(file);
            fields
                .iter()
                .filter(|&&field| !expected[field].is_null())
                .for_each(|&field| assert_eq!(info[field], expected[field], "{field} of {file}"));
        };
        check(name, &[&BOARD[..], &CLICKS, &["format"]].concat());
        for (extension, clicks) in
            [("mtape", &CLICKS[..]), ("json", &CLICKS), ("rawvf", &[]), ("evf", &[])]
        {
            sandbox.run(&format!("convert {name} {name}.{extension}")).ok();
            check(&format!("{name}.{extension}"), &[&BOARD, clicks].concat());
        }
        let mut video = EvfVideo::new(sandbox.read(&format!("{name}.evf")), name);
        video.parse().unwrap();
        video.data.analyse();
        let theirs = json!([
            video.data.get_rtime_ms().unwrap(),
            video.data.static_params.bbbv,
            video.data.is_completed
        ]);
        assert_eq!(
            theirs,
            json!([expected["time_ms"], expected["bbbv"], expected["outcome"] == "won"]),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_real_replay_has_the_clicks_that_ms_toollib_counts() {
    let lines = |name: &str| objects(&fs::read_to_string(shared(name)).unwrap());
    let (facts, measures) = (lines("corpus/expected.jsonl"), lines("corpus/measures.jsonl"));
    assert!(!measures.is_empty());
    let sandbox = Sandbox::new();
    for theirs in measures {
        let name = theirs["file"].as_str().unwrap();
        sandbox.write(name, fs::read(shared(&format!("corpus/{name}"))).unwrap());
        let info = sandbox.info(name);
        let agreed = facts.iter().find(|facts| facts["file"] == name).unwrap();
        for (field, their_field) in
            [("left_clicks", "left"), ("right_clicks", "right"), ("chord_clicks", "double")]
        {
            // A count on which other readers disagree is null.
            if !agreed[field].is_null() {
                assert_eq!(info[field], theirs[their_field], "{field} of {name}");
            }
        }
    }
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn metasweepers_board_and_set_are_read() {
    let sandbox = Sandbox::new();
    let [board, set] = ["faults/metasweeper.board", "faults/set.evfs"].map(shared);
    let solved = sandbox.run(&format!("solve --json {}", board.display())).json();
    assert_eq!(solved[0]["mined"], json!([[2, 2]]));
    assert_eq!(
        sandbox.run(&format!("generate --board {}", board.display())).ok(),
        "...\n...\n..*\n"
    );
    assert!(sandbox.run(&format!("import {}", set.display())).ok().starts_with("Imported 2 games"));
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn awkward_files_of_other_programs_have_their_values() {
    let sandbox = Sandbox::new();
    let fetch =
        |name: &str| sandbox.write(name, fs::read(shared(&format!("faults/{name}"))).unwrap());
    for (name, expected) in [
        ("superclick.rawvf", json!({"outcome": "won", "chord_clicks": 1})),
        ("no-mines-line.rawvf", json!({"outcome": "won", "mines": 2})),
        (
            "rawvf-arbiter-timestamp.rawvf",
            json!({"started": "2018-04-17T19:45:57.503+00:00", "local_time": true}),
        ),
        ("no-guess-mode.rawvf", json!({"no_guess": true, "ranked": true})),
        ("rmv2-mode5-no-guess.rmv", json!({"no_guess": true, "ranked": true})),
        (
            "evf-mode8-mine-moved-won.evf",
            json!({"outcome": "won", "no_guess": false, "ranked": false}),
        ),
        ("freesweeper-lucky.avf", json!({"outcome": "won", "ranked": false})),
        ("freesweeper.fsvf", json!({"outcome": "won", "ranked": true})),
        ("evf-mode6-lost-on-guess.evf", json!({"outcome": "lost", "mines": 10, "no_guess": true})),
        ("evf-mode6-restarted.evf", json!({"outcome": "unfinished", "mines": 10, "time_ms": 326})),
        ("clicks-before-start.rawvf", json!({"efficiency": 2.0 / 3.0})),
        ("rmv1-cp1252-name.rmv", json!({"player": "Jörg Größer"})),
    ] {
        fetch(name);
        let info = sandbox.info(name);
        for (field, value) in expected.as_object().unwrap() {
            assert_eq!(&info[field], value, "{field} of {name}");
        }
    }
    fetch("spaces-are-safe.txt");
    sandbox.feed("play --text --board spaces-are-safe.txt", "1 2\n").ok();
    assert_eq!(sandbox.only_game()["layout"], json!(["*..", "..*"]));
}

/// The samples that are on the board, as time, x and y; and the side of their square.
fn path_on_board(sandbox: &Sandbox, file: &str) -> (Vec<[i64; 3]>, i64) {
    let game = sandbox.run(&format!("convert {file} - --to json")).json().remove(0);
    let square = game["pointer"]["square"].as_i64().unwrap();
    let rows = game["layout"].as_array().unwrap();
    let [width, height] = [rows[0].as_str().unwrap().len(), rows.len()].map(|n| n as i64 * square);
    let samples = game["pointer"]["samples"].as_array().unwrap().iter();
    let path = samples
        .map(|sample| [0, 1, 2].map(|field| sample[field].as_i64().unwrap()))
        .filter(|[_, x, y]| (0..width).contains(x) && (0..height).contains(y));
    (path.collect(), square)
}

fn path_length((path, square): &(Vec<[i64; 3]>, i64)) -> f64 {
    let step = |pair: &[[i64; 3]]| {
        ((pair[1][1] - pair[0][1]) as f64).hypot((pair[1][2] - pair[0][2]) as f64)
    };
    path.windows(2).map(step).sum::<f64>() * 16.0 / *square as f64
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_real_path_has_the_length_that_ms_toollib_measures() {
    let sandbox = Sandbox::new();
    let measures = objects(&fs::read_to_string(shared("corpus/measures.jsonl")).unwrap());
    assert!(!measures.is_empty());
    for theirs in measures {
        let name = theirs["file"].as_str().unwrap();
        sandbox.write(name, fs::read(shared(&format!("corpus/{name}"))).unwrap());
        for extension in ["mtape", "evf"] {
            sandbox.run(&format!("convert {name} {name}.{extension}")).ok();
            let ours = path_length(&path_on_board(&sandbox, &format!("{name}.{extension}")));
            let expected = theirs["path"].as_f64().unwrap();
            assert!((ours - expected).abs() < 1e-6, "{name}.{extension}: {ours}, not {expected}");
        }
    }
}

#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn every_real_game_up_to_expert_takes_under_60_kb_with_its_path() {
    let files = ["archive", "corpus"].map(|folder| fs::read_dir(shared(folder)).unwrap());
    let sizes: Vec<usize> = files
        .into_iter()
        .flatten()
        .filter_map(|file| minetape::Replay::load(file.unwrap().path()).ok())
        .filter(|replay| replay.view().size().cells().count() <= 480)
        .map(|replay| replay.to_bytes().unwrap().len())
        .collect();
    assert!(sizes.len() > 160 && sizes.iter().all(|&bytes| bytes < 60_000), "{sizes:?}");
}
