//! A slide: a sentence, and the part that cells play in it.

use std::collections::BTreeMap;

use crate::board::Cell;
use crate::solver::Content;

/// The part that a cell plays on a slide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// A number that the sentence is about. If it is reduced, the mines that it still needs.
    Number(Option<u8>),
    /// One of the covered cells among which the sentence counts mines.
    Shared,
    /// As `Shared`, but labelled with a letter, for a sentence about several groups of cells.
    Group(char),
    /// Part of a region, of which no single cell matters.
    Area,
    /// A cell proved earlier, which this slide relies on.
    Known(Content),
    /// A cell that this slide proves.
    Settled(Content),
    /// A cell whose content is assumed for the sake of argument.
    Supposed(Content),
    /// A cell whose content follows from an assumption.
    Implied(Content),
    /// The cell that was asked about, with its chance of a mine.
    Subject(f64),
    /// Any other cell, with its chance of a mine.
    Odds(f64),
    /// A guess that nothing can ever inform, with its chance of a mine.
    Unavoidable(f64),
    WrongFlag,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slide {
    pub title: String,
    pub text: String,
    pub roles: BTreeMap<Cell, Role>,
    /// The cell of the move that is explained. It is ringed, whatever other part it plays.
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

    /// Every cell that the slide marks.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let played = self.played.filter(|cell| !self.roles.contains_key(cell));
        self.roles.keys().copied().chain(played)
    }

    /// Adds `roles`. A later role for a cell replaces an earlier one.
    pub(crate) fn with(mut self, roles: impl IntoIterator<Item = (Cell, Role)>) -> Self {
        self.roles.extend(roles);
        self
    }
}
