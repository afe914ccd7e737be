//! What ships with the program: sample replays, completions and the manual page.

use crate::sandbox::Sandbox;

/// These files are format version 1 for good. If this fails, mend the reader, never the files.
#[test]
fn the_golden_files_open_as_they_always_have() {
    let sandbox = Sandbox::new();
    for name in ["beginner-won", "expert-lost", "bot-expert-won"] {
        sandbox.write(
            name,
            std::fs::read(format!("{}/replays/{name}.mtape", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        );
        let events = sandbox.run(&format!("convert {name} - --to json")).json().remove(0)["events"]
            .to_string();
        // What follows the tags is worked out from them, and is no fact of the file.
        let info = sandbox.run(&format!("info {name}")).ok();
        let facts = info.split("  ranked").next().unwrap().to_owned()
            + &sandbox.run(&format!("show {name}")).ok();
        insta::assert_snapshot!(
            name,
            format!("{facts}events {:08x}", crc32fast::hash(events.as_bytes()))
        );
    }
}

#[test]
fn an_empty_library_has_a_sample_to_watch() {
    assert!(
        Sandbox::new().feed("watch --text", "\n").ok().contains("dig on row 4, column 4 opened")
    );
}

#[test]
fn completions_and_the_manual_know_every_command_and_flag() {
    let sandbox = Sandbox::new();
    for command in ["completions bash", "completions zsh", "completions fish", "man"] {
        let text = sandbox.run(command).ok().replace("\\-", "-");
        assert!(
            ["no-guess", "review", "drill", "csv"].iter().all(|word| text.contains(word)),
            "{command}"
        );
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_files_where_a_command_takes_them() {
    let sandbox = Sandbox::new();
    sandbox.write("script", sandbox.run("completions bash").ok());
    sandbox.write("games/my game.avf", "");
    // The last word is the one being completed, and may be empty.
    let offers = |line: &str| {
        let press_tab = r#"source ../script
            COMP_WORDS=(minetape "$@"); COMP_CWORD=$#
            function=$(complete -p minetape | sed 's/.*-F \([^ ]*\).*/\1/')
            $function minetape "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
            printf '%s;' "${COMPREPLY[@]}""#;
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", press_tab, "bash"])
            .args(line.split(' '))
            .current_dir(sandbox.path("games"));
        String::from_utf8(bash.output().unwrap().stdout).unwrap()
    };
    for line in ["watch ", "show m", "info --json ", "convert a ", "dig 1 1 ", "play --board m"] {
        assert_eq!(offers(line), "my game.avf;", "{line}");
    }
    assert_eq!(offers("show --st"), "--step;");
    assert_eq!(offers("show --format a"), "avf;");
    assert_eq!(offers("wat"), "watch;");
    assert!(offers("list ").contains("--csv;"));
}
