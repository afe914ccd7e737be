//! One row of a text board, and the symbols in it.

use std::collections::BTreeSet;

use super::chat::MODIFIERS;
use super::fold_width;
use crate::board::MAX_SIDE;

/// The signs of a covered cell, and those that some people use for one and some for a blank.
pub(super) const COVERED: &str = "#HU";
pub(super) const BLANK_OR_COVERED: &str = ".-_~O·□■▢░▒▓█⬜⬛◻◼◽◾▫▪🔲🔳🟦🟩🟫";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Alphabet {
    pub symbols: &'static str,
    pub description: &'static str,
}

impl Alphabet {
    pub(super) fn has(self, c: char) -> bool {
        self.symbols.contains(c)
    }

    /// Each sign with the byte that a board stores for it: itself, or one past ASCII by its place.
    pub(super) fn signs(self) -> impl Iterator<Item = (u8, char)> {
        let placed = (0x80..=u8::MAX).zip(self.symbols.chars());
        placed.map(|(place, c)| (if c.is_ascii() { c as u8 } else { place }, c))
    }

    /// The byte that a board stores for `c`, if it is one of these signs.
    pub(super) fn symbol_of(self, c: char) -> Option<u8> {
        if c.is_ascii() {
            return self.has(c).then_some(c as u8);
        }
        self.signs().find(|&(_, sign)| sign == c).map(|(symbol, _)| symbol)
    }
}

/// A row as it stands in the input.
#[derive(Clone, Copy)]
pub(super) struct TextRow<'a> {
    pub line: usize,
    /// How many characters of its line come before it.
    pub indent: usize,
    pub text: &'a str,
}

pub(crate) fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || MODIFIERS.contains(&c)
        || matches!(c, ',' | ';' | '|' | '"' | '\'' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

impl TextRow<'_> {
    /// Each symbol with its column, from 1. One more than a row can hold is enough to refuse it.
    pub(super) fn symbols(&self) -> impl Iterator<Item = (usize, char)> {
        let written = (self.indent + 1..)
            .zip(self.text.chars().map(fold_width))
            .filter(|&(_, c)| !is_filler(c));
        // Word processors turn three dots into an ellipsis.
        let spelled = |(column, c): (usize, char)| match c {
            '…' => std::iter::repeat_n((column, '.'), 3),
            _ => std::iter::repeat_n((column, c.to_ascii_uppercase()), 1),
        };
        written.flat_map(spelled).take(MAX_SIDE + 1)
    }

    pub(super) fn is_written(&self) -> bool {
        self.symbols().next().is_some()
    }

    pub(super) fn count(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.symbols().filter(|&(_, c)| wanted(c)).count()
    }

    /// Whether this line is a title. A row with a typo or two is still a row, and gets an error.
    pub(super) fn is_title(&self, alphabet: Alphabet, width: usize) -> bool {
        let (len, known) = (self.count(|_| true), self.count(|c| alphabet.has(c)));
        let is_strange_letter = |c: char| c.is_alphabetic() && !alphabet.has(c);
        if len == width {
            // One or two letters over and over are someone else's signs for cells.
            let letters = self.symbols().map(|(_, c)| c).filter(|&c| is_strange_letter(c));
            letters.collect::<BTreeSet<_>>().len() >= 3 && known * 2 < len
        } else {
            self.count(is_strange_letter) >= 2 || known * 2 < len
        }
    }
}
