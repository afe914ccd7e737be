//! Writes an animated GIF, in which each frame holds only what has changed.

mod palette;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use palette::{ColourTable, UNCHANGED};

use super::Styling;
use super::frames::{self, Moment, Motion};
use crate::board::{Cell, Size};
use crate::cancel::Progress;
use crate::error::{Error, Result};
use crate::game::HeldButtons;
use crate::number_text::seconds;
use crate::render::{
    Extent, Face, Framing, Image, Look, Paints, Picture, Placed, Region, Sprite, Sprites,
    ThemeName, opaque, trail,
};
use crate::replay::Replay;

const THEME: ThemeName = ThemeName::Dark;
const LEAD_IN_MS: u32 = 700;
const LAST_FRAME_MS: u32 = 3000;
/// Nobody watches a GIF think.
const LONGEST_FRAME_MS: u32 = 1000;
const MARGIN: u16 = 12;
const HEADER: u16 = 48;
const NARROWEST: u16 = 240;

pub(crate) fn write(replay: &Replay, styling: Styling, progress: Progress) -> Result<Vec<u8>> {
    frames::check_size(replay, "a GIF")?;
    let framing = framing(replay.view().size());
    let mut differ = Differ::new(framing);
    let Extent { width, height } = framing.extent;
    let mut encoder =
        Encoder::new(Vec::new(), width, height, differ.colours.bytes()).map_err(Error::refused)?;
    encoder.set_repeat(Repeat::Infinite).map_err(Error::refused)?;
    let motion = if styling.trail { Motion::PointerAndTrail } else { Motion::Pointer };
    frames::for_each(replay, LEAD_IN_MS, motion, progress, |moment| {
        let lasts_ms = moment.lasts_ms.map_or(LAST_FRAME_MS, |ms| ms.min(LONGEST_FRAME_MS));
        let frame = Frame {
            delay: (lasts_ms / 10) as u16,
            ..differ.frame_for(picture(&moment, framing, styling))
        };
        encoder.write_frame(&frame).map_err(Error::refused)
    })?;
    encoder.into_inner().map_err(Error::refused)
}

fn framing(size: Size) -> Framing {
    let (rows, cols) = (size.height() as u16, size.width() as u16);
    let side = match rows.max(cols) {
        ..=16 => 32,
        17..=40 => 24,
        _ => 16,
    };
    let extent = Extent {
        width: (cols * side + 2 * MARGIN).max(NARROWEST),
        height: HEADER + rows * side + MARGIN,
    };
    let margin = Extent { width: (extent.width - cols * side) / 2, height: HEADER };
    Framing { extent, margin, tile: Extent::square(side), origin: Cell::default(), rows, cols }
}

/// The board, with the mine counter and the clock above it.
fn picture(moment: &Moment, framing: Framing, styling: Styling) -> Picture {
    let is_playing = moment.lasts_ms.is_some();
    let pointer = moment.timeline.fine_pointer_at(moment.time_ms).filter(|_| is_playing);
    let trail = if styling.trail && is_playing {
        trail(moment.timeline, moment.time_ms)
    } else {
        Vec::new()
    };
    let mut picture = Picture::of(moment.scene().with_pointer(pointer, &trail), framing, THEME);
    let clock = match moment.lasts_ms {
        Some(_) => (moment.time_ms / 1000).to_string(),
        None => seconds(moment.time_ms),
    };
    let clock: Vec<_> = clock.chars().map(Sprite::Digit).collect();
    let mines = moment.timeline.mines_left().to_string();
    let counter: Vec<_> =
        [Sprite::CounterFlag].into_iter().chain(mines.chars().map(Sprite::Digit)).collect();
    let clock_width: u16 = clock.iter().map(|digit| digit.extent(framing.tile).width).sum();
    for (sprites, left) in [(counter, MARGIN), (clock, framing.extent.width - MARGIN - clock_width)]
    {
        let mut left = left.into();
        for sprite in sprites {
            let extent = sprite.extent(framing.tile);
            let region = Region::at(left, ((HEADER - extent.height) / 2).into(), extent);
            picture.floating.push(Placed { sprite, region });
            left = region.right;
        }
    }
    picture
}

/// Turns each picture into its difference from the one before.
struct Differ {
    sprites: Sprites,
    colours: ColourTable,
    last: Option<Picture>,
    /// The colour of each pixel so far.
    shown: Vec<u8>,
}

impl Differ {
    fn new(framing: Framing) -> Self {
        let mut sprites = Sprites::new(THEME, framing.tile);
        let faces = [
            Face::Covered,
            Face::Flag,
            Face::Question,
            Face::Mine,
            Face::Exploded,
            Face::WrongFlag,
        ];
        let tiles = faces
            .into_iter()
            .chain((0..=8).map(Face::Open))
            .map(|face| Sprite::Tile(Look { face, mark: None, has_cursor: false }));
        let others = [
            Sprite::Pointer(HeldButtons { middle: true, ..HeldButtons::default() }),
            Sprite::Digit('8'),
            Sprite::CounterFlag,
        ];
        let samples = tiles.chain(others).flat_map(|sprite| {
            let mut on_page =
                Image::filled(sprite.extent(framing.tile), opaque(Paints::of(THEME).page));
            on_page.overlay(sprites.get(sprite), 0, 0);
            on_page.pixels
        });
        let colours = ColourTable::for_pixels(samples);
        let pixels = usize::from(framing.extent.width) * usize::from(framing.extent.height);
        Self { sprites, colours, last: None, shown: vec![UNCHANGED; pixels] }
    }

    fn frame_for(&mut self, picture: Picture) -> Frame<'static> {
        let changes = self
            .last
            .as_ref()
            .map_or_else(|| vec![picture.whole()], |last| picture.changes_since(last));
        // A frame cannot be empty.
        let bounds = changes.iter().copied().reduce(Region::union).unwrap_or(Region::at(
            0,
            0,
            Extent::square(1),
        ));
        let Extent { width, height } = bounds.extent();
        let mut buffer = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        for region in changes {
            let image = picture.paint(region, &mut self.sprites);
            for (y, row) in (region.top..).zip(image.pixels.chunks(image.extent.width.into())) {
                let in_picture = (y * picture.whole().right + region.left) as usize;
                let in_frame =
                    ((y - bounds.top) * i32::from(width) + region.left - bounds.left) as usize;
                for ((&pixel, shown), sent) in
                    row.iter().zip(&mut self.shown[in_picture..]).zip(&mut buffer[in_frame..])
                {
                    let colour = self.colours.index_of(pixel);
                    if colour != *shown {
                        (*shown, *sent) = (colour, colour);
                    }
                }
            }
        }
        self.last = Some(picture);
        Frame {
            left: bounds.left as u16,
            top: bounds.top as u16,
            width,
            height,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        }
    }
}
