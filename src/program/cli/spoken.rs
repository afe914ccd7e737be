//! The board in sentences, for a screen reader. They hold no sign or abbreviation, and name every place.

use crate::board::{Cell, Tile, View};
use crate::error::Result;
use crate::text::numbers::count;

/// A move names this many cells of a kind, which any chord's own cells fit. More are summed up.
const MOST_CELLS_NAMED: usize = 8;

/// What a listener can ask about the board. Rows and columns are as typed, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BoardQuery {
    Look(i64, i64),
    Row(i64),
    Next,
    Mines,
}

/// Answers queries, and remembers where `next` goes on from.
#[derive(Default)]
pub(super) struct BoardReader {
    last_read: Option<Cell>,
}

impl BoardReader {
    pub(super) fn answer(
        &mut self,
        query: BoardQuery,
        view: &View,
        mines_left: i32,
    ) -> Result<String> {
        let size = view.size();
        Ok(match query {
            BoardQuery::Look(row, col) => {
                let cell = size.typed(row, col)?;
                self.last_read = Some(cell);
                let dug = size.neighbours(cell).filter(|&next| view.tile(next).is_dug());
                let mut sentences = cell_and_covered_neighbours(view, cell);
                sentences.extend(contents(view, &in_reading_order(dug)));
                sentences.join(" ")
            }
            BoardQuery::Row(row) => {
                let Some(first) = size.find(row.saturating_sub(1), 0) else {
                    return Ok(format!("There is no such row: rows are 1 to {}.", size.height()));
                };
                let cells: Vec<Cell> = size.cells().filter(|cell| cell.row == first.row).collect();
                contents(view, &cells).join(" ")
            }
            BoardQuery::Next => self.next_number(view),
            BoardQuery::Mines => progress(view, mines_left),
        })
    }

    fn next_number(&mut self, view: &View) -> String {
        let numbers: Vec<Cell> =
            view.size().cells().filter(|&cell| is_unfinished_number(view, cell)).collect();
        let place = numbers.iter().position(|&cell| Some(cell) > self.last_read).unwrap_or(0);
        let Some(&cell) = numbers.get(place) else {
            return "No number has a covered neighbour.".to_owned();
        };
        self.last_read = Some(cell);
        let sentences = cell_and_covered_neighbours(view, cell).join(" ");
        format!("{sentences} Number {} of {}.", place + 1, numbers.len())
    }
}

fn is_unfinished_number(view: &View, cell: Cell) -> bool {
    matches!(view.tile(cell), Tile::Open(_))
        && view.covered_around(cell).any(|next| view.tile(next).is_diggable())
}

fn in_reading_order(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort();
    cells
}

fn tile_in_words(tile: Tile) -> String {
    match tile {
        Tile::Covered => "covered".to_owned(),
        Tile::Flag => "flagged".to_owned(),
        Tile::Question => "marked with a question".to_owned(),
        Tile::Open(0) => "blank".to_owned(),
        Tile::Open(number) => number.to_string(),
        Tile::Exploded => "a mine".to_owned(),
    }
}

/// `Row 3, column 4 is 2.`
fn one_cell(view: &View, cell: Cell) -> String {
    format!("Row {}, column {} is {}.", cell.row + 1, cell.col + 1, tile_in_words(view.tile(cell)))
}

fn cell_and_covered_neighbours(view: &View, cell: Cell) -> Vec<String> {
    let (flagged, covered): (Vec<Cell>, Vec<Cell>) = in_reading_order(view.covered_around(cell))
        .into_iter()
        .partition(|&next| view.tile(next) == Tile::Flag);
    let mut sentences = vec![one_cell(view, cell)];
    for (cells, state) in [(flagged, "flagged"), (covered, "covered")] {
        if !cells.is_empty() {
            sentences.push(format!("{} {state}: {}.", cells.len(), places(&cells)));
        }
    }
    sentences
}

/// `row 2, columns 3 and 4; row 3, column 5`, for cells in reading order.
fn places(cells: &[Cell]) -> String {
    let rows = cells.chunk_by(|a, b| a.row == b.row).map(|row| {
        let mut columns: Vec<String> = row.iter().map(|cell| (cell.col + 1).to_string()).collect();
        let last = columns.pop().unwrap_or_default();
        if columns.is_empty() {
            row[0].in_words()
        } else {
            format!("row {}, columns {} and {last}", row[0].row + 1, columns.join(", "))
        }
    });
    rows.collect::<Vec<_>>().join("; ")
}

/// `row 3` or `rows 3 to 5`, for places that count from 0.
fn span(noun: &str, first: u16, last: u16) -> String {
    if first == last {
        format!("{noun} {}", first + 1)
    } else {
        format!("{noun}s {} to {}", first + 1, last + 1)
    }
}

/// A sentence for each row of `cells`, which are in reading order. Equal neighbours are said once.
fn contents(view: &View, cells: &[Cell]) -> Vec<String> {
    let rows = cells.chunk_by(|a, b| a.row == b.row).map(|row| {
        let runs = row.chunk_by(|&a, &b| a.col + 1 == b.col && view.tile(a) == view.tile(b));
        let runs = runs.map(|run| {
            let columns = span("column", run[0].col, run[run.len() - 1].col);
            let verb = if run.len() == 1 { "is" } else { "are" };
            format!("{columns} {verb} {}", tile_in_words(view.tile(run[0])))
        });
        format!("Row {}, {}.", row[0].row + 1, runs.collect::<Vec<_>>().join("; "))
    });
    rows.collect()
}

/// The rows and columns that `cells` lie within.
fn extent(cells: &[Cell]) -> String {
    let along = |noun, place: fn(&Cell) -> u16| {
        let places = || cells.iter().map(place);
        span(noun, places().min().unwrap_or(0), places().max().unwrap_or(0))
    };
    format!("{}, {}", along("row", |cell| cell.row), along("column", |cell| cell.col))
}

fn mines_left_in_words(mines_left: i32) -> String {
    match usize::try_from(mines_left) {
        Ok(left) => format!("{} left", count(left, "mine")),
        Err(_) => format!("{} too many", count(mines_left.unsigned_abs() as usize, "flag")),
    }
}

/// The mines left, and the cells that are neither open nor flagged.
pub(super) fn progress(view: &View, mines_left: i32) -> String {
    let covered = view.tiles().iter().filter(|tile| tile.is_diggable()).count();
    format!("{}, and {} covered.", mines_left_in_words(mines_left), count(covered, "cell"))
}

/// What a move changed, with any moves of an assist that followed it.
pub(super) fn changes(before: &View, view: &View, mines_left: i32) -> String {
    let changed = view.size().cells().filter(|&cell| before.tile(cell) != view.tile(cell));
    let (dug, marked): (Vec<Cell>, Vec<Cell>) = changed.partition(|&cell| view.tile(cell).is_dug());
    let (mines, opened): (Vec<Cell>, Vec<Cell>) =
        dug.into_iter().partition(|&cell| view.tile(cell) == Tile::Exploded);
    let mut sentences = opening(view, &opened);
    if marked.len() > MOST_CELLS_NAMED {
        sentences.push(format!("Flagged {} cells, in {}.", marked.len(), extent(&marked)));
    } else {
        sentences.extend(contents(view, &marked));
    }
    if !marked.is_empty() {
        sentences.push(format!("{}.", mines_left_in_words(mines_left)));
    }
    sentences.extend(mines.into_iter().map(|cell| one_cell(view, cell)));
    if sentences.is_empty() { "Nothing changed.".to_owned() } else { sentences.join(" ") }
}

/// Of a large opening, only the numbers that still have covered neighbours are worth hearing.
fn opening(view: &View, opened: &[Cell]) -> Vec<String> {
    if opened.len() <= MOST_CELLS_NAMED {
        return contents(view, opened);
    }
    let mut sentences = vec![format!("Opened {} cells, in {}.", opened.len(), extent(opened))];
    let numbers: Vec<Cell> =
        opened.iter().copied().filter(|&cell| is_unfinished_number(view, cell)).collect();
    if numbers.len() <= MOST_CELLS_NAMED {
        sentences.extend(contents(view, &numbers));
    } else {
        sentences.push(format!("{} new numbers have covered neighbours.", numbers.len()));
    }
    sentences
}

/// Rewrites a sentence that was written for the eye. A synthesiser spells `r3c4` out, says the
/// dashes of `1-2-1`, and may skip other signs.
pub(super) fn for_the_ear(text: &str) -> String {
    const SIGNS: [(&str, &str); 5] =
        [("<", "under "), (">", "over "), ("%", " percent"), ("+", "plus"), ("=", "equals")];
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    let words = text.split(' ').map(|word| {
        let bare = word.trim_matches(|c: char| c.is_ascii_punctuation());
        match bare.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once('c')) {
            Some((row, col)) if is_number(row) && is_number(col) => {
                word.replace(bare, &format!("row {row} column {col}"))
            }
            _ if bare.split('-').all(is_number) => word.replace('-', " "),
            _ => word.to_owned(),
        }
    });
    let text = words.collect::<Vec<_>>().join(" ");
    SIGNS.iter().fold(text, |text, (sign, words)| text.replace(sign, words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_patterns_and_signs_become_words() {
        assert_eq!(
            for_the_ear("r3c14 is safe, by a 1-2-1: (r1c1), no-guess, 1 + 2 = 3, at <1% risk."),
            "row 3 column 14 is safe, by a 1 2 1: (row 1 column 1), no-guess, 1 plus 2 equals 3, \
             at under 1 percent risk."
        );
    }

    #[test]
    fn more_flags_than_mines_need_no_minus_sign() {
        assert_eq!(mines_left_in_words(-2), "2 flags too many");
    }
}
