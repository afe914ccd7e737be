//! One file of the library.

use std::path::PathBuf;

use super::index::Contents;
use super::store::is_automatic_name;
use crate::error::Result;
use crate::files::Stamp;
use crate::formats;
use crate::report::Summary;
use crate::text::user_text::printable;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub path: PathBuf,
    pub(super) stamp: Stamp,
    /// What the file holds, or why it cannot be read.
    pub contents: Result<Box<Contents>>,
    /// Whether another file holds the same game, as far or further.
    pub is_copy: bool,
}

impl Entry {
    pub(super) fn new(path: PathBuf, stamp: Stamp, contents: Result<Box<Contents>>) -> Self {
        Self { path, stamp, contents, is_copy: false }
    }

    pub(super) fn read(path: PathBuf, stamp: Stamp) -> Self {
        let contents = formats::load(&path, None).map(|loaded| Box::new(Contents::of(&loaded)));
        Self::new(path, stamp, contents)
    }

    /// The first of `entries` whose game has this name. Capitals only decide between two names.
    pub(crate) fn named<'a>(entries: &'a [Self], wanted: &str) -> Option<&'a Self> {
        let lower_case = wanted.to_lowercase();
        entries
            .iter()
            .filter_map(|entry| Some((entry, entry.summary()?.name.as_ref()?)))
            .filter(|(_, name)| name.to_lowercase() == lower_case)
            .min_by_key(|&(entry, name)| (name != wanted, entry.is_copy))
            .map(|(entry, _)| entry)
    }

    /// Whether this is the same file as `earlier`, unchanged.
    pub(crate) fn is_same_file_as(&self, earlier: &Self) -> bool {
        self.stamp == earlier.stamp && self.path == earlier.path
    }

    pub(crate) fn summary(&self) -> Option<&Summary> {
        self.contents.as_ref().ok().map(|contents| &contents.game)
    }

    /// In Unix milliseconds: when the game began, or when a damaged file was written.
    pub(super) fn moment(&self) -> Option<i64> {
        match self.summary() {
            Some(game) => game.start_on_this_clock().map(|at| at.timestamp_millis()),
            None => self.stamp.modified.as_millis().try_into().ok(),
        }
    }

    /// The game's name, or else that of its file if somebody has chosen one.
    pub(crate) fn title(&self) -> Option<String> {
        let game = self.summary()?;
        game.name
            .clone()
            .or_else(|| Some(self.name()).filter(|stem| !is_automatic_name(stem, game.started)))
    }

    pub(crate) fn name(&self) -> String {
        printable(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }
}
