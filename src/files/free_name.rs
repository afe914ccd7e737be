//! Finding a file name that is not taken.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::error::{InFile, Result};

/// Calls `create` with `name`, or else with `name-2`, `name-3` or a later one that is free.
pub(crate) fn under_free_name<T>(
    folder: &Path,
    name: &Path,
    create: impl Fn(&Path) -> Result<T>,
) -> Result<T> {
    FreeNames::in_folder(folder).create(name, create)
}

/// Remembers how far each name has been numbered, so that the thousandth file costs as the first did.
pub(crate) struct FreeNames {
    folder: PathBuf,
    last_taken: HashMap<PathBuf, u64>,
}

impl FreeNames {
    pub(crate) fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), last_taken: HashMap::new() }
    }

    /// As [`under_free_name`].
    pub(crate) fn create<T>(
        &mut self,
        name: &Path,
        create: impl Fn(&Path) -> Result<T>,
    ) -> Result<T> {
        fs::create_dir_all(&self.folder).in_file(&self.folder)?;
        let path = |number| self.folder.join(numbered(name, number));
        let number = self.last_taken.entry(name.to_owned()).or_default();
        loop {
            *number =
                free_number_after(*number, |number| fs::symlink_metadata(path(number)).is_ok());
            match create(&path(*number)) {
                // Another copy of the program was quicker.
                Err(error) if error.is_io(io::ErrorKind::AlreadyExists) => {}
                result => return result,
            }
        }
    }
}

fn numbered(name: &Path, number: u64) -> PathBuf {
    if number == 1 {
        return name.to_owned();
    }
    let mut stem = name.file_stem().unwrap_or_default().to_owned();
    stem.push(format!("-{number}"));
    with_extension_added(stem, name.extension().unwrap_or_default())
}

/// Finds a free number by doubling and then bisecting, so that thousands of namesakes stay cheap.
fn free_number_after(mut taken: u64, is_taken: impl Fn(u64) -> bool) -> u64 {
    let mut stride = 1;
    while is_taken(taken + stride) {
        taken += stride;
        stride *= 2;
    }
    let mut free = taken + stride;
    while free - taken > 1 {
        let middle = taken.midpoint(free);
        if is_taken(middle) { taken = middle } else { free = middle }
    }
    free
}

/// Unlike [`Path::with_extension`], it keeps whatever follows a dot in the name.
pub(crate) fn with_extension_added(
    path: impl Into<OsString>,
    extension: impl AsRef<OsStr>,
) -> PathBuf {
    let mut path = path.into();
    if !extension.as_ref().is_empty() {
        path.extend([OsStr::new("."), extension.as_ref()]);
    }
    path.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_free_number_takes_few_looks() {
        for files in [0, 1, 2, 7, 100_000] {
            let looks = std::cell::Cell::new(0);
            let is_taken = |number| {
                looks.set(looks.get() + 1);
                number <= files
            };
            assert_eq!(free_number_after(0, is_taken), files + 1);
            assert!(looks.get() <= 34, "{looks:?}");
        }
    }
}
