//! Reading within the size limit, and writing without leaving half a file.

mod change_count;
mod free_name;
mod lock;
mod stamp;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub(crate) use change_count::{ChangeCount, CountedWriter};
pub(crate) use free_name::{FreeNames, under_free_name, with_extension_added};
pub(crate) use lock::Lock;
pub(crate) use stamp::Stamp;

use same_file::Handle;

use crate::error::{Error, InFile, Result};

/// More links than this in a row are taken for a loop.
const MOST_LINKS: usize = 40;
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
    let file = File::open(path).in_file(path)?;
    match usize::try_from(file.metadata().in_file(path)?.len()) {
        Ok(len) if len <= MAX_FILE_BYTES => read_within_limit(file, len).in_file(path),
        _ => Err(too_large().in_file(path)),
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

/// Where `path` leads if it is a symbolic link, even to a file that is not there yet.
pub(crate) fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

/// Fails if writing `output` would destroy `input`, under whatever name. `-` is standard input.
pub(crate) fn check_distinct(output: &Path, input: &Path) -> Result<()> {
    // Opening anything else, such as a named pipe, could wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let read = if input == Path::new("-") { Handle::stdin().ok() } else { open(input) };
    if read.is_some() && read == open(output) {
        return Err(
            Error::refused("is the file that is being read; choose another name").in_file(output)
        );
    }
    Ok(())
}

/// Fails if [`write`] would refuse this path, so that a caller can say so before doing the work.
pub(crate) fn check_target(path: &Path, if_exists: IfExists) -> Result<()> {
    let target = follow_links(path);
    let verdict = match fs::symlink_metadata(&target) {
        Err(_) if folder_of(&target).is_dir() => Ok(()),
        Err(_) => Err(Error::io(io::ErrorKind::NotFound, "no such folder")),
        Ok(found) if found.is_dir() => Err(Error::refused("is a folder")),
        Ok(_) if if_exists == IfExists::Refuse => Err(already_exists()),
        Ok(found) if !found.is_file() => Err(Error::refused("is not an ordinary file")),
        Ok(_) => Ok(()),
    };
    verdict.in_file(path)
}

pub(crate) fn already_exists() -> Error {
    Error::io(io::ErrorKind::AlreadyExists, "already exists")
}

/// Makes `bytes` appear under `path` all at once, and returns the file, open for writing.
/// A file that is replaced keeps its permissions, and a link to it stays a link.
pub(crate) fn write(path: &Path, bytes: &[u8], if_exists: IfExists, flush: Flush) -> Result<File> {
    check_target(path, if_exists)?;
    let target = follow_links(path);
    let attempt = || -> Result<File> {
        // Opened here so that it gets ordinary permissions, and errors do not name the draft.
        let mut draft = tempfile::Builder::new()
            .prefix(".minetape-")
            .make_in(folder_of(&target), |draft| File::create_new(draft))?;
        if let Ok(replaced) = fs::metadata(&target) {
            // Some file systems have no permissions to set.
            let _ = draft.as_file().set_permissions(replaced.permissions());
        }
        draft.as_file_mut().write_all(bytes)?;
        if flush == Flush::ToDisk {
            sync(draft.as_file())?;
        }
        let placed = match if_exists {
            IfExists::Refuse => match draft.persist_noclobber(&target) {
                // Network shares on macOS do not support this. The name was free a moment ago.
                Err(failure) if is_unsupported(&failure.error) && !target.exists() => {
                    failure.file.persist(&target)
                }
                placed => placed,
            },
            IfExists::Replace => draft.persist(&target),
        };
        Ok(placed.map_err(|failure| failure.error)?)
    };
    attempt().in_file(path)
}

/// Waits until `file` is on the disk, unless its file system cannot tell, as some shares cannot.
pub(crate) fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn is_unsupported(error: &io::Error) -> bool {
    // On macOS, ENOTSUP has no `ErrorKind` of its own.
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

/// Whether `path` is a `._` file, in which macOS keeps attributes that the file system cannot.
pub(crate) fn is_apple_double(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"._"))
}

/// Moves a file to a name that is free, on any file system.
pub(crate) fn move_file(from: &Path, to: &Path) -> Result<()> {
    if fs::symlink_metadata(to).is_ok() {
        return Err(already_exists().in_file(to));
    }
    match fs::rename(from, to) {
        Err(error) if error.kind() == io::ErrorKind::CrossesDevices => move_by_copying(from, to),
        moved => moved.in_file(to),
    }
}

fn move_by_copying(from: &Path, to: &Path) -> Result<()> {
    write(to, &fs::read(from).in_file(from)?, IfExists::Refuse, Flush::ToDisk)?;
    fs::remove_file(from).inspect_err(|_| drop(fs::remove_file(to))).in_file(from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_on_request() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let put = |bytes: &[u8], if_exists| write(&path, bytes, if_exists, Flush::ToSystem);
        put(b"one", IfExists::Refuse).unwrap();
        assert!(put(b"two", IfExists::Refuse).unwrap_err().is_io(io::ErrorKind::AlreadyExists));
        put(b"two", IfExists::Replace).unwrap();
        assert_eq!(read(&path).unwrap(), b"two");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn replacing_keeps_the_mode_and_follows_a_link() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("file", &link).unwrap();
        write(&link, b"new", IfExists::Replace, Flush::ToSystem).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert!(check_distinct(&link, &file).is_err());
    }

    #[test]
    fn moving_between_file_systems_leaves_one_file() {
        let folder = tempfile::tempdir().unwrap();
        let [from, to] = ["from", "to"].map(|name| folder.path().join(name));
        fs::write(&from, "game").unwrap();
        move_by_copying(&from, &to).unwrap();
        assert_eq!((from.exists(), fs::read(&to).unwrap()), (false, b"game".to_vec()));
    }

    #[test]
    fn endless_input_stops_at_the_limit() {
        assert_eq!(read_within_limit(io::repeat(0), 0), Err(too_large()));
    }
}
