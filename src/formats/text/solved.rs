//! A solved grid: `*` for a mine, and its number, a `0` or a space in every other cell.

use super::chat::without_markup;
use super::signs::in_solved_grid;
use super::{SOLVED, TITLE_LINES, TextBoard, fold_width, is_filler, numbered_lines};
use crate::board::{Cell, MAX_SIDE};
use crate::error::{Error, Result};

fn is_row(line: &str) -> bool {
    line.chars().map(fold_width).all(|c| SOLVED.has(c) || is_filler(c))
}

/// Reads a solved grid. `None` unless the rows of `text` have both mines and digits.
pub(crate) fn read_solved(text: &str) -> Option<Result<TextBoard>> {
    let text: &str = &without_markup(text).chars().map(in_solved_grid).collect::<String>();
    let rows = || numbered_lines(text).map(|(_, line)| line).filter(|line| is_row(line));
    let has = |wanted: fn(char) -> bool| rows().any(|row| row.chars().map(fold_width).any(wanted));
    if !has(|c| c == '*') || !has(|c| c.is_ascii_digit()) {
        return None;
    }
    // A space may be a cell or stand between cells. The numbers fit only one reading.
    Some(with_spaces_as_blanks(text).map_or_else(|| without_spaces(text), Ok))
}

/// The first cell whose symbol `is_checked` and is not its count of mines, with that count.
fn first_wrong(board: &TextBoard, is_checked: impl Fn(u8) -> bool) -> Option<(Cell, u8)> {
    let layout = board.layout();
    board.size.cells().zip(&board.symbols).find_map(|(cell, &symbol)| {
        let number = layout.number(cell).filter(|_| is_checked(symbol))?;
        (b'0' + number != symbol).then_some((cell, number))
    })
}

/// The first row whose spaces can be neither a margin nor gaps between all its cells.
fn first_with_stray_spaces(text: &str) -> Option<usize> {
    let mut rows =
        numbered_lines(text).filter(|(_, line)| is_row(line) && !line.trim().is_empty()).peekable();
    let margin = |row: &str| row.chars().take_while(|c| c.is_whitespace()).count();
    let first_margin = margin(rows.peek()?.1);
    let is_regular = |row: &str| {
        let cells = |word: &str| word.chars().map(fold_width).filter(|&c| !is_filler(c)).count();
        let words = || row.split_whitespace();
        margin(row) == first_margin
            && (words().count() == 1 || words().all(|word| cells(word) <= 1))
    };
    rows.find(|(_, row)| !is_regular(row)).map(|(line, _)| line)
}

fn without_spaces(text: &str) -> Result<TextBoard> {
    let writes_blanks =
        numbered_lines(text).any(|(_, line)| is_row(line) && line.contains(['0', '.']));
    if let Some(line) = first_with_stray_spaces(text).filter(|_| !writes_blanks) {
        return Err(Error::data(format_args!(
            "line {line}: the numbers do not fit if every space is a cell; write 0 for a blank"
        )));
    }
    let board = TextBoard::read(text, &[SOLVED])?;
    // Some programs write 0 for every safe cell.
    match first_wrong(&board, |symbol| matches!(symbol, b'1'..=b'8')) {
        Some((cell, number)) => Err(Error::data(format_args!(
            "the number in row {}, column {} should be {number}, to fit the mines round it",
            cell.row + 1,
            cell.col + 1
        ))),
        None => Ok(board),
    }
}

fn with_spaces_as_blanks(text: &str) -> Option<TextBoard> {
    let lines = numbered_lines(text).filter(|(_, line)| !line.starts_with("```"));
    let lines: Vec<(usize, &str)> = lines.take(2 * MAX_SIDE).collect();
    let titles = lines.iter().rposition(|(_, line)| !is_row(line)).map_or(0, |last| last + 1);
    let is_written = |(_, line): &(usize, &str)| !line.is_empty();
    let rows = lines.get(titles..).filter(|_| titles <= TITLE_LINES)?;
    let rows = &rows[rows.iter().position(is_written)?..=rows.iter().rposition(is_written)?];
    let is_cell = |c: char| matches!(c, ' ' | '\u{a0}' | '*' | '1'..='8');
    let width = rows.iter().map(|(_, row)| row.chars().count()).max()?;
    if width > MAX_SIDE || !rows.iter().all(|(_, row)| row.chars().all(is_cell)) {
        return None;
    }
    // Editors cut the spaces off the ends of lines.
    let filled = |&(line, row): &(usize, &str)| {
        (line, format!("{row:width$}").replace([' ', '\u{a0}'], "0"))
    };
    let board = TextBoard::from_numbered_lines(rows.iter().map(filled), SOLVED).ok()?;
    if !board.symbols.contains(&b'0') || first_wrong(&board, |_| true).is_some() {
        return None;
    }
    let warning = format!("spaces were taken as safe cells, which makes the board {}", board.size);
    Some(TextBoard { warning: Some(Error::data(warning)), ..board })
}
