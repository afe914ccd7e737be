//! Every file that holds a game or a board, in and out.

use std::path::Path;

use crate::error::{Error, InFile, Result};
use crate::files;
use crate::replay::{Replay, tape};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, clap::ValueEnum,
)]
pub enum Format {
    Mtape,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Mtape => "mtape",
        }
    }

    pub fn of_extension(path: &Path) -> Option<Self> {
        <Self as clap::ValueEnum>::from_str(path.extension()?.to_str()?, true).ok()
    }

    pub fn is_replay(self) -> bool {
        true
    }
}

/// A game as it was read from a file.
#[derive(Debug)]
pub struct Loaded {
    pub replay: Replay,
    pub format: Format,
    /// What had to be dropped to open it.
    pub warning: Option<Error>,
}

pub fn load(path: &Path, _format: Option<Format>) -> Result<Loaded> {
    let bytes = files::read(path)?;
    if bytes.is_empty() {
        return Err(Error::data("the file is empty").in_file(path));
    }
    let tape::Decoded { replay, sound_len } = tape::decode(&bytes).in_file(path)?;
    let warning = (sound_len < bytes.len()).then(|| {
        Error::data(format_args!(
            "mtape, byte {sound_len}: the last record is incomplete and was left out"
        ))
        .in_file(path)
    });
    Ok(Loaded { replay, format: Format::Mtape, warning })
}

impl Replay {
    /// Reads a game from a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Ok(load(path.as_ref(), None)?.replay)
    }
}
