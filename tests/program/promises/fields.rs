//! The JSON fields and CSV columns that the manual shows.

use serde_json::{Value, json};

use self::Type::{Boolean, Cell, Date, Integer, List, Number, Object, OrNull, Text};
use super::assert_includes;
use crate::sandbox::Sandbox;

/// An object's fields. It may have others too.
type Fields = &'static [(&'static str, Type)];

#[derive(Clone, Copy, Debug)]
enum Type {
    Boolean,
    Integer,
    Number,
    Text,
    /// RFC 3339.
    Date,
    /// `[row, col]`.
    Cell,
    OrNull(&'static Type),
    List(&'static Type),
    Object(Fields),
}

const LIST: Fields = &[
    ("file", Text),
    ("format", Text),
    ("width", Integer),
    ("height", Integer),
    ("mines", Integer),
    ("outcome", Text),
    ("moves", Integer),
    ("time_ms", Integer),
    ("bbbv", OrNull(&Integer)),
    ("bbbv_solved", OrNull(&Integer)),
    ("openings", OrNull(&Integer)),
    ("islands", OrNull(&Integer)),
    ("left_clicks", Integer),
    ("right_clicks", Integer),
    ("chord_clicks", Integer),
    ("bbbv_per_second", OrNull(&Number)),
    ("efficiency", OrNull(&Number)),
    ("player", OrNull(&Text)),
    ("started", OrNull(&Date)),
    ("flood", Integer),
    ("no_guess", Boolean),
    ("hinted", Boolean),
    ("bot", Boolean),
    ("starred", Boolean),
];

/// `info` has these as well as those of `list`.
const INFO: Fields = &[
    ("tags", List(&Text)),
    ("layout", List(&Text)),
    ("false_start", Boolean),
    ("paused", Boolean),
    ("assisted", Boolean),
];

const SHOW: Fields = &[
    ("step", Integer),
    ("time_ms", Integer),
    ("action", OrNull(&Text)),
    ("cell", OrNull(&Cell)),
    ("outcome", Text),
    ("mines", Integer),
    ("mines_left", Integer),
    ("rows", List(&Text)),
];

const SOLVE: Fields = &[
    ("probabilities", List(&List(&OrNull(&Number)))),
    ("safe", List(&Cell)),
    ("mined", List(&Cell)),
    ("exact", Boolean),
];

const REVIEW: Fields =
    &[("survival", Number), ("summary", Text), ("moves", List(&Object(REVIEWED_MOVE)))];

const REVIEWED_MOVE: Fields = &[
    ("step", Integer),
    ("action", Text),
    ("cell", Cell),
    ("verdict", OrNull(&Text)),
    ("risk", OrNull(&Number)),
    ("best_risk", OrNull(&Number)),
    ("exact", Boolean),
    ("reason", OrNull(&Text)),
    ("poor", Boolean),
];

const GENERATE: Fields = &[("layout", List(&Text)), ("start", Cell)];

const GRADED: Fields = &[("difficulty", Text), ("pair_stalls", Integer), ("deep_stalls", Integer)];

const RANKED: Fields = &[("guesses", List(&Object(GUESS)))];

const GUESS: Fields =
    &[("cell", Cell), ("risk", Number), ("win", Number), ("error", Number), ("exact", Boolean)];

const COACH: Fields = &[
    ("level", Text),
    ("games", Integer),
    ("wins", Integer),
    ("mean_time_ms", Integer),
    ("unweighed", Integer),
];

const BOT: Fields = &[("games", Integer), ("won", Integer), ("win_rate", Number)];

const STATS: Fields = &[("games", Integer), ("won", Integer), ("levels", List(&Object(LEVEL)))];

const LEVEL: Fields = &[
    ("level", Text),
    ("width", Integer),
    ("height", Integer),
    ("mines", Integer),
    ("no_guess", Boolean),
    ("games", Integer),
    ("won", Integer),
    ("win_rate", OrNull(&Number)),
    ("streak", Integer),
    ("best_streak", Integer),
    ("best_times", List(&Object(RECORD))),
    ("best_speeds", List(&Object(RECORD))),
    ("months", List(&Object(MONTH))),
    ("losses", Object(LOSSES)),
];

const RECORD: Fields = &[
    ("file", Text),
    ("time_ms", Integer),
    ("bbbv_per_second", OrNull(&Number)),
    ("started", OrNull(&Date)),
];

const MONTH: Fields = &[
    ("month", Text),
    ("wins", Integer),
    ("mean_time_ms", Integer),
    ("bbbv_per_second", OrNull(&Number)),
];

const LOSSES: Fields =
    &[("forced_guess", Integer), ("needless_guess", Integer), ("blunder", Integer)];

/// Checks all the values seen at one place. A `null` or an empty list shows nothing of a type, so
/// there must be some other value too.
fn assert_type(place: &str, values: &[&Value], expected: Type) {
    assert!(!values.is_empty(), "{place} never has a value");
    let assert_all = |fits: fn(&Value) -> bool| {
        for value in values {
            assert!(fits(value), "{place} is {value}, not {expected:?}");
        }
    };
    match expected {
        Boolean => assert_all(Value::is_boolean),
        Integer => assert_all(Value::is_i64),
        Number => assert_all(Value::is_number),
        Text => assert_all(Value::is_string),
        Date => assert_all(|value| {
            value.as_str().is_some_and(|text| chrono::DateTime::parse_from_rfc3339(text).is_ok())
        }),
        Cell => assert_all(|value| serde_json::from_value::<[u16; 2]>(value.clone()).is_ok()),
        OrNull(inner) => {
            let known: Vec<_> = values.iter().copied().filter(|value| !value.is_null()).collect();
            assert_type(place, &known, *inner);
        }
        List(inner) => {
            assert_all(Value::is_array);
            let items: Vec<_> = values.iter().flat_map(|list| list.as_array().unwrap()).collect();
            assert_type(&format!("{place}[]"), &items, *inner);
        }
        Object(fields) => {
            for &(name, inner) in fields {
                let members: Vec<_> = values.iter().filter_map(|object| object.get(name)).collect();
                assert_eq!(members.len(), values.len(), "{place}.{name} is missing");
                assert_type(&format!("{place}.{name}"), &members, inner);
            }
        }
    }
}

/// A JSON replay of these moves, a second apart.
fn game(moves: &[(&str, [u16; 2])]) -> Value {
    let events: Vec<Value> = (0..)
        .zip(moves)
        .map(|(second, (event, cell))| json!({"time_ms": 1000 * second, "event": event, "cell": cell}))
        .collect();
    json!({
        "player": "tester",
        "started": "2026-01-31T12:00:00+01:00",
        "layout": ["..*..", ".....", "..*.."],
        "events": events,
    })
}

/// A library of a win, a loss by a blunder and an unfinished game, which between them give every
/// field a value.
fn with_games() -> Sandbox {
    let sandbox = Sandbox::new();
    let won = [("dig", [0, 0]), ("dig", [0, 4]), ("flag", [0, 2]), ("dig", [1, 2])];
    let mut unfinished = game(&[("dig", [0, 0])]);
    unfinished["origin"] = json!({"no_guess": true});
    for (name, day, mut game) in [
        ("won", 1, game(&won)),
        ("lost", 2, game(&[("dig", [0, 0]), ("dig", [0, 2])])),
        ("unfinished", 3, unfinished),
    ] {
        game["started"] = json!(format!("2026-12-0{day}T18:04:31+01:00"));
        sandbox.write(&format!("{name}.json"), game.to_string());
    }
    sandbox.run("import won.json lost.json unfinished.json").ok();
    // Only a game that is played here counts towards a win rate.
    sandbox.feed("play --text --size 3x3 --mines 0", "1 1\n").ok();
    sandbox
}

#[test]
fn every_command_prints_its_fields_with_their_types() {
    let sandbox = with_games();
    sandbox.write("position.json", json!({"mines": 2, "rows": ["121", "###"]}).to_string());
    sandbox.write("toss.txt", "11\n##\n");
    for (line, fields) in [
        ("list", LIST),
        ("info won.json unfinished.json", LIST),
        ("info won.json unfinished.json", INFO),
        ("show won.json --all", SHOW),
        ("solve position.json", SOLVE),
        ("review lost.json", REVIEW),
        ("generate", GENERATE),
        ("generate --no-guess", GRADED),
        ("solve toss.txt --mines 1 --best", RANKED),
        ("coach", COACH),
        ("bot --games 1", BOT),
        ("stats", STATS),
    ] {
        let objects = sandbox.run(&format!("{line} --json")).json();
        assert_type(&format!("`{line}`"), &Vec::from_iter(&objects), Object(fields));
    }
}

#[test]
fn fields_keep_their_words_and_their_nulls() {
    let sandbox = with_games();
    let check = |line: &str, released: Value| {
        let objects = sandbox.run(&format!("{line} --json")).json();
        assert_includes(&format!("`{line}`"), &Value::Array(objects), &released);
    };
    check(
        "info won.json lost.json unfinished.json",
        json!([
            {"outcome": "won"},
            {"outcome": "lost"},
            {"outcome": "unfinished", "bbbv_per_second": null},
        ]),
    );
    check("show won.json --step 0", json!([{"action": null, "cell": null}]));
    check(
        "review won.json",
        json!([{"moves": [
            {"action": "dig", "verdict": "first"},
            {"action": "dig", "verdict": "safe"},
            {"action": "flag", "verdict": null, "risk": null, "best_risk": null},
            {"action": "dig", "verdict": "safe"},
        ]}]),
    );
    check("review lost.json", json!([{"moves": [{"verdict": "first"}, {"verdict": "blunder"}]}]));
}

#[test]
fn dig_takes_its_fields_and_answers_with_the_board() {
    let request = json!({"board": [["E", "E", "M"]], "click": [0, 0]});
    assert_eq!(Sandbox::new().feed("dig", request.to_string()).json(), [json!([["B", "1", "M"]])]);
}

#[test]
fn the_csv_has_a_column_for_each_field() {
    let csv = with_games().run("list --csv").ok();
    let columns: Vec<&str> = csv.lines().next().unwrap().split(',').collect();
    for (name, _) in LIST {
        assert!(columns.contains(name), "{name} is missing");
    }
}

#[test]
fn a_json_replay_is_read_and_written_with_every_field() {
    let released = json!({
        "minetape": 1,
        "id": "18446744073709551615",
        "player": "Ada",
        "started": "2026-01-31T12:00:00+01:00",
        "flood": 4,
        "first_dig": "safe",
        "question_marks": true,
        "starred": true,
        "origin": {
            "seed": "1",
            "given": true,
            "no_guess": true,
            "daily": "2026-01-31",
            "start": [0, 0],
            "repeats": "2",
            "races": "3",
            "branch": ["4", 5],
            "imported": "AVF",
            "bot": true,
        },
        "outcome": "unfinished",
        "time_ms": 900,
        "layout": ["..*..", ".....", "..*.."],
        "events": [
            {"time_ms": 0, "event": "dig", "cell": [0, 0]},
            {"time_ms": 100, "event": "flag", "cell": [0, 2]},
            {"time_ms": 200, "event": "chord", "cell": [0, 1]},
            {"time_ms": 300, "event": "cursor", "cell": [2, 4]},
            {"time_ms": 400, "event": "cursor"},
            {"time_ms": 500, "event": "question_marks_off"},
            {"time_ms": 600, "event": "question_marks_on"},
            {"time_ms": 700, "event": "pause"},
            {"time_ms": 700, "event": "resume"},
            {"time_ms": 800, "event": "hint"},
            {"time_ms": 900, "event": "give_up"},
        ],
    });
    let written = Sandbox::new().feed("convert - - --to json", released.to_string()).json();
    assert_includes("replay", &written[0], &released);
}

#[test]
fn a_json_replay_needs_only_its_layout_and_events() {
    let least =
        json!({"layout": [".*"], "events": [{"time_ms": 0, "event": "dig", "cell": [0, 0]}]});
    assert_eq!(Sandbox::new().feed("info - --json", least.to_string()).json()[0]["outcome"], "won");
}
