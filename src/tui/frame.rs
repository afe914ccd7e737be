//! All that is on the screen at one moment.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::render::Picture;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Frame {
    pub text: Buffer,
    pub board: Option<BoardPicture>,
}

/// A board in pixels. The text under it is blank.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardPicture {
    /// The picture fills these characters exactly.
    pub area: Rect,
    pub picture: Picture,
    /// Boxes of text that lie over it.
    pub covered: Vec<Rect>,
}
