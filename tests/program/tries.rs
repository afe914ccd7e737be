//! What the analysis board keeps, and what that counts for.

use serde_json::json;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

/// Ten moves that leave the board as it was.
const TEN_FLAGS: &str = "ffffffffff";

/// The analysis board, before the last move of a game that is not in the library.
fn trying(sandbox: &Sandbox, moves: &str) -> Terminal {
    sandbox.write("row.txt", ".*.");
    sandbox.feed("play --text --board row.txt --save theirs.mtape", moves).ok();
    std::fs::remove_dir_all(sandbox.path("home")).unwrap();
    Terminal::start(sandbox, "analyse theirs.mtape")
}

#[test]
fn a_try_counts_nowhere() {
    for (moves, last_key, outcome) in
        [("1 1\n1 3\n", " ", "won"), ("1 1\n1 2\n", " ", "lost"), ("1 1\n1 3\n", "", "unfinished")]
    {
        let sandbox = Sandbox::new();
        let mut terminal = trying(&sandbox, moves);
        terminal.send(&format!("{TEN_FLAGS}{last_key}"));
        terminal.quit();
        assert_eq!(sandbox.only_game()["outcome"], outcome);

        let stats = sandbox.run("stats --json").json().remove(0);
        let counted = json!([stats["games"], stats["won"], stats["levels"], stats["other_names"]]);
        assert_eq!(counted, json!([0, 0, [], []]));
        let shared = sandbox.run(&format!("share {}", sandbox.games()[0])).ok();
        assert!(
            shared.contains("tried on the analysis board") && !shared.contains("3BV"),
            "{shared}"
        );
        sandbox.run("share").fails(1, "no finished game");
        sandbox.run("resume --text").fails(1, "no unfinished game");
    }
}

/// The events are those that 0.2.0 stores.
#[test]
fn a_stored_try_is_told_from_a_branch_that_was_played() {
    for (marks, kind) in [(&["hint", "question_marks_off"][..], " a try "), (&["hint"], " branch ")]
    {
        let sandbox = Sandbox::new();
        let mut events = vec![json!({"time_ms": 0, "event": "dig", "cell": [0, 0]})];
        events.extend(marks.iter().map(|mark| json!({"time_ms": 0, "event": mark})));
        events.push(json!({"time_ms": 500, "event": "dig", "cell": [0, 2]}));
        let game = json!({
            "minetape": 1, "player": "Ada", "origin": {"branch": ["7", 1]},
            "layout": [".*."], "events": events,
        });
        sandbox.write("game.json", game.to_string());
        sandbox.write("home/config.toml", "player = 'Ada'");
        sandbox.run("import game.json").ok();
        assert!(sandbox.run("list").ok().contains(kind));
        assert_eq!(sandbox.run("stats --json").json()[0]["games"], 0);
    }
}

#[test]
fn the_level_of_a_daily_board_is_not_remembered() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --text --level beginner8", "").ok();
    sandbox.feed("play --text --daily --level beginner", "").ok();
    sandbox.feed("play --text", "1 1\n").ok();
    assert_eq!(sandbox.only_game()["width"], 8);
}

#[test]
fn a_position_that_was_drawn_survives_a_kill_and_analyse_returns_to_it() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "analyse");
    terminal.send("8");
    terminal.wait_for("No layout");
    terminal.signal(rustix::process::Signal::KILL);
    terminal.finish();
    let stored = sandbox.read("home/position.json");

    let mut terminal = Terminal::start(&sandbox, "analyse");
    terminal.wait_for("No layout");
    terminal.send("\t1u");
    terminal.quit();
    assert_eq!(sandbox.read("home/position.json"), stored);
}

#[test]
fn a_try_and_a_position_that_cannot_be_saved_are_rescued_and_reported() {
    let sandbox = Sandbox::new();
    let mut terminal = trying(&sandbox, "1 1\n1 3\n");
    terminal.settle();
    // A file in the place of the data folder stops every write, even for root.
    let _ = std::fs::remove_dir_all(sandbox.path("home"));
    sandbox.write("home", "");
    terminal.send(&format!("{TEN_FLAGS}ff"));
    terminal.wait_for("could not save your try");
    terminal.send("\t1");
    terminal.wait_for("position.json");
    terminal.send("\x03");
    assert_eq!(terminal.finish(), Some(1));

    let rescued = sandbox.files("tmp");
    let [game, position] = &rescued[..] else { panic!("{rescued:?}") };
    assert_eq!(sandbox.info(game)["moves"], 13);
    assert!(String::from_utf8(sandbox.read(position)).unwrap().contains("1#1"));
    let said = terminal.screen().replace('\n', "");
    assert!(said.contains(game) && said.contains(position), "{said}");
}
