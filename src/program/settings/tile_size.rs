//! The setting `tile_size`.

use std::ops::RangeInclusive;

use serde::Deserialize;

const SIDES: RangeInclusive<i64> = 8..=128;

/// The side of a tile in pixels. `None` is as large as the window allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub(crate) struct TileSide(pub Option<u16>);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected \"auto\", or a number of pixels")]
enum Written {
    Pixels(i64),
    Word(String),
}

impl TryFrom<Written> for TileSide {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::Word(word) if word == "auto" => Ok(Self(None)),
            Written::Pixels(side) if SIDES.contains(&side) => Ok(Self(Some(side as u16))),
            _ => Err(format!(
                "a tile's size is \"auto\", or {} to {} pixels",
                SIDES.start(),
                SIDES.end()
            )),
        }
    }
}
