//! A saved game's name, given in place of a file.

use std::io;
use std::path::{Path, PathBuf};

use crate::cancel::NEVER;
use crate::error::{Error, Result};
use crate::formats::text::PositionText;
use crate::program::library::{Entry, Home, scan};

/// The file that `word` means: itself if it exists, or else that of the saved game of this name.
pub(super) fn file_or_named_game(home: &Home, word: &Path) -> Result<PathBuf> {
    if word == Path::new("-") || (word.exists() && !word.is_dir()) || PositionText::is_link(word) {
        return Ok(word.to_owned());
    }
    match (named_game(home, word), word.try_exists()) {
        (Some(file), _) => Ok(file),
        (None, Ok(false)) => {
            let fault = "No such file, and no saved game of that name; `minetape list` shows them";
            Err(Error::io(io::ErrorKind::NotFound, fault).in_file(word))
        }
        // Reading it will say what is wrong with it.
        (None, _) => Ok(word.to_owned()),
    }
}

/// The file of the latest saved game of this name.
pub(super) fn named_game(home: &Home, word: &Path) -> Option<PathBuf> {
    let wanted = word.to_str()?.trim();
    Entry::named(&scan(home, NEVER).ok()?, wanted).map(|entry| entry.path.clone())
}
