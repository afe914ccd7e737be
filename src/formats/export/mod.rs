//! Writing a game in other formats.

mod cast;
mod evf;
mod frames;
mod gestures;
mod gif;
mod rawvf;

use std::path::Path;

use clap::ValueEnum;

use super::{json, mbf};
use crate::error::{Error, Result};
use crate::files::MAX_FILE_BYTES;
use crate::replay::{Replay, tape};

const PROGRAM: &str = concat!("minetape ", env!("CARGO_PKG_VERSION"));

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Export {
    Gif,
    Cast,
    Mtape,
    Rawvf,
    Evf,
    Json,
    Mbf,
}

impl Export {
    pub(crate) fn of_extension(path: &Path) -> Result<Self> {
        let known =
            path.extension().and_then(|extension| Self::from_str(extension.to_str()?, true).ok());
        known.ok_or_else(|| {
            Error::argument(format_args!(
                "{}: the name must end in .mtape, .rawvf, .evf, .mbf, .json, .cast or .gif",
                path.display()
            ))
        })
    }

    /// Its extension, and what it is for.
    pub(crate) fn label(self) -> (&'static str, &'static str) {
        match self {
            Self::Gif => ("gif", "an animated picture"),
            Self::Cast => ("cast", "for asciinema"),
            Self::Mtape => ("mtape", "for minetape"),
            Self::Rawvf => ("rawvf", "the community's text replay"),
            Self::Evf => ("evf", "for Metasweeper"),
            Self::Json => ("json", "every event, for scripts"),
            Self::Mbf => ("mbf", "the board alone"),
        }
    }

    /// Fails, with the reason, on a game that the format cannot hold.
    pub(crate) fn encode(self, replay: &Replay) -> Result<Vec<u8>> {
        let bytes = match self {
            Self::Gif => return gif::write(replay),
            Self::Cast => return cast::write(replay),
            Self::Mtape => tape::encode(replay)?,
            Self::Rawvf => rawvf::write(replay)?,
            Self::Evf => evf::write(replay)?,
            Self::Json => json::write(replay)?,
            Self::Mbf => mbf::write(replay.laid_layout()?)?,
        };
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Error::refused(format_args!(
                "this game would pass the limit of {} MiB, and could not be read back",
                MAX_FILE_BYTES >> 20
            )));
        }
        Ok(bytes)
    }
}
