//! Notes, board codes, the daily board, and what other programs pass round.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const WIN: &str = "1 1\n1 5\n2 3\n";
const CODE: &str = "?b=53&m=404";

fn with_a_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", WIN);
    sandbox
}

fn notes_in_library(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.games().iter().map(|file| sandbox.info(file)["notes"].clone()).collect()
}

#[test]
fn a_note_is_appended_replaced_and_removed() {
    let sandbox = with_a_game();
    let before = sandbox.read("game.mtape");
    sandbox.run("note game.mtape --step 2 first").ok();
    assert!(sandbox.read("game.mtape").starts_with(&before));
    for args in ["--step 2 好\x1b[2J", "whole", "--step 3 gone"] {
        sandbox.run(&format!("note game.mtape {args}")).ok();
    }
    assert!(sandbox.command("note game.mtape --step 3").arg("").status().unwrap().success());
    sandbox.run("convert game.mtape game.json").ok();
    sandbox.run("convert game.json back.mtape").ok();
    let notes = json!([{"step": 0, "text": "whole"}, {"step": 2, "text": "好[2J"}]);
    assert_eq!(sandbox.info("back.mtape")["notes"], notes);
    assert!(sandbox.run("info game.mtape").ok().contains("move 2: 好[2J"));
}

#[test]
fn a_note_that_is_refused_changes_nothing() {
    let sandbox = with_a_game();
    sandbox.run("convert game.mtape game.evf").ok();
    let files = || ["game.mtape", "game.evf"].map(|name| sandbox.read(name));
    let before = files();
    sandbox.run("note game.mtape --step 4 late").fails(1, "no step 4");
    sandbox.run(&format!("note game.mtape {}", "é".repeat(2001))).fails(1, "up to 2000");
    sandbox.run("note game.evf words").fails(1, "minetape convert");
    assert_eq!(files(), before);
}

#[test]
fn notes_written_at_once_are_all_kept() {
    let sandbox = &with_a_game();
    std::thread::scope(|scope| {
        for step in 0..4 {
            scope.spawn(move || sandbox.run(&format!("note game.mtape --step {step} x")).ok());
        }
    });
    assert_eq!(sandbox.info("game.mtape")["notes"].as_array().unwrap().len(), 4);
}

#[test]
fn importing_a_known_game_brings_its_notes_and_overwrites_none() {
    let sandbox = with_a_game();
    sandbox.run("note game.mtape --step 1 Größe").ok();
    assert!(
        sandbox
            .run("import game.mtape")
            .ok()
            .starts_with("Added notes, a name or a star to 1 game")
    );
    assert!(sandbox.run("import game.mtape").ok().contains("1 duplicate"));
    assert_eq!(notes_in_library(&sandbox), [json!([{"step": 1, "text": "Größe"}])]);
    sandbox.run("note game.mtape --step 1 other").ok();
    sandbox.run("import game.mtape game.mtape").ok();
    assert_eq!(notes_in_library(&sandbox).len(), 2);
    assert_eq!(sandbox.run("list --json --search GRÖSSE").json().len(), 1);
    assert_eq!(sandbox.run("stats --json").json()[0]["games"], 1);
}

#[test]
fn a_shared_board_can_be_played_from_its_code_a_link_or_the_whole_text() {
    let sandbox = with_a_game();
    let text = sandbox.run("share").ok();
    assert!(text.contains(": won in") && text.ends_with(&format!("\n{CODE}\n")), "{text}");
    assert_eq!(sandbox.info("game.mtape")["code"], CODE);
    sandbox.write("message.txt", text);
    for board in [CODE, &format!("https://example.org/#/board{CODE}"), "message.txt"] {
        let played = sandbox.feed(&format!("play --text --board {board}"), WIN).ok();
        assert!(played.contains("The game is won"), "{played}");
    }
    sandbox.run("play --text --board ?b=53").fails(1, "in quotes");
    sandbox.run("play --text --board https://example.org/game/7").fails(1, "nothing is fetched");
}

#[test]
fn the_code_of_an_unfinished_game_costs_a_hint() {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "1 1\n");
    sandbox.run("share").fails(1, "no finished game");
    assert_eq!(sandbox.only_game()["hinted"], false);
    assert!(sandbox.run("share game.mtape").ok().contains(CODE));
    assert_eq!(sandbox.only_game()["hinted"], true);
}

#[test]
fn an_earlier_daily_board_can_be_solved_and_shared_but_makes_no_streak() {
    let sandbox = Sandbox::new();
    let board = "--daily --date 2024-02-29 --level beginner";
    let layout = sandbox.run(&format!("generate {board}")).ok();
    let safe_cells = (1..).zip(layout.lines()).flat_map(|(row, cells)| {
        cells.match_indices('.').map(move |(col, _)| format!("{row} {}\n", col + 1))
    });
    let digs = "1 1\n".to_owned() + &safe_cells.collect::<String>();
    assert!(!sandbox.feed(&format!("play --text {board}"), digs).err.contains("already solved"));
    let text = sandbox.run("share").ok();
    assert!(text.contains("won in") && text.contains(board) && !text.contains("m="), "{text}");
    assert!(sandbox.run(&format!("play --text {board}")).err.contains("already solved"));
    assert_eq!(sandbox.run("stats --json").json()[0]["daily_streak"], 0);
    sandbox.run("generate --daily --date 9000-01-01").fails(1, "not out yet");
}

#[test]
fn a_position_brings_its_own_mine_count() {
    let sandbox = Sandbox::new();
    sandbox.write("stuck.mine", "3x2x1\nHHH\n1H0\n");
    assert_eq!(sandbox.run("solve --json stuck.mine").json()[0]["mined"], json!([[0, 0]]));
    assert_eq!(sandbox.run("watch --text stuck.mine").ok(), sandbox.run("solve stuck.mine").ok());
    sandbox.write("view.txt", "1#\n");
    assert!(sandbox.run("watch --text view.txt").ok().contains("no mine count"));
    sandbox.run("analyse view.txt --mines 500").fails(1, "impossible");
    sandbox.run("analyze view.txt --step 1").fails(1, "no moves");
    sandbox.run("watch board.txt").fails(1, "not a replay");
}

#[test]
fn a_set_is_imported_game_by_game_up_to_any_damage() {
    let (source, sandbox) = (with_a_game(), Sandbox::new());
    source.play("lost.mtape", "1 1\n1 3\n");
    let mut set = vec![0, 0, 0];
    for name in ["game", "lost"] {
        source.run(&format!("convert {name}.mtape {name}.evf")).ok();
        let game = source.read(&format!("{name}.evf"));
        set.extend([b"name\0", &(game.len() as u32).to_be_bytes()[..], &game].concat());
    }
    sandbox.write("cut.evfs", &set[..set.len() - 1]);
    sandbox.run("import cut.evfs").fails(1, "cut.evfs: game 2: EVFS, byte");
    assert_eq!(sandbox.only_game()["outcome"], "won");
    sandbox.write("old/whole.evfs", set);
    assert!(sandbox.run("import old").ok().starts_with("Imported 1 game; skipped 1 duplicate"));
    sandbox.run("info old/whole.evfs").fails(1, "minetape import");
}

#[cfg(unix)]
#[test]
fn over_ssh_the_terminal_is_asked_to_copy_the_result() {
    use base64::prelude::{BASE64_STANDARD, Engine};

    let sandbox = Sandbox::new();
    let mut terminal = crate::terminal::Terminal::start(&sandbox, "play --board board.txt");
    terminal.send("ll hh llll ");
    terminal.wait_for("Won in");
    terminal.send("ejjj\r");
    let copy =
        format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(sandbox.run("share").ok().trim()));
    terminal.wait_until(|terminal| String::from_utf8_lossy(&terminal.received).contains(&copy));
    terminal.wait_for(CODE);
    terminal.wait_for("Your terminal was asked to copy this.");
    assert!(!terminal.shows("Copied"));
}
