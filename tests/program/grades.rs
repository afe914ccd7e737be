//! `--difficulty` and `--assist`.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn steps(sandbox: &Sandbox, file: &str) -> Vec<Value> {
    sandbox.run(&format!("show --all --json {file}")).json()
}

/// Plays `moves` with an assist on a board of these rows, and gives the board that they leave.
fn assisted(assist: &str, rows: &str, moves: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", rows.replace(' ', "\n"));
    let play = format!("play --text --board board.txt --assist {assist} --save game.mtape");
    sandbox.feed(&play, moves).ok();
    steps(&sandbox, "game.mtape").pop().unwrap()["rows"].clone()
}

#[test]
fn generate_says_how_hard_a_no_guess_board_is() {
    let sandbox = Sandbox::new();
    let board = |options: &str| {
        sandbox.run(&format!("generate --json --seed 1 {options}")).json().remove(0)
    };
    let medium = board("--difficulty medium");
    assert_eq!([&medium["difficulty"], &medium["deep_stalls"]], [&json!("medium"), &json!(0)]);
    assert!(medium["pair_stalls"].as_u64().unwrap() >= 3);
    assert!(board("--no-guess")["difficulty"].is_string());
    assert!(board("")["difficulty"].is_null());
}

#[test]
fn a_grade_that_could_not_be_kept_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run("play --text --difficulty hard --guesses strict").fails(2, "moves mines");
    sandbox.run("play --text --difficulty hard --daily").fails(2, "--daily");
    sandbox.run("play --text --difficulty easy --size 60x60 --mines 500").fails(1, "2500 cells");
    sandbox
        .run("generate --difficulty evil --size 3x1 --mines 0")
        .fails(1, "nearest difficulty is easy");
}

#[test]
fn the_setting_grades_only_the_boards_that_are_dealt_by_it() {
    for (options, difficulty) in [
        ("", json!("medium")),
        ("--difficulty easy", json!("easy")),
        ("--no-guess --seed 1", Value::Null),
        ("--guesses fair", Value::Null),
        ("--daily", Value::Null),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("home/config.toml", "difficulty = 'medium'");
        sandbox.feed(&format!("play --text {options}"), "5 5\n").ok();
        let game = sandbox.only_game();
        assert_eq!(
            [&game["difficulty"], &game["no_guess"]],
            [&difficulty, &json!(true)],
            "{options}"
        );
    }
}

#[test]
fn the_review_of_a_graded_game_times_its_stalls() {
    let sandbox = Sandbox::new();
    sandbox.run("bot --level beginner --difficulty hard --seed 1 --games 1 --save .").ok();
    assert!(sandbox.run("review bot-1-won.mtape").ok().contains(" deep stall"));
    let review = sandbox.run("review --json bot-1-won.mtape").json().remove(0);
    let stalls = review["moves"].as_array().unwrap().iter().filter(|made| made["stall"] == "deep");
    assert!((1..=2).contains(&stalls.count()));
}

#[test]
fn the_obvious_assist_clears_an_easy_board_from_the_first_dig_and_sets_no_record() {
    for flood in [8, 4] {
        let sandbox = Sandbox::new();
        let play = format!(
            "play --text --level expert --difficulty easy --assist obvious --flood {flood} --save game.mtape"
        );
        let said = sandbox.feed(&play, "8 15\n").ok();
        assert!(said.split("ROW COL>").next().unwrap().contains("sets no record"), "{said}");
        let game = sandbox.info("game.mtape");
        assert_eq!(
            [&game["outcome"], &game["clicks"], &game["assisted"], &game["ranked"]],
            [&json!("won"), &json!(1), &json!(true), &json!(false)]
        );
    }
}

#[test]
fn an_assists_moves_keep_their_mark_in_our_formats() {
    let sandbox = Sandbox::new();
    sandbox
        .feed("play --text --difficulty easy --seed 2 --assist obvious --save game.mtape", "1 1\n")
        .ok();
    let played = steps(&sandbox, "game.mtape");
    assert!(played.len() > 3 && played[1]["assisted"] == false);
    assert!(played[2..].iter().all(|step| step["assisted"] == true));
    sandbox.run("convert game.mtape game.json").ok();
    sandbox.run("convert game.json again.mtape").ok();
    assert_eq!(steps(&sandbox, "again.mtape"), played);
    for other in ["game.evf", "game.rawvf"] {
        sandbox.run(&format!("convert game.mtape {other}")).ok();
        let game = sandbox.info(other);
        assert_eq!([&game["outcome"], &game["ranked"]], [&json!("won"), &json!(false)]);
    }
}

#[test]
fn an_assist_goes_by_the_numbers_and_not_by_flags() {
    assert_eq!(assisted("flags", "..*.*. ..*...", "1 1\n"), json!(["02F###", "02F###"]));
    assert_eq!(assisted("flags", ".*.. .... ....", "3 4\n"), json!(["#F10", "1110", "0000"]));
    // A wrong flag satisfies the 1, and nothing is dug for that.
    assert_eq!(assisted("obvious", "*. ..", "f 1 2\n2 2\n"), json!(["#F", "#1"]));
    // One on a cell that is proved safe is taken off.
    assert_eq!(assisted("obvious", "*... ....", "f 1 4\n2 4\n"), json!(["#100", "#100"]));
}

#[test]
fn the_assist_goes_on_in_a_game_that_is_resumed() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "..*..*.*.");
    sandbox.feed("play --text --board board.txt --assist obvious", "1 1\n").ok();
    sandbox.feed("resume --text", "1 4\n").ok();
    assert_eq!(steps(&sandbox, &sandbox.games()[0]).pop().unwrap()["rows"], json!(["01F11F###"]));
}

#[test]
fn a_flag_that_was_removed_stays_off_in_a_game_that_is_resumed() {
    // The assist places the first game's flag, and the player the second's.
    for moves in ["1 1\nf 1 3\n", "f 1 3\n1 1\nf 1 3\n"] {
        let sandbox = Sandbox::new();
        sandbox.write("board.txt", "..*..*.*.");
        sandbox.feed("play --text --board board.txt --assist obvious", moves).ok();
        sandbox.feed("resume --text", "1 4\n").ok();
        let last = steps(&sandbox, &sandbox.games()[0]).pop().unwrap();
        assert_eq!(last["rows"], json!(["01#11F###"]), "{moves}");
    }
}
