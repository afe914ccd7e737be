//! Nothing that another program, or another copy of this one, does to the files loses a game.

use std::fs;
use std::time::Duration;

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

/// A game with one dig and one flag, which is also recorded to `copy.mtape`.
fn running(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::start(sandbox, "play --board board.txt --save copy.mtape");
    terminal.send("ll kf");
    terminal.wait_for_counter(1);
    terminal
}

#[test]
fn an_older_version_copied_over_a_running_game_is_brought_up_to_date() {
    let sandbox = Sandbox::new();
    let mut terminal = running(&sandbox);
    let (file, older) = (sandbox.games().remove(0), sandbox.read("copy.mtape"));
    terminal.send("jjf");
    terminal.wait_for_counter(0);
    sandbox.write(&file, &older);
    sandbox.write("copy.mtape", &older);
    terminal.send("f");
    terminal.quit();
    assert_eq!([&sandbox.only_game()["moves"], &sandbox.info("copy.mtape")["moves"]], [4, 4]);
}

#[test]
fn anything_else_that_takes_a_running_games_place_stays_and_the_game_goes_beside_it() {
    let sandbox = Sandbox::new();
    let mut terminal = running(&sandbox);
    let same_length = vec![b'x'; sandbox.read("copy.mtape").len()];
    sandbox.write("copy.mtape", &same_length);
    terminal.quit();
    assert!(terminal.shows("copy-2.mtape"));
    assert_eq!(sandbox.info("copy-2.mtape")["moves"], 2);
    assert_eq!(sandbox.read("copy.mtape"), same_length);
}

#[test]
fn an_input_is_never_written_over_and_a_replaced_library_game_goes_to_the_trash() {
    let sandbox = Sandbox::new();
    sandbox.play("game.mtape", "1 1\n1 3\n");
    let (file, before) = (sandbox.games().remove(0), sandbox.read("game.mtape"));
    sandbox.run("convert game.mtape ./game.mtape --to gif --force").fails(1, "being read");
    sandbox
        .feed("play --text --board game.mtape --save game.mtape --force", "1 1\n")
        .fails(1, "being read");
    assert_eq!(sandbox.read("game.mtape"), before);

    sandbox.feed(&format!("play --text --save {file} --force"), "1 1\n").ok();
    let replaced = sandbox.read(&file);
    sandbox.run(&format!("convert game.mtape {file} --to gif --force")).ok();
    let trash: Vec<_> = sandbox.files("home/trash").iter().map(|file| sandbox.read(file)).collect();
    assert!(trash.len() == 2 && trash.contains(&before) && trash.contains(&replaced));
}

#[test]
fn records_from_a_later_release_survive_import_and_conversion() {
    let (there, here) = (Sandbox::new(), Sandbox::new());
    there.play("game.mtape", "1 1\n");
    let mut record = vec![0xee, 2, 0];
    record.extend(&crc32fast::hash(&record).to_le_bytes()[..2]);
    record.extend(b"hi");
    record.extend(crc32fast::hash(&record).to_le_bytes());
    here.write("later.mtape", [there.read("game.mtape"), record.clone()].concat());
    here.run("import later.mtape").ok();
    here.run("convert later.mtape copy.mtape").ok();
    assert!(
        here.read(&here.games()[0]).ends_with(&record)
            && here.read("copy.mtape").ends_with(&record)
    );
}

#[test]
fn imports_at_once_store_each_game_once() {
    let sandbox = Sandbox::new();
    sandbox.run("bot --level beginner --games 60 --save games").ok();
    std::thread::scope(|scope| {
        (0..3).for_each(|_| _ = scope.spawn(|| sandbox.run("import games").ok()))
    });
    assert_eq!(sandbox.games().len(), 60);
}

#[test]
fn the_game_that_was_left_last_is_the_one_resumed() {
    let sandbox = Sandbox::new();
    let mut first = running(&sandbox);
    sandbox.feed("play --text --level expert", "8 8\n").ok();
    first.quit();
    assert!(sandbox.run("resume --text").ok().starts_with("5x3 board"));
}

#[test]
fn a_damaged_last_game_does_not_stop_resume() {
    let sandbox = Sandbox::new();
    sandbox.play("first.mtape", "1 1\n");
    sandbox.feed("play --text --level expert", "8 8\n").ok();
    sandbox.write(sandbox.games().iter().find(|file| file.contains("expert")).unwrap(), "junk");
    let ran = sandbox.run("resume --text");
    assert!(ran.err.contains("not a minetape replay") && ran.ok().starts_with("5x3 board"));
}

#[test]
fn the_list_sees_a_file_that_was_replaced_with_the_same_size_and_date() {
    let sandbox = Sandbox::new();
    let game = |player| format!(r#"{{"player": "{player}", "layout": ["*."], "events": []}}"#);
    let name = "home/replays/2026/old.json";
    sandbox.write(name, game("Ada"));
    let date = fs::metadata(sandbox.path(name)).unwrap().modified().unwrap();
    assert_eq!(sandbox.run("list --json").json()[0]["player"], "Ada");
    // File times move in ticks of a few milliseconds.
    std::thread::sleep(Duration::from_millis(20));
    sandbox.write(name, game("Bob"));
    fs::File::options().write(true).open(sandbox.path(name)).unwrap().set_modified(date).unwrap();
    assert_eq!(sandbox.run("list --json").json()[0]["player"], "Bob");
}

/// Imitates Windows and SMB, NFS, and macOS on a share.
#[test]
#[ignore = "needs MINETAPE_SHARED"]
fn reference_file_systems_neither_shut_readers_out_nor_lose_the_lock_nor_fail_an_export() {
    let shim = format!("{}/faults/fs_shim.c", std::env::var("MINETAPE_SHARED").unwrap());
    for system in ["mandatory", "nfs", "nosync"] {
        let sandbox = Sandbox::new();
        let script = format!(
            "cc -shared -fPIC -o shim.so {shim} -ldl && export LD_PRELOAD=$PWD/shim.so FS={system}
            mkfifo moves; minetape play --text --board board.txt --save game.mtape <moves >/dev/null &
            exec 3>moves; echo 1 1 >&3; until [ -s game.mtape ]; do sleep 0.05; done
            minetape info game.mtape >/dev/null && echo readable
            minetape convert game.mtape game.json && echo exported
            minetape convert game.json game.mtape --force; exec 3>&-; wait; echo over"
        );
        let mut terminal = Terminal::shell(&sandbox, &script, 80, 24);
        terminal.wait_for("over");
        assert!(
            terminal
                .shows("readable exported minetape: game.mtape: this game is being played over"),
            "{system}: {}",
            terminal.screen()
        );
    }
}
