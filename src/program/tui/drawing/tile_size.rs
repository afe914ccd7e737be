//! How large the tiles of a board can be, in characters or in pixels.

use ratatui::layout::Size as Characters;

use crate::board::Size;
use crate::program::render::Extent;

/// Columns and rows of a text tile, the largest first. A character is about half as wide as high.
/// A digit is one character, and would be lost on a larger tile.
const TEXT_TILES: [(u16, u16); 4] = [(6, 3), (4, 2), (3, 1), (2, 1)];
/// In pixels. A tiny board looks silly with more, and a preview shows nothing with less.
const LARGEST_TILE: u16 = 128;
const SMALLEST_PREVIEW_TILE: u16 = 6;

/// A character's height in pixels, for a terminal that does not report it.
const USUAL_CHARACTER_HEIGHT: u16 = 18;

/// A terminal that shows pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PixelScreen {
    /// The size of a character.
    pub character: Extent,
    /// Whether the mouse reports pixels. If not, tiles must be whole characters, or a click could
    /// hit the wrong one.
    pub mouse_reports_pixels: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Text,
    Pixels(PixelScreen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileSize {
    /// Always whole characters, so that a click in one is in one tile.
    Text(Characters),
    Pixels {
        tile: Extent,
        character: Extent,
    },
}

impl TileSize {
    /// The largest tile size with which the whole board fits `room`, or else the smallest that can
    /// be played on. Never larger than `wanted` pixels.
    pub(crate) fn for_play(
        size: Size,
        room: Characters,
        medium: Medium,
        wanted: Option<u16>,
    ) -> Self {
        Self::largest(size, room, medium, wanted.unwrap_or(LARGEST_TILE)).unwrap_or(match medium {
            Medium::Pixels(screen) => {
                Self::on_characters(1, screen).next().unwrap_or(Self::text(2, 1))
            }
            _ => Self::text(2, 1),
        })
    }

    /// The tile size for a preview, which may be smaller than for play.
    pub(crate) fn for_preview(size: Size, room: Characters, medium: Medium) -> Self {
        match medium {
            Medium::Pixels(PixelScreen { character, .. }) => {
                let side = square_side(size, room, character).max(SMALLEST_PREVIEW_TILE);
                Self::Pixels { tile: Extent::square(side), character }
            }
            _ => Self::largest(size, room, medium, LARGEST_TILE).unwrap_or(Self::text(1, 1)),
        }
    }

    fn largest(size: Size, room: Characters, medium: Medium, wanted: u16) -> Option<Self> {
        let fits = |tile: &Self| {
            let fitting = tile.fitting(room);
            usize::from(fitting.width) >= size.width()
                && usize::from(fitting.height) >= size.height()
        };
        match medium {
            Medium::Pixels(PixelScreen { character, mouse_reports_pixels: true }) => {
                let side = square_side(size, room, character);
                // Any smaller, and a board is better scrolled.
                (side >= wanted.min(character.height * 2 / 3)).then_some(Self::Pixels {
                    tile: Extent::square(side.clamp(1, wanted)),
                    character,
                })
            }
            Medium::Pixels(screen) => {
                let most_rows = rows_for(wanted, screen.character.height);
                let squarish = |rows| Self::on_characters(rows, screen);
                // The step from one row to two is a long one, so a wide tile comes between, as in text.
                let (character, height) = (screen.character, screen.character.height);
                let tile = Extent { width: 3 * character.width, height };
                let wide = (tile.width <= wanted && 2 * tile.width <= 3 * height)
                    .then_some(Self::Pixels { tile, character });
                (2..=most_rows).rev().flat_map(squarish).chain(wide).chain(squarish(1)).find(fits)
            }
            Medium::Text => TEXT_TILES
                .into_iter()
                .filter(|&(_, rows)| rows <= rows_for(wanted, USUAL_CHARACTER_HEIGHT))
                .map(|(cols, rows)| Self::text(cols, rows))
                .find(fits),
        }
    }

    fn text(cols: u16, rows: u16) -> Self {
        Self::Text(Characters::new(cols, rows))
    }

    /// Tiles of whole characters and this many rows: the squarest, then one a little narrower.
    fn on_characters(
        rows: u16,
        PixelScreen { character, .. }: PixelScreen,
    ) -> impl Iterator<Item = Self> {
        let height = rows * character.height;
        let squarest = ((height + character.width / 2) / character.width).max(1);
        let narrower = Some(squarest - 1)
            .filter(|cols| u32::from(cols * character.width) * 5 >= u32::from(height) * 4);
        [squarest].into_iter().chain(narrower).map(move |cols| Self::Pixels {
            tile: Extent { width: cols * character.width, height },
            character,
        })
    }

    /// How many tiles fit across and down `room`.
    pub(crate) fn fitting(self, room: Characters) -> Characters {
        match self {
            Self::Text(tile) => Characters::new(room.width / tile.width, room.height / tile.height),
            Self::Pixels { tile, character } => Characters::new(
                room.width.saturating_mul(character.width) / tile.width,
                room.height.saturating_mul(character.height) / tile.height,
            ),
        }
    }

    /// The characters that this many tiles take up.
    pub(crate) fn span(self, cols: u16, rows: u16) -> Characters {
        match self {
            Self::Text(tile) => Characters::new(cols * tile.width, rows * tile.height),
            Self::Pixels { tile, character } => Characters::new(
                (cols * tile.width).div_ceil(character.width),
                (rows * tile.height).div_ceil(character.height),
            ),
        }
    }

    /// A tile's width and height in characters.
    pub(crate) fn pitch(self) -> (f32, f32) {
        match self {
            Self::Text(tile) => (tile.width.into(), tile.height.into()),
            Self::Pixels { tile, character } => (
                f32::from(tile.width) / f32::from(character.width),
                f32::from(tile.height) / f32::from(character.height),
            ),
        }
    }
}

/// The whole number of rows that comes nearest to `side`.
fn rows_for(side: u16, character_height: u16) -> u16 {
    ((side + character_height / 2) / character_height).max(1)
}

/// The side in pixels of the largest square tiles with which the board fits.
fn square_side(size: Size, room: Characters, character: Extent) -> u16 {
    let across = room.width.saturating_mul(character.width) / size.width() as u16;
    let down = room.height.saturating_mul(character.height) / size.height() as u16;
    across.min(down).min(LARGEST_TILE)
}
