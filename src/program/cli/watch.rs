//! `watch` and `analyse`: the commands that open a game or a position to look at.

use std::path::Path;

use super::args::{AnalyseArgs, DisplayOptions, WatchArgs};
use super::game_name::file_or_named_game;
use super::launch::{Launch, check_terminal};
use super::output::{Console, warn};
use super::{solve, typed};
use crate::board::{Sketch, View};
use crate::error::{Error, InFile, Result};
use crate::formats::text::PositionText;
use crate::formats::{self, Format, Watchable};
use crate::program::library::LastUsed;
use crate::program::play::{GameSource, GuardedGame, NextGame};
use crate::program::tui::{AnalysisScreen, FirstScreen};
use crate::solver::Odds;

/// Something to watch before the library has anything.
const SAMPLE: &[u8] = include_bytes!("../../../replays/bot-expert-won.mtape");

const MINES_OF_A_GAME: &str = "--mines is for a position, and this is a game";

pub(crate) fn watch(
    args: WatchArgs,
    display: &DisplayOptions,
    console: &mut Console,
) -> Result<()> {
    let launch = Launch::new()?;
    let path = match &args.file {
        Some(word) => Some(file_or_named_game(&launch.home, word)?),
        None => match LastUsed::game_file(&launch.home) {
            None => launch.newest(|_| true)?,
            last => last,
        },
    };
    let loaded = match &path {
        Some(path) => match formats::load_watchable(path, args.input.format)? {
            Watchable::Game(_) if args.mines.is_some() => {
                return Err(Error::argument(MINES_OF_A_GAME));
            }
            Watchable::Game(loaded) => *loaded,
            Watchable::Position(position) => {
                let given = GivenPosition::check(position, path, args.mines, args.step)?;
                if args.typed.style().is_some() {
                    warn(given.warning.as_ref());
                    return solve::write_table(&given.sketch, &given.odds, console);
                }
                return open_sketch(launch, given.sketch, given.warning, display, console);
            }
        },
        None => formats::parse(SAMPLE, Format::Mtape)?,
    };
    if let Err(error) = loaded.replay.check_step(args.step.unwrap_or(0)) {
        return Err(match &path {
            Some(path) => error.in_file(path),
            None => error,
        });
    }
    let game = GuardedGame::new(loaded.replay, path.map_or(GameSource::Nowhere, GameSource::File));
    if let Some(style) = args.typed.style() {
        warn(loaded.warning.as_ref());
        return typed::watch(&launch.reveal_game(&game)?, args.step.unwrap_or(0), style, console);
    }
    check_terminal("show FILE")?;
    launch.open(FirstScreen::Replay(game, args.step), loaded.warning, display, console)
}

pub(crate) fn analyse(
    args: AnalyseArgs,
    display: &DisplayOptions,
    console: &mut Console,
) -> Result<()> {
    let launch = Launch::new()?;
    let Some(path) = &args.file else {
        let next_game = NextGame::new(&launch.settings, &launch.home);
        if args.mines.is_none() {
            check_terminal("solve FILE")?;
            let screen = Box::new(AnalysisScreen::as_left(&launch.home, next_game)?);
            return launch.open(FirstScreen::Analysis(screen), None, display, console);
        }
        let sketch = Sketch::whole(View::covered(next_game.rules.shape.size), args.mines);
        sketch.odds()?;
        return open_sketch(launch, sketch, None, display, console);
    };
    let loaded = match formats::load_watchable(path, args.input.format)? {
        Watchable::Game(_) if args.mines.is_some() => return Err(Error::argument(MINES_OF_A_GAME)),
        Watchable::Game(loaded) => *loaded,
        Watchable::Position(text) => {
            let given = GivenPosition::check(text, path, args.mines, args.step)?;
            return open_sketch(launch, given.sketch, given.warning, display, console);
        }
    };
    let step = args.step.unwrap_or(loaded.replay.game().moves());
    loaded.replay.check_step(step).in_file(path)?;
    // Check before revealing the mines, so that a refusal records no hint.
    check_terminal("review FILE")?;
    let game =
        launch.reveal_game(&GuardedGame::new(loaded.replay, GameSource::File(path.clone())))?;
    let screen = Box::new(AnalysisScreen::of_game(game, step)?);
    launch.open(FirstScreen::Analysis(screen), loaded.warning, display, console)
}

fn open_sketch(
    launch: Launch,
    sketch: Sketch,
    warning: Option<Error>,
    display: &DisplayOptions,
    console: &mut Console,
) -> Result<()> {
    check_terminal("solve FILE")?;
    let screen = Box::new(AnalysisScreen::of_sketch(sketch)?);
    launch.open(FirstScreen::Analysis(screen), warning, display, console)
}

/// A file's position, which some layout fits.
struct GivenPosition {
    sketch: Sketch,
    odds: Odds,
    warning: Option<Error>,
}

impl GivenPosition {
    /// `mines` and `step` are what the flags say.
    fn check(
        text: PositionText,
        path: &Path,
        mines: Option<usize>,
        step: Option<usize>,
    ) -> Result<Self> {
        if step.is_some_and(|step| step > 0) {
            return Err(Error::refused("a position has no moves to step to").in_file(path));
        }
        let sketch = Sketch::whole(text.view, mines.or(text.mines));
        let odds = sketch.odds().in_file(path)?;
        Ok(Self { sketch, odds, warning: text.warning.map(|warning| warning.in_file(path)) })
    }
}
