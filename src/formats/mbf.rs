//! MBF: a board and nothing else.

use super::community::Bytes;
use super::text::{fold_width, is_filler};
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

/// Reads its bytes written in hex. `None` if `text` is something else.
pub(crate) fn read_hex(text: &str) -> Option<Result<Layout>> {
    const HEADER_LEN: usize = 4;
    let digits = text
        .chars()
        .map(fold_width)
        .filter(|&c| !is_filler(c))
        .map(|c| Some(c.to_digit(16)? as u8));
    let digits: Vec<u8> = digits.collect::<Option<_>>()?;
    let (pairs, odd) = digits.as_chunks();
    let bytes: Vec<u8> = pairs.iter().map(|[high, low]| high << 4 | low).collect();
    let is_in_pairs = text.split(is_filler).all(|word| matches!(word.len(), 0 | 2));
    let is_mbf = has_its_length(&bytes) || is_in_pairs && bytes.len() >= HEADER_LEN;
    (odd.is_empty() && is_mbf).then(|| read(&bytes))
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
