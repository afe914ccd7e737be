//! Starting an interface, full-screen or typed, and reporting what was saved when it ends.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use super::args::DisplayOptions;
use super::output::{Console, tell, warn};
use super::typed::{self, TypedStyle};
use crate::cancel::NEVER;
use crate::error::{Error, Result};
use crate::program::library::{Dailies, Entry, Home, OwnNames, scan, side_files};
use crate::program::play::{GuardedGame, HintRecorder, Now, RevealedGame, Session};
use crate::program::settings::Settings;
use crate::program::tui::{self, FirstScreen};
use crate::replay::Plan;
use crate::report::Summary;
use crate::text::user_text::printable;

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

    pub(super) fn session(&self, plan: Plan) -> Session {
        Session::new(&self.home, plan, self.settings.player())
    }

    /// The newest game in the library that `wanted` accepts. Skips branches saved from the analysis
    /// board.
    pub(super) fn newest(&self, wanted: impl Fn(&Summary) -> bool) -> Result<Option<PathBuf>> {
        let entries = scan(&self.home, NEVER)?;
        Ok(entries
            .into_iter()
            .filter(|entry| !entry.is_copy)
            .find(|entry| entry.summary().is_some_and(|game| !game.is_try && wanted(game)))
            .map(|entry| entry.path))
    }

    pub(super) fn reveal_game(&self, sealed: &GuardedGame) -> Result<RevealedGame> {
        if let Some(game) = sealed.revealed_if_over() {
            return Ok(game);
        }
        let passed = HintRecorder { home: &self.home, library: &self.library(), in_play: None }
            .open(sealed)?;
        if passed.cost_a_hint {
            tell("minetape: a game on this board is unfinished, so this counts as a hint in it");
        }
        Ok(passed.game)
    }

    /// The library's games. Empty if it cannot be read, which is no reason to refuse a command.
    pub(super) fn library(&self) -> Vec<Entry> {
        scan(&self.home, NEVER).unwrap_or_default()
    }

    pub(super) fn play_typed(
        &self,
        mut session: Session,
        style: TypedStyle,
        console: &mut Console,
    ) -> Result<()> {
        let header = &session.replay().header;
        if header.origin.daily.is_some()
            && !session.has_begun()
            && let Some(reminder) =
                Dailies::of(&self.library(), &OwnNames(self.settings.own_names())).reminder(header)
        {
            tell(reminder);
        }
        let played = typed::play(&mut session, self.instant, style, console);
        session.leave(Now::since(self.instant));
        let said = match style {
            TypedStyle::Grid => report_save_location(&session, console),
            TypedStyle::Spoken => report_save_aloud(&session, console),
        };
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
            let _ = report_save_briefly(session, console);
        }
        leave_side_files(&self.home, console);
        status.map(drop)
    }
}

/// Fails, pointing to the command `instead`, unless a full screen can be shown.
pub(super) fn check_terminal(instead: &str) -> Result<()> {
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
fn report_save_location(session: &Session, console: &mut Console) -> Result<()> {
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

/// As [`report_save_location`], less the library's file, which the screens find by themselves.
fn report_save_briefly(session: &Session, console: &mut Console) -> Result<()> {
    if session.save_problem().is_some() || session.library_file().is_none() {
        return report_save_location(session, console);
    }
    for path in session.files().filter(|&path| Some(path) != session.library_file()) {
        writeln!(console, "Saved {}", printable(&path.to_string_lossy()))?;
    }
    let next = if !session.is_under_way() {
        "`minetape watch` to see it again"
    } else if session.game().given_up() {
        "`minetape resume` to go on with it"
    } else {
        "`minetape` to go on"
    };
    Ok(writeln!(console, "Your game is saved. Run {next}.")?)
}

/// As [`report_save_location`], less the paths, which take long to hear.
fn report_save_aloud(session: &Session, console: &mut Console) -> Result<()> {
    if session.save_problem().is_some() || session.library_file().is_none() {
        return report_save_location(session, console);
    }
    let next = if session.is_under_way() {
        "resume command continues it"
    } else {
        "watch command goes through it again"
    };
    Ok(writeln!(console, "The game is saved. The {next}.")?)
}

/// Tells the player of each small file that could not be read or saved.
fn leave_side_files(home: &Home, console: &mut Console) {
    for side_files::FailedSave { problem, rescued_as } in side_files::leave(home) {
        console.fail(&problem.at("could not save"));
        if let Some(path) = rescued_as {
            tell(format_args!("Saved {} instead", printable(&path.to_string_lossy())));
        }
    }
    while let Some(warning) = home.unsaved_files().take_warning() {
        warn(Some(&warning));
    }
}
