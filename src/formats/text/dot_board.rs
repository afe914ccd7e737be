//! Metasweeper's `.board`: a header, and then a layout, a view or both.

use super::chat::without_markup;
use super::{Alphabet, SOLVED, TextBoard};
use crate::board::{Layout, View};
use crate::error::{Error, Result};

const SIGNATURE: &str = "MINESWEEPER-BOARD";
const SEEN: Alphabet =
    Alphabet { symbols: "UF?X@#012345678", description: "U, F, ?, X, @, # and 0 to 8" };
const EMOJI: [(char, char); 6] =
    [('⬜', 'U'), ('🚩', 'F'), ('❓', '?'), ('💥', 'X'), ('💣', '@'), ('❌', '#')];

pub(crate) struct DotBoard<'a>(&'a str);

fn is_section(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

impl<'a> DotBoard<'a> {
    pub(crate) fn recognise(text: &'a str) -> Option<Self> {
        let file = Self(text);
        let is_signed = |line: &str| line.to_ascii_uppercase().contains(SIGNATURE);
        file.header().any(|(_, line)| is_signed(line)).then_some(file)
    }

    /// The file's lines, each with its number from 1.
    fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        super::numbered_lines(self.0)
    }

    fn header(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        self.lines().take_while(|(_, line)| !is_section(line))
    }

    fn number(&self, name: &str) -> Result<Option<usize>> {
        let field = self.header().find_map(|(number, line)| {
            let (key, value) = line.split_once(':')?;
            key.trim().eq_ignore_ascii_case(name).then_some((number, value.trim()))
        });
        let parse = |(line, value): (usize, &str)| {
            value
                .parse()
                .map_err(|_| Error::data(format_args!("line {line}: `{name}` is no number")))
        };
        field.map(parse).transpose()
    }

    /// Reads the section `name`, if present. `mine` is the symbol that a bomb emoji stands for in
    /// it.
    fn section(&self, name: &str, alphabet: Alphabet, mine: char) -> Result<Option<TextBoard>> {
        let mut lines = self.lines();
        if !lines.any(|(_, line)| line.trim().eq_ignore_ascii_case(name)) {
            return Ok(None);
        }
        let in_ascii = |c: char| match EMOJI.iter().find(|&&(emoji, _)| emoji == c) {
            Some((_, '@')) => mine,
            Some(&(_, letter)) => letter,
            None => c,
        };
        // A row of a view can start with `#` too, but has no words in it.
        let is_comment = |line: &str| {
            line.starts_with("# ")
                && line
                    .contains(|c: char| c.is_alphabetic() && !alphabet.has(c.to_ascii_uppercase()))
        };
        let rows = lines
            .take_while(|(_, line)| !is_section(line))
            .filter(|(_, line)| !is_comment(line))
            .map(|(number, line)| (number, without_markup(line).chars().map(in_ascii).collect()));
        let board = TextBoard::from_numbered_lines(rows, alphabet)?;
        let (width, height) = (board.size.width(), board.size.height());
        for (field, found) in [("columns", width), ("rows", height)] {
            if let Some(stated) = self.number(field)?.filter(|&stated| stated != found) {
                return Err(Error::data(format_args!(
                    "`{field}` is {stated}, but {name} has {found}"
                )));
            }
        }
        Ok(Some(board))
    }

    pub(crate) fn layout(&self) -> Result<Layout> {
        let lacking = || Error::data("it has no [real] section, so its mines are unknown");
        let layout = self.section("[real]", SOLVED, '*')?.ok_or_else(lacking)?.layout();
        match (self.mines()?, layout.shape().mines) {
            (Some(stated), found) if stated != found => {
                Err(Error::data(format_args!("`mines` is {stated}, but [real] has {found}")))
            }
            _ => Ok(layout),
        }
    }

    /// What the player saw in play. The mines and wrong flags that the end revealed are left out.
    pub(super) fn view(&self) -> Result<View> {
        let lacking = || Error::data("it has no [view] section, so it is a board and no position");
        let board = self.section("[view]", SEEN, '@')?.ok_or_else(lacking)?;
        Ok(board.replacing(b'#', b'F').view())
    }

    pub(super) fn mines(&self) -> Result<Option<usize>> {
        self.number("mines")
    }
}
