//! Reading within the size limit, and writing without leaving half a file.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::error::{Error, InFile, Result};

pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;

/// What to do when the file to write is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IfExists {
    Refuse,
    Replace,
}

/// Whether a write waits for the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flush {
    ToDisk,
    ToSystem,
}

pub(crate) fn too_large() -> Error {
    Error::data(format_args!("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20))
}

/// Reads a whole file, or standard input for `-`.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    if path == Path::new("-") {
        return read_within_limit(io::stdin().lock(), 0).in_file(path);
    }
    read_open(&File::open(path).in_file(path)?).in_file(path)
}

pub(crate) fn read_open(file: &File) -> Result<Vec<u8>> {
    match usize::try_from(file.metadata()?.len()) {
        Ok(len) if len <= MAX_FILE_BYTES => read_within_limit(file, len),
        _ => Err(too_large()),
    }
}

pub(crate) fn read_within_limit(source: impl Read, expected: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// The folder that holds `path`.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Takes the writer's lock, which lasts until the file is closed.
pub(crate) fn lock(file: &File) -> Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(Error::io(io::ErrorKind::ResourceBusy, "this game is being played"))
        }
        // A file system without locks must not stop a game from being saved.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

/// Fails if [`write`] would refuse this path, so that a caller can say so before doing the work.
pub(crate) fn check_target(path: &Path, if_exists: IfExists) -> Result<()> {
    let folder = folder_of(path);
    let verdict = match fs::symlink_metadata(path) {
        Err(_) if folder.is_dir() => Ok(()),
        Err(_) => Err(Error::io(io::ErrorKind::NotFound, "no such folder")),
        Ok(_) if path.is_dir() => Err(Error::refused("is a folder")),
        Ok(_) if if_exists == IfExists::Refuse => {
            Err(Error::io(io::ErrorKind::AlreadyExists, "already exists"))
        }
        Ok(_) if !path.is_file() => Err(Error::refused("is not an ordinary file")),
        Ok(_) => File::open(path).map_or(Ok(()), |file| lock(&file)),
    };
    verdict.in_file(path)
}

/// Makes `bytes` appear under `path` all at once. Returns the file, locked and open at its end.
pub(crate) fn write(path: &Path, bytes: &[u8], if_exists: IfExists, flush: Flush) -> Result<File> {
    check_target(path, if_exists)?;
    let attempt = || -> Result<File> {
        // Opened here so that it gets ordinary permissions, and errors do not name the draft.
        let mut draft = tempfile::Builder::new()
            .prefix(".minetape-")
            .make_in(folder_of(path), |draft| File::create_new(draft))?;
        lock(draft.as_file())?;
        draft.as_file_mut().write_all(bytes)?;
        if flush == Flush::ToDisk {
            draft.as_file().sync_all()?;
        }
        let placed = match if_exists {
            IfExists::Refuse => draft.persist_noclobber(path),
            IfExists::Replace => draft.persist(path),
        };
        Ok(placed.map_err(|failure| failure.error)?)
    };
    attempt().in_file(path)
}

/// Tries `name`, then `name-2` and so on, until `create` finds one that is not taken.
pub(crate) fn under_free_name<T>(
    folder: &Path,
    name: &Path,
    create: impl Fn(&Path) -> Result<T>,
) -> Result<T> {
    fs::create_dir_all(folder).in_file(folder)?;
    let mut path = folder.join(name);
    let mut number = 1;
    loop {
        if fs::symlink_metadata(&path).is_err() {
            match create(&path) {
                Err(error) if error.is_io(io::ErrorKind::AlreadyExists) => {}
                result => return result,
            }
        }
        number += 1;
        let mut next = OsString::from(name.file_stem().unwrap_or_default());
        next.push(format!("-{number}."));
        next.push(name.extension().unwrap_or_default());
        path = folder.join(next);
    }
}

/// Whether `path` still leads to the open `file`.
pub(crate) fn is_at(file: &File, path: &Path) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let identity = |meta: fs::Metadata| (meta.dev(), meta.ino());
        matches!((file.metadata().map(identity), fs::metadata(path).map(identity)), (Ok(a), Ok(b)) if a == b)
    }
    #[cfg(not(unix))]
    {
        file.metadata().is_ok() && path.is_file()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_on_request_and_never_under_its_writer() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let put = |bytes: &[u8], if_exists| write(&path, bytes, if_exists, Flush::ToSystem);
        let held = put(b"one", IfExists::Refuse).unwrap();
        assert!(put(b"two", IfExists::Refuse).unwrap_err().is_io(io::ErrorKind::AlreadyExists));
        assert!(put(b"two", IfExists::Replace).unwrap_err().is_io(io::ErrorKind::ResourceBusy));
        drop(held);
        put(b"two", IfExists::Replace).unwrap();
        assert_eq!(read(&path).unwrap(), b"two");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn endless_input_stops_at_the_limit() {
        assert_eq!(read_within_limit(io::repeat(0), 0), Err(too_large()));
    }
}
