//! `solve`, `review`, `bot` and no-guess boards.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn solve_answers_text_and_json_alike() {
    let sandbox = Sandbox::new();
    let expected = json!({"probabilities": [[null, 0.5, 0.0], [null, 0.5, 0.0]], "safe": [[0, 2], [1, 2]], "mined": [], "exact": true});
    assert_eq!(sandbox.feed("solve --mines 1 --json", "1 f #\r\n1 ? #").json()[0], expected);
    assert_eq!(
        sandbox.feed("solve", r#"{"id": 1, "mines": 1, "rows": ["1##", "1##"]}"#).json(),
        [expected]
    );
    assert!(sandbox.feed("solve --mines 1", "1##\n1##").ok().starts_with("   1  50% safe\n"));
    sandbox.feed("solve --mines 1", "2#\n1#").fails(1, "impossible");
    sandbox.feed("solve --mines 9", "1#\n1#").fails(1, "mine count");
}

#[test]
fn solve_claims_nothing_that_rests_on_an_unknown_count_or_edge() {
    let sandbox = Sandbox::new();
    let answer = |command: &str, input: &str| {
        let answer = sandbox.feed(command, input).json().remove(0);
        json!([answer["safe"], answer["mined"], answer["exact"]])
    };
    assert_eq!(answer("solve --json", "1##\n1##"), json!([[], [], false]));
    assert_eq!(answer("solve --json", "###\n121"), json!([[[0, 1]], [[0, 0], [0, 2]], false]));
    assert_eq!(
        answer("solve --json --fragment --mines 2", "###\n121"),
        json!([[[0, 1]], [], false])
    );
    let fragment = r###"{"fragment": true, "rows": ["#1#", "110", "000"]}"###;
    assert_eq!(answer("solve", fragment), json!([[[0, 2]], [[0, 0]], false]));
    assert!(sandbox.feed("solve", "1#\n1#").ok().contains("with no mine count"));
    assert!(sandbox.feed("solve --why 1 2", "###\n121").ok().contains("1-2-1"));
    sandbox.feed("solve --fragment", "000\n010\n000").fails(1, "around 2 2");
}

#[test]
fn solve_ranks_the_guesses() {
    let sandbox = Sandbox::new();
    let request = r#####"{"best": true, "mines": 2, "rows": ["1###", "####", "####"]}"#####;
    assert_eq!(
        sandbox.feed("solve", request).json()[0]["guesses"][0],
        json!({"cell": [0, 3], "risk": 0.125, "win": 0.875, "error": 0.0, "exact": true})
    );
    let table = sandbox.feed("solve --best --mines 2", "1###\n####\n####").ok();
    assert!(table.contains("with perfect play") && table.contains("r1c4        12.5%  87.5%\n"));
    assert_eq!(
        sandbox.feed("solve --best --mines 1 --json", "1##\n1##").json()[0]["guesses"],
        json!([])
    );
    sandbox.feed("solve --best", "1#\n1#").fails(2, "--mines");
    sandbox.feed("solve --best --fragment --mines 1", "1#\n1#").fails(2, "whole board");
}

#[test]
fn review_judges_every_move_and_says_why() {
    let sandbox = Sandbox::new();
    sandbox.play("lost.mtape", "1 1\nf 1 5\n2 3\n3 3\n");
    let review = sandbox.run("review lost.mtape --json").json().remove(0);
    let verdicts: Vec<_> = review["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|judged| judged["verdict"].clone())
        .collect();
    assert_eq!(
        (json!(verdicts), &review["survival"]),
        (json!(["first", null, "safe", "blunder"]), &json!(0.0))
    );
    assert!(
        sandbox
            .run("review lost.mtape")
            .ok()
            .contains("touches only two covered cells. So both are mines: ")
    );
}

#[test]
fn review_sets_a_forced_guess_beside_the_bots() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "....\n.*..\n...*");
    sandbox.play("guess.mtape", "1 1\n2 3\n");
    let reason = "The solver would open r1c4: it leads to a safe cell 88% of the time, and r2c3 54%. A corner has only three neighbours, so it opens an area more often. Played well, r1c4 wins 88% of the time, and r2c3 83%.";
    let moves = sandbox.run("review guess.mtape --json").json().remove(0)["moves"].take();
    assert_eq!(moves[1]["verdict"], "forced_guess");
    assert_eq!(moves[1]["reason"], reason);
    assert_eq!(json!([moves[0]["poor"], moves[1]["poor"]]), json!([false, true]));
    assert!(sandbox.run("review guess.mtape").ok().contains(reason));
}

#[test]
fn the_bot_saves_games_that_agree_with_its_tally() {
    let sandbox = Sandbox::new();
    let tally = sandbox.run("bot --games 12 --seed 1 --save games --json").json().remove(0);
    let games = sandbox.run(&format!("info --json {}", sandbox.files("games").join(" "))).json();
    assert_eq!(
        (games.len(), &tally["won"]),
        (12, &json!(games.iter().filter(|game| game["outcome"] == "won").count()))
    );
    let [rate, error] = ["win_rate", "standard_error"].map(|field| tally[field].as_f64().unwrap());
    assert!((12.0 * error * error - rate * (1.0 - rate)).abs() < 1e-9);
    assert!(games.iter().all(|game| game["bot"] == true) && sandbox.games().is_empty());
}

#[test]
fn the_daily_board_ignores_the_settings_and_needs_no_guess() {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", "level = 'expert'\nfirst_dig = 'safe'");
    let daily = sandbox.run("generate --daily --json").json().remove(0);
    let [row, col] = [0, 1].map(|axis| daily["start"][axis].as_u64().unwrap() + 1);
    assert!(
        sandbox
            .feed("play --text --daily", format!("{row} {col}\n"))
            .ok()
            .contains(&format!("Start at {row} {col}"))
    );
    assert_eq!(
        (&sandbox.only_game()["layout"], &sandbox.only_game()["mines"]),
        (&daily["layout"], &json!(40))
    );
    assert_eq!(sandbox.run("bot --daily --games 1 --json").json()[0]["won"], 1);
}

#[test]
fn a_no_guess_board_that_cannot_be_found_is_not_dealt() {
    let sandbox = Sandbox::new();
    sandbox.run("generate --no-guess --size 2x2 --mines 1").fails(1, "needs no guess");
    sandbox.feed("play --text --no-guess --size 2x2 --mines 1", "1 1\n").fails(1, "needs no guess");
    assert!(sandbox.games().is_empty());
}

#[test]
fn solve_explains_one_cell() {
    let sandbox = Sandbox::new();
    let why = sandbox.feed("solve --mines 2 --why 1 2", "###\n121").ok();
    assert!(
        why.starts_with("r1c2 is safe, by a 1-2-1.\n1-2-1: The 1 at r2c3 allows at most one mine"),
        "{why}"
    );
    let ask = |cell: [u8; 2], rows: [&str; 2], mines: u8| {
        sandbox.feed("solve", json!({"mines": mines, "rows": rows, "why": cell}).to_string())
    };
    let mut step = ask([0, 1], ["###", "121"], 2).json()[0]["steps"][0].take();
    assert!(step["text"].take().is_string());
    assert_eq!(
        step,
        json!({"pattern": "1-2-1", "reduced": false, "numbers": [[1, 0], [1, 1], [1, 2]], "safe": [[0, 1]], "mined": [[0, 0], [0, 2]], "mine_count": false, "text": null})
    );
    assert_eq!(ask([0, 1], ["##", "11"], 1).json()[0]["steps"], json!([]));
    ask([0, 5], ["##", "11"], 1).fails(1, "off the 2x2 board");
    sandbox.feed("solve --mines 1 --why 2 1", "##\n11").fails(2, "is open already");
}

#[test]
fn review_names_patterns_and_wrong_flags() {
    let sandbox = Sandbox::new();
    sandbox.play("lost.mtape", "1 1\n1 5\nf 2 3\nc 1 2\n");
    let review = sandbox.run("review lost.mtape --json").json().remove(0);
    assert_eq!(
        (&review["moves"][3]["wrong_flags"], &review["moves"][2]["wrong_flags"]),
        (&json!([[1, 2]]), &json!([]))
    );
    assert!(review["summary"].as_str().unwrap().contains("wrong flag"));
    sandbox.play("won.mtape", "1 1\n1 5\nr2c3\n");
    assert_eq!(sandbox.run("review won.mtape --json").json()[0]["moves"][2]["pattern"], "1-2-1");
}

#[test]
fn a_link_to_a_position_stands_in_place_of_a_file() {
    let (sandbox, link) = (Sandbox::new(), "https://example.org/?board=2x2x1&analysis=acacaaabTm");
    let table = sandbox.feed("solve --mines 1", "##\n11").ok();
    assert_eq!(sandbox.feed("solve", link).ok(), table);
    assert_eq!(sandbox.run(&format!("solve {link}")).ok(), table);
    assert_eq!(sandbox.run(&format!("watch --text {link}")).ok(), table);
}
