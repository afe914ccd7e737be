//! Continuing a game from a file.

use std::io;
use std::path::{Path, PathBuf};

use super::{
    GameSource, GuardedGame, HintRecorder, NextGame, Now, RevealedGame, Session, file_copy,
};
use crate::error::{Error, Result};
use crate::formats::{self, Format, Loaded};
use crate::program::library::{Entry, Home, LastUsed, store};
use crate::program::settings::Settings;
use crate::replay::Replay;

pub(crate) struct Resumed {
    pub session: Session,
    /// A problem with the file that the player should be told of.
    pub warning: Option<Error>,
}

impl Resumed {
    fn waiting_for(self, player: Option<String>) -> Self {
        Self { session: self.session.played_by(player).awaiting_player(), ..self }
    }

    /// Makes it the game that the next start resumes, even if it had been given up.
    fn into_last_game(mut self, now: Now) -> Self {
        self.session.unpause(now);
        self.session.pause(now);
        Self { session: self.session.awaiting_player(), ..self }
    }

    /// Goes on recording to the player's own file too, if the last game had one and is this game.
    fn with_its_own_file(mut self, home: &Home) -> Self {
        if let Some(path) = LastUsed::load(home).last_copy
            && path.is_file()
            && let Ok(copy) = Replay::load(&path)
            && file_copy::are_one_game(self.session.replay(), &copy)
            && let Err(obstacle) = self.session.continue_in(&path, &copy)
        {
            self.warning =
                Some(Error::refused(format_args!("{obstacle}; the game goes on in Saved games")));
        }
        self
    }

    /// What there is to play when nothing was asked for: the last game unless it was given up, or else a new one.
    pub(crate) fn last_or_new(home: &Home, settings: &Settings) -> Self {
        let warning = match Self::last_game(home, settings.player()) {
            Ok(Some(resumed)) if !resumed.session.game().given_up() => return resumed,
            // A damaged last game is no reason not to play.
            other => other.err(),
        };
        let plan = NextGame::new(settings, home).plan();
        Self { session: Session::new(home, plan, settings.player()), warning }
    }

    /// The last game played here, if it is unfinished and nobody else is playing it.
    pub(crate) fn last_game(home: &Home, player: Option<String>) -> Result<Option<Self>> {
        let Some(path) = LastUsed::game_file(home) else { return Ok(None) };
        let loaded = formats::load(&path, None)?;
        if loaded.replay.outcome().is_over() {
            return Ok(None);
        }
        let resumed = match Self::in_place(home, &path, &loaded) {
            Err(error) if error.is_io(io::ErrorKind::ResourceBusy) => return Ok(None),
            Err(error) => Self::in_a_copy(home, loaded, &error),
            Ok(resumed) => resumed,
        };
        Ok(Some(resumed.waiting_for(player).with_its_own_file(home)))
    }

    /// Goes on in `path` if the library has the same unfinished game. Play from any other file is a
    /// branch, or a copy would be a way to take back whatever happened after it was made.
    pub(crate) fn file(
        home: &Home,
        library: &[Entry],
        path: &Path,
        format: Option<Format>,
        player: Option<String>,
        now: Now,
    ) -> Result<Self> {
        let loaded = formats::load(path, format)?;
        let outcome = loaded.replay.outcome();
        if outcome.is_over() {
            let over = format!("this game is already {}; it can only be watched", outcome.name());
            return Err(Error::refused(over).in_file(path));
        }
        let obstacle = if let Some(original) = as_original(home, library, path, &loaded) {
            match Self::in_place(home, &original, &loaded) {
                Err(busy) if busy.is_io(io::ErrorKind::ResourceBusy) => busy,
                Err(error) => return Ok(Self::in_a_copy(home, loaded, &error).waiting_for(player)),
                Ok(resumed) => {
                    return Ok(resumed
                        .waiting_for(player)
                        .with_its_own_file(home)
                        .into_last_game(now));
                }
            }
        } else {
            match Self::in_both(home, library, path, &loaded, player.clone()) {
                Ok(Some(resumed)) => return Ok(resumed.into_last_game(now)),
                Ok(None) => Error::refused("stays as it is").in_file(path),
                Err(error) => error,
            }
        };
        let warning = Some(warning(&loaded, &obstacle, "a branch, which sets no record"));
        let copy = GuardedGame::new(loaded.replay, GameSource::Nowhere);
        // On a fixed layout the library sees for itself that the board was played twice.
        let copy = match copy.header().rules.kind.guesses.moves_mines() {
            true => HintRecorder { home, library, in_play: None }.open(&copy)?.game,
            false => RevealedGame(copy.replay),
        };
        let session = Session::taking_over(home, &copy, copy.game().moves(), player, now)?;
        Ok(Self { session: session.awaiting_player(), warning })
    }

    /// Continues the library's game of which `path` is a copy, in both files. `None` if there is
    /// none, or it has ended or gone another way.
    fn in_both(
        home: &Home,
        library: &[Entry],
        path: &Path,
        copy: &Loaded,
        player: Option<String>,
    ) -> Result<Option<Self>> {
        let is_original = |entry: &&Entry| {
            !entry.is_copy
                && entry.summary().is_some_and(|game| {
                    Some(game.identity) == copy.replay.header.id && !game.imported
                })
        };
        if copy.format != Format::Mtape {
            return Ok(None);
        }
        let is_this_game = |game: &Replay| file_copy::are_one_game(game, &copy.replay);
        let mut originals = library.iter().filter(is_original).map(|entry| &entry.path);
        let Some(original) =
            originals.find(|path| Replay::load(path).is_ok_and(|game| is_this_game(&game)))
        else {
            return Ok(None);
        };
        let (recorder, game) = store::reopen(home, original)?;
        // Another window may have played on before the lock was taken.
        if !is_this_game(&game) {
            return Ok(None);
        }
        let mut session = Session::continuing(home, game, Some(recorder)).played_by(player);
        let obstacle = session.continue_in(path, &copy.replay).err();
        let warning = obstacle.map(|obstacle| warning(copy, &obstacle, "Saved games"));
        Ok(Some(Self { session, warning }))
    }

    fn in_place(home: &Home, path: &Path, loaded: &Loaded) -> Result<Self> {
        let (recorder, replay) = store::reopen(home, path)?;
        Ok(Self {
            session: Session::continuing(home, replay, Some(recorder)),
            warning: loaded.warning.clone(),
        })
    }

    /// Continues the game in a copy. `obstacle` is why the original cannot be appended to.
    fn in_a_copy(home: &Home, loaded: Loaded, obstacle: &Error) -> Self {
        let warning = Some(warning(&loaded, obstacle, "a copy in the library"));
        Self { session: Session::continuing(home, loaded.replay, None), warning }
    }
}

/// The file's path in the library, if the game was played there and no other file has more of it.
fn as_original(home: &Home, entries: &[Entry], path: &Path, loaded: &Loaded) -> Option<PathBuf> {
    let listed_as = home.replays().join(home.name_in_library(path)?);
    if loaded.format != Format::Mtape || loaded.replay.header.origin.imported.is_some() {
        return None;
    }

    let play_key = loaded.replay.play_key();
    let is_behind = entries.iter().any(|entry| entry.path == listed_as && entry.is_copy)
        && !entries.iter().any(|entry| {
            !entry.is_copy && entry.summary().is_some_and(|game| game.play_key == play_key)
        });
    (!is_behind).then_some(listed_as)
}

fn warning(loaded: &Loaded, obstacle: &Error, place: &str) -> Error {
    let dropped = loaded.warning.as_ref().map(|warning| format!("{warning}. ")).unwrap_or_default();
    Error::refused(format_args!("{dropped}{obstacle}; the game goes on in {place}"))
}
