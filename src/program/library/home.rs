//! Where minetape keeps its files.

use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;

use super::unsaved_files::UnsavedFiles;
use crate::error::{Error, Result};
use crate::files::{self, ChangeCount};

#[derive(Clone, Debug)]
pub(crate) struct Home {
    data: PathBuf,
    config: PathBuf,
    unsaved_files: UnsavedFiles,
    changes: ChangeCount,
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
            unsaved_files: UnsavedFiles::default(),
            changes: ChangeCount::default(),
        })
    }

    pub(crate) fn at(folder: &Path) -> Self {
        Self {
            data: folder.to_owned(),
            config: folder.to_owned(),
            unsaved_files: UnsavedFiles::default(),
            changes: ChangeCount::default(),
        }
    }

    pub(crate) fn unsaved_files(&self) -> &UnsavedFiles {
        &self.unsaved_files
    }

    /// Every write of a game's file counts here, so that a copy of the library knows when it is stale.
    pub(crate) fn changes(&self) -> &ChangeCount {
        &self.changes
    }

    pub(crate) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub(crate) fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub(crate) fn data_file(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    /// The path from the library's folder to `path`, if that is in it or in a subfolder.
    pub(crate) fn name_in_library(&self, path: &Path) -> Option<PathBuf> {
        let (library, folder) = (
            fs::canonicalize(self.replays()).ok()?,
            fs::canonicalize(files::folder_of(path)).ok()?,
        );
        // A subfolder may be a link to somewhere else.
        let as_listed = path
            .strip_prefix(self.replays())
            .ok()
            .filter(|name| !name.components().any(|part| part == Component::ParentDir));
        let name = as_listed
            .map(Path::to_owned)
            .or_else(|| Some(folder.strip_prefix(library).ok()?.join(path.file_name()?)));
        name.filter(|_| path != Path::new("-"))
    }

    pub(crate) fn holds(&self, path: &Path) -> bool {
        self.name_in_library(path).is_some()
    }
}
