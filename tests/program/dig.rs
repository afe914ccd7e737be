//! `dig` and `generate`.

use std::io::{BufRead, BufReader, Write};

use crate::sandbox::Sandbox;

#[test]
fn the_classic_example_comes_out_in_plain_rows() {
    let sandbox = Sandbox::new();
    let first = sandbox.feed("dig 4 1", "EEEEE\nEEMEE\nEEEEE\nEEEEE\n").ok();
    assert_eq!(first, "B1E1B\nB1M1B\nB111B\nBBBBB\n");
    sandbox.write("first.txt", &first);
    assert_eq!(sandbox.run("dig 2 3 first.txt").ok(), first.replace('M', "X"));
    assert_eq!(sandbox.feed("dig 1 1 --flood 4", "EEM\nEEE\nMEE").ok(), "B1M\n1EE\nMEE\n");
}

#[test]
fn json_and_the_exercises_spelling_come_out_as_json() {
    let sandbox = Sandbox::new();
    for (args, input) in [
        ("dig", r#"board = [["E","M"],["E","E"]], click = [1,0]"#),
        ("dig -", "Input: board = [['E', 'M'],\n ['E', 'E']]\nclick = [1, 0]\n"),
        (
            "dig",
            "\u{feff}{\"id\": 7, \"click\": [1,0],\r\n \"board\": [[\"e\",\"m\"],[\"e\",\"e\"]]}",
        ),
        ("dig 2 1", r#"[["E","M"],["E","E"]]"#),
    ] {
        assert_eq!(sandbox.feed(args, input).ok(), "[[\"E\",\"M\"],[\"1\",\"E\"]]\n");
    }
}

#[test]
fn each_object_is_answered_before_the_next_is_sent() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("dig").spawn().unwrap();
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (letter, answer) in [('E', r#"[["B"]]"#), ('M', r#"[["X"]]"#)] {
        writeln!(input, r#"{{"board": [["{letter}"]], "click": [0, 0]}}"#).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_request_is_reported_with_its_place() {
    let sandbox = Sandbox::new();
    let ran = sandbox.feed(
        "dig",
        "{\"board\": [[\"E\"]], \"click\": [0,1]}\n{\"board\": [[\"E\"]], \"click\": [0,0]}",
    );
    ran.fails(1, "standard input: line 1: the click [0, 1] is off");
    assert_eq!(ran.out, "[[\"B\"]]\n");
    sandbox.feed("dig 1 1", "EE\nE").fails(1, "line 2, column 2");
    sandbox.feed("dig", "EE\nEE").fails(2, "which cell");
    sandbox.feed("dig 0 1", "EE\nEE").fails(2, "off the board");
}

#[test]
fn a_long_stream_is_answered_in_order_up_to_its_first_broken_object() {
    let widths = Vec::from_iter((0..6000).map(|number| 1 + number % 37));
    let request =
        |&width: &usize| format!("{}\n", serde_json::json!({"board": [vec!["E"; width]]}));
    let sandbox = Sandbox::new();
    sandbox.write("boards.json", String::from_iter(widths.iter().map(request)) + "{oops}\n");
    let ran = sandbox.run("dig 1 1 boards.json");
    ran.fails(1, "stopped at line 6001");
    assert_eq!(Vec::from_iter(ran.out.lines().map(|line| line.matches('B').count())), widths);
}

#[test]
fn generate_prints_the_board_that_play_deals() {
    let sandbox = Sandbox::new();
    let layouts =
        sandbox.run("generate --level expert --seed 4 --start 2 7 --count 2 --json").json();
    sandbox.feed("play --text --level expert --seed 5", "2 7\n").ok();
    assert_eq!(sandbox.only_game()["layout"], layouts[1]["layout"]);
    assert_ne!(layouts[0]["layout"], layouts[1]["layout"]);
    assert_eq!(layouts[0]["start"], serde_json::json!([1, 6]));
}

#[test]
fn a_given_board_starts_where_its_replay_did_and_never_on_a_mine() {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "3 5\n");
    assert_eq!(
        sandbox.run("generate --board game.mtape --json").json()[0]["start"],
        serde_json::json!([2, 4])
    );
    assert_eq!(
        sandbox.feed("generate --board - --json", ".*.").json()[0]["start"],
        serde_json::json!([0, 0])
    );
}
