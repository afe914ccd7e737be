//! The small files beside the games. Losing one loses no game, so no failure here is reported:
//! if the folder cannot be written, saving the game says so.

use std::fs;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Home;
use crate::files::{self, Flush, IfExists};

/// One that is missing or damaged starts afresh.
pub(crate) fn read_json<T: DeserializeOwned + Default>(home: &Home, name: &str) -> T {
    let bytes = files::read(&home.data_file(name)).unwrap_or_default();
    serde_json::from_slice(&bytes).unwrap_or_default()
}

pub(crate) fn write_json(home: &Home, name: &str, contents: &impl Serialize) {
    if let Ok(json) = serde_json::to_vec(contents) {
        write(home, name, &json);
    }
}

pub(super) fn write(home: &Home, name: &str, bytes: &[u8]) {
    let path = home.data_file(name);
    let _ = fs::create_dir_all(files::folder_of(&path));
    let _ = files::write(&path, bytes, IfExists::Replace, Flush::ToSystem);
}
