//! The files in `tests/released/` open whole.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::assert_includes;
use crate::sandbox::Sandbox;

const RELEASES: [&str; 3] = ["c0cc448", "eab6983", "d5c9663"];

fn folder_of(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(release)
}

/// A sandbox whose home is as `release` left it.
fn left_by(release: &str) -> Sandbox {
    let (sandbox, folder) = (Sandbox::new(), folder_of(release));
    let entries = walkdir::WalkDir::new(&folder).into_iter().map(Result::unwrap);
    for file in entries.filter(|entry| entry.file_type().is_file()) {
        let name = file.path().strip_prefix(&folder).unwrap();
        sandbox.write(&format!("home/{}", name.display()), fs::read(file.path()).unwrap());
    }
    sandbox
}

/// The objects of a JSON file in the home folder.
fn objects_in(sandbox: &Sandbox, name: &str) -> Vec<Value> {
    let bytes = sandbox.read(&format!("home/{name}"));
    serde_json::Deserializer::from_slice(&bytes).into_iter().map(Result::unwrap).collect()
}

#[test]
fn every_game_has_the_log_and_the_facts_that_its_release_read() {
    for release in RELEASES {
        let sandbox = left_by(release);
        let (files, games) = (sandbox.games(), objects_in(&sandbox, "games.jsonl"));
        let facts = objects_in(&sandbox, "info.jsonl");
        assert_eq!([games.len(), facts.len()], [files.len(); 2]);
        for ((file, game), mut facts) in files.iter().zip(games).zip(facts) {
            let place = format!("{release}: {file}");
            // The changelog widens this on purpose.
            facts.as_object_mut().unwrap().remove("false_start");
            assert_includes(&place, &sandbox.info(file), &facts);
            let from_tape = sandbox.run(&format!("convert {file} - --to json")).json();
            assert_includes(&place, &from_tape[0], &game);
            assert_eq!(sandbox.feed("convert - - --to json", game.to_string()).json(), from_tape);
        }
    }
}

#[test]
fn the_last_game_goes_on_in_its_own_file() {
    for release in RELEASES {
        let sandbox = left_by(release);
        let (games, state) = (sandbox.games(), objects_in(&sandbox, "state.json").remove(0));
        let file = format!("home/replays/{}", state["last_game"].as_str().unwrap());
        let moves = || sandbox.info(&file)["moves"].as_u64().unwrap();
        let before = moves();
        sandbox.feed("resume --text", "f 1 1\n").ok();
        assert_eq!((moves(), sandbox.games()), (before + 1, games), "{release}");
    }
}

#[cfg(unix)]
mod on_screen {
    use super::*;
    use crate::terminal::Terminal;

    #[test]
    fn the_next_game_is_of_the_kind_that_was_chosen_last() {
        let kinds = ["no-guess", "no-guess, fair", "no-guess, medium, assisted"];
        for (release, kind) in RELEASES.into_iter().zip(kinds) {
            let sandbox = left_by(release);
            fs::remove_dir_all(sandbox.path("home/replays")).unwrap();
            Terminal::start(&sandbox, "").wait_for(&format!("Intermediate {kind}"));
        }
    }

    #[test]
    fn a_drill_adds_to_the_stored_progress() {
        for release in RELEASES {
            let sandbox = left_by(release);
            let progress = || objects_in(&sandbox, "drills.json").remove(0);
            let mut expected = progress();
            let mut terminal = Terminal::start(&sandbox, "drill --pattern 1-2-1");
            terminal.wait_for("certainly");
            // One position can take several digs.
            terminal.send(&"] ".repeat(12));
            terminal.wait_until(|_| progress()["answered"] != 5);
            assert!(progress()["answered"].as_u64() > Some(5), "{release}");
            expected.as_object_mut().unwrap().remove("answered");
            assert_includes(release, &progress(), &expected);
        }
    }

    #[test]
    fn learn_ticks_the_finished_lesson() {
        for release in &RELEASES[1..] {
            Terminal::start(&left_by(release), "learn").wait_for("1-1 pattern ✓ lesson");
        }
    }

    #[test]
    fn the_analysis_board_returns_to_its_position() {
        Terminal::start(&left_by("d5c9663"), "analyse --ascii").wait_for("1 47% 2 35% F");
    }

    #[test]
    fn every_setting_comment_and_key_is_kept_unless_the_changelog_says_that_it_is_gone() {
        let sandbox = Sandbox::new();
        let old = fs::read_to_string(folder_of("d5c9663").join("every-setting.toml")).unwrap();
        sandbox.write("home/config.toml", &old);
        Terminal::shell(&sandbox, "exec minetape", 80, 24).wait_for("config-old.toml");
        assert_eq!(sandbox.read("home/config-old.toml"), old.as_bytes());

        let new = String::from_utf8(sandbox.read("home/config.toml")).unwrap();
        let [(old_top, old_keys), (new_top, new_keys)] =
            [&old, &new].map(|text| text.split_once("[keys]").unwrap());
        assert_eq!(new_top, old_top);
        let changelog = include_str!("../../../CHANGELOG.md");
        for (name, key) in old_keys.lines().filter_map(|line| line.split_once(" = ")) {
            let is_bound = |line: &str| !line.starts_with('#') && line.contains(key);
            let is_gone = |row: &str| {
                row.split_once("| Gone").is_some_and(|(was, _)| was.contains(&format!("`{name}`")))
            };
            assert!(new_keys.lines().any(is_bound) || changelog.lines().any(is_gone), "{name}");
        }
    }
}
