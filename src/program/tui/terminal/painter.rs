//! Sends a frame as its difference from the last one.
//!
//! ratatui's `Terminal` writes resets even for an unchanged frame, and aborts the process if it is
//! dropped after a hang-up, so it is not used.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::kitty::KittyPainter;
use super::sixel::{self, SixelLimits};
use super::text_painter;
use crate::program::render::{Extent, Sprites};
use crate::program::tui::drawing::frame::Frame;

pub(super) const CLEAR: &str = "\x1b[2J";
/// With mode 80 left set by another program, every sixel would land at the top left.
const SIXELS_AT_THE_CURSOR: &[u8] = b"\x1b[?80l";
/// A terminal that knows these shows all that is between them at once.
const BEGIN_UPDATE: &[u8] = b"\x1b[?2026h";
const END_UPDATE: &[u8] = b"\x1b[?2026l";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Kitty,
    Sixel(SixelLimits),
}

/// How a terminal takes pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PictureFormat {
    pub protocol: Protocol,
    pub character: Extent,
}

pub(crate) struct Painter<W> {
    out: W,
    shown: Frame,
    bytes: Vec<u8>,
    format: Option<PictureFormat>,
    sprites: Option<Sprites>,
    kitty: KittyPainter,
}

impl<W: Write> Painter<W> {
    pub(crate) fn new(out: W) -> Self {
        Self {
            out,
            shown: Frame::default(),
            bytes: Vec::new(),
            format: None,
            sprites: None,
            kitty: KittyPainter::default(),
        }
    }

    /// Makes the next frame a full one.
    pub(crate) fn forget(&mut self) {
        self.shown = Frame::default();
    }

    pub(crate) fn set_format(&mut self, format: Option<PictureFormat>) {
        self.format = format;
        self.forget();
    }

    /// Sends something that is no part of a frame.
    pub(super) fn send(&mut self, sequence: &str) -> io::Result<()> {
        self.out.write_all(sequence.as_bytes())?;
        self.out.flush()
    }

    /// Has the terminal drop the images that it keeps for us.
    pub(super) fn free_pictures(&mut self) -> io::Result<()> {
        self.forget();
        self.kitty.free(&mut self.out)?;
        self.out.flush()
    }

    /// Sends a frame, and returns how many bytes that took.
    pub(crate) fn paint(&mut self, frame: &Frame) -> io::Result<usize> {
        self.bytes.clear();
        if self.shown.text.area != frame.text.area || self.leaves_sixels_behind(frame) {
            self.shown = Frame { text: Buffer::empty(frame.text.area), ..Frame::default() };
            // Clearing the screen may or may not drop the images, so they are sent afresh.
            self.kitty.free(&mut self.bytes)?;
            self.bytes.extend(CLEAR.as_bytes());
        }
        let written = text_painter::paint(&mut self.bytes, &mut self.shown.text, &frame.text)?;
        let after_text = self.bytes.len();
        self.paint_pictures(frame, &written)?;
        if self.bytes.len() > after_text {
            self.bytes.splice(..0, BEGIN_UPDATE.iter().copied());
            self.bytes.extend(END_UPDATE);
        }
        self.out.write_all(&self.bytes)?;
        self.out.flush()?;
        Ok(self.bytes.len())
    }

    /// Whether a sixel picture changes its outline. Only clearing the screen removes one in every
    /// terminal.
    fn leaves_sixels_behind(&self, frame: &Frame) -> bool {
        let is_sixel =
            matches!(self.format, Some(PictureFormat { protocol: Protocol::Sixel(_), .. }));
        is_sixel && self.shown.pictures().any(|shown| frame.picture_in_place_of(shown).is_none())
    }

    fn paint_pictures(&mut self, frame: &Frame, written: &[Position]) -> io::Result<()> {
        let pictures: Vec<_> = frame.pictures().collect();
        let Some((first, PictureFormat { protocol, character })) =
            pictures.first().zip(self.format)
        else {
            self.shown.board = None;
            self.shown.insets.clear();
            return self.kitty.free(&mut self.bytes);
        };
        let (theme, tile) = (first.picture.theme, first.picture.framing.tile);
        if self.sprites.take_if(|sprites| (sprites.theme, sprites.tile) != (theme, tile)).is_some()
        {
            self.kitty.free(&mut self.bytes)?;
        }
        let sprites = self.sprites.get_or_insert_with(|| Sprites::new(theme, tile));
        match protocol {
            Protocol::Kitty if self.shown.pictures().eq(frame.pictures()) => return Ok(()),
            Protocol::Kitty => self.kitty.paint(&mut self.bytes, &pictures, character, sprites)?,
            Protocol::Sixel(limits) => {
                if self.shown.pictures().next().is_none() {
                    self.bytes.extend(SIXELS_AT_THE_CURSOR);
                }
                for next in pictures {
                    let shown = self.shown.picture_in_place_of(next);
                    let mut damage = sixel::Damage::new(next, character, frame.text.area);
                    damage.add_changes_since(shown.map(|shown| &shown.picture));
                    damage.add_characters(written);
                    damage.paint(&mut self.bytes, limits, sprites)?;
                }
            }
        }
        self.shown.board.clone_from(&frame.board);
        self.shown.insets.clone_from(&frame.insets);
        Ok(())
    }
}
