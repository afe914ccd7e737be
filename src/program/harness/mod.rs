//! Entry points for this repository's benchmarks and fuzz targets. Not part of the stable API.

mod fuzzing;

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

pub use self::fuzzing::*;
use crate::analysis::Referee;
use crate::board::{Level, Shape, Size};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::game::{Guesses, Rules};
use crate::program::export::Export;
use crate::program::library::{
    self, CoachScope, Coaching, Home, OwnNames, Selection, SimulationLimit,
};
use crate::program::play::{GameSource, GuardedGame, Now, Session};
use crate::program::render::{Extent, ThemeName};
use crate::program::settings::Settings;
use crate::program::tui::{
    App, Env, FirstScreen, Jobs, Painter, PictureFormat, PixelScreen, Protocol, SixelLimits, Theme,
};
use crate::replay::Plan;
use crate::{Cell, Layout, Replay};

/// One of the bot's Expert games.
pub fn bot_game(seed: u64) -> Replay {
    crate::analysis::play_bot(&expert(seed)).expect("an ordinary board can be played")
}

/// Why a covered cell is what it is, a line for each step.
pub fn explain(view: &crate::View, mines: usize, cell: Cell) -> Vec<String> {
    let checked = crate::board::Position::checked(view.clone(), mines);
    let advice = checked.and_then(|(position, _)| {
        let budget = Budget::unlimited();
        crate::analysis::Advice::on_cell(&position, cell, &budget)?.explained(&position, &budget)
    });
    advice.map(|advice| advice.lines()).unwrap_or_default()
}

/// How many slides explain each move of a game but its first.
pub fn slides_of_each_move(game: &Replay) -> Vec<usize> {
    use crate::analysis::{PlayedMove, Question, WrongFlag};
    let wrong_flags = WrongFlag::under_last_move(game);
    let mut timeline = game.timeline();
    let slides = |step: usize| {
        let played = PlayedMove::of(step, timeline.moves(), &wrong_flags)?;
        timeline.seek(step - 1);
        let budget = Budget::unlimited();
        let slides = crate::analysis::explain(Question::Move(played), timeline.position(), &budget);
        Some(slides.expect("an ordinary move can be explained").len())
    };
    (2..=game.game().moves()).filter_map(slides).collect()
}

/// The guesses as the analysis board first shows them.
pub fn first_ranking(position: &crate::Position) -> Vec<crate::Guess> {
    let ranking = crate::analysis::GuessRanking::start(position);
    ranking.expect("an ordinary position can be ranked").guesses
}

/// One of the bot's games on a square board.
pub fn bot_game_on(side: usize, mines: usize, seed: u64) -> Replay {
    let shape = Size::new(side, side).and_then(|size| Shape::new(size, mines));
    let game =
        shape.and_then(|shape| crate::analysis::play_bot(&Plan::new(Rules::standard(shape), seed)));
    game.expect("an ordinary board can be played")
}

/// A fair Expert game, just before a guess that will be forgiven.
#[derive(Clone)]
pub struct ForgivenGuess {
    game: Replay,
    guess: Cell,
}

impl ForgivenGuess {
    /// One for each guess that the bot lost an ordinary game on, with these seeds.
    pub fn all(seeds: std::ops::Range<u64>) -> Vec<Self> {
        let before_the_loss = |lost: Replay| {
            let mut header = lost.header.clone();
            header.rules.kind.guesses = Guesses::Fair;
            let game = lost.start_through(lost.game().moves() - 1, header).ok()?;
            Some(Self { game, guess: lost.game().cursor()? })
        };
        let lost = seeds.map(bot_game).filter(|game| game.outcome() == crate::Outcome::Lost);
        lost.filter_map(before_the_loss).collect()
    }

    /// Solves the board from scratch, judges the guess, moves the mines and digs.
    pub fn make(&mut self) {
        let time_ms = self.game.time_ms();
        let dug =
            Referee::new(0).play(&mut self.game, time_ms, crate::Action::Dig, Some(self.guess));
        assert!(dug.is_ok() && self.game.last_move_was_forgiven());
    }
}

/// The game in the format that `name` ends in.
pub fn export(replay: &Replay, name: &str) -> Option<Vec<u8>> {
    Export::of_extension(Path::new(name)).and_then(|export| export.encode(replay)).ok()
}

/// The report with its poor guesses, as `minetape review` makes it.
pub fn simulated_report(replay: &Replay) -> crate::Report {
    replay.simulated_report(NEVER).expect("an ordinary game can be reviewed")
}

/// What the report on a game needs: its moments, and par.
pub fn report_with_par(replay: &Replay) -> usize {
    let par = replay.layout().and_then(|layout| crate::analysis::Par::of(layout, NEVER).ok());
    replay.report().map_or(0, |report| report.moments().len()) + par.map_or(0, |par| par.clicks)
}

/// Scans the library under `home`. Returns when its first screen, and when all of it, was ready.
pub fn scan_library(home: &Path) -> (Duration, Duration) {
    let (start, mut first) = (Instant::now(), None);
    let entries =
        library::scan_in_stages(&Home::at(home), NEVER, |_| first = Some(start.elapsed()));
    assert!(entries.is_ok());
    (first.unwrap_or(start.elapsed()), start.elapsed())
}

/// One of the bot's Expert games, as if a person had played it here, `age` hours before 2026.
pub fn own_game(age: u64) -> Replay {
    as_own(bot_game(age), age)
}

fn as_own(mut game: Replay, age: u64) -> Replay {
    const NEW_YEAR: i64 = 1_767_225_600;
    game.header.origin = Default::default();
    game.header.player = None;
    game.header.id = Some(age);
    let started = chrono::DateTime::from_timestamp(NEW_YEAR - 3600 * age as i64, 0);
    game.header.started = started.map(|at| at.fixed_offset());
    game
}

/// How the coach treats forced guesses that lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guesswork {
    /// All are bad luck, as in the first answer that Records shows.
    Luck,
    /// Guesses are simulated within one budget to find the poor ones, as by `minetape coach`.
    Simulated,
}

/// Scans the library under `home` and asks the coach. Returns how many wins it went by.
pub fn coach(home: &Path, guesswork: Guesswork) -> usize {
    let (home, me) = (Home::at(home), OwnNames(Vec::new()));
    let entries = library::scan(&home, NEVER).expect("the library can be read");
    let level = CoachScope::usual_level(&entries, &me, None).expect("the library has games");
    let selection = Selection::whole(level);
    let brief = match guesswork {
        Guesswork::Luck => CoachScope::quick(selection),
        Guesswork::Simulated => {
            CoachScope { simulation: SimulationLimit::Budgeted, ..CoachScope::usual(selection) }
        }
    };
    let coaching = Coaching::ask(&home, &entries, &me, brief, &|_, _| (), NEVER);
    coaching.expect("nothing cancels it").wins
}

fn expert(seed: u64) -> Plan {
    Plan::new(Rules::standard(Level::Expert.shape()), seed)
}

/// How a terminal takes pictures.
#[derive(Clone, Copy, Debug)]
pub enum Pixels {
    /// The kitty protocol.
    Kitty,
    /// Sixel, with 256 colours.
    Sixel,
}

/// The interface at 80x24, painting into nothing.
pub struct Interface {
    app: App,
    painter: Painter<io::Sink>,
    launch: Instant,
    /// How far its clock is ahead of the real one.
    skipped: Duration,
}

impl Interface {
    /// A new Expert game that is saved under `home`.
    pub fn playing(home: &Path, seed: u64) -> Self {
        Self::new(home, FirstScreen::Play(Session::new(&Home::at(home), expert(seed), None)))
    }

    /// Opens `replay` on the replay screen.
    pub fn watching(home: &Path, replay: Replay) -> Self {
        Self::new(home, FirstScreen::Replay(GuardedGame::new(replay, GameSource::Nowhere), None))
    }

    fn new(home: &Path, first_screen: FirstScreen) -> Self {
        let launch = Instant::now();
        let theme = Theme::new(ThemeName::Dark);
        let env =
            Env::new(Home::at(home), Settings::default(), theme, Now::since(launch), Jobs::AtOnce);
        let (app, painter) = (App::new(env, first_screen), Painter::new(io::sink()));
        let mut interface = Self { app, painter, launch, skipped: Duration::ZERO };
        interface.app.resize(80, 24);
        interface.app.read_library();
        interface.press(KeyCode::Null);
        interface
    }

    /// Moves to a terminal of 160x45 characters, each of 10x20 pixels, that shows pictures.
    pub fn in_pixels(mut self, pixels: Pixels) -> Self {
        let character = Extent { width: 10, height: 20 };
        let protocol = match pixels {
            Pixels::Kitty => Protocol::Kitty,
            Pixels::Sixel => Protocol::Sixel(SixelLimits::default()),
        };
        self.painter = Painter::new(io::sink());
        self.painter.set_format(Some(PictureFormat { protocol, character }));
        self.app.set_pixels(Some(PixelScreen { character, mouse_reports_pixels: true }));
        self.app.resize(160, 45);
        self
    }

    /// Handles a key and paints the frame. Returns the number of bytes that a terminal would get.
    pub fn press(&mut self, key: KeyCode) -> usize {
        self.app.handle(&Event::Key(key.into()), self.now());
        self.skip(Duration::ZERO)
    }

    /// Clicks on a character of the window, and paints the frames of the press and the release.
    pub fn click(&mut self, column: u16, row: u16) {
        for kind in [MouseEventKind::Down(MouseButton::Left), MouseEventKind::Up(MouseButton::Left)]
        {
            let mouse = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
            self.app.handle(&Event::Mouse(mouse), self.now());
            self.skip(Duration::ZERO);
        }
    }

    /// Paints the frame that is due after `time`. Returns its bytes.
    pub fn skip(&mut self, time: Duration) -> usize {
        self.skipped += time;
        self.app.tick(self.now());
        self.painter.paint(self.app.draw()).unwrap_or(0)
    }

    /// Whether the screen will change with no input.
    pub fn is_moving(&mut self) -> bool {
        self.app.tick(self.now()).is_some()
    }

    fn now(&self) -> Now {
        let now = Now::since(self.launch);
        Now { steady: now.steady + self.skipped, ..now }
    }
}

/// The fewest clicks that clear `layout`, and whether that is exact.
pub fn par(layout: &Layout) -> (usize, bool) {
    let par = crate::analysis::Par::of(layout, NEVER).expect("nothing cancels it");
    (par.clicks, par.exact)
}

/// A no-guess board of the difficulty that has this name.
pub fn graded_board(size: Size, mines: usize, start: Cell, difficulty: &str, seed: u64) -> Layout {
    let mut rules = Rules::standard(Shape { size, mines });
    rules.kind.no_guess = true;
    rules.kind = rules.kind.with_rule("difficulty", difficulty).expect("it is a difficulty");
    Layout::clone(&Plan::new(rules, seed).lay(start).expect("the grade can be reached"))
}
