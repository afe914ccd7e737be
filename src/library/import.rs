//! Adding other files to the library.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Home, annotate, scan, side_files, store};
use crate::cancel::NEVER;
use crate::error::{InFile, Result};
use crate::files::Lock;
use crate::formats::{Format, Loaded};
use crate::replay::{Notes, holds_notes};

/// The files to try: those that were named, and what looks like a replay in the named folders.
pub(crate) fn candidates(paths: &[PathBuf]) -> Vec<Result<PathBuf>> {
    let in_folder = |found: walkdir::Result<walkdir::DirEntry>| match found {
        Ok(file) => looks_like_replay(file.path()).then(|| Ok(file.into_path())),
        Err(error) => {
            let path = error.path().unwrap_or(Path::new("")).to_owned();
            error.into_io_error().map(|error| Err(error).in_file(&path))
        }
    };
    let expand = |path: &PathBuf| match path.is_dir() {
        true => WalkDir::new(path).sort_by_file_name().into_iter().filter_map(in_folder).collect(),
        false => vec![Ok(path.clone())],
    };
    paths.iter().flat_map(expand).collect()
}

fn looks_like_replay(path: &Path) -> bool {
    let by_content = || {
        let mut start = Vec::new();
        File::open(path).and_then(|file| file.take(4096).read_to_end(&mut start)).ok()?;
        // Too much else is JSON.
        Format::identify(&start, path).filter(|&format| format != Format::Json)
    };
    path.is_file() && Format::of_extension(path).or_else(by_content).is_some_and(Format::is_replay)
}

/// What became of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Imported {
    Stored,
    /// The library had the game, and now has its notes too.
    NotesAdded,
    Duplicate,
}

pub(crate) struct Importer<'a> {
    home: &'a Home,
    /// By fingerprint, each file that the library has of a game, with its notes.
    known: HashMap<u64, Vec<(PathBuf, Notes)>>,
    /// Imports take turns, or each would store the games that the others have not yet stored.
    _turn: Lock,
}

impl<'a> Importer<'a> {
    pub(crate) fn new(home: &'a Home) -> Result<Self> {
        let turn = side_files::lock(home, "import");
        let mut known: HashMap<u64, Vec<_>> = HashMap::new();
        for entry in scan(home, NEVER)? {
            if let Some(game) = entry.summary() {
                let file = (entry.path.clone(), game.notes.clone());
                known.entry(game.fingerprint).or_default().push(file);
            }
        }
        Ok(Self { home, known, _turn: turn })
    }

    /// A game that the library has, in whatever format, is stored again only for notes that do not
    /// fit into that file.
    pub(crate) fn add(&mut self, Loaded { mut replay, format, .. }: Loaded) -> Result<Imported> {
        let files = self.known.entry(replay.fingerprint()).or_default();
        if files.iter().any(|(_, notes)| holds_notes(notes, replay.notes())) {
            return Ok(Imported::Duplicate);
        }
        let paths = files.iter().map(|(path, _)| path.clone());
        if let Some((path, merged)) = annotate::merge_notes(self.home, &replay, paths) {
            files.push((path, merged.notes().clone()));
            return Ok(Imported::NotesAdded);
        }
        replay.mark_as_imported(format);
        let path = store::record(self.home, &replay)?.path().to_owned();
        files.push((path, replay.notes().clone()));
        Ok(Imported::Stored)
    }
}
