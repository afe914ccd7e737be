//! What every screen shares.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use super::Request;
use crate::error::{Error, Result};
use crate::game::GameChoice;
use crate::program::library::{Home, OwnNames};
use crate::program::play::{
    Course, GameSource, Ghost, GuardedGame, HintRecorder, LiveGame, NextGame, Now, RevealedGame,
    Session,
};
use crate::program::settings::{Command, Settings};
use crate::program::tui::background::job::Jobs;
use crate::program::tui::background::library_copy::{LibraryCopy, still_reading};
use crate::program::tui::background::today::Today;
use crate::program::tui::drawing::appearance::Appearance;
use crate::program::tui::drawing::canvas::HitMap;
use crate::program::tui::theme::Theme;
use crate::replay::Plan;

/// How long after the warning a second request for a hint is granted.
const HINT_CONFIRMATION_TIME: Duration = Duration::from_secs(15);

/// A line that shows until the next key or click.
pub(crate) struct Notice {
    pub text: String,
    pub is_bad: bool,
}

/// The player has been told that a hint would cost this game its record.
pub(crate) struct HintWarning {
    game_id: Option<u64>,
    at: Duration,
}

pub(crate) struct Env {
    pub home: Home,
    /// The folder in which Save and Open start: that of the last file, or else the current one.
    pub folder: PathBuf,
    pub settings: Settings,
    pub library: LibraryCopy,
    pub today: Today,
    /// The game in play. Until one is asked for, this is a game that has not begun.
    pub live: LiveGame,
    pub next_game: NextGame,
    /// Whether nothing has been played or learnt here before.
    pub is_newcomer: bool,
    /// Whether the mouse was used after the last key. A board then shows no cursor.
    pub is_mouse_in_use: bool,
    pub look: Appearance,
    pub hotspots: HitMap,
    pub now: Now,
    pub jobs: Jobs,
    pub notice: Option<Notice>,
    pub requests: VecDeque<Request>,
    pub hint_warning: Option<HintWarning>,
}

impl Env {
    pub(crate) fn new(home: Home, settings: Settings, theme: Theme, now: Now, jobs: Jobs) -> Self {
        let next_game = NextGame::new(&settings, &home);
        Self {
            folder: std::env::current_dir().unwrap_or_default(),
            library: LibraryCopy::of(&home),
            today: Today::default(),
            live: LiveGame::new(Session::new(&home, next_game.plan(), settings.player())),
            next_game,
            is_newcomer: !home.replays().exists() && Course::load(&home).is_untouched(),
            look: Appearance::new(theme, settings.graphics),
            hotspots: HitMap::default(),
            is_mouse_in_use: false,
            notice: None,
            requests: VecDeque::new(),
            hint_warning: None,
            home,
            settings,
            now,
            jobs,
        }
    }

    pub(crate) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_bad: false });
    }

    /// Tells of something that was odd, but did not fail.
    pub(crate) fn warn(&mut self, warning: Option<Error>) {
        if let Some(warning) = warning {
            self.say(warning.to_string());
        }
    }

    pub(crate) fn show_error(&mut self, error: &Error) {
        self.notice = Some(Notice { text: error.to_string(), is_bad: error.is_failure() });
    }

    /// Puts what a screen has asked for in the queue, or shows why it could not.
    pub(crate) fn request(&mut self, request: Result<Request>) {
        match request {
            Ok(request) => self.requests.push_back(request),
            Err(error) => self.show_error(&error),
        }
    }

    /// A seed for a puzzle. It follows from the clock, so that a test gets the same one each time.
    pub(crate) fn seed(&self) -> u64 {
        self.now.wall.timestamp_micros() as u64
    }

    pub(crate) fn key(&self, command: Command) -> String {
        self.settings.keymap.name(command)
    }

    pub(crate) fn me(&self) -> OwnNames {
        OwnNames(self.settings.own_names())
    }

    pub(crate) fn session(&self, plan: Plan) -> Session {
        Session::new(&self.home, plan, self.settings.player())
    }

    /// Changes the next game, in this run and in later ones.
    pub(crate) fn choose(&mut self, choice: GameChoice) {
        self.next_game.choose(choice, &self.settings, &self.home);
    }

    pub(crate) fn note_hint_warning(&mut self, game: &GuardedGame) {
        self.hint_warning = Some(HintWarning { game_id: game.header().id, at: self.now.steady });
    }

    /// Fails with a warning the first time, so that a stray key never makes a game unranked.
    pub(crate) fn confirm_hint(&mut self, game: &GuardedGame, warning: &str) -> Result<()> {
        let is_warned = |warning: HintWarning| {
            warning.game_id == game.header().id
                && self.now.steady - warning.at < HINT_CONFIRMATION_TIME
        };
        if self.hint_warning.take().is_some_and(is_warned) {
            return Ok(());
        }
        self.note_hint_warning(game);
        Err(Error::advice(warning))
    }

    /// The game with any name and notes that it has been given since.
    pub(crate) fn latest(&self, game: &GuardedGame) -> GuardedGame {
        let latest = match game.file() {
            Some(path) => GuardedGame::load(path).ok(),
            None if self.live.is(game) => self.live.sealed().ok(),
            None => None,
        };
        latest.unwrap_or_else(|| game.clone())
    }

    /// Reveals a game's mines, and tells the player if that recorded a hint.
    pub(crate) fn reveal_game(&mut self, sealed: &GuardedGame) -> Result<RevealedGame> {
        if self.library.whole().is_none()
            && sealed.revealed_if_over().is_none()
            && sealed.source != GameSource::GameInPlay
        {
            return Err(still_reading());
        }
        if sealed.revealed_if_over().is_none() {
            let session = &self.live.session;
            let is_ranked_here = session.is_under_way() && session.replay().standing().is_ranked();
            let costs_a_record = if sealed.is_on_the_board_of(session) {
                is_ranked_here
            } else {
                sealed.would_help_a_record(&self.home, self.library.so_far())
            };
            if costs_a_record {
                let warning =
                    "That gives the mines away: the game would set no record. Repeat it to agree.";
                self.confirm_hint(sealed, warning)?;
            }
        }
        let in_play = Some((&mut self.live.session, self.now));
        let passed = HintRecorder { home: &self.home, library: self.library.so_far(), in_play }
            .open(sealed)?;
        if passed.cost_a_hint {
            self.say("That game is unfinished, so this counts as a hint in it.");
        }
        Ok(passed.game)
    }

    pub(crate) fn race(&mut self, sealed: &GuardedGame) -> Result<Request> {
        let (ghost, plan) = Ghost::of(&self.reveal_game(sealed)?)?;
        Ok(Request::Start(Box::new((self.session(plan), Some(ghost)))))
    }
}
