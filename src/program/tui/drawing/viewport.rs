//! Which cells of a board are on the screen, where, and how large.

use crossterm::event::{KeyModifiers, MouseEventKind};
use ratatui::layout::{Position, Rect};

use crate::board::{Cell, Patch, Size};
use crate::game::Point;
use crate::program::render::{Extent, Framing};
use crate::program::tui::drawing::tile_size::{Medium, TileSize};
use crate::program::tui::input::mouse::Mouse;

/// How many cells stay in view beyond the cursor.
const MARGIN: u16 = 3;

/// Which part of a board that does not fit is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scroll {
    /// With this cell at the top left.
    From(Cell),
    /// As near to `from` as keeps `cursor` in view.
    Follow { from: Cell, cursor: Cell },
    /// Around this cell, in strides, and regardless of what was shown before.
    Around(Cell),
    /// No more than this patch, and as much of it as keeps `cursor` in view.
    Cropped { patch: Patch, cursor: Cell },
}

impl Scroll {
    /// How much of a board of this size is to be shown, if there is room.
    pub(crate) fn extent(self, size: Size) -> Size {
        if let Self::Cropped { patch, .. } = self { patch.size } else { size }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub area: Rect,
    pub size: Size,
    pub tile: TileSize,
    pub origin: Cell,
    pub rows: u16,
    pub cols: u16,
}

impl Viewport {
    /// As much of the board as fits `room` with these tiles, from the room's top left.
    pub(crate) fn new(room: Rect, size: Size, tile: TileSize, scroll: Scroll) -> Self {
        let fitting = tile.fitting(room.as_size());
        let cols = fitting.width.clamp(1, scroll.extent(size).width() as u16);
        let rows = fitting.height.clamp(1, scroll.extent(size).height() as u16);
        let (width, height) = (size.width() as u16, size.height() as u16);
        let axis = |of: fn(Cell) -> u16, shown: u16, side: u16| {
            let margin = MARGIN.min((shown - 1) / 2);
            let stride = (shown / 2).max(1);
            let wanted = match scroll {
                Scroll::From(from) => of(from),
                Scroll::Cropped { patch, cursor } => {
                    of(patch.corner).max((of(cursor) + 1).saturating_sub(shown))
                }
                Scroll::Follow { from, cursor } => of(from)
                    .min(of(cursor).saturating_sub(margin))
                    .max((of(cursor) + margin + 1).saturating_sub(shown)),
                Scroll::Around(cell) => (of(cell) / stride * stride).saturating_sub(stride / 2),
            };
            wanted.min(side - shown)
        };
        let origin =
            Cell::new(axis(|cell| cell.row, rows, height), axis(|cell| cell.col, cols, width));
        let area = Rect::from((room.as_position(), tile.span(cols, rows)));
        Self { area, size, tile, origin, rows, cols }
    }

    /// A viewport for a preview, whose tiles may shrink to a single column.
    pub(crate) fn miniature(room: Rect, size: Size, focus: Cell, medium: Medium) -> Self {
        Self::new(
            room,
            size,
            TileSize::for_preview(size, room.as_size(), medium),
            Scroll::Around(focus),
        )
    }

    /// Where the tiles go in a picture that fills the area. `None` for text.
    pub(crate) fn framing(&self) -> Option<Framing> {
        let TileSize::Pixels { tile, character } = self.tile else { return None };
        let extent = Extent {
            width: self.area.width.saturating_mul(character.width),
            height: self.area.height.saturating_mul(character.height),
        };
        let margin = Extent {
            width: (extent.width - self.cols * tile.width) / 2,
            height: (extent.height - self.rows * tile.height) / 2,
        };
        Some(Framing {
            extent,
            margin,
            tile,
            origin: self.origin,
            rows: self.rows,
            cols: self.cols,
        })
    }

    /// The corner of the first tile, in characters from the corner of the screen.
    fn corner(&self) -> (f32, f32) {
        let (across, down) = match self.tile {
            TileSize::Text(_) => (0.0, 0.0),
            TileSize::Pixels { character, .. } => {
                let margin = self.framing().map_or(Extent::square(0), |framing| framing.margin);
                (
                    f32::from(margin.width) / f32::from(character.width),
                    f32::from(margin.height) / f32::from(character.height),
                )
            }
        };
        (f32::from(self.area.x) + across, f32::from(self.area.y) + down)
    }

    /// Where on the board the mouse is. It may be off the part that shows.
    pub(crate) fn point_under(&self, mouse: Mouse) -> Point {
        let ((left, top), (width, height)) = (self.corner(), self.tile.pitch());
        let (across, down) = mouse.within.unwrap_or((0.5, 0.5));
        Point {
            x: f32::from(self.origin.col) + (f32::from(mouse.position.x) + across - left) / width,
            y: f32::from(self.origin.row) + (f32::from(mouse.position.y) + down - top) / height,
        }
    }

    pub(crate) fn cell_under(&self, mouse: Mouse) -> Option<Cell> {
        self.point_under(mouse).cell(self.size).filter(|&cell| self.shows(cell))
    }

    /// The character in the middle of a cell's tile. Of two, the first is taken.
    pub(crate) fn middle_of(&self, cell: Cell) -> Position {
        let (x, y) = self.exact_middle_of(cell);
        Position::new((x - 0.01) as u16, (y - 0.01) as u16)
    }

    /// The middle of a cell's tile, in fractional characters.
    pub(crate) fn exact_middle_of(&self, cell: Cell) -> (f32, f32) {
        let ((left, top), (width, height)) = (self.corner(), self.tile.pitch());
        let middle =
            |corner: f32, place: u16, pitch: f32| corner + (f32::from(place) + 0.5) * pitch;
        (
            middle(left, cell.col - self.origin.col, width),
            middle(top, cell.row - self.origin.row, height),
        )
    }

    /// The cells in view, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self { origin, rows, cols, .. } = *self;
        (0..rows).flat_map(move |row| {
            (0..cols).map(move |col| Cell::new(origin.row + row, origin.col + col))
        })
    }

    pub(crate) fn shows(&self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.origin.row) < self.rows
            && cell.col.wrapping_sub(self.origin.col) < self.cols
    }

    pub(crate) fn shows_all(&self) -> bool {
        usize::from(self.rows) * usize::from(self.cols) == self.size.area()
    }

    /// Where a turn of the wheel takes the view. With a modifier held, it goes sideways.
    pub(crate) fn wheel(&self, mouse: Mouse) -> Option<Scroll> {
        let sideways =
            mouse.modifiers != KeyModifiers::NONE || usize::from(self.rows) == self.size.height();
        let (rows, cols) = match (mouse.kind, sideways) {
            (MouseEventKind::ScrollUp, false) => (-3, 0),
            (MouseEventKind::ScrollDown, false) => (3, 0),
            (MouseEventKind::ScrollLeft | MouseEventKind::ScrollUp, _) => (0, -3),
            (MouseEventKind::ScrollRight | MouseEventKind::ScrollDown, _) => (0, 3),
            _ => return None,
        };
        (!self.shows_all()).then(|| Scroll::From(self.size.shift(self.origin, rows, cols)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::tui::drawing::tile_size::PixelScreen;

    fn hover(x: u16, y: u16, within: Option<(f32, f32)>) -> Mouse {
        Mouse {
            kind: MouseEventKind::Moved,
            modifiers: KeyModifiers::NONE,
            position: Position::new(x, y),
            within,
        }
    }

    fn fitted(width: u16, height: u16, medium: Medium) -> Viewport {
        let (room, size) = (Rect::new(3, 2, width, height), Size::new(9, 7).unwrap());
        Viewport::new(
            room,
            size,
            TileSize::for_play(size, room.as_size(), medium, None),
            Scroll::Around(Cell::new(5, 5)),
        )
    }

    #[test]
    fn every_pixel_hits_the_tile_that_is_drawn_there() {
        let character = Extent { width: 7, height: 15 };
        for (mouse_reports_pixels, (width, height)) in
            [(true, (50, 17)), (true, (12, 4)), (false, (50, 17)), (false, (70, 30))]
        {
            let viewport = fitted(
                width,
                height,
                Medium::Pixels(PixelScreen { character, mouse_reports_pixels }),
            );
            let Framing { extent, margin, tile, origin, rows, cols } = viewport.framing().unwrap();
            for (x, y) in (0..extent.width).flat_map(|x| (0..extent.height).map(move |y| (x, y))) {
                let place = |pixel: u16, margin, side, count| {
                    Some(pixel.checked_sub(margin)? / side).filter(|&place| place < count)
                };
                let drawn = place(y, margin.height, tile.height, rows).zip(place(
                    x,
                    margin.width,
                    tile.width,
                    cols,
                ));
                let within = ((f32::from(x % 7) + 0.5) / 7.0, (f32::from(y % 15) + 0.5) / 15.0);
                let mouse = hover(3 + x / 7, 2 + y / 15, mouse_reports_pixels.then_some(within));
                assert_eq!(
                    viewport.cell_under(mouse),
                    drawn.map(|(row, col)| Cell::new(origin.row + row, origin.col + col))
                );
            }
        }
    }

    #[test]
    fn every_character_of_a_text_tile_hits_that_tile() {
        for (width, height) in [(18, 7), (27, 7), (37, 15), (54, 21), (90, 35)] {
            let viewport = fitted(width, height, Medium::Text);
            let TileSize::Text(tile) = viewport.tile else { panic!("{:?}", viewport.tile) };
            for Position { x, y } in viewport.area.positions() {
                let drawn = Cell::new((y - 2) / tile.height, (x - 3) / tile.width);
                assert_eq!(viewport.cell_under(hover(x, y, None)), Some(drawn));
            }
        }
    }
}
