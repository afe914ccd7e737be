//! One report of the mouse, and the pixels in which it is measured.

use std::num::NonZeroU32;

use crate::board::{Cell, Size};
use crate::game::{HeldButtons, Point, Pointer};

/// The side of a cell, in the pixels of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CellPixels(NonZeroU32);

/// A place in pixels from the board's top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Default for CellPixels {
    /// 16 pixels, which most programs use, and in which the `path` measure is given.
    fn default() -> Self {
        Self(const { NonZeroU32::new(16).unwrap() })
    }
}

impl CellPixels {
    pub(crate) fn new(side: u32) -> Option<Self> {
        NonZeroU32::new(side).map(Self)
    }

    pub(crate) fn side(self) -> u32 {
        self.0.get()
    }

    #[inline]
    pub(crate) fn cell(self, pixel: Pixel, size: Size) -> Option<Cell> {
        let place = |pixels: i32| Some(i64::from(u32::try_from(pixels).ok()? / self.0));
        size.find(place(pixel.y)?, place(pixel.x)?)
    }

    /// Whether `pixel` is on the board. Faster than [`Self::cell`], as it needs no division.
    #[inline]
    pub(crate) fn is_on_board(self, pixel: Pixel, size: Size) -> bool {
        let pixels = |cells: usize| 0..cells as i64 * i64::from(self.side());
        pixels(size.width()).contains(&pixel.x.into())
            && pixels(size.height()).contains(&pixel.y.into())
    }

    /// Whether `pixel` is in `cell`, computed without division.
    #[inline]
    pub(crate) fn is_in_cell(self, pixel: Pixel, cell: Cell) -> bool {
        let side = i64::from(self.side());
        let is_in = |pixels: i32, place: u16| {
            (0..side).contains(&(i64::from(pixels) - i64::from(place) * side))
        };
        is_in(pixel.x, cell.col) && is_in(pixel.y, cell.row)
    }

    /// The middle of the pixel.
    pub(crate) fn point(self, pixel: Pixel) -> Point {
        let cells = |pixels: i32| ((f64::from(pixels) + 0.5) / f64::from(self.side())) as f32;
        Point { x: cells(pixel.x), y: cells(pixel.y) }
    }

    pub(crate) fn pixel(self, point: Point) -> Pixel {
        let pixels = |cells: f32| (f64::from(cells) * f64::from(self.side())).floor() as i32;
        Pixel { x: pixels(point.x), y: pixels(point.y) }
    }

    /// Converts `pixel` to another cell size, keeping it in the same cell.
    pub(crate) fn rescale(self, pixel: Pixel, to: Self) -> Pixel {
        let scale = |pixels: i32| {
            (i64::from(pixels) * i64::from(to.side())).div_euclid(self.side().into()) as i32
        };
        Pixel { x: scale(pixel.x), y: scale(pixel.y) }
    }
}

/// One report of the mouse, on the game's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PathSample {
    pub time_ms: u32,
    pub at: Pixel,
    pub held: HeldButtons,
}

impl PathSample {
    pub(crate) fn pointer(self, square: CellPixels) -> Pointer {
        Pointer { at: square.point(self.at), held: self.held }
    }
}
