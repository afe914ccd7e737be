//! The size of the terminal, within bounds that keep a frame's work small.

use std::ops::RangeInclusive;

use ratatui::layout::Size;

use super::abilities::Abilities;
use crate::render::Extent;
use crate::tui::frame::Frame;

/// A terminal that was never given a size reports zeros.
const UNKNOWN: Size = Size::new(80, 24);
const CHARACTER_WIDTHS: RangeInclusive<u16> = 4..=128;
const CHARACTER_HEIGHTS: RangeInclusive<u16> = 6..=256;
/// Across or down.
const MOST_PIXELS: u32 = 8192;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Window {
    characters: Size,
    pixels: Option<Extent>,
}

impl Window {
    pub(super) fn measure() -> Self {
        let (width, height) = crossterm::terminal::size().unwrap_or_default();
        let pixels = crossterm::terminal::window_size()
            .map(|size| Extent { width: size.width, height: size.height });
        Self {
            characters: Size::new(width, height),
            pixels: pixels.ok().filter(|pixels| pixels.shorter_side() > 0),
        }
    }

    /// The characters to draw on.
    pub(super) fn frame(self) -> Size {
        match self.characters {
            Size { width: 0, .. } | Size { height: 0, .. } => UNKNOWN,
            characters => Frame::size_within(characters),
        }
    }

    pub(super) fn knows_pixels(self) -> bool {
        self.pixels.is_some()
    }

    /// The pixels of a character. `None` if they are unknown, or no picture should be made of them.
    pub(super) fn character(self, told: &Abilities) -> Option<Extent> {
        let Size { width, height } =
            Some(self.frame()).filter(|&frame| frame == self.characters)?;
        let share = |all: Extent| Extent { width: all.width / width, height: all.height / height };
        let character = self.pixels.map(share).or(told.character).or(told.text_area.map(share))?;
        let is_sane = CHARACTER_WIDTHS.contains(&character.width)
            && CHARACTER_HEIGHTS.contains(&character.height)
            && u32::from(width) * u32::from(character.width) <= MOST_PIXELS
            && u32::from(height) * u32::from(character.height) <= MOST_PIXELS;
        is_sane.then_some(character)
    }
}
