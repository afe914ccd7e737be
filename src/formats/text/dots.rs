//! What `.` stands for in a position: some write it for a blank, and some for a covered cell.

use super::TextBoard;
use crate::board::View;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::solver::{ESTIMATE_WORK, Logic};

/// The budget for testing a meaning of `.`, far less than that for solving the position.
const CHECK_WORK: usize = ESTIMATE_WORK / 16;

/// The view that `board` shows, and a warning if only its numbers could tell what `.` is.
pub(super) fn view_of(board: &TextBoard) -> Result<(View, Option<Error>)> {
    let has = |symbols: &[u8]| board.symbols.iter().any(|symbol| symbols.contains(symbol));
    if !has(b".") {
        return Ok((board.view(), None));
    }
    let [blank, covered] =
        [b'0', b'#'].map(|meaning| board.clone().replacing(b'.', meaning).view());
    // If blanks or covered cells already have a symbol, `.` must be the other.
    match (has(b"0"), has(b"#H")) {
        (false, true) => return Ok((blank, None)),
        (true, false) => return Ok((covered, None)),
        _ => {}
    }
    // Whatever fits with blanks also fits with those cells covered.
    if Logic::of(&blank, 0).contradicts_itself(&Budget::of(CHECK_WORK)) {
        let taken =
            Error::data("`.` was taken for a covered cell, as blanks would not fit the numbers");
        return Ok((covered, Some(taken)));
    }
    Err(Error::data(
        "`.` could be a blank or a covered cell; replace it with 0 for a blank, or with # for a \
         covered cell",
    ))
}
