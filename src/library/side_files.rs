//! The small files beside the games. Losing one loses no game, so no failure here is reported:
//! if the folder cannot be written, saving the game says so.

use std::fs;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Home;
use crate::files::{self, Flush, IfExists, Lock};

/// One that is missing or damaged starts afresh.
pub(crate) fn read_json<T: DeserializeOwned + Default>(home: &Home, name: &str) -> T {
    let bytes = files::read(&home.data_file(name)).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

/// Changes the file as it is now, so that no other copy of the program loses what it wrote.
/// Returns the new contents.
pub(crate) fn update_json<T>(home: &Home, name: &str, change: impl FnOnce(&mut T)) -> T
where
    T: Serialize + DeserializeOwned + Default + Clone + PartialEq,
{
    let _lock = lock(home, name);
    let before: T = read_json(home, name);
    let mut after = before.clone();
    change(&mut after);
    if after != before
        && let Ok(json) = serde_json::to_vec(&after)
    {
        write(home, name, &json);
    }
    after
}

/// Waits until no other copy of the program is working on `name`.
pub(super) fn lock(home: &Home, name: &str) -> Lock {
    let path = home.data_file(name);
    let _ = fs::create_dir_all(files::folder_of(&path));
    Lock::wait_for(&path)
}

pub(super) fn write(home: &Home, name: &str, bytes: &[u8]) {
    let path = home.data_file(name);
    let _ = fs::create_dir_all(files::folder_of(&path));
    let _ = files::write(&path, bytes, IfExists::Replace, Flush::ToSystem);
}
