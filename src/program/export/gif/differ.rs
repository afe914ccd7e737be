//! Turns each picture into a frame that holds its difference from the one before.

use gif::{DisposalMethod, Frame};

use super::palette::{ColourTable, UNCHANGED};
use crate::program::export::headed_picture::HeadedPicture;
use crate::program::render::{Extent, PixelRect, Sprites};

pub(super) struct Differ {
    sprites: Sprites,
    colours: ColourTable,
    width: usize,
    /// The colour of each pixel after the frames so far.
    shown: Vec<u8>,
}

impl Differ {
    pub(super) fn new(extent: Extent, sprites: Sprites, colours: ColourTable) -> Self {
        let width = usize::from(extent.width);
        let shown = vec![UNCHANGED; width * usize::from(extent.height)];
        Self { sprites, colours, width, shown }
    }

    /// Outside `changes`, `picture` is like the one before.
    pub(super) fn frame_for(
        &mut self,
        picture: &HeadedPicture,
        changes: &[PixelRect],
    ) -> Frame<'static> {
        // A frame cannot be empty.
        let one_pixel = PixelRect::at(0, 0, Extent::square(1));
        let bounds = changes.iter().copied().reduce(PixelRect::union).unwrap_or(one_pixel);
        let Extent { width, height } = bounds.extent();
        Frame {
            left: bounds.left as u16,
            top: bounds.top as u16,
            width,
            height,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: self.changed_pixels(picture, changes, bounds).into(),
            ..Frame::default()
        }
    }

    /// The pixels of `bounds` in reading order, with [`UNCHANGED`] for those that show already.
    fn changed_pixels(
        &mut self,
        picture: &HeadedPicture,
        changes: &[PixelRect],
        bounds: PixelRect,
    ) -> Vec<u8> {
        let (left, top) = (bounds.left as usize, bounds.top as usize);
        let (width, height) = (bounds.right as usize - left, bounds.bottom as usize - top);
        let mut pixels = vec![UNCHANGED; width * height];
        for &region in changes {
            let image = picture.paint(region, &mut self.sprites);
            let mut colours = vec![UNCHANGED; usize::from(image.extent.width)];
            for (y, row) in (region.top as usize..).zip(image.pixels.chunks(colours.len())) {
                self.colours.look_up(row, &mut colours);
                for (x, &colour) in (region.left as usize..).zip(&colours) {
                    let shown = &mut self.shown[y * self.width + x];
                    if *shown != colour {
                        *shown = colour;
                        pixels[(y - top) * width + x - left] = colour;
                    }
                }
            }
        }
        pixels
    }
}
