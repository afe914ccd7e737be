//! Trouble from outside: other writers, a lost folder, a full disk and oversized input.

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

#[test]
fn a_note_from_a_script_leaves_a_game_that_is_being_played_alone() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
    terminal.send("ll kf");
    terminal.wait_for_counter(1);
    sandbox.run(&format!("note {} words", sandbox.games()[0])).fails(1, "being played");
    terminal.send("jjf");
    terminal.wait_for_counter(0);
    assert_eq!(sandbox.only_game()["moves"], 3);
}

#[test]
fn a_folder_removed_in_mid_game_is_made_again() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
    terminal.send("ll kf");
    terminal.wait_for_counter(1);
    std::fs::remove_dir_all(sandbox.path("home")).unwrap();
    terminal.send("jjf");
    terminal.wait_for_counter(0);
    assert_eq!(sandbox.only_game()["moves"], 3);
}

/// A limit on file size fails a write half-way through, as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_the_file_catches_up_when_there_is_room() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "play --board board.txt");
    terminal.send("ll kf");
    terminal.wait_for_counter(1);
    let pid = Pid::from_raw(terminal.pid() as i32);
    let limit = |current| prlimit(pid, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    limit(Some(sandbox.read(&sandbox.games()[0]).len() as u64 + 5));
    terminal.send("jjf");
    terminal.wait_for("Not saved!");
    assert_eq!(sandbox.run(&format!("info {}", sandbox.games()[0])).err, "");
    limit(None);
    terminal.send("hh llll ");
    terminal.wait_for("Won in");
    terminal.wait_until(|terminal| !terminal.shows("Not saved!"));
    assert_eq!(sandbox.only_game()["moves"], 5);
}

#[test]
fn copies_started_together_each_get_a_file() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        (0..8).for_each(|_| {
            _ = scope.spawn(|| sandbox.feed("play --text --board board.txt", "1 1\n1 5\n").ok())
        })
    });
    assert_eq!(
        sandbox.games().iter().map(|file| sandbox.info(file)["moves"].clone()).collect::<Vec<_>>(),
        [2; 8]
    );
}

#[test]
fn input_past_the_limits_is_refused_with_the_limit() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("huge.avf")).unwrap().set_len((64 << 20) + 1).unwrap();
    sandbox.run("info huge.avf").fails(1, "limit of 64 MiB");
    let rows = format!("[{}[]]", "[],".repeat(1000));
    sandbox.feed("dig", format!(r#"{{"board": {rows}, "click": "#)).fails(1, "at most 1000x1000");
    sandbox.write("wide.rawvf", "Width: 1001\nHeight: 1\nMines: 0\nBoard:\n");
    sandbox.run("info wide.rawvf").fails(1, "1000x1000");
}
