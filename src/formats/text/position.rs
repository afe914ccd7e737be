//! What a player sees, as text: our own view, JSMinesweeper's `.mine`, or a `.board`.

use super::rulers::ruled_rows;
use super::{Alphabet, DotBoard, TITLE_LINES, TextBoard, VIEW, dots, fold_width, numbered_lines};
use crate::board::{Size, View};
use crate::error::{Error, Result};

const DOTTED_VIEW: Alphabet = Alphabet { symbols: "#F?X.012345678", ..VIEW };
const DOT_MINE: Alphabet = Alphabet { symbols: "HF?.012345678", description: "H, F, ? and 0 to 8" };

#[derive(Debug)]
pub(crate) struct PositionText {
    pub view: View,
    /// The mines on the whole board, if the text says.
    pub mines: Option<usize>,
    pub warning: Option<Error>,
}

/// The `WxHxMINES` line of a `.mine` file.
struct ShapeLine {
    line: usize,
    width: usize,
    height: usize,
    mines: usize,
}

impl ShapeLine {
    fn find(text: &str) -> Option<Self> {
        let written = numbered_lines(text).filter(|(_, text)| !text.trim().is_empty());
        written.take(TITLE_LINES + 1).find_map(|(line, text)| {
            let text: String = text.chars().map(fold_width).collect();
            let number = |part: &str| part.trim_matches(super::is_filler).parse().ok();
            let numbers: Vec<usize> =
                text.split(['x', 'X', '×']).map(number).collect::<Option<_>>()?;
            let [width, height, mines] = numbers.try_into().ok()?;
            Some(Self { line, width, height, mines })
        })
    }

    fn read_rows(&self, text: &str, alphabet: Alphabet) -> Result<PositionText> {
        let place = format!("line {}", self.line);
        let stated = Size::new(self.width, self.height).map_err(|error| error.at(&place))?;
        let rows = numbered_lines(text).skip(self.line).map(|(line, row)| (line, row.to_owned()));
        let board = TextBoard::from_numbered_lines(rows, alphabet)?;
        // Some put the height first.
        if ![(self.width, self.height), (self.height, self.width)]
            .contains(&(board.size.width(), board.size.height()))
        {
            return Err(Error::data(format_args!(
                "{place} says {stated}, but the rows are {}",
                board.size
            )));
        }
        // The file knows of a mine under `?`, and the player does not.
        let position = PositionText::of_board(board.replacing(b'?', b'H'))?;
        Ok(PositionText { mines: Some(self.mines), ..position })
    }
}

impl PositionText {
    /// Whether `text` has the heading of a position, whatever follows that.
    pub(crate) fn is_announced_in(text: &str) -> bool {
        DotBoard::recognise(text).is_some() || ShapeLine::find(text).is_some()
    }

    /// Whether `text` is meant as a position, so that what is wrong with it is worth saying.
    pub(crate) fn is_meant_by(text: &str) -> bool {
        let symbols = || text.chars().map(fold_width).filter(|&c| !super::is_filler(c));
        let has_only_cells = symbols().next().is_some() && symbols().all(|c| DOTTED_VIEW.has(c));
        has_only_cells || Self::is_announced_in(text) || Self::plain_board(text).is_ok()
    }

    /// Reads rows that are already split, as from JSON.
    pub(crate) fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        Self::of_board(TextBoard::from_rows(rows, DOTTED_VIEW)?)
    }

    pub(crate) fn read(text: &str) -> Result<Self> {
        if let Some(file) = DotBoard::recognise(text) {
            return Ok(Self { view: file.view()?, mines: file.mines()?, warning: None });
        }
        let Some(shape) = ShapeLine::find(text) else { return Self::read_plain(text) };
        let is_our_own =
            numbered_lines(text).skip(shape.line).any(|(_, row)| row.contains(['#', 'X']));
        let may_be_a_row =
            numbered_lines(text).any(|(line, row)| line == shape.line && row.contains('X'));
        match shape.read_rows(text, if is_our_own { DOTTED_VIEW } else { DOT_MINE }) {
            // The heading may really be a row of numbers with two mines (`X`) in it.
            Err(error) if may_be_a_row => Self::read_plain(text).map_err(|_| error),
            read => read,
        }
    }

    /// What [`Self::read`] reads back: our own rows, under a line that has the mine count.
    pub(crate) fn write(view: &View, mines: Option<usize>) -> String {
        let heading = mines.map(|mines| format!("{}x{mines}\n", view.size())).unwrap_or_default();
        heading + &view.rows().join("\n") + "\n"
    }

    fn read_plain(text: &str) -> Result<Self> {
        Self::of_board(Self::plain_board(text)?)
    }

    fn plain_board(text: &str) -> Result<TextBoard> {
        match ruled_rows(text) {
            Some(rows) => TextBoard::from_numbered_lines(rows.into_iter(), DOTTED_VIEW),
            None => TextBoard::read(text, &[DOTTED_VIEW]),
        }
    }

    fn of_board(board: TextBoard) -> Result<Self> {
        let (view, about_dots) = dots::view_of(&board)?;
        let warning = match (board.warning, about_dots) {
            (Some(first), Some(second)) => Some(Error::data(format_args!("{first}, and {second}"))),
            (first, second) => first.or(second),
        };
        Ok(Self { view, mines: None, warning })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_that_lacks_rows_is_not_solved_as_a_smaller_one() {
        for (text, sizes) in [
            ("30x16x99\n###\n121", "30x16, but the rows are 3x2"),
            ("5x5x3\n#####\n#####", "5x5, but the rows are 5x2"),
        ] {
            let error = PositionText::read(text).unwrap_err().to_string();
            assert_eq!(error, format!("line 1 says {sizes}"));
        }
        assert_eq!(PositionText::read("2x3x2\n###\n121").unwrap().mines, Some(2));
    }

    #[test]
    fn a_row_with_two_mines_is_no_heading() {
        let read = PositionText::read("1X2X1\n11211\n").unwrap();
        assert_eq!(
            (read.view.rows(), read.mines),
            (vec!["1X2X1".to_owned(), "11211".to_owned()], None)
        );
    }
}
