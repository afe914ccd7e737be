//! Explaining a cell, and reporting on a game.

use std::sync::Once;
use std::time::Instant;

use criterion::Criterion;
use minetape::harness::{bot_game, explain, slides_of_each_move};
use minetape::{Action, Cell, Replay, View};

use crate::memory::remark;

/// The bot's digs that took more than one number, each with the board before it.
fn harder_digs() -> Vec<(View, Cell)> {
    let mut digs = Vec::new();
    for game in (0..60).map(bot_game) {
        let mut timeline = game.timeline();
        for row in game.report().unwrap().moves().filter(|row| row.action == Action::Dig) {
            if row.pattern.is_some_and(|pattern| pattern.name() != "satisfied") {
                timeline.seek(row.step - 1);
                digs.push((timeline.view().clone(), row.cell));
            }
        }
    }
    digs
}

fn archive(criterion: &mut Criterion) {
    let Some(folder) = crate::shared("archive") else { return };
    let once = Once::new();
    criterion.bench_function("review/explain every move of a real game", |bencher| {
        let files = std::fs::read_dir(&folder).unwrap();
        let games = Vec::from_iter(files.filter_map(|file| Replay::load(file.ok()?.path()).ok()));
        remark(&once, || {
            let slides = Vec::from_iter(games.iter().flat_map(slides_of_each_move));
            let mean = slides.iter().sum::<usize>() as f64 / slides.len() as f64;
            let (most, moves) = (slides.iter().max().unwrap(), slides.len());
            format!("{moves} moves: {mean:.2} slides at the mean, and {most} at most")
        });
        let mut games = games.iter().cycle();
        bencher.iter(|| games.next().map(slides_of_each_move));
    });
}

pub(crate) fn run(criterion: &mut Criterion) {
    archive(criterion);
    criterion.bench_function("review/an Expert report with par", |bencher| {
        let games: Vec<_> = (0..20).map(bot_game).collect();
        let mut games = games.iter().cycle();
        bencher.iter(|| games.next().map(minetape::harness::report_with_par));
    });
    let (once, digs) = (Once::new(), std::cell::LazyCell::new(harder_digs));
    criterion.bench_function("review/explain a cell", |bencher| {
        remark(&once, || {
            let time = |(view, cell): &(View, Cell)| {
                let start = Instant::now();
                explain(view, 99, *cell);
                start.elapsed()
            };
            let mut times: Vec<_> = digs.iter().map(time).collect();
            times.sort();
            format!(
                "{} digs: median {:.2?}, at worst {:.2?}",
                times.len(),
                times[times.len() / 2],
                times[times.len() - 1]
            )
        });
        let mut digs = digs.iter().cycle();
        bencher.iter(|| digs.next().map(|(view, cell)| explain(view, 99, *cell)));
    });
}
