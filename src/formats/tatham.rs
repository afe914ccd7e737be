//! `9x9:4,4,m00b7...`: a game ID from Simon Tatham's Mines, which holds a layout and its first dig.

use sha1_smol::{DIGEST_LENGTH, Sha1};

use crate::board::{Cell, Layout, Size};
use crate::error::{Error, Result};
use crate::text::numbers::count;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct GameId {
    pub layout: Layout,
    pub first_dig: Option<Cell>,
}

/// The first ID in `text`, which may be a link or a whole message.
pub(super) fn find(text: &str) -> Option<Result<GameId>> {
    let found = text.split_whitespace().find_map(in_word)?;
    Some(found.map_err(|error| error.at("game ID")))
}

fn in_word(word: &str) -> Option<Result<GameId>> {
    let id = if word.contains("://") { word.split_once('#')?.1 } else { word };
    let id = id.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    if !id.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let id = id.to_ascii_lowercase().replace("%3a", ":").replace("%2c", ",").replace("%23", "#");
    let (parameters, description) = id.split_at(id.find([':', '#']).unwrap_or(id.len()));
    let (width, rest) = leading_number(parameters)?;
    let (height, options) = leading_number(rest.strip_prefix('x')?)?;
    let has_mine_count = options.strip_prefix('n').and_then(leading_number).is_some();
    let is_an_id = has_mine_count || (options.is_empty() && !description.is_empty());
    if !is_an_id {
        return None;
    }
    Some(match description.strip_prefix(':') {
        Some(board) if !board.starts_with('r') => read(width, height, board),
        _ => Err(Error::data(
            "it holds no layout, only the means to deal one; in Mines, dig once and copy the ID \
             from Game, Specific",
        )),
    })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Some((digits.parse().ok()?, rest))
}

/// Reads what follows the colon.
fn read(width: usize, height: usize, description: &str) -> Result<GameId> {
    let size = Size::new(width, height)?;
    let (first_dig, mines) = match description.rsplit_once(',') {
        Some((place, mines)) => (Some(read_cell(place, size)?), mines),
        None => (None, description),
    };
    let mut bitmap = read_hex(mines.strip_prefix(['m', 'u']).unwrap_or(mines), size)?;
    if mines.starts_with('m') {
        unmask(&mut bitmap, size.area());
    }
    let layout = Layout::from_bitmap(size, &bitmap);
    if first_dig.is_some_and(|cell| layout.is_mine(cell)) {
        return Err(Error::data("its first dig is on a mine, so it is damaged"));
    }
    Ok(GameId { layout, first_dig })
}

fn read_cell(place: &str, size: Size) -> Result<Cell> {
    let cell = || {
        let (col, row) = place.split_once(',')?;
        size.find(row.parse().ok()?, col.parse().ok()?)
    };
    cell().ok_or_else(|| Error::data(format_args!("its first dig is no cell of a {size} board")))
}

fn read_hex(digits: &str, size: Size) -> Result<Vec<u8>> {
    if let Some(stray) = digits.chars().find(|c| !c.is_ascii_hexdigit()) {
        return Err(Error::data(format_args!("`{stray}` is none of 0 to 9 and a to f")));
    }
    let needed = size.area().div_ceil(4);
    if digits.len() != needed {
        return Err(Error::data(format_args!(
            "a {size} board needs {} for its mines, and this has {}",
            count(needed, "digit"),
            digits.len()
        )));
    }
    let mut bitmap = vec![0; needed.div_ceil(2)];
    for (place, value) in digits.chars().filter_map(|c| c.to_digit(16)).enumerate() {
        bitmap[place / 2] |= (value as u8) << if place % 2 == 0 { 4 } else { 0 };
    }
    Ok(bitmap)
}

/// Each half of the bitmap is masked by a stream that the other half gives.
fn unmask(bitmap: &mut [u8], cells: usize) {
    let spare_bits = 8 * bitmap.len() - cells;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    xor_with_stream(second, first);
    if let Some(last) = second.last_mut() {
        *last &= u8::MAX << spare_bits;
    }
    xor_with_stream(first, second);
}

fn xor_with_stream(bytes: &mut [u8], seed: &[u8]) {
    let seeded = Sha1::from(seed);
    for (counter, block) in bytes.chunks_mut(DIGEST_LENGTH).enumerate() {
        let mut hasher = seeded.clone();
        hasher.update(counter.to_string().as_bytes());
        for (byte, mask) in block.iter_mut().zip(hasher.digest().bytes()) {
            *byte ^= mask;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::layout;

    #[test]
    fn a_plain_id_is_found_in_links_and_messages() {
        for (text, first_dig) in [
            ("4x3:801", None),
            ("4x3n2:2,0,u801", Some(Cell::new(0, 2))),
            ("https://example.org/js/mines.html#4x3%3A2%2C0%2C801", Some(Cell::new(0, 2))),
            ("Stuck on this 4x3: (`4X3:2,0,801`).\nHelp", Some(Cell::new(0, 2))),
        ] {
            let expected = GameId { layout: layout("*... .... ...*"), first_dig };
            assert_eq!(find(text), Some(Ok(expected)), "{text}");
        }
        for text in ["4x3", "30x16x99", "9x9.txt", "https://example.org/4x3:801", "at 12:30"] {
            assert_eq!(find(text), None, "{text}");
        }
    }

    /// Printed by `sgt-mines --generate`. A wrong mask would give a mine in about every other cell.
    #[test]
    fn a_masked_id_has_its_mine_count_and_opens_at_its_first_dig() {
        for (id, mines) in [
            ("5x3:3,2,m6ed8", 2),
            ("9x9:7,8,mc0d6254bc6da9d1f40490", 10),
            (
                "30x16:24,10,m3d1216267b6c7f00386887f0c3663a43a59228a979e2f6b325efd86ab60a038d8\
                 6045e767e6269c0d45a976968a42618540a02566950d63f273451f9",
                99,
            ),
        ] {
            let GameId { layout, first_dig } = find(id).unwrap().unwrap();
            assert_eq!((layout.shape().mines, layout.number(first_dig.unwrap())), (mines, Some(0)));
        }
    }

    #[test]
    fn an_id_that_gives_no_board_is_refused_with_the_cause() {
        for (id, cause) in [
            ("9x9n10#123", "holds no layout"),
            ("https://example.org/mines.html#9x9n10%23123", "holds no layout"),
            ("9x9:r10,u,0123", "holds no layout"),
            ("9x9n10", "holds no layout"),
            ("4x3:80", "needs 3 digits for its mines, and this has 2"),
            ("4x3:8g1", "`g` is none"),
            ("4x3:4,0,801", "no cell of a 4x3 board"),
            ("4x3:0,0,801", "on a mine"),
            ("4000x3:0", "1000"),
        ] {
            let error = find(id).unwrap().unwrap_err().to_string();
            assert!(error.starts_with("game ID: ") && error.contains(cause), "{error}");
        }
    }
}
