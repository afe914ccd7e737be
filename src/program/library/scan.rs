//! What is in the library. The replay files are the only truth; the index only saves reading them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rayon::iter::Either;
use rayon::prelude::*;

use super::index::Index;
use super::{Entry, Home, same_board};
use crate::cancel::{self, Cancelled};
use crate::error::{InFile, Result};
use crate::files::Stamp;
use crate::formats::Format;

/// How many games a scan's partial list has: more than the tallest screen shows.
const FIRST_PAGE: usize = 200;

/// Every game in the library, newest first and the undated last.
pub(crate) fn scan(home: &Home, cancelled: Cancelled) -> Result<Vec<Entry>> {
    scan_in_stages(home, cancelled, |_| ())
}

/// Lists the library like [`scan`]. If many files have to be read, `early` gets a partial list as
/// soon as the most recently written ones are read.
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
            Some(contents) => entries.push(Entry::new(path, stamp, Ok(contents))),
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
            Some((
                entry.path.strip_prefix(&folder).ok()?.to_str()?,
                entry.stamp,
                entry.contents.as_deref().ok()?,
            ))
        });
        Index::write(home, rows);
    }
    cancel::check(cancelled)?;
    same_board::compare_games(&mut entries);
    Ok(entries)
}

fn newest_first(entries: &mut [Entry]) {
    entries.sort_by_cached_key(|entry| Reverse((entry.moment(), entry.stamp.modified)));
}

/// The replays in `root` and its subfolders, each by its path from there. Hidden folders are left
/// out, because sync tools keep old versions in them.
fn replay_files(root: &Path) -> io::Result<Vec<(PathBuf, Stamp)>> {
    let (mut replays, mut folders) = (Vec::new(), Vec::new());
    match list_folder(root, Path::new("")) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        listed => (replays, folders) = listed?,
    }
    // A link may lead back to a folder that has been listed.
    let mut listed: HashSet<PathBuf> = fs::canonicalize(root).into_iter().collect();
    while let Some((folder, stamp)) = folders.pop() {
        if !fs::canonicalize(root.join(&folder)).is_ok_and(|real| listed.insert(real)) {
            continue;
        }
        match list_folder(root, &folder) {
            Ok((more_replays, more_folders)) => {
                replays.extend(more_replays);
                folders.extend(more_folders);
            }
            // A folder that cannot be read is listed as an unreadable file.
            Err(_) => replays.push((folder, stamp)),
        }
    }
    Ok(replays)
}

type StampedFiles = Vec<(PathBuf, Stamp)>;

/// The replays, and the folders, that are directly in `folder`.
fn list_folder(root: &Path, folder: &Path) -> io::Result<(StampedFiles, StampedFiles)> {
    let listing = fs::read_dir(root.join(folder))?.collect::<io::Result<Vec<_>>>()?;
    let sort = |item: fs::DirEntry| {
        let name = item.file_name();
        let is_link = item.file_type().ok()?.is_symlink();
        // A link that leads nowhere is listed, as a file that cannot be read.
        let target = if is_link { fs::metadata(item.path()).ok() } else { None };
        let metadata = target.or_else(|| item.metadata().ok())?;
        let found = (folder.join(&name), Stamp::of(&metadata));
        if metadata.is_dir() {
            return (!name.as_encoded_bytes().starts_with(b".")).then_some(Either::Right(found));
        }
        let is_replay = Format::of_extension(&found.0).is_some_and(Format::is_replay)
            && !crate::files::is_apple_double(&found.0);
        (is_replay && (metadata.is_file() || metadata.is_symlink())).then_some(Either::Left(found))
    };
    Ok(listing.into_par_iter().filter_map(sort).collect())
}
