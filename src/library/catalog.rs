//! What is in the library. The replay files are the only truth; the index only saves reading them.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use rayon::prelude::*;

use super::Home;
use super::index::{Contents, Index, Stamp};
use crate::cancel::{self, Cancelled};
use crate::error::{InFile, Result};
use crate::formats::{self, Format};
use crate::report::Summary;
use crate::user_text::printable;

/// More than the tallest screen shows.
const FIRST_PAGE: usize = 200;

/// One file of the library.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub path: PathBuf,
    stamp: Stamp,
    /// What the file holds, or why it cannot be read.
    pub contents: Result<Contents>,
}

impl Entry {
    fn read(path: PathBuf, stamp: Stamp) -> Self {
        let contents = formats::load(&path, None).map(|loaded| Contents::of(&loaded));
        Self { path, stamp, contents }
    }

    pub(crate) fn summary(&self) -> Option<&Summary> {
        self.contents.as_ref().ok().map(|contents| &contents.game)
    }

    /// In Unix milliseconds: when the game began, or when a damaged file was written.
    fn moment(&self) -> Option<i64> {
        match self.summary() {
            Some(game) => game.started.map(|at| at.timestamp_millis()),
            None => self.stamp.modified.as_millis().try_into().ok(),
        }
    }

    pub(crate) fn name(&self) -> String {
        printable(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }
}

/// Every game in the library, newest first and the undated last.
pub(crate) fn scan(home: &Home, cancelled: Cancelled) -> Result<Vec<Entry>> {
    scan_in_stages(home, cancelled, |_| ())
}

/// As [`scan`]. If many files have to be read, `early` gets a first list as soon as the most
/// recently written ones are in.
pub(crate) fn scan_in_stages(
    home: &Home,
    cancelled: Cancelled,
    early: impl FnOnce(&[Entry]),
) -> Result<Vec<Entry>> {
    let folder = home.replays();
    let (found, mut index) = rayon::join(|| replay_files(&folder), || Index::read(home));
    let found = found.in_file(&folder)?;
    let indexed = index.len();
    let (mut entries, mut unread) = (Vec::with_capacity(found.len()), Vec::new());
    for (name, stamp) in found {
        let path = folder.join(&name);
        match index.take(&name, stamp) {
            Some(contents) => entries.push(Entry { path, stamp, contents: Ok(contents) }),
            None => unread.push((path, stamp)),
        }
    }
    let reused = entries.len();
    let read = |(path, stamp)| (!cancelled()).then(|| Entry::read(path, stamp));
    if unread.len() > FIRST_PAGE {
        unread.select_nth_unstable_by_key(FIRST_PAGE, |(_, stamp)| Reverse(stamp.modified));
        entries.par_extend(unread.par_drain(..FIRST_PAGE).filter_map(read));
        newest_first(&mut entries);
        early(&entries);
    }
    entries.par_extend(unread.into_par_iter().filter_map(read));
    newest_first(&mut entries);
    // A cancelled scan keeps what it has read, so that the next goes on from there.
    if reused != indexed || entries.iter().filter_map(Entry::summary).count() != reused {
        let rows = entries.iter().filter_map(|entry| {
            Some((entry.path.file_name()?.to_str()?, entry.stamp, entry.contents.as_ref().ok()?))
        });
        Index::write(home, rows);
    }
    cancel::check(cancelled)?;
    Ok(entries)
}

fn newest_first(entries: &mut [Entry]) {
    entries.sort_by_cached_key(|entry| Reverse((entry.moment(), entry.stamp.modified)));
}

fn replay_files(folder: &Path) -> io::Result<Vec<(OsString, Stamp)>> {
    let listing = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        listing => listing?.collect::<io::Result<Vec<_>>>()?,
    };
    let stamped = |file: fs::DirEntry| {
        let name = file.file_name();
        Format::of_extension(Path::new(&name)).filter(|format| format.is_replay())?;
        let meta = if file.file_type().ok()?.is_symlink() {
            fs::metadata(file.path())
        } else {
            file.metadata()
        };
        let meta = meta.ok().filter(fs::Metadata::is_file)?;
        let modified = meta.modified().ok().and_then(|at| at.duration_since(UNIX_EPOCH).ok());
        Some((name, Stamp { len: meta.len(), modified: modified.unwrap_or_default() }))
    };
    Ok(listing.into_par_iter().filter_map(stamped).collect())
}
