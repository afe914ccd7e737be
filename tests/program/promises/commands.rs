//! The commands, flags and flag values that the manual and `--help` show.

use crate::sandbox::{Ran, Sandbox};

const DONE: i32 = 0;
const FAILED: i32 = 1;

/// Every command that can finish on a pipe, with each of its own flags.
const COMMAND_LINES: &[&str] = &[
    "--help",
    "-h",
    "--version",
    "-V",
    "help",
    "help play",
    "play --text",
    "play --text --save copy.mtape",
    "play --text --save game.mtape --force",
    "resume --text",
    "resume --text game.mtape",
    "watch --text",
    "watch --text game.mtape",
    "show game.mtape",
    "show game.mtape --step 1 --json",
    "show game.mtape --all",
    "info game.mtape",
    "info game.mtape game.mtape --json",
    "review game.mtape",
    "review game.mtape --json",
    "convert game.mtape copy.json",
    "convert game.mtape board.txt --to json --force",
    "import game.mtape home/replays",
    "list",
    "list --json",
    "list --csv",
    "list --since 2020-01-31 --player tester --starred",
    "stats",
    "stats --json",
    "dig 1 1 letters.txt",
    "solve view.txt --mines 1",
    "solve view.txt --mines 1 --json",
    "generate",
    "generate --start 1 1 --count 2 --json",
    "bot --level beginner",
    "bot --games 1 --save games --json",
    "coach",
    "coach --level beginner8 --last 20 --json",
    "solve view.txt --mines 1 --best",
    "solve view.txt --fragment",
    "solve view.txt",
    "play --text --assist obvious",
    "generate --level beginner --difficulty medium",
    "completions bash",
    "man",
];

/// These need a terminal, so on a pipe they get only as far as saying so.
const FULL_SCREEN: &[&str] = &[
    "",
    "play",
    "resume",
    "watch",
    "race game.mtape",
    "drill",
    "analyse",
    "analyze game.mtape --step 1",
];

const DEALERS: &[&str] = &["play --text", "generate", "bot --games 1"];
const BOARD_OPTIONS: &[&str] = &[
    "--level beginner",
    "--level intermediate",
    "--level expert",
    "--size 8x6 --mines 5",
    "--first-dig opening",
    "--first-dig safe",
    "--seed 18446744073709551615",
    "--no-guess",
    "--daily",
    "--daily --level beginner",
    "--board board.txt",
    "--board game.mtape --format mtape",
    "--flood 8",
    "--flood 4",
];

/// A command line, and the words that can end it.
const VALUES: &[(&str, &[&str])] = &[
    ("list --theme", &["dark", "light", "colour-blind", "mono"]),
    ("list --level", &["beginner", "intermediate", "expert"]),
    ("list --result", &["won", "lost", "unfinished"]),
    ("list --sort", &["date", "oldest", "level", "result", "time", "speed", "player"]),
    (
        "convert game.mtape copy --force --to",
        &["gif", "cast", "mtape", "rawvf", "evf", "json", "mbf"],
    ),
    ("dig 1 1 letters.txt --flood", &["8", "4"]),
    ("completions", &["bash", "elvish", "fish", "powershell", "zsh"]),
];

/// Commands that read a replay, which here is the file `game`.
const READERS: &[&str] = &[
    "play --text --board game",
    "generate --board game",
    "bot --games 1 --board game",
    "resume --text game",
    "watch --text game",
    "show game",
    "info game",
    "review game",
    "convert game - --to json",
    "import game",
];

/// A folder with the files that the lists name, and an unfinished game in the library.
fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "1 1\n");
    sandbox.write("letters.txt", "EEM\n");
    sandbox.write("view.txt", "01#\n");
    sandbox
}

#[track_caller]
fn assert_done(sandbox: &Sandbox, line: &str) {
    let Ran { status, err, .. } = sandbox.run(line);
    assert_eq!(status, DONE, "minetape {line}: {err}");
}

#[test]
fn every_command_line_works() {
    for line in COMMAND_LINES {
        assert_done(&with_files(), line);
    }
}

#[test]
fn every_command_takes_the_display_flags_and_help() {
    for line in COMMAND_LINES.iter().filter(|line| !line.starts_with("help")) {
        let sandbox = with_files();
        for flags in ["--help", "-h", "--theme mono --ascii"] {
            assert_done(&sandbox, &format!("{line} {flags}"));
        }
    }
}

#[test]
fn every_full_screen_command_is_understood() {
    let sandbox = with_files();
    for line in FULL_SCREEN {
        let Ran { err, .. } = sandbox.run(&format!("{line} --theme mono --ascii"));
        assert!(err.contains("terminal"), "minetape {line}: {err}");
    }
}

#[test]
fn every_command_that_deals_takes_every_board_option() {
    let sandbox = with_files();
    for dealer in DEALERS {
        for options in BOARD_OPTIONS {
            assert_done(&sandbox, &format!("{dealer} {options}"));
        }
    }
}

#[test]
fn every_value_of_a_flag_works() {
    let sandbox = with_files();
    for (line, values) in VALUES {
        for value in *values {
            assert_done(&sandbox, &format!("{line} {value}"));
        }
    }
}

#[test]
fn every_command_that_reads_a_replay_obeys_its_format_flag() {
    for reader in READERS {
        let sandbox = with_files();
        // Nothing but the flag says that a file without an extension is EVF.
        sandbox.run("convert game.mtape game --to evf").ok();
        assert_done(&sandbox, &format!("{reader} --format evf"));
        let Ran { status, err, .. } = sandbox.run(&format!("{reader} --format rmv"));
        assert!(status == FAILED && err.contains("RMV"), "minetape {reader} --format rmv: {err}");
    }
}

#[test]
fn every_format_that_is_written_is_read_under_its_name() {
    let sandbox = with_files();
    for format in ["mtape", "evf", "rawvf", "json", "mbf"] {
        sandbox.run(&format!("convert game.mtape game --force --to {format}")).ok();
        assert_done(&sandbox, &format!("generate --board game --format {format}"));
    }
}

#[test]
fn every_format_that_is_only_read_has_its_own_reader() {
    let sandbox = with_files();
    for (format, reader) in [("avf", "AVF"), ("rmv", "RMV"), ("mvf", "MVF")] {
        sandbox.run(&format!("info game.mtape --format {format}")).fails(FAILED, reader);
    }
}
