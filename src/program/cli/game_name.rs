//! A saved game's name, given in place of a file.

use std::io;
use std::path::{Path, PathBuf};

use crate::cancel::NEVER;
use crate::error::{Error, Result};
use crate::formats::text::PositionText;
use crate::program::library::{Home, scan};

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

/// The file of the latest saved game of this name. Capitals only decide between two names.
pub(super) fn named_game(home: &Home, word: &Path) -> Option<PathBuf> {
    let wanted = word.to_str()?.trim();
    let (entries, lower_case) = (scan(home, NEVER).ok()?, wanted.to_lowercase());
    let named = entries.iter().filter_map(|entry| Some((entry, entry.summary()?.name.as_ref()?)));
    named
        .filter(|(_, name)| name.to_lowercase() == lower_case)
        .min_by_key(|&(entry, name)| (name != wanted, entry.is_copy))
        .map(|(entry, _)| entry.path.clone())
}
