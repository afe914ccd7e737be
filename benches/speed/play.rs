//! Playing and watching.

use std::cell::LazyCell;
use std::sync::Once;

use criterion::{BatchSize, Criterion};
use crossterm::event::KeyCode;
use minetape::harness::Interface;
use minetape::{Action, Cell, FirstDig, Layout, Replay, Size};

use crate::memory::{peak_mb, remark};

pub(crate) fn run(criterion: &mut Criterion) {
    keys(criterion);
    #[cfg(unix)]
    first_frame(
        criterion,
        "play/first frame",
        &LazyCell::new(|| tempfile::tempdir().unwrap()),
        None,
    );
    large_boards(criterion);
}

fn keys(criterion: &mut Criterion) {
    let home = tempfile::tempdir().unwrap();
    let begun = || {
        let mut interface = Interface::playing(home.path(), 3);
        interface.press(KeyCode::Char(' '));
        interface
    };
    let once = Once::new();
    criterion.bench_function("play/cursor step to frame", |bencher| {
        let mut interface = begun();
        remark(&once, || {
            let walk = "hhhhhhhjjjllllllllllllllkkkkkkhhhhhhhhhh".chars();
            format!(
                "at most {} bytes a step",
                walk.map(|key| interface.press(KeyCode::Char(key))).max().unwrap()
            )
        });
        let mut keys = [KeyCode::Left, KeyCode::Right].into_iter().cycle();
        bencher.iter(|| interface.press(keys.next().unwrap()));
    });
    criterion.bench_function("play/flag to saved frame", |bencher| {
        let mut interface = begun();
        interface.press(KeyCode::PageUp);
        bencher.iter(|| interface.press(KeyCode::Char('f')));
    });
    criterion.bench_function("play/first dig to saved frame", |bencher| {
        let fresh = || {
            let home = tempfile::tempdir().unwrap();
            (Interface::playing(home.path(), 3), home)
        };
        bencher.iter_batched_ref(
            fresh,
            |(interface, _)| interface.press(KeyCode::Char(' ')),
            BatchSize::PerIteration,
        );
    });
}

/// From starting the real program to the key bar, which ends its first frame. With `then`,
/// it goes on to press some keys and wait for some text.
#[cfg(unix)]
pub(crate) fn first_frame(
    criterion: &mut Criterion,
    name: &str,
    home: &LazyCell<tempfile::TempDir, impl FnOnce() -> tempfile::TempDir>,
    then: Option<(&str, &str)>,
) {
    use std::io::{Read, Write};
    use std::num::NonZeroU16;
    use std::time::Instant;

    let once = Once::new();
    let start_once = || {
        let (mut pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(pty_process::Size::new(24, 80)).unwrap();
        // A shell starts it on cue, as forking this large process would cost more than the start.
        let mut child = pty_process::blocking::Command::new("sh")
            .args(["-c", r#"echo ready; read cue; exec "$0""#, env!("CARGO_BIN_EXE_minetape")])
            .env("MINETAPE_HOME", home.path())
            .env("TERM", "xterm")
            .spawn(pts)
            .unwrap();
        let [rows, columns] = [24, 80].map(|side| NonZeroU16::new(side).unwrap());
        let (mut terminal, mut buffer) = (vt100::Parser::new(rows, columns, 0), [0; 8192]);
        let mut press_and_await = |(keys, text): (&str, &str)| {
            pty.write_all(keys.as_bytes()).unwrap();
            while !terminal.screen().contents().contains(text) {
                let len = pty.read(&mut buffer).unwrap();
                terminal.process(&buffer[..len]);
            }
        };
        press_and_await(("", "ready"));
        let start = Instant::now();
        [("\n", "quit")].into_iter().chain(then).for_each(press_and_await);
        let taken = start.elapsed();
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            remark(&once, || format!("at most {} resident", peak.trim()));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        taken
    };
    criterion.bench_function(name, |bencher| {
        LazyCell::force(home);
        bencher.iter_custom(|times| (0..times).map(|_| start_once()).sum());
    });
}

/// 100,000 moves that open nearly all of a 1000x1000 board.
fn long_replay(size: Size) -> Replay {
    let layout = Layout::deal(size, 100_000, Cell::new(0, 0), FirstDig::Opening, 1).unwrap();
    let mines: std::collections::HashSet<Cell> = layout.mines().collect();
    let mut replay = Replay::new(layout);
    let mut moves = 0;
    for cell in (0..1_000_000_u64)
        .map(|n| n * 7919 % 1_000_000)
        .map(|n| Cell::new((n / 1000) as u16, (n % 1000) as u16))
    {
        let action = if mines.contains(&cell) { Action::Flag } else { Action::Dig };
        moves += u32::from(moves < 100_000 && replay.play(moves * 100, action, cell).unwrap());
    }
    assert_eq!(moves, 100_000);
    replay
}

fn large_boards(criterion: &mut Criterion) {
    let size = Size::new(1000, 1000).unwrap();
    criterion.bench_function("play/flood 1000x1000", |bencher| {
        let empty = || Replay::new(Layout::new(size, []).unwrap());
        bencher.iter_batched_ref(
            empty,
            |game| game.play(0, Action::Dig, Cell::new(500, 500)),
            BatchSize::PerIteration,
        );
    });
    let home = tempfile::tempdir().unwrap();
    let mut player = None;
    let once = Once::new();
    criterion.bench_function("play/longest seek to frame", |bencher| {
        let (interface, megabytes) = player
            .get_or_insert_with(|| peak_mb(|| Interface::watching(home.path(), long_replay(size))));
        remark(&once, || format!("{megabytes:.0} MB for 100,000 moves on 1000x1000"));
        let mut keys = [KeyCode::End, KeyCode::Home].into_iter().cycle();
        bencher.iter(|| interface.press(keys.next().unwrap()));
    });
}
