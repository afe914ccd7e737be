//! MBF: a board and nothing else.

use super::community::Bytes;
use crate::board::{Cell, Layout};
use crate::error::{Error, Result};

pub(crate) fn has_its_length(bytes: &[u8]) -> bool {
    matches!(bytes, [_, _, high, low, mines @ ..] if mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low])))
}

pub(crate) fn read(bytes: &[u8]) -> Result<Layout> {
    let mut bytes = Bytes::new("MBF", bytes);
    let layout = bytes.board(|col, row| (row, col))?;
    if bytes.rest().is_empty() {
        Ok(layout)
    } else {
        Err(bytes.fault("there are more bytes than the mine count calls for"))
    }
}

/// The width and height, for formats that give each a byte.
pub(crate) fn byte_sides(layout: &Layout, format: &str) -> Result<[u8; 2]> {
    let size = layout.size();
    let sides = size.width().try_into().ok().zip(size.height().try_into().ok());
    sides.map(Into::into).ok_or_else(|| {
        Error::refused(format_args!("{format} holds boards up to 255x255, and this one is {size}"))
    })
}

pub(crate) fn write(layout: &Layout) -> Result<Vec<u8>> {
    let mut bytes = byte_sides(layout, "MBF")?.to_vec();
    bytes.extend((layout.shape().mines as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|Cell { row, col }| [col as u8, row as u8]));
    Ok(bytes)
}
