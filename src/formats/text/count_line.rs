//! A line over a position that gives its mine count: `10`, `10 mines` or `Mines: 10`.

use super::signs::is_all_cells;
use super::{TITLE_LINES, TextBoard, fold_width, is_filler, numbered_lines};

pub(super) struct CountLine<'a> {
    pub line: usize,
    pub mines: usize,
    written: &'a str,
    is_bare_number: bool,
}

impl<'a> CountLine<'a> {
    /// Looks among the lines that may be a title, down to the first that may be a row.
    pub(super) fn find(text: &'a str) -> Option<Self> {
        let mut lines = numbered_lines(text).filter(|(_, text)| !text.chars().all(is_filler));
        for _ in 0..=TITLE_LINES {
            let (line, written) = lines.next()?;
            if let Some(found) = Self::of(line, written) {
                // The typed game indents its column numbers, and may have only one.
                let indent = |text: &str| text.len() - text.trim_start().len();
                let is_ruler = found.is_bare_number
                    && found.mines == 1
                    && indent(written) > indent(lines.next()?.1);
                return (!is_ruler).then_some(found);
            }
            if is_all_cells(written) {
                break;
            }
        }
        None
    }

    fn of(line: usize, written: &'a str) -> Option<Self> {
        let text: String = written.chars().map(|c| fold_width(c).to_ascii_lowercase()).collect();
        let words = text.split(|c| is_filler(c) || c == ':' || c == '=');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(3).collect();
        let ([number] | [number, "mine" | "mines"] | ["mines", number]) = words[..] else {
            return None;
        };
        let mines = number.parse().ok().filter(|mines: &usize| mines.to_string() == number)?;
        Some(Self { line, mines, written, is_bare_number: words.len() == 1 })
    }

    /// `text` with this line emptied, so that the others keep their numbers.
    pub(super) fn removed_from(&self, text: &str) -> String {
        let kept = numbered_lines(text)
            .flat_map(|(line, text)| [if line == self.line { "" } else { text }, "\n"]);
        kept.collect()
    }

    /// Whether this is the count of `board`, and not its first row, whole or ragged.
    pub(super) fn suits(&self, board: &TextBoard) -> bool {
        let is_row =
            is_all_cells(self.written) && self.mines.to_string().len() == board.size.width();
        let unopened = board.symbols.iter().filter(|symbol| !symbol.is_ascii_digit()).count();
        !self.is_bare_number || (!is_row && self.mines <= unopened)
    }
}
