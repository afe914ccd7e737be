//! A slide: a sentence, and the part that cells play in it.

use std::collections::BTreeMap;

use crate::board::{Cell, Tile, View};
use crate::solver::Content;

/// The part that a cell plays on a slide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// A number that the sentence is about.
    Number,
    /// A number that is told from others by its `colour`, and by a sign if it has `twins`: earlier
    /// numbers with its digit that share a slide with it.
    OtherNumber {
        colour: u8,
        twins: u8,
    },
    /// One of the covered cells among which the sentence counts mines.
    Shared,
    /// As `Shared`, but labelled with a letter, for a sentence about several groups of cells.
    Group(char),
    /// In the group of the number at this cell. It becomes a `Group`, with one letter throughout.
    GroupOf(Cell),
    /// Part of a region, of which no single cell matters.
    Area,
    /// A cell proved earlier, which this slide relies on.
    Known(Content),
    /// A mine proved earlier, which plays no part on this slide.
    EarlierMine,
    /// A cell that this slide proves.
    Settled(Content),
    /// A cell whose content is assumed for the sake of argument.
    Supposed(Content),
    /// A cell whose content follows from an assumption.
    Implied(Content),
    /// The cell that was asked about, with its chance of a mine.
    Subject(f64),
    /// The guess that the solver would take. A figure would be a poor name for it.
    BestGuess,
    /// Any other cell, with its chance of a mine.
    Odds(f64),
    /// A guess that nothing can ever inform, with its chance of a mine.
    Unavoidable(f64),
    WrongFlag,
    /// A flag that the sentence says was trusted without proof.
    UnprovedFlag,
}

/// A part of a slide's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Words(&'a str),
    /// A cell, to be drawn as it is on the board.
    Tile(Cell),
}

/// What stands in a slide's text for a tile that looks like `cells`: `{2,0 2,1}`.
pub(super) fn tile_of(cells: &[Cell]) -> String {
    format!("{{{}}}", Vec::from_iter(cells.iter().copied().map(place_of)).join(" "))
}

/// How many columns `text` takes, with its tiles drawn.
pub(super) fn columns(text: &str) -> usize {
    let parts = text.split(['{', '}']).enumerate();
    parts.map(|(place, part)| if place % 2 == 0 { part.len() } else { 2 }).sum()
}

fn place_of(cell: Cell) -> String {
    format!("{},{}", cell.row, cell.col)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slide {
    pub title: String,
    /// Words, and tiles in braces. [`Slide::pieces`] takes them apart.
    pub text: String,
    pub roles: BTreeMap<Cell, Role>,
    /// The cell of the move that is explained. It has a diamond, whatever other part it plays.
    pub played: Option<Cell>,
    /// The number of the move whose explanation continues from this last slide.
    pub leads_to: Option<usize>,
}

impl Slide {
    pub(crate) fn new(title: impl ToString, text: impl Into<String>) -> Self {
        Self {
            title: title.to_string(),
            text: text.into(),
            roles: BTreeMap::new(),
            played: None,
            leads_to: None,
        }
    }

    /// Gives all of `cells` the same role.
    pub(crate) fn marking(self, cells: &[Cell], role: Role) -> Self {
        self.with(cells.iter().map(|&cell| (cell, role)))
    }

    /// Whether `cell` is among the tiles of the text.
    pub(super) fn mentions(&self, cell: Cell) -> bool {
        let place = place_of(cell);
        self.text.split(['{', ' ', '}']).any(|word| word == place)
    }

    /// Every cell that the slide marks.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let played = self.played.filter(|cell| !self.roles.contains_key(cell));
        self.roles.keys().copied().chain(played)
    }

    /// The cells that the slide shows as certain mines, or as certainly safe.
    pub(crate) fn certain_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        use Role::*;
        let is_certain =
            |role| matches!(role, Known(_) | EarlierMine | Settled(_) | Subject(0.0 | 1.0));
        self.roles.iter().filter(move |&(_, &role)| is_certain(role)).map(|(&cell, _)| cell)
    }

    /// The text as words and tiles. The plainest cell of a group stands for it.
    pub(crate) fn pieces(&self, view: &View) -> Vec<Piece<'_>> {
        let parse = |place: &str| {
            let (row, col) = place.split_once(',')?;
            view.size().find(row.parse().ok()?, col.parse().ok()?)
        };
        let oddness = |&cell: &Cell| {
            let stands_out =
                matches!(self.roles.get(&cell), Some(Role::Subject(_) | Role::WrongFlag));
            (self.played == Some(cell), stands_out, view.tile(cell) == Tile::Flag)
        };
        let (mut pieces, mut rest) = (Vec::new(), self.text.as_str());
        while let Some((words, after)) = rest.split_once('{')
            && let Some((places, after)) = after.split_once('}')
            && let Some(cell) = places.split(' ').filter_map(parse).min_by_key(oddness)
        {
            pieces.extend([Piece::Words(words), Piece::Tile(cell)]);
            // A full stop would look like a part of the last tile.
            rest = if after == "." { "" } else { after };
        }
        pieces.push(Piece::Words(rest));
        pieces
    }

    /// Whether `cell` stays bright: it has a role, or is next to a cell that the sentence is about.
    pub(crate) fn is_in_spotlight(&self, cell: Cell) -> bool {
        let casts_light =
            |role: &Role| !matches!(role, Role::Known(_) | Role::EarlierMine | Role::Odds(1.0));
        let lights_from_row = |row: u16| {
            let (left, right) = (cell.col.saturating_sub(1), cell.col + 1);
            let beside = self.roles.range(Cell::new(row, left)..=Cell::new(row, right));
            beside.map(|(_, role)| role).any(casts_light)
        };
        let is_about_the_whole_board = self.roles.is_empty() && self.played.is_none();
        is_about_the_whole_board
            || self.roles.contains_key(&cell)
            || self.played.is_some_and(|played| played.distance(cell) <= 1)
            || (cell.row.saturating_sub(1)..=cell.row + 1).any(lights_from_row)
    }

    /// Adds `roles`. A later role for a cell replaces an earlier one.
    pub(crate) fn with(mut self, roles: impl IntoIterator<Item = (Cell, Role)>) -> Self {
        self.roles.extend(roles);
        self
    }
}
