//! `play --text`, and what it leaves behind.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn mistakes_get_their_own_messages_and_cost_nothing() {
    let sandbox = Sandbox::new();
    let out = sandbox
        .feed(
            "play --text --board board.txt",
            " 1,1 \r\n9 9\n1 1\nwhat\nc 1 2\nＦ　１，３\n1 3\nc 1 2\n１　５\n",
        )
        .ok();
    for message in [
        "9 9 is off the board",
        "1 1 is already open",
        "makes no sense",
        "needs exactly 1 flag",
        "1 3 is flagged",
        "You won",
    ] {
        assert!(out.contains(message), "{out}");
    }
    let game = sandbox.only_game();
    assert_eq!(
        ["moves", "left_clicks", "right_clicks", "chord_clicks"]
            .map(|field| game[field].as_u64().unwrap()),
        [4, 2, 1, 1]
    );
}

#[test]
fn a_loss_shows_the_mines() {
    let out = Sandbox::new().feed("play --text --board board.txt", "1 1\n1 3\n").ok();
    assert!(
        out.contains("   1 2 3 4 5\n1  . 1 X # #\n2  . 2 # # #\n3  . 1 * # #\nYou hit a mine"),
        "{out}"
    );
}

#[test]
fn a_game_without_a_dig_leaves_no_file() {
    let sandbox = Sandbox::new();
    sandbox.feed("play --text", "f 1 1\nq\n").ok();
    assert_eq!(sandbox.games(), [""; 0]);
}

#[test]
fn a_file_from_outside_is_copied_in_before_it_is_resumed() {
    let (here, there) = (Sandbox::new(), Sandbox::new());
    there.play("game.mtape", "f 1 3\n1 1\n");
    here.write("game.mtape", there.read("game.mtape"));
    here.feed("resume --text game.mtape", "1 5\n2 3\n").ok();
    assert_eq!(
        (here.only_game()["outcome"].as_str(), here.read("game.mtape")),
        (Some("won"), there.read("game.mtape"))
    );
    assert!(
        here.feed("watch --text", "\n\n").ok().contains("dig on row 1, column 1 opened 6 cells")
    );
}

#[test]
fn show_gives_every_step_from_zero() {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "1 1\nf 1 3\n3 3\n");
    let steps = sandbox.feed("show - --all --json", sandbox.read("game.mtape")).json();
    assert_eq!(
        (&steps[0]["action"], &steps[0]["cell"], &steps[2]["action"]),
        (&json!(null), &json!(null), &json!("flag"))
    );
    assert_eq!(
        (&steps[3]["rows"], &steps[3]["outcome"]),
        (&json!(["01F##", "02###", "01X##"]), &json!("lost"))
    );
    assert_eq!(sandbox.run("show game.mtape --step 2 --json").json(), steps[2..3]);
    sandbox.run("show game.mtape --step 4").fails(1, "the game has 3 moves");
}

#[test]
fn the_four_way_flood_is_stored_and_has_no_3bv() {
    let sandbox = Sandbox::new();
    sandbox.write("corners.txt", "..*\n...\n*..");
    sandbox.feed("play --text --board corners.txt --flood 4 --save four.mtape", "1 1\n").ok();
    assert_eq!(
        sandbox.run("show four.mtape --json").json()[0]["rows"],
        json!(["01#", "1##", "###"])
    );
    assert_eq!(sandbox.info("four.mtape")["bbbv"], json!(null));
}

#[test]
fn a_file_in_place_of_a_command_is_watched_from_any_step() {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "1 1\nf 1 3\n");
    for name in ["plain", "list"] {
        sandbox.write(name, sandbox.read("game.mtape"));
    }
    for args in [
        "watch game.mtape --text --step 2",
        "game.mtape --text --step 2",
        "--ascii --step 2 --text plain",
        "./list --step=2 --text",
    ] {
        let out = sandbox.feed(args, "q\n").ok();
        assert!(
            out.contains("flag was put on row 1, column 3") && !out.contains("Before the first"),
            "{args}: {out}"
        );
    }
    assert!(sandbox.feed("plain --text", "q\n").ok().contains("Before the first move"));
    assert_eq!(sandbox.run("list --json").json().len(), 1);
    for (args, status, cause) in [
        ("game.mtape --step 3", 1, "game.mtape: there is no step 3: the game has 2 moves"),
        ("watch --text --step 3", 1, "there is no step 3"),
        ("game.mtape --step x", 2, "invalid value 'x'"),
        ("game.mtape", 1, "needs a terminal"),
        ("gone.mtape", 1, "gone.mtape: "),
        ("wacth", 2, "'watch'"),
        ("wacth game.mtape", 2, "'watch'"),
        ("list --text", 2, "unexpected argument '--text'"),
        ("--step 2", 2, "unexpected argument '--step'"),
    ] {
        sandbox.run(args).fails(status, cause);
    }
}

#[test]
fn a_typed_game_names_a_safe_start_and_digs_where_it_is_told() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "*.*..");
    let out = sandbox.feed("play --text --board board.txt", "1 1\n").ok();
    assert!(out.contains("Start at 1 5.") && out.contains("You hit a mine"), "{out}");
}
