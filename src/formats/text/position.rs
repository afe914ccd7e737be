//! What a player sees, as text: rows of signs, JSMinesweeper's `.mine` or link, or a `.board`.

use std::path::Path;

use super::chat::without_markup;
use super::count_line::CountLine;
use super::reader::joined;
use super::rulers::ruled_rows;
use super::{DotBoard, TITLE_LINES, TextBoard, fold_width, numbered_lines, position_link, signs};
use crate::board::{Size, Tile, View};
use crate::error::{Error, Result};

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

    fn read_rows(&self, text: &str) -> Result<PositionText> {
        let place = format!("line {}", self.line);
        let stated = Size::new(self.width, self.height).map_err(|error| error.at(&place))?;
        let rows = numbered_lines(text).skip(self.line).map(|(line, row)| (line, row.to_owned()));
        let mut board = TextBoard::from_numbered_lines(rows, signs::alphabet())?;
        // Some put the height first.
        if ![(self.width, self.height), (self.height, self.width)]
            .contains(&(board.size.width(), board.size.height()))
        {
            let lacks_rows = board.size.width() == self.width && board.size.height() < self.height;
            return Err(Error::data(format_args!(
                "{place} says {stated}, but the rows are {}{}",
                board.size,
                if lacks_rows { "; some rows are missing" } else { "" }
            )));
        }
        // A `.mine` file knows of a mine under `?`, and the player does not.
        if !board.symbols.contains(&b'#') {
            board = board.replacing(b'?', b'H');
        }
        PositionText::of_board(board, Some(self.mines))
    }

    /// Whether the line may really be a row of numbers, with two cells written as `X` or `x`.
    fn may_be_a_row(&self, text: &str) -> bool {
        numbered_lines(text).any(|(line, row)| {
            row.contains(if line == self.line { 'X' } else { 'x' }) && signs::is_all_cells(row)
        })
    }
}

impl PositionText {
    /// Whether `text` has the heading of a position or a link to one, whatever else it has.
    pub(crate) fn is_announced_in(text: &str) -> bool {
        DotBoard::recognise(text).is_some()
            || ShapeLine::find(text).is_some()
            || position_link::find(text).is_some()
    }

    /// Whether `argument` is a link to a position, given in place of a file.
    pub(crate) fn is_link(argument: &Path) -> bool {
        argument.to_str().and_then(position_link::find).is_some() && !argument.exists()
    }

    /// Whether `text` is meant as a position, so that what is wrong with it is worth saying.
    pub(crate) fn is_meant_by(text: &str) -> bool {
        let text = &*without_markup(text);
        let written = || {
            text.chars()
                .map(|c| fold_width(c).to_ascii_uppercase())
                .filter(|&c| !super::is_filler(c))
        };
        let has_only_cells = written().next().is_some() && signs::is_all_cells(text);
        let has_rows = has_only_cells || Self::plain_board(text).is_ok();
        (has_rows && signs::suggest_a_position(written())) || Self::is_announced_in(text)
    }

    /// Reads rows that are already split, as from JSON.
    pub(crate) fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        let rows: Vec<_> = rows.iter().map(|row| without_markup(row.as_ref())).collect();
        Self::of_board(TextBoard::from_rows(&rows, signs::alphabet())?, None)
    }

    pub(crate) fn read(text: &str) -> Result<Self> {
        if let Some(file) = DotBoard::recognise(text) {
            return Ok(Self { view: file.view()?, mines: file.mines()?, warning: None });
        }
        if let Some(value) = position_link::find(text) {
            let (view, mines) = position_link::read(value)?;
            return Ok(Self { view, mines: Some(mines), warning: None });
        }
        let text = &*without_markup(text);
        let Some(shape) = ShapeLine::find(text) else { return Self::read_plain(text) };
        match shape.read_rows(text) {
            Err(error) if shape.may_be_a_row(text) => Self::read_plain(text).map_err(|_| error),
            read => read,
        }
    }

    /// What [`Self::read`] reads back: our own rows, under a line that has the mine count.
    pub(crate) fn write(view: &View, mines: Option<usize>) -> String {
        let heading = mines.map(|mines| format!("{}x{mines}\n", view.size())).unwrap_or_default();
        let mut rows = view.rows().join("\n");
        // With no `#` beside them, `X` and `?` could be read as covered cells.
        if !view.tiles().contains(&Tile::Covered) {
            rows = rows.replace('X', "💥").replace('?', "❓");
        }
        heading + &rows + "\n"
    }

    fn read_plain(text: &str) -> Result<Self> {
        let Some(count) = CountLine::find(text) else {
            return Self::of_board(Self::plain_board(text)?, None);
        };
        match Self::plain_board(&count.removed_from(text)) {
            Ok(mut board) if count.suits(&board) => {
                let taken = format!("line {} was taken as the mine count", count.line);
                board.warning = joined(board.warning, Some(Error::data(taken)));
                Self::of_board(board, Some(count.mines))
            }
            Ok(_) => Self::of_board(Self::plain_board(text)?, None),
            Err(fault) => Self::of_board(Self::plain_board(text).map_err(|_| fault)?, None),
        }
    }

    fn plain_board(text: &str) -> Result<TextBoard> {
        match ruled_rows(text) {
            Some(rows) => TextBoard::from_numbered_lines(rows.into_iter(), signs::alphabet()),
            None => TextBoard::read(text, &[signs::alphabet()]),
        }
    }

    fn of_board(board: TextBoard, mines: Option<usize>) -> Result<Self> {
        let (view, about_signs) = signs::view_of(&board, mines)?;
        Ok(Self { view, mines, warning: joined(board.warning, about_signs) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_that_lacks_rows_is_not_solved_as_a_smaller_one() {
        for (text, sizes) in [
            ("30x16x99\n###\n121", "30x16, but the rows are 3x2"),
            ("5x5x3\n#####\n#####", "5x5, but the rows are 5x2; some rows are missing"),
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
