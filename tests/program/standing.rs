//! Copies, second looks and imports, and what they may do to the records.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A ranked game on an Expert board, with the cells that lose it and the digs that win it.
struct Begun {
    sandbox: Sandbox,
    file: String,
    lose: String,
    win: String,
}

impl Begun {
    /// One dig has been made, and `copy.mtape` holds it too.
    fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.feed("play --text --level expert --save mine.mtape", "8 8\n").ok();
        sandbox.write("copy.mtape", sandbox.read("mine.mtape"));
        let (mut lose, mut win) = (String::new(), String::new());
        for (row, cells) in (1..).zip(sandbox.only_game()["layout"].as_array().unwrap()) {
            for (col, cell) in (1..).zip(cells.as_str().unwrap().chars()) {
                *(if cell == '*' { &mut lose } else { &mut win }) += &format!("{row} {col}\n");
            }
        }
        Self { file: sandbox.games().remove(0), sandbox, lose, win }
    }

    fn resume(&self, file: &str, moves: &str) {
        self.sandbox.feed(&format!("resume --text {file}"), moves).ok();
    }

    /// The win rate, and the files that hold a best time.
    fn records(&self) -> (Value, usize) {
        let level = &self.sandbox.run("stats --json").json()[0]["levels"][0];
        (level["win_rate"].clone(), level["best_times"].as_array().unwrap().len())
    }
}

#[test]
fn a_game_that_is_resumed_and_won_is_a_record_and_its_copies_count_once() {
    let game = Begun::new();
    game.sandbox.write("home/replays/backup/copy.mtape", game.sandbox.read("copy.mtape"));
    game.resume(&game.file, &game.win);
    assert_eq!(game.records(), (json!(1.0), 1));
    assert_eq!(game.sandbox.run("stats --json").json()[0]["games"], 1);
    assert_eq!(game.sandbox.run("list --json").json().len(), 2);
}

#[test]
fn a_saved_file_goes_on_as_the_same_ranked_game() {
    let game = Begun::new();
    game.sandbox.run("resume --text").ok();
    let resumed = game.sandbox.feed("resume --text copy.mtape", &game.win);
    assert!(!resumed.err.contains("branch"), "{resumed:?}");
    assert_eq!(game.records(), (json!(1.0), 1));
    assert_eq!(game.sandbox.info("copy.mtape")["moves"], game.sandbox.only_game()["moves"]);
}

#[test]
fn play_from_a_copy_neither_undoes_a_loss_nor_removes_a_win() {
    for copy in ["copy.mtape", "home/replays/copy.mtape"] {
        for is_won in [false, true] {
            let game = Begun::new();
            game.sandbox.write(copy, game.sandbox.read("copy.mtape"));
            let (real, again) =
                if is_won { (&game.win, &game.lose) } else { (&game.lose, &game.win) };
            game.resume(&game.file, real);
            game.resume(copy, again);
            assert_eq!(
                game.records(),
                (json!(f64::from(u8::from(is_won))), usize::from(is_won)),
                "{copy}"
            );
        }
    }
}

#[test]
fn of_two_files_that_part_ways_the_first_to_end_is_the_game() {
    let (game, elsewhere) = (Begun::new(), Sandbox::new());
    elsewhere.write("home/replays/twin.mtape", game.sandbox.read("copy.mtape"));
    game.resume(&game.file, &game.lose);
    elsewhere.feed("resume --text", &game.win).ok();
    game.sandbox.write("home/replays/twin.mtape", elsewhere.read("home/replays/twin.mtape"));
    assert_eq!(game.records(), (json!(0.0), 0));
}

#[test]
fn a_look_under_an_unfinished_game_costs_its_rank() {
    for look in
        ["play --text --board copy.mtape", "watch --text copy.mtape", "resume --text copy.json"]
    {
        let game = Begun::new();
        game.sandbox.run("convert copy.mtape copy.json").ok();
        game.sandbox.feed(look, &game.lose).ok();
        game.resume(&game.file, &game.win);
        let info = game.sandbox.info(&game.file);
        assert_eq!((&info["outcome"], &info["ranked"]), (&json!("won"), &json!(false)), "{look}");
        assert_eq!(game.records().1, 0, "{look}");
    }
}

#[test]
fn a_nameless_file_is_nobodys_and_an_import_counts_for_bests_but_not_for_rates() {
    let (game, home) = (Begun::new(), Sandbox::new());
    game.resume(&game.file, &game.win);
    let won = game.sandbox.run(&format!("convert {} - --to json", game.file)).json().remove(0);
    home.write(
        "nameless.json",
        json!({"layout": won["layout"], "events": won["events"]}).to_string(),
    );
    home.write("home/replays/nameless.json", home.read("nameless.json"));
    home.run("convert nameless.json home/replays/nameless.mtape").ok();
    assert_eq!(home.run("stats --json").json()[0]["games"], 0);

    game.sandbox.run(&format!("convert {} won.mtape --player Ada", game.file)).ok();
    home.write("won.mtape", game.sandbox.read("won.mtape"));
    home.run("import --claim won.mtape").ok();
    let level = &home.run("stats --json").json()[0]["levels"][0];
    assert_eq!([&level["win_rate"], &level["best_streak"]], [&json!(null), &json!(0)]);
    assert_eq!(
        [&level["best_times"], &level["months"]].map(|list| list.as_array().unwrap().len()),
        [1, 1]
    );
}

#[test]
fn the_daily_board_starts_from_its_marked_cell_wherever_the_first_dig_is() {
    let sandbox = Sandbox::new();
    let daily = sandbox.run("generate --daily --json").json().remove(0);
    let mine =
        daily["layout"].as_array().unwrap().iter().enumerate().find_map(|(row, cells)| {
            Some(format!("{} {}\n", row + 1, cells.as_str()?.find('*')? + 1))
        });
    sandbox.feed("play --text --daily", mine.unwrap()).ok();
    assert_eq!(
        sandbox.run(&format!("show --json {}", sandbox.games()[0])).json()[0]["cell"],
        daily["start"]
    );
}

/// Ada's win on Beginner 8x8. A board of 3BV 1 is won by its first dig.
fn beginner_win(minute: u32, first_dig: &str, last_dig_ms: Option<u32>) -> String {
    let mut layout = vec!["**......"; 5];
    layout.extend(["........"; 3]);
    let mut events = vec![json!({"time_ms": 0, "event": "dig", "cell": [7, 7]})];
    if let Some(time_ms) = last_dig_ms {
        // One cell is walled in, in a row that makes each board a new one.
        let row = minute as usize % 3 + 1;
        (layout[row], layout[5]) = (".*......", "*.......");
        events.push(json!({"time_ms": time_ms, "event": "dig", "cell": [row, 0]}));
    }
    let started = format!("2026-01-01T10:{minute:02}:00Z");
    json!({
        "minetape": 1, "player": "Ada", "started": started, "first_dig": first_dig,
        "layout": layout, "events": events,
    })
    .to_string()
}

/// A tournament win in 4.5 s, a quicker casual one, and a win in one click.
fn three_wins() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cup final.json", beginner_win(0, "safe", Some(4500)));
    sandbox.write("easy.json", beginner_win(1, "opening", Some(1500)));
    sandbox.write("click.json", beginner_win(2, "safe", None));
    sandbox.run("import --claim .").ok();
    sandbox
}

#[test]
fn tournament_and_casual_wins_have_their_own_bests_and_one_click_sets_none() {
    let sandbox = three_wins();
    let stats = sandbox.run("stats --json").json().remove(0);
    let bests =
        stats["levels"].as_array().unwrap().iter().map(|level| {
            json!([level["tournament"], level["won"], level["best_times"][0]["time_ms"]])
        });
    assert_eq!(Vec::from_iter(bests), [json!([false, 1, 1500]), json!([true, 2, 4500])]);
    let text = sandbox.run("stats").ok().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("Tournament best time date 3BV 3BV/s STNB Beginner 8x8 4.50"), "{text}");
    assert!(text.contains(" 2 0.44 5.58 Casual ") && !text.contains("win rate"), "{text}");
}

#[test]
fn search_and_sort_take_the_same_names_and_show_their_measure() {
    let sandbox = three_wins();
    for (name, heading) in [
        ("ioe", "efficiency"),
        ("3BV/s", "3BV/s"),
        ("speed", "3BV/s"),
        ("stnb", "STNB"),
        ("clicks", "clicks"),
    ] {
        for option in [format!("--sort {name}"), format!("--search {name}>0")] {
            let table = sandbox.run(&format!("list {option}")).ok();
            assert!(table.lines().next().unwrap().contains(heading), "{option}: {table}");
        }
    }
}

#[test]
fn a_tournament_win_alone_comes_back_from_evf_as_one_and_no_export_is_called_official() {
    let sandbox = three_wins();
    sandbox.write("cup.json", sandbox.read("cup final.json"));
    for (name, is_tournament) in [("cup", true), ("easy", false)] {
        let file = format!("{name}.evf");
        sandbox.run(&format!("convert {name}.json {file}")).ok();
        assert_eq!(sandbox.read(&file)[1] & 0x60, 0);
        assert_eq!(sandbox.info(&file)["tournament"], is_tournament, "{name}");
    }
}

#[test]
fn a_search_takes_keywords_comparisons_and_the_original_file_name() {
    let sandbox = three_wins();
    for (search, times) in [
        ("tournament", &[0, 4500][..]),
        ("time<4.5", &[0, 1500]),
        ("time<=4.5", &[0, 1500, 4500]),
        ("time_ms=1500", &[1500]),
        ("3BV>=2", &[1500, 4500]),
        ("3bv/s=1.33", &[1500]),
        ("efficiency>100%", &[]),
        ("lost", &[]),
        ("FINAL.json", &[4500]),
    ] {
        let games = sandbox.run(&format!("list --json --search {search}")).json();
        let found = Vec::from_iter(games.iter().map(|game| game["time_ms"].as_i64().unwrap()));
        assert_eq!(found, times, "{search}");
    }
    for (search, message) in [
        ("tim<60", "`tim` is no measure"),
        ("time<soon", "`time<soon`: it needs a number"),
        ("time=<6", "`=<` is not one of"),
        ("zini>3", "lists do not have ZiNi"),
        ("efficiency>90", "write 90%"),
    ] {
        let refused = sandbox.run(&format!("list --search {search}"));
        assert!(refused.err.contains(message), "{refused:?}");
    }
}

#[test]
fn scattered_digs_are_a_false_start_until_there_are_eleven_or_five_seconds_pass() {
    let sandbox = Sandbox::new();
    for (digs, lost_ms, first, is_false_start) in [
        (10, 5000, "dig", true),
        (11, 5000, "dig", false),
        (10, 5001, "dig", false),
        (5, 1000, "flag", false),
        (3, 3000, "flag", true),
        // This one opens nothing.
        (6, 1000, "chord", true),
    ] {
        let event = |col: u32| {
            let action = if col == 1 { first } else { "dig" };
            json!({"time_ms": col, "event": action, "cell": [0, col]})
        };
        let mut events = Vec::from_iter((0..digs - 1).map(event));
        events.push(json!({"time_ms": lost_ms, "event": "dig", "cell": [1, 0]}));
        let game = json!({"layout": [".".repeat(12), "*".repeat(12)], "events": events});
        sandbox.write("game.json", game.to_string());
        assert_eq!(sandbox.info("game.json")["false_start"], is_false_start, "{digs} {first}");
    }
}
