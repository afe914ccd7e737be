//! `?b=SIZE&m=MINES`: a layout as one word, which other Minesweeper sites read too.

use crate::board::{Cell, Layout, Level, Size};
use crate::error::{Error, Result};
use crate::text::numbers::count;

const RADIX: u32 = 32;
const CELLS_PER_DIGIT: usize = 5;
/// The levels whose sizes have the codes 1, 2 and 3.
const LEVELS: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];
/// A shorter run of digits before a space is a code that was cut, not the end of a line.
const SHORTEST_LINE: usize = 10;
const START_AT_ROW: &str = "start at row ";
const AND_COLUMN: &str = ", column ";

/// The digit's bit for the cell with this index.
fn bit(index: usize) -> u32 {
    1 << (CELLS_PER_DIGIT - 1 - index % CELLS_PER_DIGIT)
}

pub(crate) fn write(layout: &Layout) -> String {
    let size = layout.size();
    let size_code = match LEVELS.iter().position(|level| level.shape().size == size) {
        Some(level) => (level + 1).to_string(),
        None => {
            let digits = size.width().max(size.height()).to_string().len();
            format!("{:0digits$}{:0digits$}", size.width(), size.height())
        }
    };
    let mut digits = vec![0; size.area().div_ceil(CELLS_PER_DIGIT)];
    for index in layout.mines().map(|mine| size.index(mine)) {
        digits[index / CELLS_PER_DIGIT] |= bit(index);
    }
    let mines: String = digits.iter().filter_map(|&digit| char::from_digit(digit, RADIX)).collect();
    format!("?b={size_code}&m={mines}")
}

/// Words to go with a code, which cannot say where it is safe to begin.
pub(crate) fn write_start(cell: Cell) -> String {
    format!("{START_AT_ROW}{}{AND_COLUMN}{}", cell.row + 1, cell.col + 1)
}

/// The cell that [`write_start`] names somewhere in `text`.
pub(super) fn find_start(text: &str) -> Option<Cell> {
    let (row, rest) = text.split_once(START_AT_ROW)?.1.split_once(AND_COLUMN)?;
    let place = |digits: &str| digits.parse::<u16>().ok()?.checked_sub(1);
    Some(Cell::new(place(row)?, place(split_while(rest, |c| c.is_ascii_digit()).0)?))
}

fn split_while(text: &str, is_wanted: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !is_wanted(c)).unwrap_or(text.len()))
}

/// The layout of the first code in `text`, which may be a link or a whole message.
pub(super) fn find(text: &str) -> Option<Result<Layout>> {
    let text = text.to_ascii_lowercase();
    let starts_a_code = |at: usize| at == 0 || text[..at].ends_with(['?', '&']);
    let (at, key) = text.match_indices("b=").find(|&(at, _)| starts_a_code(at))?;
    Some(read(&text[at + key.len()..]).map_err(|error| error.at("board code")))
}

/// Reads what follows `b=`.
fn read(text: &str) -> Result<Layout> {
    let (size_code, rest) = split_while(text, |c| c.is_ascii_digit());
    let size = read_size(size_code)?;
    let mines = rest.strip_prefix("&m=").or(rest.strip_prefix("&amp;m=")).ok_or_else(|| {
        Error::data("`&m=` and the mines are missing; in a shell, put the code in quotes")
    })?;
    let digit = |c: char| {
        c.to_digit(RADIX)
            .ok_or_else(|| Error::data(format_args!("`{c}` is none of 0 to 9 and a to v")))
    };
    let needed = size.area().div_ceil(CELLS_PER_DIGIT);
    let digits: Vec<u32> = join_lines(mines, needed).chars().map(digit).collect::<Result<_>>()?;
    if digits.len() != needed {
        return Err(Error::data(format_args!(
            "a {size} board needs {} after `m=`, and this has {}",
            count(needed, "character"),
            digits.len()
        )));
    }
    let is_mine = |index: usize| digits[index / CELLS_PER_DIGIT] & bit(index) != 0;
    if (size.area()..needed * CELLS_PER_DIGIT).any(is_mine) {
        return Err(Error::data("its last character puts a mine off the board"));
    }
    Ok(Layout::from_fn(size, is_mine))
}

/// The word that starts `text`, joined across line breaks while it is shorter than `needed`. A
/// one-line field turns those breaks into spaces.
fn join_lines(mut text: &str, needed: usize) -> String {
    let mut word = String::new();
    loop {
        let (line, rest) = split_while(text, |c| c.is_ascii_alphanumeric());
        word.push_str(line);
        if word.len() >= needed || line.len() < SHORTEST_LINE {
            return word;
        }
        text = rest.trim_start();
    }
}

fn read_size(code: &str) -> Result<Size> {
    if let Some((_, level)) = ["1", "2", "3"].into_iter().zip(LEVELS).find(|&(of, _)| of == code) {
        return Ok(level.shape().size);
    }
    let (width, height) = code.split_at(code.len() / 2);
    let (width, height) = width.parse().ok().zip(height.parse().ok()).ok_or_else(|| {
        Error::data("`b=` needs 1, 2 or 3 for a level, or a width and a height such as 2010")
    })?;
    Size::new(width, height)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_layout, layout, seeded};

    proptest! {
        #![proptest_config(seeded(64))]
        #[test]
        fn a_code_gives_its_layout_back(layout in any_layout(18)) {
            prop_assert_eq!(find(&write(&layout)), Some(Ok(layout)));
        }
    }

    #[test]
    fn five_cells_make_a_character_and_sides_are_padded_alike() {
        assert_eq!(write(&layout("*... .... ...*")), "?b=43&m=g08");
        assert_eq!(write(&layout("*********.")), "?b=1001&m=vu");
        assert!(write(&Layout::empty(Level::Expert.shape().size)).starts_with("?b=3&m=0"));
        assert_eq!(find("?b=110&m=g0").unwrap().unwrap().size(), Size::new(1, 10).unwrap());
    }

    #[test]
    fn a_code_is_found_in_links_and_messages() {
        for text in [
            "b=43&m=g08",
            "https://example.org/#/editor?b=43&m=g08",
            "<https://example.org/?lang=en&B=43&amp;M=G08&x=1>",
            "Try this (`?b=43&m=g08`).\nGood luck",
        ] {
            assert_eq!(find(text), Some(Ok(layout("*... .... ...*"))), "{text}");
        }
        assert_eq!(find("https://example.org/?tab=1&m=0"), None);
        let start = Cell::new(11, 0);
        assert_eq!(find_start(&format!("Do {}:", write_start(start))), Some(start));
    }

    #[test]
    fn a_code_is_read_across_line_breaks_and_no_further_than_its_end() {
        let expert = Layout::from_fn(Level::Expert.shape().size, |index| index % 7 == 0);
        let code = write(&expert);
        for width in 24..code.len() {
            let lines = code.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
            let lines = Vec::from_iter(lines);
            for line_break in ["\n", "  \r\n  ", " "] {
                let text = format!("{}\nhave a go", lines.join(line_break));
                assert_eq!(find(&text), Some(Ok(expert.clone())), "{text}");
            }
        }
    }

    #[test]
    fn a_damaged_code_is_refused_with_the_cause() {
        for (code, cause) in [
            ("?b=43", "put the code in quotes"),
            ("?b=43&m=g0", "needs 3 characters after `m=`, and this has 2"),
            ("?b=43&m=g0 8", "and this has 2"),
            ("?b=43&m=g0z", "`z` is none"),
            ("?b=43&m=g09", "off the board"),
            ("?b=4&m=g08", "`b=` needs"),
            ("?b=99999999&m=0", "1000"),
        ] {
            let error = find(code).unwrap().unwrap_err().to_string();
            assert!(error.starts_with("board code: ") && error.contains(cause), "{error}");
        }
    }
}
