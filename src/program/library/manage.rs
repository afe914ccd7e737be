//! Starring and deleting the library's files. None of it can lose a game.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Entry, Home, store};
use crate::error::{InFile, Result};
use crate::files::{self, Flush, IfExists, Lock, Stamp, under_free_name};
use crate::formats::{self, Format};
use crate::replay::Replay;

const TRASH: &str = "trash";

/// A file in the trash, and where it came from.
#[derive(Debug)]
pub(crate) struct Trashed {
    now: PathBuf,
    was: PathBuf,
}

/// Moves a game that nobody is playing.
fn move_game(home: &Home, from: &Path, to: &Path) -> Result<()> {
    let _writer = home.changes().writer();
    let _lock = Lock::take(from)?;
    files::move_file(from, to)
}

/// Returns the game's file. A star lives in a .mtape file, so any other is replaced by one.
pub(crate) fn set_star(home: &Home, path: &Path, starred: bool) -> Result<PathBuf> {
    let formats::Loaded { mut replay, format, .. } = formats::load(path, None)?;
    replay.starred = starred;
    if format == Format::Mtape {
        return store::reopen(home, path)?.0.note_star(&replay).map(|()| path.to_owned());
    }
    replay.mark_as_imported(format);
    replace_with_mtape(home, path, &replay)
}

/// Saves `replay` beside the file of another format that it came from, which goes to the trash.
pub(super) fn replace_with_mtape(home: &Home, path: &Path, replay: &Replay) -> Result<PathBuf> {
    let name = Path::new(path.file_name().unwrap_or_default()).with_extension("mtape");
    let converted = under_free_name(files::folder_of(path), &name, |to| {
        replay.save(to).map(|()| to.to_owned())
    })?;
    // If the original cannot be deleted, remove the converted copy.
    delete(home, path).inspect_err(|_| drop(fs::remove_file(&converted)))?;
    Ok(converted)
}

pub(crate) fn delete(home: &Home, path: &Path) -> Result<Trashed> {
    let name = Path::new(path.file_name().unwrap_or_default());
    let now = under_free_name(&home.data_file(TRASH), name, |to| {
        move_game(home, path, to).map(|()| to.to_owned())
    })?;
    Ok(Trashed { now, was: path.to_owned() })
}

/// The games in the trash. Empty if the trash cannot be read.
pub(crate) fn trashed_games(home: &Home) -> Vec<Entry> {
    let files = fs::read_dir(home.data_file(TRASH)).into_iter().flatten().flatten();
    files
        .filter_map(|file| Some(Entry::read(file.path(), Stamp::of(&file.metadata().ok()?))))
        .collect()
}

/// Keeps what `path` holds, before it is replaced.
pub(super) fn copy_to_trash(home: &Home, path: &Path) -> Result<()> {
    let (name, bytes) =
        (Path::new(path.file_name().unwrap_or_default()), fs::read(path).in_file(path)?);
    under_free_name(&home.data_file(TRASH), name, |to| {
        files::write(to, &bytes, IfExists::Refuse, Flush::ToDisk).map(drop)
    })
}

pub(crate) fn restore(home: &Home, Trashed { now, was }: &Trashed) -> Result<PathBuf> {
    let name = Path::new(was.file_name().unwrap_or_default());
    under_free_name(files::folder_of(was), name, |to| {
        move_game(home, now, to).map(|()| to.to_owned())
    })
}
