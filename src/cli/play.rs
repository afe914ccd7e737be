//! The commands that open an interface, full-screen or typed.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::args::{AnalyseArgs, DisplayOptions, PlayArgs, RaceArgs, ResumeArgs, WatchArgs};
use super::output::{Console, destination, tell, warn};
use super::{solve, typed};
use crate::board::{Sketch, View};
use crate::cancel::NEVER;
use crate::error::{Error, InFile, Result};
use crate::formats::text::PositionText;
use crate::formats::{self, Export, Format, Watchable};
use crate::library::{Dailies, Entry, Home, LastUsed, Me, scan, side_files};
use crate::play::{Gate, Ghost, NextGame, Now, Resumed, Sealed, Session, Source, Unsealed};
use crate::replay::Plan;
use crate::report::Summary;
use crate::settings::Settings;
use crate::solver::Odds;
use crate::tui::{self, AnalysisScreen, FirstScreen};
use crate::user_text::printable;

/// Something to watch before the library has anything.
const SAMPLE: &[u8] = include_bytes!("../../replays/bot-expert-won.mtape");

const MINES_OF_A_GAME: &str = "--mines is for a position, and this is a game";

/// What every interactive command starts from.
pub(crate) struct Launch {
    pub home: Home,
    pub settings: Settings,
    pub instant: Instant,
}

impl Launch {
    pub(crate) fn new() -> Result<Self> {
        let home = Home::find()?;
        Ok(Self { settings: Settings::load(&home.config_file())?, home, instant: Instant::now() })
    }

    fn open_sketch(
        self,
        sketch: Sketch,
        warning: Option<Error>,
        display: &DisplayOptions,
        console: &mut Console,
    ) -> Result<()> {
        check_terminal("solve FILE")?;
        let screen = Box::new(AnalysisScreen::of_sketch(sketch)?);
        self.open(FirstScreen::Analysis(screen), warning, display, console)
    }

    fn session(&self, plan: Plan) -> Session {
        Session::new(&self.home, plan, self.settings.player())
    }

    /// The newest game in the library that `wanted` accepts. A try is no game.
    pub(super) fn newest(&self, wanted: impl Fn(&Summary) -> bool) -> Result<Option<PathBuf>> {
        let entries = scan(&self.home, NEVER)?;
        Ok(entries
            .into_iter()
            .filter(|entry| !entry.is_copy)
            .find(|entry| entry.summary().is_some_and(|game| !game.is_try && wanted(game)))
            .map(|entry| entry.path))
    }

    pub(super) fn unseal(&self, sealed: &Sealed) -> Result<Unsealed> {
        if let Some(game) = sealed.if_over() {
            return Ok(game);
        }
        let passed =
            Gate { home: &self.home, library: &self.library(), in_play: None }.open(sealed)?;
        if passed.cost_a_hint {
            tell("minetape: a game on this board is unfinished, so this counts as a hint in it");
        }
        Ok(passed.game)
    }

    /// A library that cannot be read has no games, and is no reason to refuse anything.
    fn library(&self) -> Vec<Entry> {
        scan(&self.home, NEVER).unwrap_or_default()
    }

    fn play_typed(&self, mut session: Session, console: &mut Console) -> Result<()> {
        let header = &session.replay().header;
        if header.origin.daily.is_some()
            && !session.has_begun()
            && let Some(reminder) =
                Dailies::of(&self.library(), &Me(self.settings.own_names())).reminder(header)
        {
            tell(reminder);
        }
        let played = typed::play(&mut session, self.instant, console);
        session.leave(Now::since(self.instant));
        let said = say_where(&session, console);
        leave_side_files(&self.home, console);
        played.and(said)
    }

    pub(crate) fn open(
        self,
        first_screen: FirstScreen,
        warning: Option<Error>,
        display: &DisplayOptions,
        console: &mut Console,
    ) -> Result<()> {
        let setup = tui::Setup {
            home: self.home.clone(),
            settings: self.settings,
            overrides: tui::Overrides {
                theme: display.theme,
                ascii: display.ascii,
                graphics: display.graphics,
            },
            warning,
            launch: self.instant,
        };
        let tui::Ended { sessions, status } = tui::run(setup, first_screen);
        console.status = status.clone().unwrap_or(super::FAILED);
        for session in &sessions {
            // After a hang-up there is nobody to read this.
            let _ = say_where(session, console);
        }
        leave_side_files(&self.home, console);
        status.map(drop)
    }
}

/// Fails, pointing to the command `instead`, unless a full screen can be shown.
fn check_terminal(instead: &str) -> Result<()> {
    let fault = if !tui::has_terminal() {
        "this needs a terminal for input and output"
    } else if !tui::obeys_escape_codes() {
        "this console is too old for a full screen"
    } else {
        return Ok(());
    };
    Err(Error::refused(format_args!("{fault}; try `minetape {instead}`")))
}

/// Tells the player where a game was saved, or that it was not.
pub(crate) fn say_where(session: &Session, console: &mut Console) -> Result<()> {
    if let Some(problem) = session.save_problem() {
        console.fail(&problem.clone().at("could not save"));
    }
    for path in session.files() {
        writeln!(console, "Saved {}", printable(&path.to_string_lossy()))?;
    }
    if session.awaits_first_dig_to_save() {
        tell("minetape: there was no dig, so --save had nothing to write");
    }
    if session.files().next().is_some() {
        let (command, effect) = if session.is_under_way() {
            ("resume", "continues it")
        } else {
            ("watch", "shows it again")
        };
        let file = if session.library_file().is_some() { "" } else { " FILE" };
        writeln!(
            console,
            "The game is {}; `minetape {command}{file}` {effect}.",
            session.replay().outcome().name()
        )?;
    }
    Ok(())
}

/// Tells the player of each small file that could not be read or saved.
fn leave_side_files(home: &Home, console: &mut Console) {
    for side_files::FailedSave { problem, rescued_as } in side_files::leave(home) {
        console.fail(&problem.at("could not save"));
        if let Some(path) = rescued_as {
            tell(format_args!("Saved {} instead", printable(&path.to_string_lossy())));
        }
    }
    while let Some(warning) = home.unsaved_files().take_news() {
        warn(Some(&warning));
    }
}

/// Bare `minetape`.
pub(crate) fn start(display: &DisplayOptions, console: &mut Console) -> Result<()> {
    let launch = Launch::new()?;
    check_terminal("play --text")?;
    let Resumed { session, warning } = Resumed::last_or_new(&launch.home, &launch.settings);
    launch.open(FirstScreen::Play(session), warning, display, console)
}

pub(crate) fn play(args: PlayArgs, display: &DisplayOptions, console: &mut Console) -> Result<()> {
    let launch = Launch::new()?;
    let mut rules = NextGame::new(&launch.settings, &launch.home).rules;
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
    if !args.text {
        check_terminal("play --text")?;
    }
    if let Some(layout) = given {
        launch.unseal(&Sealed::of_board(&layout))?;
    }
    if let Some(shape) = args.board.shape()?
        && session.replay().header.origin.is_dealt_here()
    {
        LastUsed::update(&launch.home, |last| last.last_shape = Some(shape));
    }
    if args.text {
        return launch.play_typed(session, console);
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
        Some(path) => resume_file(path, args.input.format)?,
        None => match Resumed::last_game(&launch.home) {
            Ok(last) => last.map_or_else(resume_newest, Ok)?,
            // A damaged last game hides no other.
            Err(damage) => {
                warn(Some(&damage));
                resume_newest()?
            }
        },
    };
    if args.text {
        warn(warning.as_ref());
        return launch.play_typed(session, console);
    }
    check_terminal("resume --text` or `minetape play --text")?;
    launch.open(FirstScreen::Play(session), warning, display, console)
}

pub(crate) fn watch(
    args: WatchArgs,
    display: &DisplayOptions,
    console: &mut Console,
) -> Result<()> {
    let launch = Launch::new()?;
    let path = match args.file.clone().or_else(|| LastUsed::game_file(&launch.home)) {
        None => launch.newest(|_| true)?,
        path => path,
    };
    let loaded = match &path {
        Some(path) => match formats::load_watchable(path, args.input.format)? {
            Watchable::Game(_) if args.mines.is_some() => {
                return Err(Error::argument(MINES_OF_A_GAME));
            }
            Watchable::Game(loaded) => *loaded,
            Watchable::Position(position) => {
                let given = GivenPosition::check(position, path, args.mines, args.step)?;
                if args.text {
                    warn(given.warning.as_ref());
                    return solve::write_table(&given.sketch, &given.odds, console);
                }
                return launch.open_sketch(given.sketch, given.warning, display, console);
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
    let game = Sealed::new(loaded.replay, path.map_or(Source::Nowhere, Source::File));
    if args.text {
        warn(loaded.warning.as_ref());
        return typed::watch(&launch.unseal(&game)?, args.step.unwrap_or(0), console);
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
        return launch.open_sketch(sketch, None, display, console);
    };
    let loaded = match formats::load_watchable(path, args.input.format)? {
        Watchable::Game(_) if args.mines.is_some() => return Err(Error::argument(MINES_OF_A_GAME)),
        Watchable::Game(loaded) => *loaded,
        Watchable::Position(text) => {
            let given = GivenPosition::check(text, path, args.mines, args.step)?;
            return launch.open_sketch(given.sketch, given.warning, display, console);
        }
    };
    let step = args.step.unwrap_or(loaded.replay.game().moves());
    loaded.replay.check_step(step).in_file(path)?;
    // Before the gate, so that a refusal costs no hint.
    check_terminal("review FILE")?;
    let game = launch.unseal(&Sealed::new(loaded.replay, Source::File(path.clone())))?;
    let screen = Box::new(AnalysisScreen::of_game(game, step)?);
    launch.open(FirstScreen::Analysis(screen), loaded.warning, display, console)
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

pub(crate) fn race(args: RaceArgs, display: &DisplayOptions, console: &mut Console) -> Result<()> {
    let launch = Launch::new()?;
    let loaded = formats::load(&args.file, args.input.format)?;
    check_terminal("play --text --board FILE")?;
    let game = launch.unseal(&Sealed::new(loaded.replay, Source::Nowhere))?;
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
