//! Where minetape keeps its files, and what it remembers between runs.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::board::Shape;
use crate::error::{Error, InFile, Result};
use crate::files::{self, Flush, IfExists};
use crate::formats::Format;
use crate::game::Event;
use crate::replay::{Recorder, Replay};

const MEMORY: &str = "state.json";

#[derive(Clone, Debug)]
pub(crate) struct Home {
    data: PathBuf,
    config: PathBuf,
}

/// Conveniences only: losing them loses no game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    /// The name, in the library, of the last game played here.
    pub last_game: Option<PathBuf>,
    pub last_shape: Option<Shape>,
    pub no_guess: Option<bool>,
}

impl Home {
    pub(crate) fn find() -> Result<Self> {
        if let Some(folder) = env::var_os("MINETAPE_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Self::at(Path::new(&folder)));
        }
        let platform = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| Error::refused("there is no home folder; set MINETAPE_HOME"))?;
        Ok(Self {
            data: platform.data_dir().join("minetape"),
            config: platform.config_dir().join("minetape"),
        })
    }

    pub(crate) fn at(folder: &Path) -> Self {
        Self { data: folder.to_owned(), config: folder.to_owned() }
    }

    pub(crate) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub(crate) fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub(super) fn data_file(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    /// Whether `path` is a file directly in the library.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        let real = |folder: &Path| fs::canonicalize(folder).ok();
        path != Path::new("-")
            && real(files::folder_of(path))
                .is_some_and(|folder| Some(folder) == real(&self.replays()))
    }

    /// Starts a library file for `replay`, named after its date and level.
    pub(crate) fn record(&self, replay: &Replay) -> Result<Recorder> {
        record_in(&self.replays(), replay)
    }

    /// Takes over a library file for appending. If it has to be cut, a copy is kept first.
    pub(crate) fn reopen(&self, path: &Path) -> Result<(Recorder, Replay)> {
        Recorder::open(path, |torn| {
            let name = path.file_name().unwrap_or_default().as_ref();
            let keep = |copy: &Path| files::write(copy, torn, IfExists::Refuse, Flush::ToDisk);
            under_free_name(&self.data_file("torn"), name, keep).map(drop)
        })
    }

    /// Records that the player has looked under an unfinished game, if the library holds it.
    pub(crate) fn charge_hint(&self, path: &Path) -> Result<()> {
        if !self.holds(path) || Format::of_extension(path) != Some(Format::Mtape) {
            return Ok(());
        }
        let (mut recorder, mut replay) = self.reopen(path)?;
        if !replay.outcome().is_over() && !replay.game().hinted() {
            replay.log(replay.time_ms(), Event::Hint)?;
        }
        recorder.catch_up(&replay)
    }

    pub(crate) fn last_game(&self) -> Option<PathBuf> {
        Some(self.replays().join(self.memory().last_game?)).filter(|path| path.is_file())
    }

    pub(crate) fn memory(&self) -> Memory {
        self.read_note(MEMORY)
    }

    pub(crate) fn remember(&self, change: impl FnOnce(&mut Memory)) {
        let before = self.memory();
        let mut memory = before.clone();
        change(&mut memory);
        if memory != before {
            self.write_note(MEMORY, &memory);
        }
    }

    /// Reads a small JSON file of conveniences. One that is missing or damaged starts afresh.
    pub(crate) fn read_note<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        let bytes = files::read(&self.data_file(name)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub(crate) fn write_note(&self, name: &str, note: &impl Serialize) {
        if let Ok(json) = serde_json::to_vec(note) {
            self.write_expendable(name, &json);
        }
    }

    /// Failure is not reported: the file can be done without, and saving the game will report it.
    pub(super) fn write_expendable(&self, name: &str, bytes: &[u8]) {
        let _ = fs::create_dir_all(&self.data);
        let _ = files::write(&self.data_file(name), bytes, IfExists::Replace, Flush::ToSystem);
    }
}

/// `2026-12-25_18-04-31_expert`.
pub(crate) fn file_stem(replay: &Replay) -> String {
    let date = replay
        .header
        .started
        .map_or_else(|| "undated".to_owned(), |at| at.format("%Y-%m-%d_%H-%M-%S").to_string());
    let level = replay.header.rules.shape.to_string().to_lowercase().replace([' ', '/'], "-");
    format!("{date}_{level}")
}

/// Starts a file for `replay` in `folder`, under a name that is free.
pub(crate) fn record_in(folder: &Path, replay: &Replay) -> Result<Recorder> {
    let name = format!("{}.mtape", file_stem(replay));
    under_free_name(folder, Path::new(&name), |path| {
        Recorder::create(path, replay, IfExists::Refuse)
    })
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
