//! Starring, renaming and deleting the library's files. None of it can lose a game.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::{Home, LastUsed, store};
use crate::error::{Error, InFile, Result};
use crate::files::{self, IfExists, under_free_name};
use crate::formats::{self, Format};
use crate::replay::Recorder;

/// A file in the trash, and where it came from.
#[derive(Debug)]
pub(crate) struct Trashed {
    now: PathBuf,
    was: PathBuf,
}

/// Moves a file that nobody is playing to a name that is free.
fn move_file(from: &Path, to: &Path) -> Result<()> {
    let file = File::open(from).in_file(from)?;
    files::lock(&file).in_file(from)?;
    if fs::symlink_metadata(to).is_ok() {
        return Err(Error::io(io::ErrorKind::AlreadyExists, "already exists").in_file(to));
    }
    fs::rename(from, to).in_file(to)
}

/// Returns the game's file. A star lives in a .mtape file, so any other is replaced by one.
pub(crate) fn toggle_star(home: &Home, path: &Path) -> Result<PathBuf> {
    let formats::Loaded { mut replay, format, .. } = formats::load(path, None)?;
    let starred = !replay.starred;
    if format == Format::Mtape {
        return store::reopen(home, path)?.0.star(starred).map(|()| path.to_owned());
    }
    replay.starred = starred;
    let name = Path::new(path.file_name().unwrap_or_default()).with_extension("mtape");
    let recorder = under_free_name(&home.replays(), &name, |to| {
        Recorder::create(to, &replay, IfExists::Refuse)
    })?;
    recorder.sync()?;
    delete(home, path).map(|_| recorder.path().to_owned())
}

/// Gives a file a new name before its extension.
pub(crate) fn rename(home: &Home, path: &Path, name: &str) -> Result<PathBuf> {
    if name.is_empty() || name.starts_with('.') || name.contains(['/', '\\']) {
        return Err(Error::argument("a name cannot be empty, start with a dot, or hold a slash"));
    }
    let renamed =
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
    if renamed != path {
        move_file(path, &renamed)?;
        LastUsed::update(home, |last| {
            if last.last_game.as_deref() == path.file_name().map(Path::new) {
                last.last_game = renamed.file_name().map(PathBuf::from);
            }
        });
    }
    Ok(renamed)
}

pub(crate) fn delete(home: &Home, path: &Path) -> Result<Trashed> {
    let name = Path::new(path.file_name().unwrap_or_default());
    let now = under_free_name(&home.data_file("trash"), name, |to| {
        move_file(path, to).map(|()| to.to_owned())
    })?;
    Ok(Trashed { now, was: path.to_owned() })
}

pub(crate) fn restore(home: &Home, Trashed { now, was }: &Trashed) -> Result<PathBuf> {
    let name = Path::new(was.file_name().unwrap_or_default());
    under_free_name(&home.replays(), name, |to| move_file(now, to).map(|()| to.to_owned()))
}
