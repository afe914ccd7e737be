//! Where minetape keeps its files.

use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;

use crate::error::{Error, Result};
use crate::files;

#[derive(Clone, Debug)]
pub(crate) struct Home {
    data: PathBuf,
    config: PathBuf,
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

    pub(crate) fn data_file(&self, name: &str) -> PathBuf {
        self.data.join(name)
    }

    /// Whether `path` is a file directly in the library.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        let real = |folder: &Path| fs::canonicalize(folder).ok();
        path != Path::new("-")
            && real(files::folder_of(path))
                .is_some_and(|folder| Some(folder) == real(&self.replays()))
    }
}
