//! Writing a game to be looked at.

use criterion::Criterion;
use minetape::harness::{bot_game, bot_game_on, export};

pub(crate) fn run(criterion: &mut Criterion) {
    for (board, game) in [("expert", bot_game(5)), ("100x100", bot_game_on(100, 1500, 1))] {
        for format in ["gif", "png", "html"] {
            criterion.bench_function(&format!("export/{format}/{board}"), |bencher| {
                bencher.iter(|| export(&game, &format!("game.{format}")).unwrap())
            });
        }
    }
}
