//! Entry points for this repository's benchmarks and fuzz targets. Not part of the stable API.

use std::io;
use std::path::Path;
use std::time::Instant;

use crossterm::event::{Event, KeyCode};

use crate::board::{FirstDig, Shape};
use crate::game::Rules;
use crate::library::{Home, Now, Session};
use crate::replay::Plan;
use crate::tui::{App, Env, Opening, Painter, Settings, ThemeName};
use crate::{Cell, Layout, Replay, Size};

/// An ordinary seeded board.
pub fn deal(size: Size, mines: usize, start: Cell, seed: u64) -> Layout {
    crate::board::deal(Shape { size, mines }, start, FirstDig::Opening, seed)
}

/// A no-guess board that starts in its centre.
pub fn deal_no_guess(size: Size, mines: usize, seed: u64) -> Option<Layout> {
    crate::solver::deal_no_guess(Shape { size, mines }, size.centre(), seed).ok()
}

/// One of the bot's Expert games.
pub fn bot_game(seed: u64) -> Replay {
    crate::analysis::play_bot(&expert(seed)).expect("an ordinary board can be played")
}

/// Judges every move, and returns the chance of surviving them.
pub fn review(replay: &Replay) -> Option<f64> {
    crate::analysis::Review::of(replay, &|| false).ok().map(|review| review.survival())
}

fn expert(seed: u64) -> Plan {
    Plan::new(Rules::standard(crate::board::Level::Expert.shape()), seed)
}

/// The interface at 80x24, painting into nothing.
pub struct Interface {
    app: App,
    painter: Painter<io::Sink>,
    launch: Instant,
}

impl Interface {
    /// A new Expert game that is saved under `home`.
    pub fn playing(home: &Path, seed: u64) -> Self {
        Self::new(home, Opening::Play(Session::new(&Home::at(home), expert(seed), None)))
    }

    /// The replay player.
    pub fn watching(home: &Path, replay: Replay) -> Self {
        Self::new(home, Opening::Watch(replay, None))
    }

    fn new(home: &Path, opening: Opening) -> Self {
        let launch = Instant::now();
        let settings = Settings::parse("ascii = false").unwrap_or_default();
        let env =
            Env::new(Home::at(home), settings, Now::since(launch), Some(ThemeName::Dark), false);
        let mut interface =
            Self { app: App::new(env, opening, None), painter: Painter::new(io::sink()), launch };
        interface.app.resize(80, 24);
        interface.press(KeyCode::Null);
        interface
    }

    /// Handles a key and paints the frame. Returns the number of bytes that a terminal would get.
    pub fn press(&mut self, key: KeyCode) -> usize {
        self.app.handle(&Event::Key(key.into()), Now::since(self.launch));
        self.app.tick(Now::since(self.launch));
        self.painter.paint(self.app.draw()).unwrap_or(0)
    }
}
