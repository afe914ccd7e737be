//! A board with its columns and rows numbered, as the typed game prints it.

use super::numbered_lines;
use crate::board::MAX_SIDE;

/// The rows of the last such board in `text`, without their numbers, each with its line.
pub(super) fn ruled_rows(text: &str) -> Option<Vec<(usize, String)>> {
    let mut last_board = None;
    let mut lines = numbered_lines(text).peekable();
    while let Some((_, heading)) = lines.next() {
        let Some(width) = columns_numbered_by(heading) else { continue };
        let mut rows = Vec::new();
        while let Some(&(line, text)) = lines.peek()
            && let Some(cells) = cells_of(text, rows.len() + 1, width)
            && rows.len() <= MAX_SIDE
        {
            rows.push((line, cells));
            lines.next();
        }
        if !rows.is_empty() {
            last_board = Some(rows);
        }
    }
    last_board
}

fn columns_numbered_by(line: &str) -> Option<usize> {
    let mut width = 0;
    for word in line.split_whitespace() {
        width += 1;
        if word.parse() != Ok(width) {
            return None;
        }
    }
    (width > 0).then_some(width)
}

/// The line with blanks in place of its number, so that a fault's column is still right.
fn cells_of(line: &str, row: usize, width: usize) -> Option<String> {
    let mut words = line.split_whitespace();
    let number = words.next()?;
    // Once a board has begun, a row of another length is a fault in it, and not its end.
    let has_cells =
        words.clone().count() == width || (row > 1 && words.all(|word| word.chars().count() == 1));
    let is_the_row = number.parse() == Ok(row) && has_cells;
    is_the_row.then(|| line.replacen(number, &" ".repeat(number.len()), 1))
}
