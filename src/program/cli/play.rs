//! `play`, `resume`, `race`, `learn` and `drill`: the commands that start a game.

use std::path::Path;

use super::args::{DisplayOptions, PlayArgs, RaceArgs, ResumeArgs};
use super::game_name::file_or_named_game;
use super::launch::{Launch, check_terminal};
use super::output::{Console, destination, warn};
use crate::error::{Error, InFile, Result};
use crate::formats::{self};
use crate::program::export::Export;
use crate::program::library::LastUsed;
use crate::program::play::{GameSource, Ghost, GuardedGame, NextGame, Now, Resumed};
use crate::program::tui::FirstScreen;

/// Bare `minetape`.
pub(crate) fn start(display: &DisplayOptions, console: &mut Console) -> Result<()> {
    let launch = Launch::new()?;
    check_terminal("play --text")?;
    let Resumed { session, warning } = Resumed::last_or_new(&launch.home, &launch.settings);
    launch.open(FirstScreen::Play(session), warning, display, console)
}

pub(crate) fn play(args: PlayArgs, display: &DisplayOptions, console: &mut Console) -> Result<()> {
    let launch = Launch::new()?;
    let next_game = NextGame::new(&launch.settings, &launch.home);
    let mut rules = if args.tournament { next_game.tournament_rules() } else { next_game.rules };
    if args.board.rules_out_a_tournament() {
        // Tournament rules that were chosen in New game would take away the opening.
        rules.first_dig = launch.settings.rules().first_dig;
    }
    rules.kind.assist = args.assist.unwrap_or(rules.kind.assist);
    let plan = args.board.plan(rules)?;
    let given = if plan.origin.given { plan.layout.clone() } else { None };
    let mut session = launch.session(plan);
    if let Some(path) = args.save {
        if path.as_os_str() == "-"
            || Export::of_extension(&path).is_ok_and(|export| export != Export::Mtape)
        {
            return Err(Error::argument(
                "--save writes a .mtape file; `minetape convert` makes the other formats from it",
            ));
        }
        session.also_save_to(destination(&path, args.force, args.board.board.as_deref())?);
    }
    if args.typed.style().is_none() {
        check_terminal("play --text")?;
    }
    if let Some(layout) = given {
        launch.reveal_game(&GuardedGame::of_board(&layout))?;
    }
    if let Some(shape) = args.board.shape()?
        && session.replay().header.origin.is_dealt_here()
    {
        LastUsed::update(&launch.home, |last| last.remember_shape(shape));
    }
    if let Some(style) = args.typed.style() {
        return launch.play_typed(session, style, console);
    }
    launch.open(FirstScreen::Play(session), None, display, console)
}

pub(crate) fn resume(
    args: ResumeArgs,
    display: &DisplayOptions,
    console: &mut Console,
) -> Result<()> {
    let launch = Launch::new()?;
    let resume_file = |path: &Path, format| {
        Resumed::file(
            &launch.home,
            &launch.library(),
            path,
            format,
            launch.settings.player(),
            Now::since(launch.instant),
        )
    };
    let resume_newest = || {
        let path = launch.newest(|game| !game.outcome.is_over() && !game.imported && !game.bot)?;
        resume_file(
            &path.ok_or_else(|| Error::refused("there is no unfinished game to resume"))?,
            None,
        )
    };
    let Resumed { session, warning } = match &args.file {
        Some(word) => resume_file(&file_or_named_game(&launch.home, word)?, args.input.format)?,
        None => match Resumed::last_game(&launch.home, launch.settings.player()) {
            Ok(last) => last.map_or_else(resume_newest, Ok)?,
            // If the last game is damaged, still look for another.
            Err(damage) => {
                warn(Some(&damage));
                resume_newest()?
            }
        },
    };
    if let Some(style) = args.typed.style() {
        warn(warning.as_ref());
        return launch.play_typed(session, style, console);
    }
    check_terminal("resume --text` or `minetape play --text")?;
    launch.open(FirstScreen::Play(session), warning, display, console)
}

pub(crate) fn race(args: RaceArgs, display: &DisplayOptions, console: &mut Console) -> Result<()> {
    let launch = Launch::new()?;
    let loaded = formats::load(&args.file, args.input.format)?;
    check_terminal("play --text --board FILE")?;
    let game = launch.reveal_game(&GuardedGame::new(loaded.replay, GameSource::Nowhere))?;
    let (ghost, plan) = Ghost::of(&game).in_file(&args.file)?;
    let first_screen = FirstScreen::Race(launch.session(plan), Box::new(ghost));
    launch.open(first_screen, loaded.warning, display, console)
}

pub(crate) fn practise(
    first_screen: FirstScreen,
    display: &DisplayOptions,
    console: &mut Console,
) -> Result<()> {
    let launch = Launch::new()?;
    check_terminal("review FILE` or `minetape play --text")?;
    launch.open(first_screen, None, display, console)
}
