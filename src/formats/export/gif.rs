//! Writes an animated GIF, in which each frame holds only what has changed.

use super::frames::{self, Moment};
use crate::board::Size;
use crate::cancel::Progress;
use crate::error::{Error, Result};
use crate::number_text::seconds;
use crate::render::sprites::{self, PAGE, Sprite, Sprites, TRANSPARENT};
use crate::replay::Replay;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

const LEAD_IN_MS: u32 = 700;
const LAST_FRAME_MS: u32 = 3000;
/// Nobody watches a GIF think.
const LONGEST_FRAME_MS: u32 = 1000;
const MARGIN: usize = 12;
const HEADER: usize = 48;
const NARROWEST: usize = 240;
const MINES_DIGITS: usize = 5;
const CLOCK_DIGITS: usize = 8;

struct Picture {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
    /// The pixels that have changed since the last frame; transparent elsewhere.
    changes: Vec<u8>,
    /// Left, top, right and bottom of the changes.
    bounds: Option<[usize; 4]>,
}

impl Picture {
    fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: vec![PAGE; width * height],
            changes: vec![PAGE; width * height],
            bounds: Some([0, 0, width, height]),
        }
    }

    fn draw(&mut self, sprite: &Sprite, left: usize, top: usize) {
        for (y, row) in (top..).zip(sprite.pixels.chunks(sprite.width)) {
            for (x, &colour) in (left..).zip(row) {
                if std::mem::replace(&mut self.pixels[y * self.width + x], colour) != colour {
                    self.changes[y * self.width + x] = colour;
                    let [l, t, r, b] = self.bounds.unwrap_or([x, y, x, y]);
                    self.bounds = Some([l.min(x), t.min(y), r.max(x + 1), b.max(y + 1)]);
                }
            }
        }
    }

    fn take_frame(&mut self, lasts_ms: u32) -> Frame<'static> {
        let [left, top, right, bottom] = self.bounds.take().unwrap_or([0, 0, 1, 1]);
        let mut buffer = Vec::with_capacity((right - left) * (bottom - top));
        for row in self.changes.chunks_mut(self.width).take(bottom).skip(top) {
            buffer.extend_from_slice(&row[left..right]);
            row[left..right].fill(TRANSPARENT);
        }
        Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
            delay: (lasts_ms / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: buffer.into(),
            ..Frame::default()
        }
    }

    fn draw_moment(&mut self, moment: &Moment, sprites: &Sprites, side: usize) {
        let scene = moment.scene();
        let board_left = (self.width - scene.size().width() * side) / 2;
        for &cell in &moment.touched {
            let tile = sprites.tile(scene.look(cell));
            self.draw(
                tile,
                board_left + usize::from(cell.col) * side,
                HEADER + usize::from(cell.row) * side,
            );
        }
        let top = (HEADER - sprites::DIGIT_HEIGHT) / 2;
        self.draw(&sprites.counter_flag, MARGIN, top);
        let clock = if moment.lasts_ms.is_some() {
            (moment.time_ms / 1000).to_string()
        } else {
            seconds(moment.time_ms)
        };
        let counters = [
            (
                format!("{:<MINES_DIGITS$}", moment.timeline.mines_left()),
                MINES_DIGITS,
                MARGIN + sprites::DIGIT_HEIGHT,
            ),
            (
                format!("{clock:>CLOCK_DIGITS$}"),
                CLOCK_DIGITS,
                self.width - MARGIN - CLOCK_DIGITS * sprites::DIGIT_WIDTH,
            ),
        ];
        for (text, most, left) in counters {
            for (place, c) in text.chars().take(most).enumerate() {
                self.draw(sprites.digit(c), left + place * sprites::DIGIT_WIDTH, top);
            }
        }
    }
}

/// The side of a cell, in pixels.
fn cell_side(size: Size) -> usize {
    match size.width().max(size.height()) {
        ..=16 => 32,
        17..=40 => 24,
        _ => 16,
    }
}

pub(crate) fn write(replay: &Replay, progress: Progress) -> Result<Vec<u8>> {
    frames::check_size(replay, "a GIF")?;
    let size = replay.view().size();
    let side = cell_side(size);
    let sprites = Sprites::new(side);
    let mut picture = Picture::new(
        (size.width() * side + 2 * MARGIN).max(NARROWEST),
        HEADER + size.height() * side + MARGIN,
    );
    let mut encoder =
        Encoder::new(Vec::new(), picture.width as u16, picture.height as u16, sprites.palette())
            .map_err(Error::refused)?;
    encoder.set_repeat(Repeat::Infinite).map_err(Error::refused)?;
    frames::for_each(replay, LEAD_IN_MS, progress, |moment| {
        picture.draw_moment(&moment, &sprites, side);
        let lasts_ms =
            moment.lasts_ms.map_or(LAST_FRAME_MS, |lasts_ms| lasts_ms.min(LONGEST_FRAME_MS));
        encoder.write_frame(&picture.take_frame(lasts_ms)).map_err(Error::refused)
    })?;
    encoder.into_inner().map_err(Error::refused)
}
