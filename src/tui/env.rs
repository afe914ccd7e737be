//! What every screen shares.

use std::path::PathBuf;

use super::canvas::Hotspots;
use super::job::Jobs;
use super::theme::Theme;
use crate::error::Error;
use crate::game::Choice;
use crate::library::{Home, Me};
use crate::play::{Course, NextGame, Now, Session};
use crate::replay::{Plan, StepNote};
use crate::settings::{Command, Graphics, Settings};
use crate::tui::terminal_facts::TerminalFacts;
use crate::tui::tile_size::PixelScreen;

/// A line that shows until the next key or click.
pub(crate) struct Notice {
    pub text: String,
    pub is_bad: bool,
}

pub(crate) struct Env {
    pub(super) home: Home,
    /// Where a copy goes if only a name is typed.
    pub(super) folder: PathBuf,
    pub(super) settings: Settings,
    pub(super) theme: Theme,
    /// Whether the theme is a guess, which the terminal's background may overrule.
    pub(super) theme_is_guessed: bool,
    /// What the player has chosen.
    pub(super) graphics: Graphics,
    /// What came of that choice.
    pub(super) terminal: TerminalFacts,
    /// Set while the terminal shows boards as pictures.
    pub(super) pixels: Option<PixelScreen>,
    pub(super) now: Now,
    pub(super) notice: Option<Notice>,
    pub(super) hotspots: Hotspots,
    pub(super) jobs: Jobs,
    /// Set when the player has looked under the game in play, until that is recorded in it.
    pub(super) hint_owed: bool,
    /// Whether nothing has been played or learnt here before.
    pub(super) is_newcomer: bool,
    pub(super) next_game: NextGame,
    /// The library file of the game on the playing screen.
    pub(super) playing: Option<PathBuf>,
    /// The same, and still so when that game is over.
    pub(super) game_file: Option<PathBuf>,
    /// A note on the game in play, until it is recorded there.
    pub(super) note_owed: Option<StepNote>,
    /// Text to copy, until the terminal has been sent it.
    pub(super) clipboard: Option<String>,
}

impl Env {
    pub(crate) fn new(home: Home, settings: Settings, theme: Theme, now: Now, jobs: Jobs) -> Self {
        Self {
            next_game: NextGame::new(&settings, &home),
            is_newcomer: !home.replays().exists() && Course::load(&home).is_untouched(),
            theme_is_guessed: false,
            graphics: settings.graphics,
            terminal: TerminalFacts::default(),
            home,
            settings,
            theme,
            now,
            pixels: None,
            notice: None,
            hotspots: Hotspots::default(),
            jobs,
            playing: None,
            game_file: None,
            note_owed: None,
            clipboard: None,
            hint_owed: false,
            folder: std::env::current_dir().unwrap_or_default(),
        }
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_bad: false });
    }

    pub(crate) fn complain(&mut self, error: &Error) {
        self.notice = Some(Notice { text: error.to_string(), is_bad: true });
    }

    pub(super) fn announce_resumed(&mut self, session: &Session) {
        if session.is_under_way() && self.notice.is_none() {
            self.say(format!(
                "Resumed at move {}. Press {} for a new game.",
                session.game().moves(),
                self.key(Command::NewGame)
            ));
        }
    }

    pub(super) fn announce_solved_daily(&mut self, session: &Session) {
        if self.notice.is_none()
            && let Some(reminder) =
                session.daily_reminder(&self.home, &Me(self.settings.own_names()))
        {
            self.say(reminder);
        }
    }

    /// A seed for a puzzle. It follows from the clock, so that a test gets the same one each time.
    pub(super) fn seed(&self) -> u64 {
        self.now.wall.timestamp_micros() as u64
    }

    pub(super) fn key(&self, command: Command) -> String {
        self.settings.keymap.name(command)
    }

    pub(super) fn session(&self, plan: Plan) -> Session {
        Session::new(&self.home, plan, self.settings.player())
    }

    /// Changes the next game, in this run and in later ones.
    pub(super) fn choose(&mut self, choice: Choice) {
        self.next_game.choose(choice, &self.settings, &self.home);
    }
}
