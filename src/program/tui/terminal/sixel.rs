//! A board in sixels: the characters whose pixels have changed are painted again.

use std::io::{self, Write};

use ratatui::layout::{Position, Rect};

use super::sixel_image::{MOST_COLOURS, encode};
use crate::program::render::{Extent, Picture, PixelRect, Sprites};
use crate::program::tui::drawing::frame::BoardPicture;

/// What one image may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SixelLimits {
    pub colours: u16,
    pub extent: Extent,
}

impl Default for SixelLimits {
    /// For a terminal that does not say. The size is xterm's.
    fn default() -> Self {
        Self { colours: MOST_COLOURS, extent: Extent::square(1000) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SixelState {
    Sound,
    Damaged,
}

/// The characters of a board that need painting. An image can start only at a character's corner.
pub(super) struct Damage<'a> {
    board: &'a BoardPicture,
    character: Extent,
    /// The board's area, without the screen's last row: an image there would scroll the screen.
    area: Rect,
    /// The state of each character of `area`, in reading order.
    states: Vec<SixelState>,
}

impl<'a> Damage<'a> {
    pub(super) fn new(board: &'a BoardPicture, character: Extent, screen: Rect) -> Self {
        let area =
            board.area.intersection(Rect { height: screen.height.saturating_sub(1), ..screen });
        Self { board, character, area, states: vec![SixelState::Sound; area.area() as usize] }
    }

    pub(super) fn add_changes_since(&mut self, earlier: Option<&Picture>) {
        let (BoardPicture { picture, area, .. }, Extent { width, height }) =
            (self.board, self.character);
        for region in
            earlier.map_or_else(|| vec![picture.whole()], |earlier| picture.changes_since(earlier))
        {
            let (left, top) = (region.left as u16 / width, region.top as u16 / height);
            let (right, bottom) =
                ((region.right as u16).div_ceil(width), (region.bottom as u16).div_ceil(height));
            self.set(
                Rect::new(area.x + left, area.y + top, right - left, bottom - top),
                SixelState::Damaged,
            );
        }
    }

    /// Writing a character wipes the pixels under it.
    pub(super) fn add_characters(&mut self, written: &[Position]) {
        for &position in written {
            self.set(Rect::new(position.x, position.y, 1, 1), SixelState::Damaged);
        }
    }

    pub(super) fn paint(
        mut self,
        out: &mut Vec<u8>,
        limits: SixelLimits,
        sprites: &mut Sprites,
    ) -> io::Result<()> {
        for &cover in &self.board.covered {
            self.set(cover, SixelState::Sound);
        }
        let Extent { width, height } = self.character;
        let (widest, highest) = (limits.extent.width / width, limits.extent.height / height);
        for corner in self.area.positions() {
            if !self.is_damaged_at(corner.x, corner.y) {
                continue;
            }
            let block = self.block_from(corner, widest, highest);
            self.set(block, SixelState::Sound);
            let region = PixelRect::at(
                i32::from((block.x - self.board.area.x) * width),
                i32::from((block.y - self.board.area.y) * height),
                Extent { width: block.width * width, height: block.height * height },
            );
            write!(out, "\x1b[{};{}H", block.y + 1, block.x + 1)?;
            encode(out, &self.board.picture.paint(region, sprites), limits.colours)?;
        }
        Ok(())
    }

    /// A rectangle of damaged characters: as wide as can be, and then as high.
    fn block_from(&self, Position { x, y }: Position, widest: u16, highest: u16) -> Rect {
        let width =
            1 + (1..widest).take_while(|across| self.is_damaged_at(x + across, y)).count() as u16;
        let is_whole = |row: u16| (x..x + width).all(|column| self.is_damaged_at(column, row));
        Rect::new(
            x,
            y,
            width,
            1 + (1..highest).take_while(|down| is_whole(y + down)).count() as u16,
        )
    }

    fn is_damaged_at(&self, x: u16, y: u16) -> bool {
        self.area.contains(Position::new(x, y))
            && self.states[self.index(x, y)] == SixelState::Damaged
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y - self.area.y) * usize::from(self.area.width) + usize::from(x - self.area.x)
    }

    fn set(&mut self, characters: Rect, state: SixelState) {
        for Position { x, y } in characters.intersection(self.area).positions() {
            let index = self.index(x, y);
            self.states[index] = state;
        }
    }
}
