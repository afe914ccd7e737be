//! Turns each picture into a frame that holds its difference from the one before.

use std::ops::Range;

use gif::{DisposalMethod, Frame};

use super::lzw::Lzw;
use super::palette::{ColourTable, UNCHANGED};
use crate::formats::export::headed_picture::HeadedPicture;
use crate::render::{Extent, Region, Sprites};

pub(super) struct Differ {
    sprites: Sprites,
    colours: ColourTable,
    lzw: Lzw,
    width: usize,
    /// The colour of each pixel in the newest picture.
    wanted: Vec<u8>,
    /// The colour of each pixel after the frames so far.
    shown: Vec<u8>,
}

/// Part of one row of pixels.
struct Span {
    y: usize,
    xs: Range<usize>,
}

impl Differ {
    pub(super) fn new(extent: Extent, sprites: Sprites, colours: ColourTable) -> Self {
        let width = usize::from(extent.width);
        let shown = vec![UNCHANGED; width * usize::from(extent.height)];
        Self { sprites, colours, lzw: Lzw::new(), width, wanted: shown.clone(), shown }
    }

    /// The frame is compressed already. Outside `changes`, `picture` is like the one before.
    pub(super) fn frame_for(
        &mut self,
        picture: &HeadedPicture,
        changes: &[Region],
    ) -> Frame<'static> {
        // A frame cannot be empty.
        let one_pixel = Region::at(0, 0, Extent::square(1));
        let bounds = changes.iter().copied().reduce(Region::union).unwrap_or(one_pixel);
        let spans = self.paint(picture, changes);
        let Extent { width, height } = bounds.extent();
        Frame {
            left: bounds.left as u16,
            top: bounds.top as u16,
            width,
            height,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: self.compress(&spans, bounds).into(),
            ..Frame::default()
        }
    }

    /// Returns what was painted, in reading order.
    fn paint(&mut self, picture: &HeadedPicture, regions: &[Region]) -> Vec<Span> {
        let mut spans = Vec::new();
        for &region in regions {
            let image = picture.paint(region, &mut self.sprites);
            let xs = region.left as usize..region.right as usize;
            for (y, row) in (region.top as usize..).zip(image.pixels.chunks(xs.len())) {
                self.colours.look_up(row, &mut self.wanted[y * self.width..][xs.clone()]);
                spans.push(Span { y, xs: xs.clone() });
            }
        }
        spans.sort_unstable_by_key(|span| (span.y, span.xs.start));
        spans
    }

    fn compress(&mut self, spans: &[Span], bounds: Region) -> Vec<u8> {
        let (left, top) = (bounds.left as usize, bounds.top as usize);
        let (width, height) = (bounds.right as usize - left, bounds.bottom as usize - top);
        let mut written = 0;
        for Span { y, xs } in spans {
            for x in xs.clone() {
                // Where spans overlap, the first leaves nothing for the second to do.
                let pixel = y * self.width + x;
                if self.shown[pixel] != self.wanted[pixel] {
                    self.shown[pixel] = self.wanted[pixel];
                    let in_frame = (y - top) * width + x - left;
                    self.lzw.skip(in_frame - written);
                    self.lzw.push(self.wanted[pixel]);
                    written = in_frame + 1;
                }
            }
        }
        self.lzw.skip(width * height - written);
        self.lzw.finish()
    }
}
