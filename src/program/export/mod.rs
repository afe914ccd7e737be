//! Writing a game in other formats.

mod cast;
mod evf;
mod frames;
mod gestures;
mod gif;
mod headed_picture;
mod page;
mod rawvf;
mod still;
mod styling;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use still::position_png;
pub(crate) use styling::{Clip, Overlay, Speed, Steps, Styling};

use crate::cancel::{NO_PROGRESS, Progress};
use crate::error::{Error, Result};
use crate::files::MAX_FILE_BYTES;
use crate::formats::{Format, json, mbf};
use crate::replay::{Replay, tape};

const PROGRAM: &str = concat!("minetape ", env!("CARGO_PKG_VERSION"));

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Gif,
    Png,
    Html,
    Cast,
    Mtape,
    Rawvf,
    Evf,
    Json,
    Mbf,
}

impl Export {
    pub(crate) const ALL: [Self; 9] = [
        Self::Gif,
        Self::Png,
        Self::Html,
        Self::Cast,
        Self::Mtape,
        Self::Rawvf,
        Self::Evf,
        Self::Json,
        Self::Mbf,
    ];

    pub(crate) fn of_extension(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default();
        let known =
            Self::ALL.into_iter().find(|export| extension.eq_ignore_ascii_case(export.extension()));
        known.ok_or_else(|| {
            if Format::of_extension(path).is_some_and(Format::is_replay) {
                return Error::argument(format_args!(
                    "{}: this format can be read but not written; use .evf or .rawvf",
                    path.display()
                ));
            }
            let [others @ .., last] = Self::ALL.map(Self::extension);
            Error::argument(format_args!(
                "{}: the name must end in .{} or .{last}",
                path.display(),
                others.join(", .")
            ))
        })
    }

    /// The file extension, which also names the format on the command line.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Gif => "gif",
            Self::Png => "png",
            Self::Html => "html",
            Self::Cast => "cast",
            Self::Mtape => "mtape",
            Self::Rawvf => "rawvf",
            Self::Evf => "evf",
            Self::Json => "json",
            Self::Mbf => "mbf",
        }
    }

    /// What a menu calls it, and what it is for.
    pub(crate) fn description(self) -> (&'static str, &'static str) {
        match self {
            Self::Gif => ("GIF", "the whole game, animated"),
            Self::Png => ("Picture", "the board at the end"),
            Self::Html => ("Web page", "plays and explains, with notes"),
            Self::Cast => ("Cast", "for asciinema"),
            Self::Mtape => ("minetape file", "all of the game, with notes"),
            Self::Rawvf => ("RAWVF", "the community's text replay"),
            Self::Evf => ("EVF", "for Metasweeper"),
            Self::Json => ("JSON", "every event, for scripts"),
            Self::Mbf => ("MBF", "the board alone, for Arbiter"),
        }
    }

    /// Fails, with the reason, on a game that the format cannot hold.
    pub(crate) fn encode(self, replay: &Replay) -> Result<Vec<u8>> {
        self.encode_styled(replay, &Styling::default(), NO_PROGRESS)
    }

    pub(crate) fn encode_styled(
        self,
        replay: &Replay,
        styling: &Styling,
        progress: Progress,
    ) -> Result<Vec<u8>> {
        let bytes = match self {
            Self::Gif => return gif::write(replay, styling, progress),
            Self::Png => return still::write(replay, styling),
            Self::Html => return page::write(replay, progress),
            Self::Cast => return cast::write(replay, styling.clip, progress),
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
