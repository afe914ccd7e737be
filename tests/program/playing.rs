//! Whole games in a terminal. The cursor starts in the middle, on the cell between the two rooms.

use std::time::Duration;

use rustix::process::Signal;

use crate::sandbox::Sandbox;
use crate::terminal::{LEFT, RIGHT, Terminal, click};

#[test]
fn a_game_is_won_saved_and_watched() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt --save won.mtape");
    terminal.send("ll hh llll\r");
    terminal.wait_for("Won in");
    terminal.send("v\x1b[H");
    terminal.wait_for("0/3");
    terminal.send("\x1b[C\x1b[C");
    terminal.wait_for("dig on row 2, column 1 opened 6 cells");
    terminal.wait_for("2/3");
    terminal.send("qq");
    assert_eq!(terminal.finish(), Some(0));
    assert!(
        terminal.is_restored()
            && terminal.shows("Saved won.mtape")
            && terminal.shows("Run `minetape watch` to see it again")
            && !terminal.shows("home/replays")
    );
    assert_eq!(sandbox.only_game()["outcome"], "won");
    assert_eq!(sandbox.read("won.mtape"), sandbox.read(&sandbox.games()[0]));
}

#[test]
fn a_loss_shows_the_fatal_mine_the_other_mine_and_the_wrong_flag() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
    let spot = |row, col| terminal.spot(row, col, 5);
    let clicks = click(LEFT, spot(1, 1)) + &click(RIGHT, spot(1, 5)) + &click(LEFT, spot(3, 3));
    terminal.send(&clicks);
    terminal.wait_for("Lost after");
    terminal.wait_until(|terminal| ["X", "✹", "✗"].iter().all(|glyph| terminal.shows(glyph)));
    terminal.quit();
    assert_eq!(sandbox.only_game()["outcome"], "lost");
}

#[test]
fn a_killed_game_resumes_with_its_moves_and_its_clock() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
    terminal.send("ll ");
    terminal.wait_for(" 1 s");
    terminal.send("kf");
    terminal.wait_for_counter(1);
    terminal.signal(Signal::KILL);
    terminal.finish();
    let killed_at = sandbox.only_game()["time_ms"].as_u64().unwrap();

    let mut terminal = Terminal::start(&sandbox, "");
    terminal.wait_for("Resumed at move 2");
    terminal.send("hh llll ");
    terminal.wait_for("Won in");
    let game = sandbox.only_game();
    assert!(
        killed_at >= 1000 && game["time_ms"].as_u64().unwrap() >= killed_at && game["moves"] == 4
    );
}

#[test]
fn a_second_copy_never_writes_the_first_ones_file() {
    let sandbox = Sandbox::new();
    let mut first = Terminal::start(&sandbox, "play --board board.txt");
    first.send("ll kf");
    first.wait_for_counter(1);
    let file = sandbox.games().remove(0);
    let before = sandbox.read(&file);
    Terminal::start(&sandbox, "").wait_for("Click any cell");
    sandbox.feed(&format!("resume --text {file}"), "1 1\n1 5\n").ok();
    assert_eq!((sandbox.read(&file), sandbox.games().len()), (before, 2));
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_can_be_saved_elsewhere() {
    let sandbox = Sandbox::new();
    sandbox.write("home/replays", "a file where the folder should be");
    sandbox.write("taken.mtape", "precious");
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
    terminal.send("ll ");
    terminal.wait_for("Not saved!");
    terminal.send("\x13taken.mtape\r");
    terminal.wait_for("taken.mtape exists");
    terminal.send("\r\x15copy.mtape\r");
    terminal.wait_for("Saved ");
    terminal.send("kfq");
    terminal.finish();
    assert_eq!(sandbox.read("taken.mtape"), b"precious");
    assert_eq!(sandbox.info("copy.mtape")["moves"], 2);
}

#[test]
fn a_slip_onto_new_game_is_undone_with_one_key() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
    terminal.send("ll nn");
    terminal.wait_for("the game that you left");
    terminal.send("uhh llll ");
    terminal.wait_for("Won in");
    assert_eq!(sandbox.only_game()["moves"], 3);
}

#[test]
fn a_replay_plays_by_itself_to_its_end() {
    let sandbox = Sandbox::new();
    sandbox.play("won.mtape", "1 1\n1 5\n2 3\n");
    let mut terminal = Terminal::start(&sandbox, "watch");
    terminal.wait_for("space play");
    terminal.wait_for("dig on row 2, column 3 opened 1 cell");
    // The flags sweep in.
    std::thread::sleep(Duration::from_millis(500));
    terminal.settle();
    assert!(!terminal.pump(Duration::from_millis(300)));
}

#[test]
fn ascii_and_no_color_are_kept_to() {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", "player = '王'");
    let mut terminal = Terminal::shell(
        &sandbox,
        "LC_ALL=C NO_COLOR=1 exec minetape play --board board.txt",
        80,
        24,
    );
    terminal.wait_for("? help");
    terminal.send("ll kfv");
    terminal.wait_for("2/2");
    terminal.quit();
    let sent = String::from_utf8(terminal.received.clone()).unwrap();
    assert!(sent.is_ascii() && !sent.contains("8;5;") && !sent.contains("[;m"));
}

#[test]
fn saving_again_to_a_file_that_was_given_by_a_relative_path_asks_nothing() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt --save my.mtape");
    terminal.send(" \x13\r");
    terminal.wait_for("Saved ");
}

#[test]
fn remembered_tournament_rules_keep_the_opening_of_a_game_that_is_no_tournament() {
    let first_dig = |options: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("home/state.json", r#"{"tournament": true}"#);
        sandbox.feed(&format!("play --text {options}"), "4 4\n").ok();
        let json = sandbox.run(&format!("convert {} - --to json", sandbox.games()[0])).ok();
        serde_json::from_str::<serde_json::Value>(&json).unwrap()["first_dig"].clone()
    };
    assert_eq!(first_dig("--level expert"), "safe");
    for options in ["--seed 1", "--no-guess", "--size 12x10 --mines 20"] {
        assert_eq!(first_dig(options), "opening", "{options}");
    }
}
