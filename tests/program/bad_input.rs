//! Each mistake gets one line and the right exit status, and nothing is lost.

use crate::sandbox::Sandbox;

#[test]
fn impossible_options_are_wrong_usage() {
    let sandbox = Sandbox::new();
    for (args, cause) in [
        ("play --size 0x5 --mines 1", "1x1 to 1000x1000"),
        ("play --size 1001x5 --mines 1", "1x1 to 1000x1000"),
        ("play --size big --mines 1", "WIDTHxHEIGHT"),
        ("play --size 3x3 --mines 9", "0 to 8 mines"),
        ("play --size 3x3 --mines -1", "--mines"),
        ("play --size 3x3", "--mines"),
        ("play --level expert --board board.txt", "cannot be used with"),
        ("play --flood 6", "8 or 4"),
        ("generate --start 10 1", "off the board"),
        ("shwo", "show"),
    ] {
        sandbox.run(args).fails(2, cause);
    }
}

#[test]
fn bad_files_are_named_and_good_ones_still_read() {
    let sandbox = Sandbox::new();
    sandbox.play("good.mtape", "1 1\nf 1 3\n1 5\n");
    let good = sandbox.read("good.mtape");
    let altered = |at: usize, byte: u8| [&good[..at], &[byte], &good[at + 1..]].concat();
    sandbox.write("empty.mtape", "");
    sandbox.write("foreign.mtape", "GIF89a, or something");
    sandbox.write("damaged.mtape", altered(20, !good[20]));
    sandbox.write("newer.mtape", altered(8, 9));
    for (file, cause) in [
        ("missing.mtape", if cfg!(unix) { "No such file" } else { "" }),
        ("empty.mtape", "the file is empty"),
        ("foreign.mtape", "not a minetape replay"),
        ("damaged.mtape", "mtape, byte 10: a record is damaged"),
        ("newer.mtape", "format version 9"),
    ] {
        for command in ["show", "watch", "resume", "info --json good.mtape"] {
            let ran = sandbox.run(&format!("{command} {file}"));
            ran.fails(1, &format!("{file}: {cause}"));
            assert_eq!(ran.out.lines().count(), usize::from(command.starts_with("info")));
        }
    }
}

#[test]
fn a_torn_game_opens_with_a_warning_and_resumes_after_a_copy_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.play("copy.mtape", "1 1\n1 5\n2 3\n");
    let file = sandbox.games().remove(0);
    let whole = sandbox.read(&file);
    let torn = &whole[..whole.len() - 3];
    sandbox.write(&file, torn);
    assert!(sandbox.run(&format!("show {file}")).err.contains("incomplete"));
    assert!(sandbox.feed("resume --text", "2 3\n").ok().contains("You won"));
    assert_eq!(sandbox.read(&sandbox.files("home/torn")[0]), torn);
    assert_eq!(sandbox.only_game()["moves"], 3);
}

#[test]
fn save_replaces_a_file_only_when_forced() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.mtape", "precious");
    sandbox.feed("play --text --save mine.mtape", "1 1\n").fails(1, "--force");
    sandbox.feed("play --text --save nowhere/mine.mtape", "1 1\n").fails(1, "no such folder");
    assert_eq!(sandbox.read("mine.mtape"), b"precious");
    sandbox.feed("play --text --save mine.mtape --force", "1 1\n").ok();
    assert_eq!(sandbox.info("mine.mtape")["moves"], 1);
}

#[test]
fn without_a_terminal_the_error_points_to_what_works() {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "1 1\n");
    sandbox.run("").fails(1, "play --text");
    sandbox.run("watch").fails(1, "show");
}

#[test]
fn a_mistake_in_the_settings_names_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", "player = 'Ada'\nlevel = 'hard'\n");
    sandbox.run("play --text").fails(1, "config.toml: line 2: unknown variant `hard`");
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("generate --count 100000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(unix)]
#[test]
fn no_escape_code_of_a_user_reaches_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("home/config.toml", r#"player = "A\u001b[2Jda""#);
    let name = "\x1b[31m\u{9b}red.mtape";
    let outputs = [
        sandbox.feed(&format!("play --text --save {name}"), "1 1\n\x1b[2J\n"),
        sandbox.run(&format!("info {name} missing{name}")),
        sandbox.run(&format!("info --json {name}")),
        sandbox.run(&format!("play --level {name}")),
    ];
    for ran in outputs {
        assert!(!(ran.out + &ran.err).contains(['\x1b', '\u{9b}']));
    }
}
