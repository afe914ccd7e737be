//! The one reader of text boards.

use super::gaps;
use super::row::{Alphabet, TextRow, is_filler};
use crate::board::{MAX_SIDE, Size};
use crate::error::{Error, Result};
use crate::text::numbers::count;

/// The most lines above a board that are taken as its title.
pub(super) const TITLE_LINES: usize = 3;

/// A rectangle of one alphabet's symbols, in upper case.
#[derive(Clone, Debug)]
pub(crate) struct TextBoard {
    pub size: Size,
    pub symbols: Vec<u8>,
    /// Says what was assumed to read it, such as that some lines are a title.
    pub warning: Option<Error>,
}

/// Each line with its number, from 1, whatever ends it.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// Two warnings as one.
pub(super) fn joined(first: Option<Error>, second: Option<Error>) -> Option<Error> {
    match (first, second) {
        (Some(first), Some(second)) => Some(Error::data(format_args!("{first}, and {second}"))),
        (first, second) => first.or(second),
    }
}

fn rows_of(text: &str) -> impl Iterator<Item = TextRow<'_>> {
    // A board on a single line has slashes between its rows.
    let between_rows = if text.trim().contains(['\n', '\r']) { "\n" } else { " / " };
    let rows =
        numbered_lines(text).filter(|(_, text)| !text.is_empty()).flat_map(move |(line, text)| {
            text.split(between_rows).scan(0, move |indent, text| {
                let row = TextRow { line, indent: *indent, text };
                *indent += text.chars().count() + 3;
                Some(row)
            })
        });
    rows.filter(|row| !row.text.starts_with("```"))
}

/// Whether these rows show nothing but mines, with gaps that may stand for the safe cells.
fn has_only_mines_and_gaps(rows: &[TextRow], alphabet: Alphabet) -> bool {
    alphabet.has('*')
        && rows.iter().any(TextRow::is_written)
        && rows.iter().all(|row| row.symbols().all(|(_, c)| c == '*'))
        && rows
            .iter()
            .any(|row| row.text.contains([' ', '\t', ',', ';', '|', '\u{a0}', '\u{3000}']))
}

/// Fails if blank lines split the rows into blocks of equal height, as when `generate` prints
/// several boards.
fn check_is_one_board(rows: &[TextRow]) -> Result<()> {
    const FEWEST_ROWS: usize = 3;
    let blocks: Vec<_> = rows.chunk_by(|above, below| below.line <= above.line + 1).collect();
    match blocks[..] {
        [first, [second, ..], ..]
            if first.len() >= FEWEST_ROWS
                && blocks.iter().all(|rows| rows.len() == first.len()) =>
        {
            Err(Error::data(format_args!(
                "line {}: a second board begins here; keep one, or remove the gap if they are one",
                second.line
            )))
        }
        _ => Ok(()),
    }
}

impl TextBoard {
    /// Reads a board in whichever of `alphabets` suits it best.
    pub(crate) fn read(text: &str, alphabets: &[Alphabet]) -> Result<Self> {
        let rows: Vec<TextRow> =
            rows_of(text).filter(TextRow::is_written).take(TITLE_LINES + MAX_SIDE + 1).collect();
        let known = |alphabet: &&Alphabet| {
            rows.iter()
                .rev()
                .take(3)
                .map(|row| (row.count(|c| alphabet.has(c)) * 100) / row.count(|_| true))
                .sum::<usize>()
        };
        let (Some(last), Some(&alphabet)) = (rows.last(), alphabets.iter().rev().max_by_key(known))
        else {
            return Err(Error::data("there is no board in it"));
        };
        let width = last.count(|_| true);
        let titles = rows
            .iter()
            .take(TITLE_LINES.min(rows.len() - 1))
            .take_while(|row| row.is_title(alphabet, width))
            .count();
        let last_title = rows[..titles].last();
        // A row of spaces alone may be a row of safe cells.
        let with_blank_rows: Vec<TextRow> = rows_of(text)
            .filter(|row| {
                last_title.is_none_or(|title| (row.line, row.indent) > (title.line, title.indent))
            })
            .take(MAX_SIDE + 1)
            .collect();
        let mut board = if has_only_mines_and_gaps(&with_blank_rows, alphabet) {
            Self::from_mines_and_spaces(&with_blank_rows, alphabet, "line")?
        } else {
            gaps::check(&with_blank_rows, alphabet, "line")?;
            let board = Self::from_lines(&rows[titles..], alphabet, "line")?;
            check_is_one_board(&rows[titles..])?;
            board
        };
        if let Some(title) = last_title {
            let skipped = match titles {
                1 => format!("line {} was taken as a title", title.line),
                _ => format!("lines 1 to {} were taken as a title", title.line),
            };
            board.warning = joined(Some(Error::data(skipped)), board.warning);
        }
        Ok(board)
    }

    /// Reads rows that are already split, as from JSON.
    pub(crate) fn from_rows(rows: &[impl AsRef<str>], alphabet: Alphabet) -> Result<Self> {
        if let Some(board) = Self::from_exact_rows(rows, alphabet) {
            return Ok(board);
        }
        let rows =
            (1..).zip(rows).map(|(line, text)| TextRow { line, indent: 0, text: text.as_ref() });
        let rows: Vec<TextRow> = rows.take(MAX_SIDE + 1).collect();
        if has_only_mines_and_gaps(&rows, alphabet) {
            Self::from_mines_and_spaces(&rows, alphabet, "row")
        } else {
            gaps::check(&rows, alphabet, "row")?;
            Self::from_lines(&rows, alphabet, "row")
        }
    }

    /// Reads the part of a file that is known to be rows, but for blank lines.
    pub(super) fn from_numbered_lines(
        lines: impl Iterator<Item = (usize, String)>,
        alphabet: Alphabet,
    ) -> Result<Self> {
        let is_row =
            |(_, text): &(usize, String)| !text.chars().all(is_filler) && !text.starts_with("```");
        let lines: Vec<_> = lines.filter(is_row).take(MAX_SIDE + 1).collect();
        let rows: Vec<_> =
            lines.iter().map(|(line, text)| TextRow { line: *line, indent: 0, text }).collect();
        if rows.is_empty() {
            return Err(Error::data("there is no board in it"));
        }
        gaps::check(&rows, alphabet, "line")?;
        Self::from_lines(&rows, alphabet, "line")
    }

    /// A fast path for rows exactly as programs write them. Lenient parsing costs more than
    /// solving.
    fn from_exact_rows(rows: &[impl AsRef<str>], alphabet: Alphabet) -> Option<Self> {
        let size = Size::new(rows.first()?.as_ref().len(), rows.len()).ok()?;
        let mut is_symbol = [false; 1 << u8::BITS];
        for symbol in alphabet.symbols.bytes().filter(u8::is_ascii) {
            is_symbol[usize::from(symbol)] = true;
        }
        let mut symbols = Vec::with_capacity(size.area());
        for row in rows.iter().map(|row| row.as_ref().as_bytes()) {
            if row.len() != size.width() || !row.iter().all(|&byte| is_symbol[usize::from(byte)]) {
                return None;
            }
            symbols.extend(row);
        }
        Some(Self { size, symbols, warning: None })
    }

    /// Takes each space for a safe cell, if the rows leave no doubt: they form an unbroken
    /// rectangle, and are not all alike, as they would be with spaces between mines.
    fn from_mines_and_spaces(rows: &[TextRow], alphabet: Alphabet, unit: &str) -> Result<Self> {
        let unclear = |row: Option<&TextRow>| {
            Error::data(format_args!(
                "{unit} {}: it is unclear which gaps are safe cells; use {}",
                row.map_or(1, |row| row.line),
                alphabet.description
            ))
        };
        if let Some(row) = rows.iter().find(|row| row.text.contains(|c| c != '*' && c != ' ')) {
            return Err(unclear(Some(row)));
        }
        let is_broken = |pair: &&[TextRow]| {
            pair[1].text.len() != pair[0].text.len() || pair[1].line > pair[0].line + 1
        };
        if let Some(pair) = rows.windows(2).find(is_broken) {
            return Err(unclear(pair.last()));
        }
        if rows.windows(2).all(|pair| pair[0].text == pair[1].text) {
            return Err(unclear(rows.first()));
        }
        let dotted: Vec<String> = rows.iter().map(|row| row.text.replace(' ', ".")).collect();
        let rows: Vec<TextRow> =
            rows.iter().zip(&dotted).map(|(row, text)| TextRow { text, ..*row }).collect();
        let board = Self::from_lines(&rows, alphabet, unit)?;
        let warning = Error::data(format_args!(
            "spaces were taken as safe cells, which makes the board {}",
            board.size
        ));
        Ok(Self { warning: Some(warning), ..board })
    }

    fn from_lines(rows: &[TextRow], alphabet: Alphabet, unit: &str) -> Result<Self> {
        let mut symbols = Vec::new();
        let mut width = None;
        for (number, row) in rows.iter().enumerate() {
            let fault = |column: usize, cause: String| {
                Error::data(format_args!("{unit} {}, column {column}: {cause}", row.line))
            };
            let ragged = |column, width| {
                fault(
                    column,
                    format!(
                        "this row has {}, but the first has {width}",
                        count(row.count(|_| true), "cell")
                    ),
                )
            };
            let (start, mut last_column) = (symbols.len(), 0);
            for (column, c) in row.symbols() {
                let Some(symbol) = alphabet.symbol_of(c) else {
                    let c = row.text.chars().nth(column - row.indent - 1).unwrap_or(c);
                    return Err(fault(
                        column,
                        format!("`{c}` is not a cell; use {}", alphabet.description),
                    ));
                };
                match (symbols.len() - start, width) {
                    (len, Some(width)) if len == width => return Err(ragged(column, width)),
                    (len, _) if len.max(number) == MAX_SIDE => {
                        return Err(fault(
                            column,
                            format!("a board is at most {MAX_SIDE}x{MAX_SIDE}"),
                        ));
                    }
                    _ => symbols.push(symbol),
                }
                last_column = column;
            }
            let width = *width.get_or_insert(symbols.len());
            if symbols.len() - start < width {
                return Err(ragged(last_column + 1, width));
            }
        }
        let size = Size::new(width.unwrap_or(0), rows.len()).map_err(Error::data)?;
        Ok(Self { size, symbols, warning: None })
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.symbols
            .chunks(self.size.width())
            .map(|row| row.iter().copied().map(char::from).collect())
            .collect()
    }
}
