//! The small files beside the games. One that cannot be saved is treated as a game is: the player
//! is told, every change tries again, and at exit the temporary folder is the last resort.
//! Caches can be rebuilt, so their failures are not reported.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Home;
use super::unsaved_files::UnsavedFile;
use crate::error::{Error, InFile, Result};
use crate::files::{self, Flush, IfExists, Lock, under_free_name};

/// Reads a JSON file. A missing or unreadable one gives the default value.
pub(crate) fn read_json<T: DeserializeOwned + Default>(home: &Home, name: &str) -> T {
    let path = home.data_file(name);
    let json = match home.unsaved_files().get(name) {
        Some(unsaved) => Ok(Some(unsaved.json)),
        None => read_if_there(&path),
    };
    json.and_then(|json| parse(json.as_deref()).in_file(&path)).unwrap_or_else(|problem| {
        home.unsaved_files().warn_once(problem.at("could not read"));
        T::default()
    })
}

/// Changes the file as it is now, so that no other copy of the program loses what it wrote.
pub(crate) fn update_json<T>(home: &Home, name: &str, change: impl FnOnce(&mut T))
where
    T: Serialize + DeserializeOwned + Default + Clone + PartialEq,
{
    let _lock = lock(home, name);
    let (before, obstacle) = match home.unsaved_files().get(name) {
        Some(UnsavedFile { json, problem, may_replace }) => {
            (parse(Some(&json)).unwrap_or_default(), (!may_replace).then_some(problem))
        }
        None => match read_to_replace::<T>(home, name) {
            Ok(contents) => (contents, None),
            Err(problem) => (T::default(), Some(problem)),
        },
    };
    let mut after = before.clone();
    change(&mut after);
    if after != before
        && let Ok(json) = serde_json::to_vec(&after)
    {
        let may_replace = obstacle.is_none();
        let problem = obstacle.or_else(|| write(home, name, &json).err());
        let unsaved = problem.map(|problem| UnsavedFile { json, problem, may_replace });
        home.unsaved_files().set(name, unsaved);
    }
}

/// Reads a JSON file that is about to be rewritten. A damaged one is moved aside, and gives the
/// default value.
fn read_to_replace<T: DeserializeOwned + Default>(home: &Home, name: &str) -> Result<T> {
    let path = home.data_file(name);
    if let Ok(contents) = parse(read_if_there(&path)?.as_deref()) {
        return Ok(contents);
    }
    let kept = under_free_name(&home.data_file("torn"), name.as_ref(), |free| {
        fs::rename(&path, free).in_file(&path).map(|()| free.to_owned())
    })?;
    let news = format!("{name} was damaged, and starts afresh. It is kept as {}", kept.display());
    home.unsaved_files().warn_once(Error::data(news));
    Ok(T::default())
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match files::read(path) {
        Err(error) if error.is_io(NotFound) || error.is_io(NotADirectory) => Ok(None),
        read => read.map(Some),
    }
}

fn parse<T: DeserializeOwned + Default>(json: Option<&[u8]>) -> Result<T> {
    json.map_or_else(|| Ok(T::default()), serde_json::from_slice).map_err(Error::data)
}

/// A file that still could not be saved at exit.
pub(crate) struct FailedSave {
    pub problem: Error,
    pub rescued_as: Option<PathBuf>,
}

/// Tries for the last time to write whatever is unsaved.
pub(crate) fn leave(home: &Home) -> Vec<FailedSave> {
    let mut failures = Vec::new();
    for (name, UnsavedFile { json, problem, may_replace }) in home.unsaved_files().take_all() {
        let _lock = lock(home, &name);
        if may_replace && write(home, &name, &json).is_ok() {
            continue;
        }
        let rescue = |free: &Path| {
            files::write(free, &json, IfExists::Refuse, Flush::ToDisk).map(|_| free.to_owned())
        };
        let rescued_as = under_free_name(&env::temp_dir(), name.as_ref(), rescue).ok();
        failures.push(FailedSave { problem, rescued_as });
    }
    failures
}

/// Waits until no other copy of the program is working on `name`.
pub(super) fn lock(home: &Home, name: &str) -> Lock {
    let path = home.data_file(name);
    let _ = fs::create_dir_all(files::folder_of(&path));
    Lock::wait_for(&path)
}

fn write(home: &Home, name: &str, bytes: &[u8]) -> Result<()> {
    let path = home.data_file(name);
    fs::create_dir_all(files::folder_of(&path)).in_file(&path)?;
    files::write(&path, bytes, IfExists::Replace, Flush::ToSystem).map(drop)
}

/// Reads a cache file. Empty if it cannot be read.
pub(super) fn read_cache(home: &Home, name: &str) -> Vec<u8> {
    files::read(&home.data_file(name)).unwrap_or_default()
}

pub(super) fn write_cache(home: &Home, name: &str, bytes: &[u8]) {
    let _ = write(home, name, bytes);
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAME: &str = "count.json";

    fn add_one(home: &Home) {
        update_json(home, NAME, |count: &mut u32| *count += 1);
    }

    fn news(home: &Home) -> String {
        home.unsaved_files().take_warning().map(|news| news.to_string()).unwrap_or_default()
    }

    #[test]
    fn what_cannot_be_written_is_told_remembered_and_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        let obstacle = folder.path().join("home");
        fs::write(&obstacle, "").unwrap();
        let home = Home::at(&obstacle);
        for count in [1, 2] {
            add_one(&home);
            assert!(news(&home).starts_with("could not save") && news(&home).is_empty());
            assert_eq!(read_json::<u32>(&home, NAME), count);
        }
        fs::remove_file(&obstacle).unwrap();
        assert!(leave(&home).is_empty());
        assert_eq!(fs::read(home.data_file(NAME)).unwrap(), b"2");
    }

    #[test]
    fn a_damaged_file_is_told_of_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        fs::write(home.data_file(NAME), "41,").unwrap();
        assert_eq!([read_json::<u32>(&home, NAME), read_json(&home, NAME)], [0, 0]);
        assert!(news(&home).starts_with("could not read") && news(&home).is_empty());
        add_one(&home);
        assert!(news(&home).contains("torn"));
        assert_eq!(fs::read(home.data_file("torn").join(NAME)).unwrap(), b"41,");
        assert_eq!(read_json::<u32>(&home, NAME), 1);
    }

    #[test]
    fn a_file_that_could_not_be_read_is_never_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let path = home.data_file(NAME);
        fs::create_dir(&path).unwrap();
        add_one(&home);
        fs::remove_dir(&path).unwrap();
        fs::write(&path, "41").unwrap();
        add_one(&home);
        assert!(news(&home).starts_with("could not save"));
        assert_eq!(fs::read(&path).unwrap(), b"41");
    }
}
