//! Adding other files to the library.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::{Home, scan, side_files, store};
use crate::cancel::NEVER;
use crate::error::{InFile, Result};
use crate::files::Lock;
use crate::formats::{Format, Loaded};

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

pub(crate) struct Importer<'a> {
    home: &'a Home,
    fingerprints: HashSet<u64>,
    /// Imports take turns, or each would store the games that the others have not yet stored.
    _turn: Lock,
}

impl<'a> Importer<'a> {
    pub(crate) fn new(home: &'a Home) -> Result<Self> {
        let turn = side_files::lock(home, "import");
        let fingerprints = scan(home, NEVER)?
            .iter()
            .filter_map(|entry| Some(entry.summary()?.fingerprint))
            .collect();
        Ok(Self { home, fingerprints, _turn: turn })
    }

    /// False if the library already has this game, in whatever format.
    pub(crate) fn add(&mut self, Loaded { mut replay, format, .. }: Loaded) -> Result<bool> {
        let fingerprint = replay.fingerprint();
        if self.fingerprints.contains(&fingerprint) {
            return Ok(false);
        }
        replay.header.origin.imported.get_or_insert_with(|| format.name().to_owned());
        store::record(self.home, &replay)?;
        Ok(self.fingerprints.insert(fingerprint))
    }
}
