//! The size of the terminal, within bounds that keep a frame's work small.

use ratatui::layout::Size;

use crate::program::render::Extent;
use crate::program::tui::drawing::frame::Frame;

/// A terminal that was never given a size reports zeros.
const UNKNOWN: Size = Size::new(80, 24);
/// The largest window width or height, in pixels.
const MOST_PIXELS: u32 = 8192;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WindowSize {
    pub characters: Size,
    /// The window's size as the OS reports it. It may include a border, and over ssh may be made
    /// up.
    pub pixels: Option<Extent>,
}

impl WindowSize {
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

    /// Whether a picture could fill it, with characters of this size.
    pub(super) fn suits_pictures(self, character: Extent) -> bool {
        let Size { width, height } = self.characters;
        self.frame() == self.characters
            && u32::from(width) * u32::from(character.width) <= MOST_PIXELS
            && u32::from(height) * u32::from(character.height) <= MOST_PIXELS
    }
}
