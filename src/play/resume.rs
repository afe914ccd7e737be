//! Continuing a game from a file.

use std::io;
use std::path::Path;

use super::{Session, fresh_seed};
use crate::error::{Error, Result};
use crate::formats::{self, Format, Loaded};
use crate::library::{Home, LastUsed, store};
use crate::replay::Branch;

pub(crate) struct Resumed {
    pub session: Session,
    /// What the player should know of the file.
    pub warning: Option<Error>,
}

impl Resumed {
    /// The last game played here, if it is unfinished and nobody else is playing it.
    pub(crate) fn last_game(home: &Home) -> Result<Option<Self>> {
        let Some(path) = LastUsed::game_file(home) else { return Ok(None) };
        let loaded = formats::load(&path, None)?;
        if loaded.replay.outcome().is_over() {
            return Ok(None);
        }
        Ok(match Self::in_place(home, &path, &loaded) {
            Err(error) if error.is_io(io::ErrorKind::ResourceBusy) => None,
            Err(error) => Some(Self::in_a_copy(home, loaded, &error)),
            Ok(resumed) => Some(resumed),
        })
    }

    /// Only a library file that nobody holds is appended to; any other is copied in.
    pub(crate) fn file(home: &Home, path: &Path, format: Option<Format>) -> Result<Self> {
        let mut loaded = formats::load(path, format)?;
        let outcome = loaded.replay.outcome();
        if outcome.is_over() {
            let over = format!("this game is already {}; it can only be watched", outcome.name());
            return Err(Error::refused(over).in_file(path));
        }
        if loaded.format != Format::Mtape || !home.holds(path) {
            return Ok(Self::in_a_copy(
                home,
                loaded,
                &Error::refused("stays as it is").in_file(path),
            ));
        }
        Self::in_place(home, path, &loaded).or_else(|error| {
            if error.is_io(io::ErrorKind::ResourceBusy) {
                let replay = &mut loaded.replay;
                replay.header.origin.branch =
                    Some(Branch { game: replay.identity(), step: replay.game().moves() as u32 });
                replay.header.id = Some(fresh_seed());
            }
            Ok(Self::in_a_copy(home, loaded, &error))
        })
    }

    fn in_place(home: &Home, path: &Path, loaded: &Loaded) -> Result<Self> {
        let (recorder, replay) = store::reopen(home, path)?;
        Ok(Self {
            session: Session::continuing(home, replay, Some(recorder)),
            warning: loaded.warning.clone(),
        })
    }

    /// `obstacle` is why the file itself cannot be added to.
    fn in_a_copy(home: &Home, loaded: Loaded, obstacle: &Error) -> Self {
        let dropped = loaded.warning.map(|warning| format!("{warning}. ")).unwrap_or_default();
        let warning = format!("{dropped}{obstacle}; the game goes on in a copy in the library");
        Self {
            session: Session::continuing(home, loaded.replay, None),
            warning: Some(Error::refused(warning)),
        }
    }
}
