//! The pictures of cells and digits, and the palette that they share.

use super::Look;
use super::outlines::{self, Outline};
use crate::render::Face;

type Rgb = [u8; 3];

pub(crate) const TRANSPARENT: u8 = 0;
pub(crate) const PAGE: u8 = 1;
pub(crate) const DIGIT_WIDTH: usize = 15;
pub(crate) const DIGIT_HEIGHT: usize = 30;

const PAGE_RGB: Rgb = [0x16, 0x19, 0x21];
const OPEN: Rgb = [0x23, 0x27, 0x33];
const COVER: Rgb = [0x8d, 0x9a, 0xb5];
const COVER_EDGE: Rgb = [0x5d, 0x68, 0x82];
const INK: Rgb = [0x12, 0x14, 0x1a];
const WHITE: Rgb = [0xf0, 0xf2, 0xf7];
const RED: Rgb = [0xd8, 0x1e, 0x2c];
const POINTER: Rgb = [0xff, 0xd2, 0x3c];
const NUMBERS: [Rgb; 8] = [
    [0x5f, 0xaf, 0xff],
    [0x5f, 0xd7, 0x6e],
    [0xff, 0x64, 0x64],
    [0xb4, 0x8c, 0xff],
    [0xf0, 0x9a, 0x50],
    [0x2d, 0xd4, 0xd4],
    WHITE,
    [0xa8, 0xa8, 0xa8],
];
const DIGITS: &str = " 0123456789.-";

pub(crate) struct Sprite {
    pub width: usize,
    pub pixels: Vec<u8>,
}

pub(crate) struct Sprites {
    palette: Vec<Rgb>,
    tiles: Vec<(Face, [Sprite; 2])>,
    digits: Vec<Sprite>,
    pub counter_flag: Sprite,
}

/// A cell's shapes, from the bottom up.
fn layers(face: Face, pointed_at: bool) -> Vec<(Outline, Rgb)> {
    let ground = match face {
        Face::Open(_) => OPEN,
        Face::Exploded => RED,
        _ => COVER,
    };
    let mut layers = match (pointed_at, ground) {
        (true, _) => {
            vec![(Outline::Square(0.0, 0.0), POINTER), (Outline::Square(0.11, 0.0), ground)]
        }
        (false, COVER) => {
            vec![(Outline::Square(0.04, 0.0), COVER_EDGE), (Outline::Square(0.06, -0.03), COVER)]
        }
        (false, _) => vec![(Outline::Square(0.04, 0.0), ground)],
    };
    let flag = [(outlines::flagpole(), INK), (outlines::pennant(), RED)];
    match face {
        Face::Covered | Face::Open(0) => {}
        Face::Open(number) => layers.extend(
            outlines::glyph(face.ascii()).map(|shape| (shape, NUMBERS[usize::from(number - 1)])),
        ),
        Face::Question => layers.extend(outlines::glyph('?').map(|shape| (shape, INK))),
        Face::Flag => layers.extend(flag),
        Face::WrongFlag => {
            layers.extend(flag.into_iter().chain(outlines::glyph('x').map(|shape| (shape, WHITE))))
        }
        Face::Mine => layers.extend(outlines::mine().map(|shape| (shape, INK))),
        Face::Exploded => layers.extend(outlines::mine().map(|shape| (shape, WHITE))),
    }
    layers
}

/// The index of `colour`, or of one near enough. Merging near colours keeps them within 256.
fn index_of(colour: Rgb, palette: &mut Vec<Rgb>) -> u8 {
    let distance = |other: &Rgb| {
        (0..3)
            .map(|channel| u32::from(colour[channel].abs_diff(other[channel])).pow(2))
            .sum::<u32>()
    };
    match palette.iter().map(distance).zip(0..=u8::MAX).skip(PAGE.into()).min() {
        Some((distance, index)) if distance <= 150 || palette.len() == 256 => index,
        _ => {
            palette.push(colour);
            (palette.len() - 1) as u8
        }
    }
}

/// Draws the middle `width` columns of a square, smoothing edges with 16 samples a pixel.
fn render(layers: &[(Outline, Rgb)], width: usize, side: usize, palette: &mut Vec<Rgb>) -> Sprite {
    let pixel = |index: usize| {
        let corner = ((index % width + (side - width) / 2) as f32, (index / width) as f32);
        let sample = |number: u8| {
            let point = (
                (corner.0 + f32::from(number % 4) / 4.0 + 0.125) / side as f32,
                (corner.1 + f32::from(number / 4) / 4.0 + 0.125) / side as f32,
            );
            layers
                .iter()
                .rev()
                .find(|(shape, _)| shape.covers(point))
                .map_or(PAGE_RGB, |&(_, colour)| colour)
        };
        let samples: Vec<Rgb> = (0..16).map(sample).collect();
        index_of(
            [0, 1, 2].map(|channel| {
                (samples.iter().map(|colour| u32::from(colour[channel])).sum::<u32>() / 16) as u8
            }),
            palette,
        )
    };
    Sprite { width, pixels: (0..width * side).map(pixel).collect() }
}

impl Sprites {
    pub(crate) fn new(side: usize) -> Self {
        let mut palette =
            [&[PAGE_RGB, PAGE_RGB, OPEN, COVER, COVER_EDGE, INK, RED, POINTER][..], &NUMBERS]
                .concat();
        let faces = [Face::Covered, Face::Flag].into_iter().chain((0..=8).map(Face::Open)).chain([
            Face::Mine,
            Face::Exploded,
            Face::WrongFlag,
            Face::Question,
        ]);
        let tiles = faces
            .map(|face| {
                (
                    face,
                    [false, true].map(|pointed_at| {
                        render(&layers(face, pointed_at), side, side, &mut palette)
                    }),
                )
            })
            .collect();
        let digit = |c| {
            render(
                &outlines::glyph(c).map(|shape| (shape, WHITE)).collect::<Vec<_>>(),
                DIGIT_WIDTH,
                DIGIT_HEIGHT,
                &mut palette,
            )
        };
        let digits = DIGITS.chars().map(digit).collect();
        let counter_flag = render(
            &[(outlines::flagpole(), WHITE), (outlines::pennant(), RED)],
            DIGIT_HEIGHT,
            DIGIT_HEIGHT,
            &mut palette,
        );
        Self { palette, tiles, digits, counter_flag }
    }

    pub(crate) fn palette(&self) -> &[u8] {
        self.palette.as_flattened()
    }

    pub(crate) fn tile(&self, Look { face, has_cursor: pointed_at, .. }: Look) -> &Sprite {
        &self.tiles[self.tiles.iter().position(|(known, _)| *known == face).unwrap_or(0)].1
            [usize::from(pointed_at)]
    }

    pub(crate) fn digit(&self, c: char) -> &Sprite {
        &self.digits[DIGITS.find(c).unwrap_or(0)]
    }
}
