//! Every file that holds a game or a board, in and out.

pub(crate) mod archive;
pub(crate) mod board_code;
mod bounded_list;
pub(crate) mod community;
mod given;
pub(crate) mod json;
pub(crate) mod mbf;
#[cfg(any(all(test, feature = "program"), feature = "harness"))]
mod sample_zip;
mod share_text;
mod tatham;
// They read what the program's exports write.
#[cfg(all(test, feature = "program"))]
mod tests;
pub(crate) mod text;

use std::cell::LazyCell;
use std::path::Path;

pub(crate) use bounded_list::BoundedList;
#[cfg(feature = "harness")]
pub(crate) use community::evfs::set_of as evfs_of;
#[cfg(any(test, feature = "harness"))]
pub(crate) use community::samples;
#[cfg(any(test, feature = "harness"))]
pub(crate) use given::parse_layout;
pub(crate) use given::{Given, load_layout};
pub(crate) use json::json_fault;
pub(crate) use mbf::write as write_mbf;
#[cfg(any(all(test, feature = "program"), feature = "harness"))]
pub(crate) use sample_zip::zip_of;
pub(crate) use share_text::find_daily;

use self::archive::Archive;
use crate::error::{Error, InFile, Remedy, Result};
use crate::files;
use crate::replay::{Replay, tape};

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Format {
    Mtape,
    Avf,
    Rmv,
    Evf,
    Mvf,
    Rawvf,
    Json,
    Mbf,
    Evfs,
}

impl Format {
    pub(crate) const ALL: [Self; 9] = [
        Self::Mtape,
        Self::Avf,
        Self::Rmv,
        Self::Evf,
        Self::Mvf,
        Self::Rawvf,
        Self::Json,
        Self::Mbf,
        Self::Evfs,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Mtape => "mtape",
            Self::Avf => "AVF",
            Self::Rmv => "RMV",
            Self::Evf => "EVF",
            Self::Mvf => "MVF",
            Self::Rawvf => "RAWVF",
            Self::Json => "JSON",
            Self::Mbf => "MBF",
            Self::Evfs => "EVFS",
        }
    }

    /// The extensions of its files, the usual one first. They also name it on the command line.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Mtape => &["mtape"],
            Self::Avf => &["avf", "fsvf"],
            Self::Rmv => &["rmv"],
            Self::Evf => &["evf"],
            Self::Mvf => &["mvf"],
            Self::Rawvf => &["rawvf"],
            Self::Json => &["json"],
            Self::Mbf => &["mbf", "abf"],
            Self::Evfs => &["evfs"],
        }
    }

    pub(crate) fn of_extension(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let is_named = |format: &Self| {
            format.extensions().iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        Self::ALL.into_iter().find(is_named)
    }

    /// Whether it holds moves, and not only a board.
    pub(crate) fn is_replay(self) -> bool {
        self != Self::Mbf
    }

    /// Detects the format by the content's signature if it has one, and otherwise by the extension.
    pub(crate) fn identify(bytes: &[u8], path: &Path) -> Option<Self> {
        let named = Self::of_extension(path);
        let start = LazyCell::new(|| text::decode_roughly(&bytes[..bytes.len().min(1 << 14)]));
        match bytes {
            _ if bytes.starts_with(tape::MAGIC) => Some(Self::Mtape),
            [b'*', b'r', b'm', b'v', ..] => Some(Self::Rmv),
            // These have no signature, so their first bytes can look like another's by chance.
            _ if named == Some(Self::Mbf) && mbf::has_its_length(bytes) => named,
            [0x11, 0x4d, ..] => Some(Self::Mvf),
            _ if community::looks_like_rawvf(&start) => Some(Self::Rawvf),
            _ if start
                .trim_start()
                .strip_prefix('{')
                .is_some_and(|rest| rest.trim_start().starts_with('"')) =>
            {
                Some(Self::Json)
            }
            _ => named,
        }
    }
}

/// A game as it was read from a file.
#[derive(Debug)]
pub(crate) struct Loaded {
    pub replay: Replay,
    pub format: Format,
    /// A warning about data that was dropped to open the file.
    pub warning: Option<Error>,
}

pub(crate) fn parse(bytes: &[u8], format: Format) -> Result<Loaded> {
    let mut warning = None;
    let replay = match format {
        Format::Mtape => {
            let tape::Decoded { replay, sound_len, .. } = tape::decode(bytes)?;
            warning = (sound_len < bytes.len()).then(|| {
                Error::data(format_args!(
                    "mtape, byte {sound_len}: the last record is incomplete and was left out"
                ))
            });
            replay
        }
        Format::Json => json::read(bytes)?,
        Format::Mbf => {
            mbf::read(bytes)?;
            return Err(Error::refused("an MBF file holds a board and no moves")
                .remedied_by(Remedy::PlayTheBoard));
        }
        Format::Evfs => {
            let mut games = games_of_set(bytes)?;
            let first = games.next().ok_or_else(|| Error::data("the set holds no game"))?;
            return match games.next() {
                None => first,
                Some(_) => Err(Error::refused("an EVFS file holds several games")
                    .remedied_by(Remedy::ImportThem)),
            };
        }
        Format::Avf => community::avf(bytes)?.play(format)?,
        Format::Rmv => community::rmv(bytes)?.play(format)?,
        Format::Evf => community::evf(bytes)?.play(format)?,
        Format::Mvf => community::mvf(bytes)?.play(format)?,
        Format::Rawvf => community::rawvf(bytes)?.play(format)?,
    };
    Ok(Loaded { replay, format, warning })
}

fn read(path: &Path, format: Option<Format>) -> Result<(Vec<u8>, Option<Format>)> {
    identified(files::read(path)?, path, format)
}

/// The bytes of the file `path`, and its format if that is given or can be told.
pub(crate) fn identified(
    bytes: Vec<u8>,
    path: &Path,
    format: Option<Format>,
) -> Result<(Vec<u8>, Option<Format>)> {
    let format = format.or_else(|| Format::identify(&bytes, path));
    let fault = match (format, Archive::of_signature(&bytes)) {
        _ if bytes.is_empty() => Error::data("the file is empty"),
        (None, Some(Archive::Zip)) => {
            Error::refused("a zip archive may hold several games").remedied_by(Remedy::ImportThem)
        }
        (None, Some(other)) => other.needs_unpacking(),
        _ => return Ok((bytes, format)),
    };
    Err(fault.in_file(path))
}

fn unknown_format() -> Error {
    Error::data("not a replay in a known format").remedied_by(Remedy::NameTheFormat)
}

pub(crate) fn load(path: &Path, format: Option<Format>) -> Result<Loaded> {
    let (bytes, format) = read(path, format)?;
    parse_file(&bytes, format, path)
}

pub(crate) fn parse_file(bytes: &[u8], format: Option<Format>, path: &Path) -> Result<Loaded> {
    let loaded =
        format.ok_or_else(unknown_format).and_then(|format| parse(bytes, format)).in_file(path)?;
    Ok(Loaded { warning: loaded.warning.map(|warning| warning.in_file(path)), ..loaded })
}

pub(crate) fn games_of_set(set: impl AsRef<[u8]>) -> Result<impl Iterator<Item = Result<Loaded>>> {
    let mut units = community::evfs::EvfsGames::of(set.as_ref())?;
    let games = std::iter::from_fn(move || {
        let place = units.next_in(set.as_ref())?;
        Some(place.and_then(|place| parse(&set.as_ref()[place], Format::Evf)))
    });
    let numbered = |(game, number): (Result<Loaded>, usize)| {
        game.map_err(|error| error.at(format_args!("game {number}")))
    };
    Ok(games.zip(1..).map(numbered))
}

/// What `watch` can open.
pub(crate) enum Watchable {
    Game(Box<Loaded>),
    Position(text::PositionText),
}

pub(crate) fn load_watchable(path: &Path, format: Option<Format>) -> Result<Watchable> {
    if text::PositionText::is_link(path) {
        return text::PositionText::read(&path.to_string_lossy()).map(Watchable::Position);
    }
    let (bytes, format) = read(path, format)?;
    if format.is_some() {
        return Ok(Watchable::Game(Box::new(parse_file(&bytes, format, path)?)));
    }
    let position = text::decode(&bytes).and_then(|text| text::PositionText::read(&text));
    let position = position.map_err(|fault| {
        let is_position = text::PositionText::is_meant_by(&text::decode_roughly(&bytes));
        if is_position { fault } else { unknown_format() }
    });
    position.map(Watchable::Position).in_file(path)
}

impl Replay {
    /// Reads a game from a .mtape, AVF, RMV, EVF, MVF, RAWVF or JSON file, by playing its events.
    ///
    /// A .mtape file whose last record was never written whole gives the game up to that record.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Ok(load(path.as_ref(), None)?.replay)
    }

    /// As [`Replay::load`], from the bytes of a file. Untrusted bytes are safe to pass.
    ///
    /// AVF, EVF and the oldest MVF have no signature, so the extension of `file_name` tells them
    /// apart. No file is opened.
    pub fn from_bytes(bytes: &[u8], file_name: impl AsRef<Path>) -> Result<Self> {
        if bytes.len() > files::MAX_FILE_BYTES {
            return Err(files::too_large());
        }
        let format = Format::identify(bytes, file_name.as_ref()).ok_or_else(unknown_format)?;
        Ok(parse(bytes, format)?.replay)
    }

    /// Notes that the game was not played here, unless it already says where it came from.
    pub(crate) fn mark_as_imported(&mut self, from: Format) {
        self.header.origin.imported.get_or_insert_with(|| from.name().to_owned());
    }

    /// The game as a .mtape file. Fails if that would pass the limit of 64 MiB.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        tape::encode(self)
    }
}
