//! Opening large libraries, and starting a game beside one.

use std::cell::LazyCell;
use std::fs;
use std::sync::Once;

use criterion::Criterion;
use minetape::harness::{bot_game, scan_library};

use crate::memory::remark;

pub(crate) fn run(criterion: &mut Criterion) {
    let games = LazyCell::new(|| {
        // The list would hide a false start.
        let games = (0..).map(bot_game).filter(|game| game.timeline().moves().len() > 10);
        Vec::from_iter(games.take(100).map(|game| game.to_bytes().unwrap()))
    });
    for size in [10_000, 100_000] {
        let home = LazyCell::new(|| {
            let home = tempfile::tempdir().unwrap();
            fs::create_dir(home.path().join("replays")).unwrap();
            (0..size).for_each(|number| {
                fs::write(
                    home.path().join(format!("replays/{number}.mtape")),
                    &games[number % games.len()],
                )
                .unwrap()
            });
            home
        });
        let once = Once::new();
        criterion.bench_function(&format!("library/{size} games, indexed"), |bencher| {
            remark(&once, || {
                let (first, all) = scan_library(home.path());
                format!("and with no index: first screen in {first:.0?}, all read in {all:.0?}")
            });
            bencher.iter(|| scan_library(home.path()));
        });
        #[cfg(unix)]
        {
            crate::play::first_frame(
                criterion,
                &format!("library/{size} games, first frame of a game"),
                &home,
                None,
            );
            crate::play::first_frame(
                criterion,
                &format!("library/{size} games, from start to the library's screen"),
                &home,
                Some(("mjjj\r", &format!("{size} games"))),
            );
        }
    }
}
