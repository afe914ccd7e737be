//! `index.cache`: what each file of the library held when it was last read.

use std::collections::HashMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Home, side_files};
use crate::error::Result;
use crate::files::Stamp;
use crate::formats::{self, Format, Loaded};
use crate::replay::tape::codec;
use crate::report::{Measure, Summary};

const FILE: &str = "index.cache";
/// A lost game with clicks of every kind, so that it gives every measure a value.
const PROBE: &[u8] = include_bytes!("../../../replays/expert-lost.mtape");

/// What a file that can be read holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contents {
    pub format: Format,
    pub game: Summary,
}

impl Contents {
    pub(super) fn of(loaded: &Loaded) -> Self {
        let mut game = Summary::reviewed(&loaded.replay);
        // Whatever is played here is stored as .mtape.
        game.imported |= loaded.format != Format::Mtape;
        Self { format: loaded.format, game }
    }
}

/// The header that a valid index starts with. It is derived from the table of measures and a known
/// game's row, so a new measure, field or algorithm changes it automatically.
fn version() -> Result<Vec<u8>> {
    let names: Vec<_> = Measure::all().map(Measure::name).collect();
    let probe = Contents::of(&formats::parse(PROBE, Format::Mtape)?);
    codec::encode(&("minetape index", env!("CARGO_PKG_VERSION"), names, probe))
}

/// The contents are boxed, since each is large and a scan moves them several times.
#[derive(Default)]
pub(super) struct Index(HashMap<String, (Stamp, Box<Contents>)>);

impl Index {
    /// Reads the index. A missing or damaged one, or one of another version, reads as empty.
    pub(super) fn read(home: &Home) -> Self {
        Self::decode(&side_files::read_cache(home, FILE)).unwrap_or_default()
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let (body, crc) = bytes.split_last_chunk()?;
        let mut rest = body
            .strip_prefix(&version().ok()?[..])
            .filter(|_| crc32fast::hash(body).to_le_bytes() == *crc)?;
        let mut rows = HashMap::new();
        while !rest.is_empty() {
            let (name, stamp, contents) = codec::take(&mut rest).ok()?;
            rows.insert(name, (stamp, contents));
        }
        Some(Self(rows))
    }

    pub(super) fn write<'a>(
        home: &Home,
        mut rows: impl Iterator<Item = (&'a str, Stamp, &'a Contents)>,
    ) {
        let Ok(mut bytes) = version() else { return };
        if rows.try_for_each(|row| codec::append(&mut bytes, &row)).is_ok() {
            bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
            side_files::write_cache(home, FILE, &bytes);
        }
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// What the file of this name holds, unless it has changed since.
    pub(super) fn take(&mut self, name: &Path, stamp: Stamp) -> Option<Box<Contents>> {
        let (known, contents) = self.0.remove(name.to_str()?)?;
        (known == stamp).then_some(contents)
    }
}
