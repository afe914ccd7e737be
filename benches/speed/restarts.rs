//! An evening of false starts: what each costs, and what they leave behind.

use std::cell::LazyCell;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use criterion::Criterion;
use crossterm::event::KeyCode;
use minetape::harness::{Interface, scan_library};

const RESTARTS: usize = 10_000;

/// Scatters five to eight clicks over the Expert board, and asks for a new game.
fn restart(interface: &mut Interface, number: usize) {
    for click in 0..5 + number % 4 {
        let place = (number * 31 + click * 197) % 480;
        interface.click(10 + 2 * (place % 30) as u16, 2 + (place / 30) as u16);
        interface.skip(Duration::from_millis(130));
    }
    interface.press(KeyCode::Char('n'));
}

/// Plays the restarts, and prints the median time of each tenth of them.
fn play_an_evening(home: &Path) {
    let mut interface = Interface::playing(home, 0);
    let timed = |number| {
        let start = Instant::now();
        restart(&mut interface, number);
        start.elapsed()
    };
    let mut times = Vec::from_iter((0..RESTARTS).map(timed));
    let median = |tenth: &mut [Duration]| *tenth.select_nth_unstable(tenth.len() / 2).1;
    let medians = Vec::from_iter(times.chunks_mut(RESTARTS / 10).map(median));
    println!("\n    one restart with its clicks, by tenths of the evening: {medians:.1?}");
    assert_eq!(fs::read_dir(home.join("replays")).unwrap().count(), RESTARTS);
}

pub(crate) fn run(criterion: &mut Criterion) {
    let home = LazyCell::new(|| {
        let home = tempfile::tempdir().unwrap();
        play_an_evening(home.path());
        home
    });
    criterion.bench_function(&format!("restarts/the list after {RESTARTS}"), |bencher| {
        let home = home.path();
        bencher.iter(|| scan_library(home));
    });
    #[cfg(unix)]
    crate::play::first_frame(
        criterion,
        &format!("restarts/first frame after {RESTARTS}"),
        &home,
        None,
    );
}
