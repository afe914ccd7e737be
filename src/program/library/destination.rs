//! A file that the player has named to be written. Writing it destroys no game.

use std::path::{Path, PathBuf};

use super::{Home, manage};
use crate::error::Result;
use crate::files::{self, Flush, IfExists, Lock};
use crate::replay::{Recorder, Replay};

#[derive(Clone, Debug)]
pub(crate) struct Destination {
    path: PathBuf,
    if_exists: IfExists,
}

impl Destination {
    /// Fails, before any work is done, if `path` may not be written. `input` is the file, if any,
    /// from which the game or its board comes.
    pub(crate) fn new(path: &Path, if_exists: IfExists, input: Option<&Path>) -> Result<Self> {
        input.map_or(Ok(()), |input| files::check_distinct(path, input))?;
        files::check_target(path, if_exists)?;
        if path.exists() {
            drop(Lock::take(path)?);
        }
        Ok(Self { path: path.to_owned(), if_exists })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// `home` is `None` on a system that has no library.
    pub(crate) fn write(&self, bytes: &[u8], home: Option<&Home>) -> Result<()> {
        let _lock = self.path.exists().then(|| Lock::take(&self.path)).transpose()?;
        let _writer = home.map(|home| home.changes().writer());
        home.map_or(Ok(()), |home| self.keep_library_game(home))?;
        files::write(&self.path, bytes, self.if_exists, Flush::ToDisk).map(drop)
    }

    pub(crate) fn record(&self, replay: &Replay, home: &Home) -> Result<Recorder> {
        self.keep_library_game(home)?;
        Ok(Recorder::create(&self.path, replay, self.if_exists)?.counted_in(home.changes()))
    }

    /// A game of the library that is about to be replaced goes to the trash.
    fn keep_library_game(&self, home: &Home) -> Result<()> {
        let is_in_library = home.holds(&self.path) || home.holds(&files::follow_links(&self.path));
        if self.if_exists == IfExists::Replace && self.path.is_file() && is_in_library {
            manage::copy_to_trash(home, &self.path)?;
        }
        Ok(())
    }
}
