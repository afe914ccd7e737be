//! The coach's answer beside a large library, whose index is there.

use std::cell::LazyCell;
use std::fs;
use std::path::Path;

use criterion::{BatchSize, Criterion};
use minetape::harness::{Guesswork, coach, own_game};

/// Enough to hold the 200 wins that the coach reads. Each is a game of its own; the rest of the library repeats others.
const LATEST: u64 = 600;
const REPEATED: u64 = 100;

pub(crate) fn run(criterion: &mut Criterion) {
    let games = LazyCell::new(|| {
        Vec::from_iter((0..LATEST + REPEATED).map(|age| own_game(age).to_bytes().unwrap()))
    });
    for size in [10_000, 100_000] {
        let home = LazyCell::new(|| {
            let home = tempfile::tempdir().unwrap();
            fs::create_dir(home.path().join("replays")).unwrap();
            for number in 0..size {
                let age = if number < LATEST { number } else { LATEST + number % REPEATED };
                let path = home.path().join(format!("replays/{number}.mtape"));
                fs::write(path, &games[age as usize]).unwrap();
            }
            assert_eq!(coach(home.path(), Guesswork::Simulated), 100);
            home
        });
        let cases: [(_, _, &[&str]); 3] = [
            ("first answer", Guesswork::Luck, &["coach.cache"]),
            ("weighing its guesses", Guesswork::Simulated, &["guesses.cache"]),
            ("cached", Guesswork::Simulated, &[]),
        ];
        for (name, guesswork, missing) in cases {
            criterion.bench_function(&format!("coach/{size} games, {name}"), |bencher| {
                let ask = |()| coach(home.path(), guesswork);
                bencher.iter_batched(|| remove(home.path(), missing), ask, BatchSize::PerIteration);
            });
        }
    }
}

fn remove(home: &Path, caches: &[&str]) {
    for cache in caches {
        fs::remove_file(home.join(cache)).unwrap();
    }
}
