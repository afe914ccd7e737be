//! Expert in pixels, on a terminal of 160x45 characters.

use std::sync::Once;
use std::time::Duration;

use criterion::{BatchSize, Criterion};
use crossterm::event::KeyCode;
use minetape::Outcome;
use minetape::harness::{Interface, Pixels, bot_game};

use crate::memory::remark;

const FRAME: Duration = Duration::from_micros(16_667);

pub(crate) fn run(criterion: &mut Criterion) {
    let home = tempfile::tempdir().unwrap();
    let won = || (0..).map(bot_game).find(|game| game.outcome() == Outcome::Won).unwrap();
    for (name, pixels) in [("kitty", Pixels::Kitty), ("sixel", Pixels::Sixel)] {
        let once = Once::new();
        criterion.bench_function(&format!("pixels/{name}/cursor step"), |bencher| {
            let mut interface = Interface::playing(home.path(), 3).in_pixels(pixels);
            interface.press(KeyCode::Char(' '));
            remark(&once, || {
                let walk = "hhhhhhhjjjllllllllllllllkkkkkkhhhhhhhhhh".chars();
                let most = walk.map(|key| interface.press(KeyCode::Char(key))).max().unwrap();
                format!("at most {most} bytes a step")
            });
            let mut keys = [KeyCode::Left, KeyCode::Right].into_iter().cycle();
            bencher.iter(|| interface.press(keys.next().unwrap()));
        });
        criterion.bench_function(&format!("pixels/{name}/full repaint"), |bencher| {
            let game = won();
            let cleared_board = || {
                let mut interface = Interface::watching(home.path(), game.clone());
                interface.press(KeyCode::End);
                interface.in_pixels(pixels)
            };
            let repaint = |interface: &mut Interface| interface.skip(Duration::ZERO);
            bencher.iter_batched_ref(cleared_board, repaint, BatchSize::PerIteration);
        });
        criterion.bench_function(&format!("pixels/{name}/frame of playback"), |bencher| {
            let mut interface = Interface::watching(home.path(), won()).in_pixels(pixels);
            bencher.iter(|| {
                if !interface.is_moving() {
                    interface.press(KeyCode::Char(' '));
                }
                interface.skip(FRAME)
            });
        });
    }
}
