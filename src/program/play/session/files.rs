//! The files that hold a session's game, and the words that are saved with it.

use std::path::Path;

use super::Session;
use crate::error::{Error, InFile, Result};
use crate::files::IfExists;
use crate::program::library::{Destination, Entry};
use crate::program::play::file_copy;
use crate::replay::{Replay, StepNote, TextEdit};

impl Session {
    /// Also records the game to a file of the player's choosing.
    pub(crate) fn also_save_to(&mut self, destination: Destination) {
        self.autosave.also_to(destination);
    }

    /// Writes the game to a .mtape file now, and goes on recording it there, in place of any earlier
    /// second file. On failure nothing has changed. One of [`Self::files`] is up to date already.
    pub(crate) fn save_to(&mut self, destination: Destination) -> Result<()> {
        if !self.has_begun() {
            return Err(Error::advice("Nothing has happened yet: open a cell first"));
        }
        self.autosave.save_to(destination, &self.replay)
    }

    /// Records this game to `path` too, which holds `copy`, an earlier or later version of it.
    /// Whatever either has is kept.
    pub(in crate::program::play) fn continue_in(
        &mut self,
        path: &Path,
        copy: &Replay,
    ) -> Result<()> {
        if self.is_recorded_in(path) {
            return Ok(());
        }
        let merged = file_copy::merged(&self.replay, copy)?;
        if !merged.is_earlier_version_of(&self.replay) {
            self.autosave.start_over(&self.replay);
            self.take_up(merged);
            self.autosave.sync(&self.replay);
        }
        if std::fs::metadata(path).in_file(path)?.permissions().readonly() {
            return Err(Error::refused("is read-only").in_file(path));
        }
        self.save_to(Destination::new(path, IfExists::Replace, None)?)
    }

    pub(crate) fn is_recorded_in(&self, path: &Path) -> bool {
        self.files().any(|file| same_file::is_same_file(file, path).unwrap_or(false))
    }

    /// Adds a note to the game, finished or not. Fails if the note could not be saved yet.
    pub(crate) fn write_note(&mut self, note: &StepNote, library: &[Entry]) -> Result<()> {
        self.write_words(&TextEdit::note(&self.replay, note), library)
    }

    /// Names the game, under way or over. Fails if the name could not be saved yet.
    pub(crate) fn set_name(&mut self, name: &str, library: &[Entry]) -> Result<()> {
        self.write_words(&TextEdit::name(&self.replay, name), library)
    }

    fn write_words(&mut self, edit: &TextEdit, library: &[Entry]) -> Result<()> {
        edit.apply(&mut self.replay)?;
        self.autosave.save_words(&mut self.replay, edit, library);
        self.save_problem().map_or(Ok(()), |problem| Err(problem.clone().at("could not save")))
    }

    pub(crate) fn library_file(&self) -> Option<&Path> {
        self.autosave.library_file()
    }

    /// Every file that holds the game.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.autosave.files()
    }

    /// Whether a named copy was asked for, and the game never began.
    pub(crate) fn awaits_first_dig_to_save(&self) -> bool {
        self.autosave.has_unwritten_copy() && !self.has_begun()
    }

    /// Why the last save failed, if it did.
    pub(crate) fn save_problem(&self) -> Option<&Error> {
        self.autosave.problem()
    }
}
