//! All that is on the screen at one moment.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::program::render::Picture;

/// Of a terminal that claims to be larger, only this much is used: every character costs memory.
const LARGEST: Size = Size::new(1000, 400);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub text: Buffer,
    pub board: Option<BoardPicture>,
    /// Small pictures beside the board: the counters, and the tiles of a key.
    pub insets: Vec<BoardPicture>,
}

impl Frame {
    pub(crate) fn pictures(&self) -> impl Iterator<Item = &BoardPicture> {
        self.board.iter().chain(&self.insets)
    }

    /// The picture that has the same outline as `other`.
    pub(crate) fn picture_in_place_of(&self, other: &BoardPicture) -> Option<&BoardPicture> {
        self.pictures().find(|own| (own.area, &own.covered) == (other.area, &other.covered))
    }

    pub(crate) fn size_within(window: Size) -> Size {
        Size::new(window.width.min(LARGEST.width), window.height.min(LARGEST.height))
    }
}

/// A board or an inset in pixels. The text under it is blank.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardPicture {
    /// The picture fills these characters exactly.
    pub area: Rect,
    pub picture: Picture,
    /// Boxes of text that lie over it.
    pub covered: Vec<Rect>,
}
