//! Every file that holds a game or a board, in and out.

pub mod text;

use std::path::Path;

use crate::board::Layout;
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

/// Reads the layout of a text board or of a replay, with any warning about it.
pub fn load_layout(path: &Path, _format: Option<Format>) -> Result<(Layout, Option<Error>)> {
    let bytes = files::read(path)?;
    if bytes.starts_with(tape::MAGIC) {
        return Ok((
            Layout::clone(tape::decode(&bytes).in_file(path)?.replay.laid_layout()?),
            None,
        ));
    }
    let grid =
        text::Grid::read(&text::decode(&bytes), &[text::LAYOUT, text::LETTERS]).in_file(path)?;
    Ok((grid.layout(), grid.warning.map(|warning| warning.in_file(path))))
}

impl Replay {
    /// Reads a game from a file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Ok(load(path.as_ref(), None)?.replay)
    }
}
