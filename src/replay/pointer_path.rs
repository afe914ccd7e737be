//! Where the mouse was, pixel by pixel. It is kept beside the log, and changes no game.

use std::borrow::Cow;
use std::num::NonZeroU32;

use super::tape::path as wire;
use crate::board::{Cell, Size};
use crate::game::{HeldButtons, Point, Pointer};

/// A path stops here, which leaves the rest of a file's limits to the moves.
pub(crate) const MAX_SAMPLES: usize = 1_000_000;

/// The side of a cell, in the pixels of a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square(NonZeroU32);

/// A place in pixels from the board's top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Default for Square {
    /// What most programs use, and what `path` is measured in.
    fn default() -> Self {
        Self(const { NonZeroU32::new(16).unwrap() })
    }
}

impl Square {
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

    /// The middle of the pixel.
    pub(crate) fn point(self, pixel: Pixel) -> Point {
        let cells = |pixels: i32| ((f64::from(pixels) + 0.5) / f64::from(self.side())) as f32;
        Point { x: cells(pixel.x), y: cells(pixel.y) }
    }

    pub(crate) fn pixel(self, point: Point) -> Pixel {
        let pixels = |cells: f32| (f64::from(cells) * f64::from(self.side())).floor() as i32;
        Pixel { x: pixels(point.x), y: pixels(point.y) }
    }

    /// The same place among squares of another size, and so in the same cell.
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
    pub(crate) fn pointer(self, square: Square) -> Pointer {
        Pointer { at: square.point(self.at), held: self.held }
    }
}

/// The samples from the first dig on, in order of time.
#[derive(Clone, Debug, Default)]
pub(crate) struct PointerPath {
    square: Square,
    /// Records as a file had them. Most readers of a game never need them decoded.
    packed: Vec<Vec<u8>>,
    packed_samples: usize,
    /// The samples that follow those.
    added: Vec<PathSample>,
}

impl PointerPath {
    pub(crate) fn new(square: Square, mut samples: Vec<PathSample>) -> Self {
        samples.truncate(MAX_SAMPLES);
        Self { square, added: samples, ..Self::default() }
    }

    pub(crate) fn square(&self) -> Square {
        self.square
    }

    pub(crate) fn len(&self) -> usize {
        self.packed_samples.saturating_add(self.added.len())
    }

    /// Adds a sample that is no earlier than the last, unless the path is full.
    pub(crate) fn push(&mut self, sample: PathSample) {
        if self.len() < MAX_SAMPLES {
            self.added.push(sample);
        }
    }

    /// Takes a record from a file. One that makes no sense is no reason to refuse the game.
    pub(super) fn push_packed(&mut self, payload: &[u8]) {
        let Some(head) = wire::Head::of(payload) else { return };
        if self.packed.is_empty() {
            self.square = head.square;
        }
        if head.square == self.square {
            self.packed.push(payload.to_vec());
            self.packed_samples = self.packed_samples.saturating_add(head.samples);
        }
    }

    pub(super) fn packed(&self) -> &[Vec<u8>] {
        &self.packed
    }

    pub(super) fn packed_samples(&self) -> usize {
        self.packed_samples
    }

    /// How many samples a file holds, whose last event is at `time_ms`.
    pub(super) fn len_until(&self, time_ms: u32) -> usize {
        self.packed_samples.saturating_add(self.added_until(time_ms).len())
    }

    /// Those samples, less the first `skipped`. Nothing is decoded if that skips the packed ones.
    pub(super) fn samples_after(&self, skipped: usize, time_ms: u32) -> Cow<'_, [PathSample]> {
        match skipped.checked_sub(self.packed_samples) {
            Some(added) => self.added_until(time_ms).get(added..).unwrap_or_default().into(),
            None => self.samples_until(time_ms).into_iter().skip(skipped).collect(),
        }
    }

    fn added_until(&self, time_ms: u32) -> &[PathSample] {
        &self.added[..self.added.partition_point(|sample| sample.time_ms <= time_ms)]
    }

    /// Decodes the path up to and including `time_ms`.
    pub(super) fn samples_until(&self, time_ms: u32) -> Vec<PathSample> {
        let unpacked = self.packed.iter().flat_map(|payload| wire::samples(payload));
        let mut samples: Vec<PathSample> = Vec::new();
        for sample in unpacked.chain(self.added.iter().copied()).take(MAX_SAMPLES) {
            let earliest = samples.last().map_or(0, |last| last.time_ms);
            if (earliest..=time_ms).contains(&sample.time_ms) {
                samples.push(sample);
            }
        }
        samples
    }
}
