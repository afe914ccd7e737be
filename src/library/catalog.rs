//! What is in the library. The replay files are the only truth; the index only saves reading them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};
use std::{fs, io};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Home, side_files};
use crate::error::{InFile, Result};
use crate::files;
use crate::formats::{self, Format};
use crate::replay::tape::codec;
use crate::report::Summary;

const INDEX: &str = "index.cache";
/// Change the number whenever [`Summary`], or the way in which it is worked out, changes.
const INDEX_VERSION: &str = concat!("minetape index 1 ", env!("CARGO_PKG_VERSION"));
/// More than the tallest screen shows.
const FIRST_PAGE: usize = 200;

/// One file of the library.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub path: PathBuf,
    stamp: Stamp,
    /// The game, or why it cannot be read.
    pub game: Result<Summary>,
}

/// Changes when a file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stamp {
    len: u64,
    modified: Duration,
}

impl Entry {
    fn read(path: PathBuf, stamp: Stamp) -> Self {
        let game = formats::load(&path, None)
            .map(|loaded| Summary::reviewed(&loaded.replay, loaded.format));
        Self { path, stamp, game }
    }

    pub(crate) fn summary(&self) -> Option<&Summary> {
        self.game.as_ref().ok()
    }

    /// In Unix milliseconds: when the game began, or when a damaged file was written. An undated
    /// game counts as older than any other.
    fn moment(&self) -> i64 {
        let started = |game: &Summary| game.started.map_or(i64::MIN, |at| at.timestamp_millis());
        self.summary().map_or(self.stamp.modified.as_millis() as i64, started)
    }

    pub(crate) fn name(&self) -> String {
        crate::user_text::printable(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }
}

/// Every game in the library, newest first. If many files have to be read, `early` gets a
/// first list as soon as the most recently written ones are in.
pub(crate) fn scan(home: &Home, early: impl FnOnce(&[Entry])) -> Result<Vec<Entry>> {
    let folder = home.replays();
    let (found, index) = rayon::join(|| replay_files(&folder), || read_index(home));
    let (found, mut index) = (found.in_file(&folder)?, index.unwrap_or_default());
    let indexed = index.len();
    let (mut entries, mut unread) = (Vec::with_capacity(found.len()), Vec::new());
    for (name, stamp) in found {
        let path = folder.join(&name);
        match name.to_str().and_then(|name| index.remove(name)) {
            Some((known, game)) if known == stamp => {
                entries.push(Entry { path, stamp, game: Ok(game) })
            }
            _ => unread.push((path, stamp)),
        }
    }
    let reused = entries.len();
    let read = |(path, stamp)| Entry::read(path, stamp);
    if unread.len() > FIRST_PAGE {
        unread.select_nth_unstable_by_key(FIRST_PAGE, |(_, stamp)| Reverse(stamp.modified));
        entries.par_extend(unread.par_drain(..FIRST_PAGE).map(read));
        newest_first(&mut entries);
        early(&entries);
    }
    entries.par_extend(unread.into_par_iter().map(read));
    newest_first(&mut entries);
    if reused != indexed || entries.iter().filter(|entry| entry.game.is_ok()).count() != reused {
        write_index(home, &entries);
    }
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

fn read_index(home: &Home) -> Option<HashMap<String, (Stamp, Summary)>> {
    let bytes = files::read(&home.data_file(INDEX)).ok()?;
    let (body, crc) = bytes.split_last_chunk()?;
    let mut rest = body
        .strip_prefix(INDEX_VERSION.as_bytes())
        .filter(|_| crc32fast::hash(body).to_le_bytes() == *crc)?;
    let mut index = HashMap::new();
    while !rest.is_empty() {
        let (name, stamp, game) = codec::take(&mut rest).ok()?;
        index.insert(name, (stamp, game));
    }
    Some(index)
}

fn write_index(home: &Home, entries: &[Entry]) {
    let mut bytes = INDEX_VERSION.as_bytes().to_vec();
    let mut rows = entries.iter().filter_map(|entry| {
        Some((entry.path.file_name()?.to_str()?, entry.stamp, entry.summary()?))
    });
    if rows.try_for_each(|row| codec::append(&mut bytes, &row)).is_ok() {
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        side_files::write(home, INDEX, &bytes);
    }
}
