//! EVFS: Metasweeper's set of EVF games.

use std::ops::Range;

use super::Bytes;
use crate::error::Result;

const VERSION: u8 = 0;
/// Fewer bytes than any EVF game's header has.
const TOO_SHORT: usize = 16;

/// A cursor over the games of an EVFS file. A truncated file still yields those before the cut.
pub(crate) struct EvfsGames {
    checksum_len: usize,
    next_at: usize,
}

impl EvfsGames {
    pub(crate) fn of(file: &[u8]) -> Result<Self> {
        let mut bytes = Bytes::new("EVFS", file);
        match bytes.u8()? {
            VERSION => Ok(Self { checksum_len: bytes.u16()?.into(), next_at: bytes.at }),
            other => Err(bytes.error_in_last(1, format_args!("version {other} is unknown"))),
        }
    }

    /// Where in `file` the next game is. Nothing follows an error.
    pub(crate) fn next_in(&mut self, file: &[u8]) -> Option<Result<Range<usize>>> {
        let mut bytes = Bytes::new("EVFS", file);
        bytes.at = self.next_at;
        let game = (!bytes.rest().is_empty()).then(|| self.read_unit(&mut bytes))?;
        self.next_at = if game.is_ok() { bytes.at } else { file.len() };
        Some(game)
    }

    fn read_unit(&self, bytes: &mut Bytes) -> Result<Range<usize>> {
        let _name = bytes.str0()?;
        let len = bytes.u32()? as usize;
        if len < TOO_SHORT {
            return Err(bytes.error_in_last(4, "this is too short for a game"));
        }
        let start = bytes.at;
        bytes.take(len)?;
        bytes.take(self.checksum_len)?;
        Ok(start..start + len)
    }
}

/// A set of these EVF files, with checksums of zeros.
#[cfg(feature = "harness")]
pub(crate) fn set_of(games: &[Vec<u8>]) -> Vec<u8> {
    let unit = |game: &Vec<u8>| {
        [b"name\0", &(game.len() as u32).to_be_bytes()[..], game, &[0; 3]].concat()
    };
    [VERSION, 0, 3].into_iter().chain(games.iter().flat_map(unit)).collect()
}
