//! What each sign in a position means, by a table and by which reading fits the numbers.

use std::sync::LazyLock;

use super::row::{BLANK_OR_COVERED, COVERED};
use super::{Alphabet, TextBoard, VIEW, fold_width, is_filler};
use crate::board::{Cell, Tile, View};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::solver::{ESTIMATE_WORK, Logic};

const BLANK: Tile = Tile::Open(0);

/// A mine that the end of a game showed. Its player saw a covered cell.
const SHOWN_MINE: &str = "*@💣";

/// Every sign but the digits, with what it may mean.
const MEANINGS: [(&str, &[Tile]); 7] = [
    (COVERED, &[Tile::Covered]),
    (SHOWN_MINE, &[Tile::Covered]),
    ("F!⚑🚩❌", &[Tile::Flag]),
    ("?❓", &[Tile::Question]),
    ("💥", &[Tile::Exploded]),
    ("X", &[Tile::Exploded, Tile::Covered]),
    (BLANK_OR_COVERED, &[BLANK, Tile::Covered]),
];

/// Each sign with two meanings doubles the readings to test.
const MOST_UNCLEAR_SIGNS: usize = 3;
/// The budget for testing all readings, far less than that for solving the position.
const CHECK_WORK: usize = ESTIMATE_WORK / 16;

/// All the signs that a position may have.
pub(super) fn alphabet() -> Alphabet {
    static SIGNS: LazyLock<String> =
        LazyLock::new(|| MEANINGS.map(|(signs, _)| signs).concat() + "012345678");
    Alphabet { symbols: &SIGNS, ..VIEW }
}

/// Whether `text` has nothing but a position's signs and what may stand between them.
pub(super) fn is_all_cells(text: &str) -> bool {
    let alphabet = alphabet();
    text.chars().map(fold_width).all(|c| is_filler(c) || alphabet.has(c.to_ascii_uppercase()))
}

/// A sign that a board has.
struct UsedSign {
    /// Its value in [`TextBoard::symbols`].
    symbol: u8,
    written: char,
    meanings: Vec<Tile>,
}

impl UsedSign {
    fn all_on(board: &TextBoard) -> Vec<Self> {
        let mut is_used = [false; 1 << u8::BITS];
        board.symbols.iter().for_each(|&symbol| is_used[usize::from(symbol)] = true);
        let used = alphabet().signs().filter(|&(symbol, _)| is_used[usize::from(symbol)]);
        used.map(|(symbol, written)| {
            let meanings = match MEANINGS.iter().find(|(signs, _)| signs.contains(written)) {
                Some((_, meanings)) => meanings.to_vec(),
                None => vec![Tile::Open(symbol - b'0')],
            };
            Self { symbol, written, meanings }
        })
        .collect()
    }

    fn is_unclear(&self) -> bool {
        self.meanings.len() > 1
    }
}

/// One meaning for each sign of a board.
#[derive(Clone, Default)]
struct SignReading<'a>(Vec<(&'a UsedSign, Tile)>);

impl<'a> SignReading<'a> {
    /// The readings in which the fewest signs share a meaning. So `.` is a blank beside `#`, and a
    /// covered cell beside `0`.
    fn likely(signs: &'a [UsedSign]) -> Vec<Self> {
        let mut readings = vec![Self::default()];
        for sign in signs {
            let extended = |reading: Self| {
                sign.meanings
                    .iter()
                    .map(move |&tile| Self([&reading.0[..], &[(sign, tile)]].concat()))
            };
            readings = readings.into_iter().flat_map(extended).collect();
        }
        let most = readings.iter().map(Self::distinct_meanings).max();
        readings.retain(|reading| Some(reading.distinct_meanings()) == most);
        readings
    }

    /// As Simon Tatham's Mines copies a game, if the signs are those of one.
    fn of_tathams_mines(signs: &'a [UsedSign]) -> Option<Self> {
        let has = |written| signs.iter().any(|sign| sign.written == written);
        let meaning = |sign: &'a UsedSign| match sign.written {
            '-' => Some((sign, BLANK)),
            '?' => Some((sign, Tile::Covered)),
            '*' => Some((sign, Tile::Flag)),
            '!' | '1'..='8' => Some((sign, sign.meanings[0])),
            _ => None,
        };
        let reading = signs.iter().map(meaning).collect::<Option<_>>()?;
        (has('-') && has('?')).then_some(Self(reading))
    }

    fn distinct_meanings(&self) -> usize {
        let is_used = |wanted: &Tile| {
            self.0.iter().any(|(sign, tile)| tile == wanted && !SHOWN_MINE.contains(sign.written))
        };
        [BLANK, Tile::Covered, Tile::Exploded].into_iter().filter(is_used).count()
    }

    fn view(&self, board: &TextBoard) -> View {
        let mut tiles = [Tile::Covered; 1 << u8::BITS];
        self.0.iter().for_each(|&(sign, tile)| tiles[usize::from(sign.symbol)] = tile);
        View::from_fn(board.size, |index| tiles[usize::from(board.symbols[index])])
    }

    /// Whether `X` is a dug mine here, as it is in our own views.
    fn has_x_as_mine(&self) -> bool {
        self.0.iter().any(|&(sign, tile)| sign.written == 'X' && tile == Tile::Exploded)
    }

    /// Names the meanings that were chosen, but for our own and those of `unremarkable`.
    fn warning(&self, unremarkable: &str) -> Option<Error> {
        let chosen = self.0.iter().filter(|&&(sign, tile)| {
            sign.is_unclear() && tile != Tile::Exploded && !unremarkable.contains(sign.written)
        });
        let chosen: Vec<String> = chosen
            .map(|&(sign, tile)| format!("`{}` was taken for {}", sign.written, name_of(tile)))
            .collect();
        (!chosen.is_empty()).then(|| Error::data(chosen.join(", and ")))
    }

    /// Asks about the first sign that means something else in `other`.
    fn question(&self, other: &Self) -> Option<Error> {
        let (&(sign, first), &(_, second)) =
            self.0.iter().zip(&other.0).find(|(a, b)| a.1 != b.1)?;
        let [(first, first_sign), (second, second_sign)] =
            [first, second].map(|tile| (name_of(tile), tile.symbol()));
        Some(Error::data(format_args!(
            "`{}` could be {first} or {second}; replace it with {first_sign} for {first}, or with \
             {second_sign} for {second}",
            sign.written
        )))
    }
}

fn name_of(tile: Tile) -> &'static str {
    match tile {
        BLANK => "a blank",
        Tile::Exploded => "a dug mine",
        _ => "a covered cell",
    }
}

fn undug_cells(view: &View) -> usize {
    view.tiles().iter().filter(|tile| !tile.is_dug()).count()
}

/// Whether a game could show `view`, as far as `budget` can tell.
fn fits(view: &View, mines: Option<usize>, budget: &Budget) -> bool {
    let dug_mines = || view.size().cells().filter(|&cell| view.tile(cell) == Tile::Exploded);
    let dug = dug_mines().count();
    // Only a chord digs several mines, and those touch its number.
    let is_alone = |&cell: &Cell| {
        !view.size().neighbours(cell).any(|next| matches!(view.tile(next), Tile::Open(_)))
    };
    mines.is_none_or(|mines| (dug..=dug + undug_cells(view)).contains(&mines))
        && dug_mines().filter(is_alone).nth(1).is_none()
        && !Logic::of(view, 0).contradicts_itself(budget)
}

/// Whether `signs` can be a position's. Without a digit or a covered cell, other people's signs
/// are more likely a layout or a drawing.
pub(super) fn suggest_a_position(signs: impl Iterator<Item = char>) -> bool {
    let mut are_our_own = true;
    for sign in signs {
        if sign.is_ascii_digit() || COVERED.contains(sign) {
            return true;
        }
        are_our_own &= VIEW.has(sign) || ".❓💥".contains(sign);
    }
    are_our_own
}

/// The view that `board` shows, and a warning that says what its unclear signs were taken for.
pub(super) fn view_of(board: &TextBoard, mines: Option<usize>) -> Result<(View, Option<Error>)> {
    let signs = UsedSign::all_on(board);
    if mines.is_none() && !suggest_a_position(signs.iter().map(|sign| sign.written)) {
        return Err(Error::data("it shows no number, so it is no position"));
    }
    if let Some(sign) = signs.iter().filter(|sign| sign.is_unclear()).nth(MOST_UNCLEAR_SIGNS) {
        return Err(Error::data(format_args!(
            "`{}` is one of too many signs with two meanings; use {}",
            sign.written, VIEW.description
        )));
    }
    if let Some(reading) = SignReading::of_tathams_mines(&signs)
        && fits(&reading.view(board), mines, &Budget::of(CHECK_WORK))
    {
        return Ok((reading.view(board), reading.warning("")));
    }
    let readings = SignReading::likely(&signs);
    if let [only] = &readings[..] {
        return Ok((only.view(board), only.warning(".")));
    }
    let share = CHECK_WORK / readings.len();
    let mut fitting = readings.clone();
    fitting.retain(|reading| fits(&reading.view(board), mines, &Budget::of(share)));
    if fitting.iter().any(SignReading::has_x_as_mine) {
        fitting.retain(SignReading::has_x_as_mine);
    }
    if let [first, second, ..] = &fitting[..]
        && let Some(question) = first.question(second)
    {
        return Err(question);
    }
    // If none fits, the solver names the numbers that clash even with the most cells covered.
    let most_covered = || readings.iter().max_by_key(|reading| undug_cells(&reading.view(board)));
    let reading = fitting.first().or_else(most_covered).unwrap_or(&readings[0]);
    Ok((reading.view(board), reading.warning("")))
}

/// The sign of a solved grid that an emoji stands for. Any other character is kept.
pub(super) fn in_solved_grid(sign: char) -> char {
    match sign {
        '💣' | '💥' => '*',
        _ if !sign.is_ascii() && BLANK_OR_COVERED.contains(sign) => '0',
        _ => sign,
    }
}
