//! How `list` lays out names that are not ASCII.

use serde_json::json;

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
    for (name, spaces) in [("Ada", 14), ("王小明", 11), ("Zoe\u{308}", 14)] {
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
