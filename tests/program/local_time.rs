//! Games whose time has no zone, beside games played here, east and west of Greenwich.

use chrono::{FixedOffset, TimeDelta, Utc};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, TWO_ROOMS};

const HOURS_EAST: [i32; 3] = [8, 0, -8];

/// A player in a time zone.
struct Player {
    sandbox: Sandbox,
    hours_east: i32,
}

impl Player {
    fn at(hours_east: i32) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("home/config.toml", "player = 'Ada'");
        Self { sandbox, hours_east }
    }

    fn run(&self, args: &str, input: &str) -> String {
        self.sandbox.write("input", input);
        let mut command = self.sandbox.command(args);
        command.stdin(std::fs::File::open(self.sandbox.path("input")).unwrap());
        // POSIX counts hours westwards.
        let output = command.env("TZ", format!("ZON{}", -self.hours_east)).output().unwrap();
        assert!(output.status.success(), "{args}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Imports a win that began `minutes` from now by a clock `hours_east` of UTC. The file is as
    /// release 0.2.0 made it from an AVF file.
    fn import_win(&self, layout: &[&str], hours_east: i32, minutes: i64) {
        let zone = FixedOffset::east_opt(hours_east * 3600).unwrap();
        let clock = (Utc::now() + TimeDelta::minutes(minutes)).with_timezone(&zone);
        let cells = layout
            .iter()
            .enumerate()
            .flat_map(|(row, cells)| cells.match_indices('.').map(move |(col, _)| [row, col]));
        let mut events = Vec::new();
        let mut replay = minetape::Replay::from_bytes(
            json!({"layout": layout, "events": []}).to_string().as_bytes(),
            "a.json",
        )
        .unwrap();
        for [row, col] in cells {
            let cell = minetape::Cell::new(row as u16, col as u16);
            if replay.play(0, minetape::Action::Dig, cell).is_ok() {
                events.push(json!({"time_ms": events.len(), "event": "dig", "cell": [row, col]}));
            }
        }
        let game = json!({"layout": layout, "events": events, "player": "Ada",
            "started": clock.format("%FT%T+00:00").to_string(), "origin": {"imported": "AVF"}});
        self.sandbox.write("win.json", game.to_string());
        self.run("import win.json", "");
    }

    fn play_the_board(&self) {
        self.run("play --text --board board.txt", "1 1\n1 5\n2 3\n");
    }

    /// For each game, newest first: whether its time has no zone, and whether it is ranked.
    fn games(&self) -> Vec<(bool, bool)> {
        let facts = |game: Value| (game["local_time"] == true, game["ranked"] == true);
        let list = self.run("list --json", "");
        list.lines().map(|line| facts(serde_json::from_str(line).unwrap())).collect()
    }
}

fn two_rooms() -> Vec<&'static str> {
    TWO_ROOMS.lines().collect()
}

#[test]
fn a_win_keeps_its_record_when_its_board_is_played_afterwards() {
    for hours_east in HOURS_EAST {
        for is_imported_first in [true, false] {
            let player = Player::at(hours_east);
            if !is_imported_first {
                player.play_the_board();
            }
            player.import_win(&two_rooms(), hours_east, -10);
            player.play_the_board();
            let games = player.games();
            assert_eq!(games.last(), Some(&(true, true)), "{hours_east}: {games:?}");
            let stats: Value = serde_json::from_str(&player.run("stats --json", "")).unwrap();
            let started = stats["levels"][0]["best_times"][0]["started"].as_str().unwrap();
            let ago = Utc::now() - chrono::DateTime::parse_from_rfc3339(started).unwrap().to_utc();
            assert!((10..60).contains(&ago.num_minutes()), "{hours_east}: {started}");
        }
    }
}

#[test]
fn a_win_on_a_board_that_was_seen_before_sets_no_record() {
    for hours_east in HOURS_EAST {
        let player = Player::at(hours_east);
        player.play_the_board();
        player.import_win(&two_rooms(), hours_east, 10);
        assert_eq!(player.games(), [(true, false), (false, false)], "{hours_east}");
    }
}

#[test]
fn a_board_that_was_dealt_here_came_first_whatever_another_clock_says() {
    for their_hours_east in HOURS_EAST {
        let player = Player::at(0);
        player.run("play --text --level expert", "8 8\n");
        let dealt = player.sandbox.only_game();
        let rows = dealt["layout"].as_array().unwrap();
        let layout: Vec<_> = rows.iter().filter_map(Value::as_str).collect();
        let digs = (1..).zip(&layout).flat_map(|(row, cells)| {
            cells.match_indices('.').map(move |(col, _)| format!("{row} {}\n", col + 1))
        });
        player.run("resume --text", &digs.collect::<String>());
        player.import_win(&layout, their_hours_east, 10);
        let mut games = player.games();
        games.sort_unstable();
        assert_eq!(games, [(false, true), (true, false)], "{their_hours_east}");
    }
}
