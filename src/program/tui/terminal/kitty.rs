//! A board by the kitty protocol: each sprite is sent once, and then placed by its number.

use std::hash::{Hash, Hasher};
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui::layout::Rect;
use rustc_hash::FxHashMap;

use crate::program::render::{Extent, Image, Look, PixelRect, Placed, Sprite, Sprites};
use crate::program::tui::drawing::frame::BoardPicture;

/// Deletes all images, for when it is not known what was sent, as after a panic.
pub(super) const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// Far from the small numbers that other programs' images may have.
const FIRST_IMAGE: usize = 770_000;
/// Beyond this many that are not on the screen, images are freed.
const MOST_UNUSED_IMAGES: usize = 256;
/// The most base 64 that one command may carry.
const CHUNK: usize = 4096;
const COMPRESSION_LEVEL: u8 = 4;

/// A sprite, or what a box of text leaves of it. Regions are in pixels of the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SpritePiece {
    placed: Placed,
    visible: PixelRect,
}

/// Few pieces share a place, and hashing their sprites too would be a tenth of a frame's cost.
impl Hash for SpritePiece {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.visible.left, self.visible.top).hash(state);
    }
}

/// Tracks the images that the terminal holds. Every command has `q=2`, so none gets a reply.
#[derive(Default)]
pub(super) struct KittyPainter {
    images: FxHashMap<Sprite, usize>,
    placements: FxHashMap<SpritePiece, u32>,
    last_placement: u32,
}

impl KittyPainter {
    /// Frees all images. Old versions of kitty drop every unplaced image along with any one.
    pub(super) fn free(&mut self, out: &mut impl Write) -> io::Result<()> {
        for image in std::mem::take(self).images.into_values() {
            write!(out, "\x1b_Ga=d,d=I,i={image},q=2\x1b\\")?;
        }
        Ok(())
    }

    pub(super) fn paint(
        &mut self,
        out: &mut Vec<u8>,
        pictures: &[&BoardPicture],
        character: Extent,
        sprites: &mut Sprites,
    ) -> io::Result<()> {
        if self.has_many_unused_images() {
            self.free(out)?;
        }
        let mut earlier = std::mem::take(&mut self.placements);
        self.placements.reserve(earlier.len());
        for piece in pictures.iter().flat_map(|picture| pieces(picture, character)) {
            let placement = match earlier.remove(&piece) {
                Some(placement) => placement,
                None if self.placements.contains_key(&piece) => continue,
                None => self.place(out, piece, character, sprites)?,
            };
            self.placements.insert(piece, placement);
        }
        // Removing comes last, so that no gap shows.
        for (piece, placement) in earlier {
            let image = self.images[&piece.placed.sprite];
            write!(out, "\x1b_Ga=d,d=i,i={image},p={placement},q=2\x1b\\")?;
        }
        Ok(())
    }

    fn has_many_unused_images(&self) -> bool {
        self.images.len() > MOST_UNUSED_IMAGES && {
            let used: rustc_hash::FxHashSet<_> =
                self.placements.keys().map(|piece| piece.placed.sprite).collect();
            self.images.len() - used.len() > MOST_UNUSED_IMAGES
        }
    }

    /// Returns the number of the placement.
    fn place(
        &mut self,
        out: &mut Vec<u8>,
        SpritePiece { placed: Placed { sprite, region }, visible }: SpritePiece,
        character: Extent,
        sprites: &mut Sprites,
    ) -> io::Result<u32> {
        let image = self.image_of(out, sprite, sprites)?;
        // Sent ahead, so that a step of the cursor never has to wait for an image.
        if let Sprite::Tile(look @ Look { mark: None, has_cursor, .. }) = sprite {
            self.image_of(out, Sprite::Tile(Look { has_cursor: !has_cursor, ..look }), sprites)?;
        }
        self.last_placement = self.last_placement % u32::MAX + 1;
        let (width, height) = (i32::from(character.width), i32::from(character.height));
        write!(out, "\x1b[{};{}H", visible.top / height + 1, visible.left / width + 1)?;
        write!(out, "\x1b_Ga=p,i={image},p={}", self.last_placement)?;
        write!(out, ",X={},Y={}", visible.left % width, visible.top % height)?;
        if visible != region {
            let Extent { width, height } = visible.extent();
            let (x, y) = (visible.left - region.left, visible.top - region.top);
            write!(out, ",x={x},y={y},w={width},h={height}")?;
        }
        let layer = match sprite {
            Sprite::Tile(_) => 0,
            Sprite::Pointer(_) => 2,
            _ => 1,
        };
        write!(out, ",z={layer},C=1,q=2\x1b\\")?;
        Ok(self.last_placement)
    }

    /// Sends the sprite if the terminal lacks it. Returns its number.
    fn image_of(
        &mut self,
        out: &mut Vec<u8>,
        sprite: Sprite,
        sprites: &mut Sprites,
    ) -> io::Result<usize> {
        let next = FIRST_IMAGE + self.images.len();
        let image = *self.images.entry(sprite).or_insert(next);
        if image == next {
            transmit(out, image, sprites.get(sprite))?;
        }
        Ok(image)
    }
}

fn transmit(out: &mut Vec<u8>, number: usize, image: &Image) -> io::Result<()> {
    let Extent { width, height } = image.extent;
    let data = BASE64_STANDARD
        .encode(compress_to_vec_zlib(image.pixels.as_flattened(), COMPRESSION_LEVEL));
    let mut keys = format!("a=t,i={number},f=32,o=z,s={width},v={height},");
    let mut chunks = data.as_bytes().chunks(CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys))?;
        out.extend(chunk);
        out.extend(b"\x1b\\");
    }
    Ok(())
}

/// Sprites are cut round boxes of text, since terminals differ in how they layer the two.
fn pieces(board: &BoardPicture, character: Extent) -> Vec<SpritePiece> {
    let in_pixels = |area: Rect| {
        let (width, height) = (i32::from(character.width), i32::from(character.height));
        PixelRect {
            left: i32::from(area.left()) * width,
            top: i32::from(area.top()) * height,
            right: i32::from(area.right()) * width,
            bottom: i32::from(area.bottom()) * height,
        }
    };
    let (whole, picture) = (in_pixels(board.area), &board.picture);
    let mut windows = vec![whole];
    for &cover in &board.covered {
        windows = windows.into_iter().flat_map(|window| around(window, in_pixels(cover))).collect();
    }
    let mut pieces = Vec::new();
    for Placed { sprite, region } in
        picture.tiles_in(picture.whole()).chain(picture.floating.iter().copied())
    {
        let region =
            PixelRect::at(whole.left + region.left, whole.top + region.top, region.extent());
        let parts = windows.iter().filter_map(|window| window.intersection(region));
        pieces.extend(
            parts.map(|visible| SpritePiece { placed: Placed { sprite, region }, visible }),
        );
    }
    pieces
}

/// What is left of `region` without `hole`.
fn around(region: PixelRect, hole: PixelRect) -> Vec<PixelRect> {
    let Some(hole) = hole.intersection(region) else { return vec![region] };
    let sides = [
        PixelRect { bottom: hole.top, ..region },
        PixelRect { left: region.left, right: hole.left, ..hole },
        PixelRect { left: hole.right, right: region.right, ..hole },
        PixelRect { top: hole.bottom, ..region },
    ];
    sides.into_iter().filter_map(|side| side.intersection(region)).collect()
}
