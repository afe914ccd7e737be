//! One writer at a time for a file.
//!
//! The lock is on a hidden file beside it. A lock on the file itself would shut readers out on
//! Windows and SMB, and would be lost when the file is replaced.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{folder_of, follow_links};
use crate::error::{Error, InFile, Result};

/// A file lock, held until it is dropped or the process ends.
#[derive(Debug)]
pub(crate) struct Lock {
    /// `None` where the file system has no locks, which must not stop a game from being saved.
    held: Option<(PathBuf, Handle)>,
}

impl Lock {
    /// Locks the game in `path`. Fails if it is already locked.
    pub(crate) fn take(path: &Path) -> Result<Self> {
        let busy = || Error::io(io::ErrorKind::ResourceBusy, "this game is being played");
        Self::acquire(path, File::try_lock).ok_or_else(busy).in_file(path)
    }

    /// Waits for whoever has the lock of `path`.
    pub(crate) fn wait_for(path: &Path) -> Self {
        Self::acquire(path, |file| file.lock().map_err(TryLockError::Error))
            .unwrap_or(Self { held: None })
    }

    /// Takes the lock of `path` with `lock`. `None` if someone else holds it.
    fn acquire(path: &Path, lock: impl Fn(&File) -> Result<(), TryLockError>) -> Option<Self> {
        let guarded = follow_links(path);
        // A hash of the name, because the name itself may be as long as names can be.
        let name = crc32fast::hash(guarded.file_name().unwrap_or_default().as_encoded_bytes());
        let lock_path = folder_of(&guarded).join(format!(".minetape-{name:08x}.lock"));
        loop {
            // NFS locks only a file that is open for writing.
            let opened = File::options()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(&lock_path);
            let Ok(handle) = opened.and_then(Handle::from_file) else {
                return Some(Self { held: None });
            };
            if let Err(TryLockError::WouldBlock) = lock(handle.as_file()) {
                return None;
            }
            // The last holder removes the file, and may have done so since it was opened here.
            let is_current = match Handle::from_path(&lock_path) {
                Ok(current) => current == handle,
                Err(error) => error.kind() != io::ErrorKind::NotFound,
            };
            if is_current {
                return Some(Self { held: Some((lock_path, handle)) });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.held {
            // A lock file left behind, as after a kill, is not locked and does no harm.
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_has_one_holder_leaves_the_file_alone_and_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        fs::write(&path, "moves").unwrap();
        let held = Lock::take(&path).unwrap();
        assert!(Lock::take(&path).unwrap_err().is_io(io::ErrorKind::ResourceBusy));
        assert!(File::open(&path).unwrap().try_lock().is_ok());
        drop(held);
        drop(Lock::take(&path).unwrap());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
