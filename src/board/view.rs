//! What a player sees.

use super::{Cell, Size};

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Not yet dug.
    Covered,
    /// Covered and flagged.
    Flag,
    /// Covered, with a question mark.
    Question,
    /// Dug and safe, with the number of mines that touch it.
    Open(u8),
    /// A mine that was dug.
    Exploded,
}

impl Tile {
    /// Whether a dig would open it.
    pub(crate) fn is_diggable(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    pub(crate) fn is_dug(self) -> bool {
        matches!(self, Self::Open(_) | Self::Exploded)
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Covered => '#',
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Open(number) => char::from(b'0' + number),
            Self::Exploded => 'X',
        }
    }
}

/// A board as the player sees it: only what the moves did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    size: Size,
    tiles: Vec<Tile>,
}

impl View {
    pub(crate) fn covered(size: Size) -> Self {
        Self { size, tiles: vec![Tile::Covered; size.area()] }
    }

    /// Builds a view by calling `tile` with each cell's index in reading order.
    pub(crate) fn from_fn(size: Size, tile: impl Fn(usize) -> Tile) -> Self {
        Self { size, tiles: (0..size.area()).map(tile).collect() }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What `cell` shows, or `None` if it is off the board.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self.tile(cell))
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }

    /// All the tiles, in reading order.
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[self.size.index(cell)] = tile;
    }

    /// The board as text: `#` covered, `F` flag, `?` question mark, `0` to `8` open, `X` a dug mine.
    pub fn rows(&self) -> Vec<String> {
        let row = |tiles: &[Tile]| tiles.iter().map(|tile| tile.symbol()).collect();
        self.tiles.chunks(self.size.width()).map(row).collect()
    }

    /// The neighbours of `cell` that are not dug.
    pub(crate) fn covered_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.size.neighbours(cell).filter(|&next| !self.tile(next).is_dug())
    }

    pub(crate) fn flags_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        self.size.neighbours(cell).filter(|&next| self.tile(next) == Tile::Flag)
    }

    pub(crate) fn touches_a_number(&self, cell: Cell) -> bool {
        self.size.neighbours(cell).any(|next| self.tile(next).is_dug())
    }

    /// The cells that a chord on `cell` would dig: none unless its flags match its number.
    pub(crate) fn chord_targets(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        let flags = self.flags_around(cell).count();
        let matched = self.tile(cell) == Tile::Open(flags as u8);
        self.size.neighbours(cell).filter(move |&next| matched && self.tile(next).is_diggable())
    }
}
