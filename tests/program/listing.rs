//! Names on the command line: how `list` lays them out, and how a game is found by one.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::sandbox::Sandbox;

fn library_of(players: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for player in players {
        let dig = json!({"time_ms": 0, "event": "dig", "cell": [0, 0]});
        let game = json!({"player": player, "layout": ["..*"], "events": [dig]});
        sandbox.write("game.json", game.to_string());
        sandbox.run("import game.json").ok();
    }
    sandbox
}

#[test]
fn the_table_is_aligned_by_columns_and_not_by_characters() {
    let sandbox = library_of(&["Ada", "王小明", "Zoe\u{308}"]);
    let (table, home) = (sandbox.run("list").ok(), sandbox.path("home"));
    for (name, spaces) in [("Ada", 5), ("王小明", 2), ("Zoe\u{308}", 5)] {
        let cells = format!("  {name}{}{}", " ".repeat(spaces), home.display());
        assert!(table.contains(&cells), "{table}");
    }
}

#[test]
fn excel_gets_the_same_csv_with_a_byte_order_mark_and_crlf() {
    let sandbox = library_of(&["王小明"]);
    let csv = sandbox.run("list --csv").ok();
    assert!(csv.starts_with("file,") && csv.contains("王小明") && !csv.contains('\r'));
    for command in ["list --excel", "list --csv --excel"] {
        assert_eq!(sandbox.run(command).ok(), format!("\u{feff}{}", csv.replace('\n', "\r\n")));
    }
}

/// Imports an unfinished game of one dig, on a single row of this width.
fn import_named(sandbox: &Sandbox, name: &str, day: u8, width: usize) {
    let dig = json!({"time_ms": 0, "event": "dig", "cell": [0, 0]});
    let started = format!("2026-01-{day:02}T12:00:00Z");
    let layout = [format!(".*{}", "*".repeat(width - 3) + ".")];
    let game = json!({"name": name, "started": started, "layout": layout, "events": [dig]});
    sandbox.write("game.json", game.to_string());
    sandbox.run("import game.json").ok();
}

#[test]
fn long_levels_and_wide_names_move_no_column() {
    let sandbox = Sandbox::new();
    import_named(&sandbox, "誕生日のゲーム", 1, 1000);
    import_named(&sandbox, "x", 2, 3);
    let table = sandbox.run("list").ok();
    assert!(table.contains("  誕生日のゲーム  "), "{table}");
    let column = |word| {
        Vec::from_iter(table.lines().filter_map(|line| Some(line[..line.find(word)?].width())))
    };
    assert_eq!(column("unfinished"), [column("result")[0]; 2], "{table}");
}

#[test]
fn a_name_finds_its_latest_game_unless_a_file_has_it() {
    let sandbox = Sandbox::new();
    import_named(&sandbox, "birthday", 2, 4);
    import_named(&sandbox, "birthday", 1, 5);
    for command in ["watch birthday", "birthday", "watch Birthday", "resume birthday"] {
        let out = sandbox.feed(&format!("{command} --text"), "q\n").ok();
        assert!(out.contains(" 1 2 3 4\n"), "{command}: {out}");
    }
    for command in ["watch party --text", "resume party --text"] {
        sandbox.run(command).fails(1, "party: No such file, and no saved game of that name");
    }
    sandbox.run("party").fails(2, "no file or saved game has that name");
    sandbox.write("birthday", json!({"layout": [".*"], "events": []}).to_string());
    assert!(sandbox.feed("watch birthday --text", "q\n").ok().contains(" 1 2\n"));
}
