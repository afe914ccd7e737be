//! One dig on a board of letters.

use super::{LETTERS, TextBoard};
use crate::board::{Cell, Flood, Tile, reveal};
use crate::error::Result;

/// Digs one cell on a board of letters, and gives the board back.
///
/// `M` is a covered mine, `E` a covered safe cell, `B` an open blank, `1` to `8` an open number
/// and `X` a mine that was dug. Digging an open cell changes nothing.
///
/// Fails on a ragged board, an unknown letter, or a cell off the board.
///
/// ```
/// use minetape::{Cell, Flood, dig};
///
/// let board = dig(&["EEEEE", "EEMEE", "EEEEE", "EEEEE"], Cell::new(3, 0), Flood::Eight)?;
/// assert_eq!(board, ["B1E1B", "B1M1B", "B111B", "BBBBB"]);
///
/// let board = dig(&board, Cell::new(1, 2), Flood::Eight)?;
/// assert_eq!(board, ["B1E1B", "B1X1B", "B111B", "BBBBB"]);
/// # Ok::<(), minetape::Error>(())
/// ```
pub fn dig(rows: &[impl AsRef<str>], cell: Cell, flood: Flood) -> Result<Vec<String>> {
    dig_board(TextBoard::from_rows(rows, LETTERS)?, cell, flood)
}

pub(crate) fn dig_board(mut board: TextBoard, cell: Cell, flood: Flood) -> Result<Vec<String>> {
    let (mut view, mut opened) = (board.view(), Vec::new());
    reveal(&board.layout(), &mut view, board.size.check(cell)?, flood, &mut opened);
    for cell in opened {
        board.symbols[board.size.index(cell)] = match view.tile(cell) {
            Tile::Open(0) => b'B',
            tile => tile.symbol() as u8,
        };
    }
    Ok(board.rows())
}
