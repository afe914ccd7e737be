//! Explaining a cell, and reporting on a game.

use std::sync::Once;
use std::time::Instant;

use criterion::Criterion;
use minetape::harness::{bot_game, explain};
use minetape::{Action, Cell, View};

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

pub(crate) fn run(criterion: &mut Criterion) {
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
