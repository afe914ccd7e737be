//! The small images of which a picture is made, each drawn when it is first needed.

use rustc_hash::FxHashMap;

use super::image::{Extent, Image, blend, opaque};
use super::outlines::{self, Outline};
use super::palette::{BLACK, Paints, WHITE};
use super::tile_art::Layers;
use super::{Look, Sign, ThemeName};
use crate::game::HeldButtons;

/// Edges are smoothed in this many steps. More would not show, and would cost a GIF or a sixel
/// image its few colours.
const EDGE_STEPS: f32 = 5.0;
/// Where the tip of the pointer is in its sprite.
pub(super) const POINTER_TIP: f32 = 0.34;
const SMALLEST_POINTER: u16 = 28;
/// In pixels. Two digits are hard to read on a smaller tile.
const SMALLEST_TILE_FOR_FIGURES: u16 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sprite {
    /// A cell's tile, the only opaque sprite.
    Tile(Look),
    Pointer(HeldButtons),
    /// A dot of the pointer's trail, from 0 for the faintest to [`Sprite::BOLDEST_DOT`].
    TrailDot(u8),
    Sign {
        sign: Sign,
        height: u16,
    },
    /// A tile in a key, whatever the size of those on the board.
    Sample {
        look: Look,
        side: u16,
    },
}

impl Sprite {
    pub(crate) const BOLDEST_DOT: u8 = 3;

    /// The sprite's size, beside tiles of the size `tile`.
    pub(crate) fn extent(self, tile: Extent) -> Extent {
        let side = tile.shorter_side();
        match self {
            Self::Tile(_) => tile,
            Self::Pointer(_) => Extent::square((side + side / 4).max(SMALLEST_POINTER)),
            Self::TrailDot(_) => Extent::square((side / 5).max(4)),
            Self::Sign { sign, height } => sign.extent(height),
            Self::Sample { side, .. } => Extent::square(side),
        }
    }

    /// How far right of and below its corner is the point that it stands for.
    pub(super) fn hotspot(self, tile: Extent) -> i32 {
        let share = if matches!(self, Self::Pointer(_)) { POINTER_TIP } else { 0.5 };
        (f32::from(self.extent(tile).width) * share) as i32
    }

    pub(super) fn layers(self, paints: &Paints) -> Layers {
        match self {
            Self::Tile(look) | Self::Sample { look, .. } => Layers::of_tile(look, paints),
            Self::Pointer(held) => pointer(held, paints),
            Self::TrailDot(boldness) => {
                let dot = Outline::disc((0.5, 0.5), 0.4 + 0.18 * f32::from(boldness));
                Layers(vec![(dot, paints.warn)])
            }
            Self::Sign { sign, .. } => sign.layers(paints),
        }
    }
}

/// An arrow, with an arc on the side of each button that is held.
fn pointer(held: HeldButtons, paints: &Paints) -> Layers {
    let (mut layers, tip) = (Layers::default(), (POINTER_TIP, POINTER_TIP));
    let sides = [(held.left, 95.0, paints.face), (held.right, -85.0, paints.mine.ground)];
    for (_, from, colour) in sides.into_iter().filter(|&(is_held, ..)| is_held || held.middle) {
        let arc = outlines::arc(tip, (0.25, 0.25), from, from + 170.0);
        layers.add([Outline::Stroke(arc.clone(), 0.16)], BLACK);
        layers.add([Outline::Stroke(arc, 0.1)], colour);
    }
    layers.add([Outline::Stroke(outlines::arrow(tip), 0.08)], BLACK);
    layers.add([Outline::Polygon(outlines::arrow(tip))], WHITE);
    layers
}

/// The sprites of one theme and one size of tile.
pub(crate) struct Sprites {
    pub theme: ThemeName,
    pub tile: Extent,
    drawn: FxHashMap<Sprite, Image>,
}

impl Sprites {
    pub(crate) fn new(theme: ThemeName, tile: Extent) -> Self {
        Self { theme, tile, drawn: FxHashMap::default() }
    }

    pub(crate) fn get(&mut self, sprite: Sprite) -> &Image {
        let paints = Paints::of(self.theme);
        self.drawn.entry(sprite).or_insert_with(|| {
            let ground =
                if matches!(sprite, Sprite::Tile(_)) { opaque(paints.page) } else { [0; 4] };
            let mut image = Image::filled(sprite.extent(self.tile), ground);
            let has_room = self.tile.shorter_side() >= SMALLEST_TILE_FOR_FIGURES;
            let sprite = match sprite {
                Sprite::Tile(look) if has_room => Sprite::Tile(look.with_figure()),
                _ => sprite,
            };
            draw(&sprite.layers(paints), &mut image);
            image
        })
    }
}

/// The shapes' square goes in the middle of the image, as large as fits.
fn draw(Layers(layers): &Layers, image: &mut Image) {
    let Extent { width, height } = image.extent;
    let side = f32::from(image.extent.shorter_side());
    let overhang = ((f32::from(width) / side - 1.0) / 2.0, (f32::from(height) / side - 1.0) / 2.0);
    // Strokes of one colour count as one shape, or their overlaps would be smoothed twice.
    for shape in layers.chunk_by(|a, b| a.1 == b.1) {
        let [red, green, blue] = shape[0].1;
        let mut distances = vec![f32::INFINITY; image.pixels.len()];
        for (outline, _) in shape {
            // Most outlines are small, and measuring every pixel against them is slow.
            let [near, far] =
                outline.bounds().unwrap_or([(f32::MIN, f32::MIN), (f32::MAX, f32::MAX)]);
            let span = |from: f32, to: f32, overhang: f32, length: u16| {
                ((from + overhang) * side) as u16
                    ..(((to + overhang) * side).ceil() as u16).min(length)
            };
            for y in span(near.1, far.1, overhang.1, height) {
                for x in span(near.0, far.0, overhang.0, width) {
                    let point = (
                        (f32::from(x) + 0.5) / side - overhang.0,
                        (f32::from(y) + 0.5) / side - overhang.1,
                    );
                    let least =
                        &mut distances[usize::from(y) * usize::from(width) + usize::from(x)];
                    *least = least.min(outline.distance(point, overhang));
                }
            }
        }
        for (pixel, distance) in image.pixels.iter_mut().zip(distances) {
            let coverage = (0.5 - distance * side).min(1.0);
            if coverage > 0.0 {
                let alpha = (coverage * EDGE_STEPS).round() / EDGE_STEPS * f32::from(u8::MAX);
                *pixel = blend(*pixel, [red, green, blue, alpha as u8]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::render::{Face, Mark, Risk};
    use crate::testing::looks_to_tell_apart;

    #[test]
    fn the_cursor_the_played_cell_a_subject_and_a_flag_differ_in_every_theme() {
        for theme in ThemeName::ALL {
            let mut sprites = Sprites::new(theme, Extent::square(18));
            let images = looks_to_tell_apart().map(|look| sprites.get(Sprite::Tile(look)).clone());
            for (place, image) in images.iter().enumerate() {
                assert!(!images[..place].contains(image), "{theme:?} {place}");
            }
        }
    }

    #[test]
    fn the_diamond_leaves_the_ring_of_a_group_whole() {
        let mut sprites = Sprites::new(ThemeName::Dark, Extent::square(40));
        let plain = Look { mark: Some(Mark::Shared), ..Look::plain(Face::Covered) };
        let [plain, played] = [plain, Look { is_played: true, ..plain }]
            .map(|look| sprites.get(Sprite::Tile(look)).clone());
        let mut middle = (13..25).flat_map(|y| (14..26).map(move |x| 40 * y + x));
        assert!(middle.all(|at| plain.pixels[at] == played.pixels[at]));
        assert_ne!(plain, played);
    }

    #[test]
    fn every_face_and_mark_can_be_told_apart_in_every_theme_and_no_mark_hides_a_flag() {
        let risks = [Risk::Safe, Risk::Percent(7), Risk::Percent(50), Risk::Mine];
        let marks = || {
            risks
                .into_iter()
                .flat_map(|risk| [Mark::Odds(risk), Mark::Subject(risk)])
                .chain([
                    Mark::Ghost,
                    Mark::Shade(7),
                    Mark::Shade(50),
                    Mark::Fresh,
                    Mark::Shared,
                    Mark::NewMine,
                    Mark::Unavoidable(50),
                ])
                .chain(
                    [Risk::Safe, Risk::Mine]
                        .into_iter()
                        .flat_map(|risk| [Mark::Premise(risk), Mark::Supposed(risk)]),
                )
        };
        let faces = [
            Face::Covered,
            Face::Flag,
            Face::Question,
            Face::Mine,
            Face::Exploded,
            Face::WrongFlag,
        ];
        let mut looks: Vec<_> =
            faces.into_iter().chain((0..=8).map(Face::Open)).map(|face| (face, None)).collect();
        looks.extend(
            marks().flat_map(|mark| [(Face::Covered, Some(mark)), (Face::Flag, Some(mark))]),
        );
        // For the odds, a certain mine is the known mine of a proof, and a right flag is left as it is.
        looks.retain(|&(_, mark)| mark != Some(Mark::Odds(Risk::Mine)));
        looks.extend(
            [
                (Face::Covered, Mark::Start),
                (Face::Covered, Mark::Pressed),
                (Face::Open(1), Mark::Proof),
                (Face::Open(1), Mark::OtherProof { colour: 1, twins: 1 }),
                (Face::Open(1), Mark::OtherProof { colour: 1, twins: 2 }),
                (Face::Open(1), Mark::OtherProof { colour: 1, twins: 3 }),
                (Face::Open(1), Mark::OtherProof { colour: 1, twins: 4 }),
                (Face::Open(1), Mark::OtherProof { colour: 1, twins: 5 }),
                (Face::Covered, Mark::Area),
                (Face::Covered, Mark::Implied(Risk::Mine)),
                (Face::Covered, Mark::Group('a')),
                (Face::Covered, Mark::Group('b')),
                (Face::Covered, Mark::Group('c')),
                (Face::Covered, Mark::Group('d')),
                (Face::Open(1), Mark::CutOff),
            ]
            .map(|(face, mark)| (face, Some(mark))),
        );
        for theme in ThemeName::ALL {
            let mut sprites = Sprites::new(theme, Extent { width: 18, height: 20 });
            let mut seen = Vec::new();
            for (&(face, mark), has_cursor) in looks
                .iter()
                .flat_map(|look| [(look, false), (look, true)])
                .filter(|((_, mark), has_cursor)| !has_cursor || mark.is_none())
            {
                let image = sprites
                    .get(Sprite::Tile(Look { face, mark, has_cursor, is_played: false }))
                    .clone();
                assert!(!seen.contains(&image), "{theme:?} {face:?} {mark:?}");
                assert!(
                    face != Face::Flag || image.pixels.contains(&opaque(Paints::of(theme).flag))
                );
                seen.push(image);
            }
        }
    }
}
