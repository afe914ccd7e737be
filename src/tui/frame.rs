//! All that is on the screen at one moment.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::render::Picture;

/// Of a terminal that claims to be larger, only this much is used: every character costs memory.
const LARGEST: Size = Size::new(1000, 400);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub text: Buffer,
    pub board: Option<BoardPicture>,
    pub scoreboard: Option<BoardPicture>,
}

impl Frame {
    pub(crate) fn pictures(&self) -> [Option<&BoardPicture>; 2] {
        [self.board.as_ref(), self.scoreboard.as_ref()]
    }

    pub(crate) fn size_within(window: Size) -> Size {
        Size::new(window.width.min(LARGEST.width), window.height.min(LARGEST.height))
    }
}

/// A board or its scoreboard in pixels. The text under it is blank.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardPicture {
    /// The picture fills these characters exactly.
    pub area: Rect,
    pub picture: Picture,
    /// Boxes of text that lie over it.
    pub covered: Vec<Rect>,
}
