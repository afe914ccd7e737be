//! `review`'s report, `compare`, and claiming names.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn review_begins_with_the_report_and_accounts_for_every_click() {
    let sandbox = Sandbox::new();
    sandbox.play("won.mtape", "1 1\nf 1 3\nf 1 3\n1 5\nf 3 3\n2 3\n");
    let text = sandbox.run("review won.mtape").ok();
    assert!(text.starts_with("5x3/2, won in") && text.contains("Par is 3 clicks"), "{text}");
    let review = sandbox.run("review won.mtape --json").json().remove(0);
    assert_eq!(
        review["clicks"],
        json!({"useful": 3, "dead": 0, "idle_flags": 1, "flags_taken_back": 2, "no_bbbv": 0})
    );
    assert_eq!(
        (&review["moves"][0]["wait_ms"], &review["moves"][0]["bbbv_gained"]),
        (&json!(0), &json!(1))
    );
}

#[test]
fn the_reason_for_a_chord_over_a_wrong_flag_is_about_the_flag() {
    let sandbox = Sandbox::new();
    sandbox.play("lost.mtape", "1 1\n1 5\nf 2 3\nc 1 2\n");
    assert!(
        sandbox
            .run("review lost.mtape")
            .ok()
            .contains("This flag is the real mistake. r2c3 is safe, by a 1-2-1.")
    );
}

#[test]
fn compare_says_where_each_gained_on_one_board() {
    let sandbox = Sandbox::new();
    for (name, times) in [("a.json", [0, 1000, 1500]), ("b.json", [0, 400, 2400])] {
        let events = [[0, 0], [0, 4], [1, 2]]
            .into_iter()
            .zip(times)
            .map(|(cell, time_ms)| json!({"time_ms": time_ms, "event": "dig", "cell": cell}));
        sandbox.write(
            name,
            json!({"layout": ["..*..", ".....", "..*.."], "events": Vec::from_iter(events)})
                .to_string(),
        );
    }
    let text = sandbox.run("compare a.json b.json").ok();
    assert!(text.contains("level       level       B 0.60\nlevel       A 1.50"), "{text}");
    let compared = sandbox.run("compare a.json b.json --json").json().remove(0);
    assert_eq!(compared["games"][1]["splits_ms"], json!([0, 400, 2400, 2400]));
    assert_eq!(compared["regions"][4], json!({"region": "middle", "time_ms": [500, 2000]}));
    sandbox.run("compare a.json none.json").fails(1, "none.json");
}

#[test]
fn names_are_listed_and_claimed_and_the_settings_keep_their_comments() {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", "# my keys\n[keys]\nflag = 'z'\n");
    for name in ["Ada", "ada", "Bob"] {
        let game = json!({"player": name, "layout": [".*"], "events": [{"time_ms": 0, "event": "dig", "cell": [0, 0]}]});
        sandbox.write(
            &format!(
                "{}/{}.json",
                if name == "Ada" { "own" } else { "others" },
                name.len() + usize::from(name == "Bob")
            ),
            game.to_string(),
        );
    }
    sandbox.run("import others").ok();
    assert!(sandbox.run("stats").ok().contains("      1  Bob"));
    sandbox.run("stats --claim Eve").fails(1, "no game is under the name");
    assert!(sandbox.run("stats --claim ada").ok().starts_with("Your games: 1 won of 1."));
    sandbox.run("import own --claim").ok();
    assert_eq!(
        sandbox.run("stats --json").json()[0]["other_names"],
        json!([{"name": "Bob", "games": 1}])
    );
    assert!(
        sandbox.run("stats --claim-all --patterns").ok().starts_with("Your games: 3 won of 3.")
    );
    assert!(sandbox.read("home/config.toml").ends_with(b"# my keys\n[keys]\nflag = 'z'\n"));
}

#[test]
fn the_coach_accounts_for_every_imported_win_and_says_what_to_mend() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("coach").ok(), "No finished games to go by.\n");
    for number in 0..14 {
        // Wins wait before the 1-2-1 in the middle column, and losses dig a mine of it.
        // A loss within five seconds would be a false start.
        let last = if number < 10 { (4000 + number, [1, 2]) } else { (6000, [0, 2]) };
        let moves = [(0, [0, 0]), (300, [2, 5]), last];
        let events = moves.map(|(ms, cell)| json!({"time_ms": ms, "event": "dig", "cell": cell}));
        let game = json!({
            "player": "Ada",
            "started": format!("2026-01-{:02}T12:00:00Z", number + 1),
            "layout": ["..*...*", ".......", "..*...."],
            "events": events,
        });
        sandbox.write(&format!("games/{number}.json"), game.to_string());
    }
    sandbox.run("import games").ok();
    assert!(sandbox.run("coach").ok().contains("other names"));
    sandbox.run("stats --claim Ada").ok();

    let coached = sandbox.run("coach --json").json().remove(0);
    assert_eq!([&coached["games"], &coached["wins"], &coached["mean_time_ms"]], [10, 10, 4004]);
    let time = coached["time"].as_array().unwrap();
    assert_eq!(time.iter().map(|account| account["ms"].as_u64().unwrap()).sum::<u64>(), 4004);
    assert_eq!((&time[0]["cause"], &time[0]["earlier_ms"]), (&json!("1-2-1"), &json!(null)));
    assert_eq!(coached["losses"], json!([]), "only games played here count for losses");
    assert!(coached["win_rate"].is_null() && coached["peers"].is_null());
    sandbox.run("coach --peers games/0.json").fails(1, "not a table of peers");
    assert_eq!(coached["advice"][0]["cause"], "1-2-1");
    let text = sandbox.run("coach").ok();
    assert!(text.ends_with("minetape drill --pattern 1-2-1\n"), "{text}");
    assert!(text.contains("See: minetape watch ") && text.contains(" --step 3\n"), "{text}");
    assert!(text.contains("There, press tab for the Time tab.\n"), "{text}");
    assert!(text.starts_with("Level: 7x3/3. `--level` chooses another.\n"), "{text}");
    let stats = sandbox.run("stats").ok();
    assert!(
        stats.contains("imported    10 won of 14\n") && !stats.contains("played here"),
        "{stats}"
    );
    let review = sandbox.run("review games/0.json").ok();
    assert!(!review.contains("chance of surviving"), "{review}");
    assert!(sandbox.run("review games/13.json").ok().contains("chance of surviving"));
    sandbox.run("convert games/0.json best.avf").fails(2, "can be read but not written");
    assert!(sandbox.run("coach --last 6").ok().contains("too few for advice"));
    assert_eq!(sandbox.run("coach --level expert --json").json()[0]["games"], 0);
    sandbox.run("coach --last 0").fails(2, "--last");
}

#[test]
fn the_coach_names_the_levels_that_have_games() {
    let sandbox = Sandbox::new();
    let mut layout = ["........"; 8];
    layout[6..].copy_from_slice(&["**......", "********"]);
    let events = [json!({"time_ms": 0, "event": "dig", "cell": [0, 0]})];
    sandbox.write(
        "game.json",
        json!({"player": "Ada", "layout": layout, "events": events}).to_string(),
    );
    sandbox.run("import --claim game.json").ok();
    assert!(
        sandbox.run("coach --level beginner").ok().ends_with("Levels that have some: beginner8.\n")
    );
}

#[test]
fn a_typed_hint_first_points_out_a_wrong_flag() {
    let said = Sandbox::new().feed("play --text --board board.txt", "1 1\n1 5\nf 2 3\nhint\n").ok();
    assert!(said.contains("The flag on r2c3 is wrong"), "{said}");
}
