//! What a cell looks like in pixels. Whatever a colour says, a shape says too.

use super::image::Rgb;
use super::outlines::{self, Outline};
use super::palette::{BLACK, Paints, Tint, WHITE, mix};
use super::{Face, Look, Mark, Risk};

/// Shapes with their colours, from the bottom up.
#[derive(Default)]
pub(super) struct Layers(pub Vec<(Outline, Rgb)>);

/// Half of the gap between two tiles.
const GAP: f32 = 0.03;
/// The width of a square tile's bevel, and of the line between open ones.
const BEVEL: f32 = 0.11;
const GRID_LINE: f32 = 0.05;
const MIDDLE: (f32, f32) = (0.5, 0.5);
/// Where a mark goes when a flag has the middle.
const CORNER: (f32, f32) = (0.73, 0.7);
/// How far a sign shrinks to fit inside the diamond of the played cell.
const INSIDE_DIAMOND: f32 = 0.7;

impl Layers {
    pub(super) fn add(&mut self, outlines: impl IntoIterator<Item = Outline>, colour: Rgb) {
        self.0.extend(outlines.into_iter().map(|outline| (outline, colour)));
    }

    fn add_small(
        &mut self,
        outlines: impl IntoIterator<Item = Outline>,
        scale: f32,
        centre: (f32, f32),
        colour: Rgb,
    ) {
        self.add(outlines.into_iter().map(|outline| outline.placed(scale, centre)), colour);
    }

    fn add_layers(&mut self, layers: Self, scale: f32, centre: (f32, f32)) {
        for (outline, colour) in layers.0 {
            self.add_small([outline], scale, centre, colour);
        }
    }

    /// A tile that stands up, lit from above.
    fn raised(&mut self, colour: Rgb, paints: &Paints) {
        if paints.is_bevelled {
            let [lit, shaded] = paints.bevel;
            self.add([Outline::block(0.0, 0.0)], shaded);
            self.add([Outline::block(0.0, BEVEL)], lit);
            self.add([Outline::block(BEVEL, BEVEL)], colour);
        } else {
            self.add([Outline::slab(GAP)], mix(colour, BLACK, 25));
            self.add([Outline::Slab { top: GAP, sides: GAP, bottom: GAP + 0.06 }], colour);
        }
    }

    fn flat(&mut self, colour: Rgb, paints: &Paints) {
        if paints.is_bevelled {
            self.add([Outline::block(0.0, 0.0)], paints.bevel[1]);
            self.add([Outline::block(GRID_LINE, 0.0)], colour);
        } else {
            self.add([Outline::slab(GAP)], colour);
        }
    }

    fn mine(&mut self, scale: f32, tint: Tint<Rgb>) {
        self.add_small(outlines::mine(), scale, MIDDLE, tint.glyph);
        let shine = Outline::disc((0.42, 0.4), 0.12);
        self.add_small([shine], scale, MIDDLE, mix(tint.ground, WHITE, 45));
    }

    pub(super) fn flag(&mut self, pole: Rgb, paints: &Paints) {
        self.add([outlines::pennant()], paints.flag);
        self.add(outlines::flagpole(), pole);
    }

    pub(super) fn of_tile(look: Look, paints: &Paints) -> Self {
        let (mut layers, tint) = (Self::default(), paints.tile(look, 0));
        match (look.face, look.mark) {
            (Face::Open(_) | Face::Exploded | Face::Mine, _) => layers.flat(tint.ground, paints),
            (_, Some(Mark::Pressed)) => layers.flat(paints.fresh, paints),
            _ => layers.raised(tint.ground, paints),
        }
        let is_doubted_flag = look.face == Face::Flag && look.mark.is_some_and(Mark::doubts_a_flag);
        let middle = if is_doubted_flag { Look { face: Face::Covered, ..look } } else { look };
        let mut signs = Self::default();
        signs.face(middle, tint, paints);
        signs.mark(middle, tint, paints);
        if look.is_played {
            // The ring of a group fits inside the diamond as it is.
            let scale = if look.mark == Some(Mark::Shared) { 1.0 } else { INSIDE_DIAMOND };
            layers.played_sign(signs, scale, tint, paints);
        } else {
            layers.0.extend(signs.0);
        }
        if is_doubted_flag {
            layers.corner_flag(paints);
        }
        if matches!(look.mark, Some(Mark::Supposed(_) | Mark::Subject(_))) && !look.is_played {
            layers.add([outlines::underline()], tint.glyph);
        }
        if look.has_cursor {
            layers.add([Outline::Rim { inset: 0.0, thickness: 0.16 }], paints.page);
            layers.add([Outline::Rim { inset: 0.0, thickness: 0.12 }], paints.cursor.ground);
        }
        layers
    }

    fn face(&mut self, Look { face, mark, .. }: Look, tint: Tint<Rgb>, paints: &Paints) {
        let shows_odds = mark.is_some_and(|mark| {
            !matches!(mark, Mark::Fresh | Mark::Area | Mark::Ghost | Mark::Pressed | Mark::Dimmed)
        });
        match face {
            Face::Covered | Face::Open(0) => {}
            Face::Open(_) => {
                let (scale, centre) = match mark {
                    Some(Mark::OtherProof { twins: 1.., .. }) => (1.0, (0.36, 0.5)),
                    Some(Mark::CutOff) => (0.7, MIDDLE),
                    _ => (1.0, MIDDLE),
                };
                self.add_small(outlines::glyph(face.ascii()), scale, centre, tint.glyph);
            }
            Face::Question if shows_odds => {}
            Face::Question => self.add(outlines::glyph('?'), tint.glyph),
            Face::Flag if mark == Some(Mark::Dimmed) => {
                self.add(outlines::flagpole().into_iter().chain([outlines::pennant()]), tint.glyph)
            }
            Face::Flag if tint.ground == paints.covered[0] => self.flag(paints.on_covered, paints),
            Face::Flag => {
                // The pennant's colour is chosen for a covered tile, so on any other it has an edge.
                self.add([outlines::pennant().placed(1.3, (0.5, 0.545))], tint.glyph);
                self.flag(tint.glyph, paints);
            }
            Face::WrongFlag => {
                self.flag(tint.glyph, paints);
                self.add_small(outlines::glyph('x'), 1.25, MIDDLE, tint.glyph);
            }
            Face::Mine => self.mine(1.1, tint),
            Face::Exploded => self.mine(1.25, tint),
        }
    }

    fn mark(&mut self, Look { face, mark, .. }: Look, tint: Tint<Rgb>, paints: &Paints) {
        match mark {
            None
            | Some(Mark::Pressed | Mark::WrongFlag | Mark::CutOff | Mark::Lit | Mark::Finished) => {
            }
            Some(Mark::Area) if face == Face::Flag => {}
            Some(Mark::Area) => self.add([Outline::disc((0.5, 0.47), 0.13)], tint.glyph),
            Some(Mark::Group(letter)) => {
                self.add_small(outlines::glyph(letter), 0.9, (0.5, 0.44), tint.glyph)
            }
            Some(Mark::Shared) => self.add([outlines::ring(0.13)], tint.glyph),
            Some(Mark::Wait(level)) => {
                let dots =
                    (0..level).map(|dot| Outline::disc((0.85, 0.82 - 0.17 * f32::from(dot)), 0.12));
                self.add(dots, tint.glyph);
            }
            Some(Mark::Shade(percent)) => {
                let reach = 0.08 * (Risk::shade(percent) as f32 + 0.5);
                let bar = vec![(0.5 - reach, 0.8), (0.5 + reach, 0.8)];
                self.add([Outline::Stroke(bar, 0.1)], tint.glyph);
            }
            Some(Mark::Wasted(sign) | Mark::Better(sign)) => self.badge(sign, tint),
            Some(Mark::Guess(letter)) if face == Face::Flag => self.badge(letter, tint),
            Some(Mark::Guess(letter)) => {
                self.add_small(outlines::glyph(letter), 0.9, (0.5, 0.47), tint.glyph)
            }
            Some(Mark::NewMine | Mark::DimmedMine | Mark::Subject(Risk::Mine))
                if face == Face::Flag => {}
            Some(Mark::NewMine | Mark::DimmedMine) => self.risk(Risk::Mine, face, tint),
            Some(Mark::Premise(risk)) => self.risk(risk, face, tint),
            Some(Mark::Supposed(risk) | Mark::Implied(risk)) => {
                let mut sign = Self::default();
                sign.risk(risk, face, tint);
                self.add_layers(sign, 0.62, (0.35, 0.47));
                self.add_small(outlines::glyph('?'), 0.85, (0.75, 0.47), tint.glyph);
            }
            Some(Mark::Fresh) => {
                let colour = if matches!(face, Face::Open(_)) {
                    mix(paints.fresh, paints.text, 22)
                } else {
                    WHITE
                };
                self.add([Outline::Rim { inset: GAP, thickness: 0.035 }], colour);
            }
            Some(Mark::Start) => {
                self.add([outlines::ring(0.22), Outline::disc((0.5, 0.47), 0.17)], tint.glyph)
            }
            Some(Mark::Odds(risk) | Mark::Subject(risk)) => self.risk(risk, face, tint),
            Some(Mark::Unavoidable(_)) if face == Face::Flag => {
                self.add_small(outlines::equals(), 0.56, CORNER, tint.glyph)
            }
            Some(Mark::Unavoidable(percent)) => {
                self.add_small(outlines::small_number(percent), 0.85, (0.5, 0.36), tint.glyph);
                self.add_small(outlines::equals(), 0.6, (0.5, 0.73), tint.glyph);
            }
            Some(Mark::Proof | Mark::Dimmed) => {}
            Some(Mark::OtherProof { twins, .. }) => {
                let sign = Mark::twin_sign(twins).into_iter().flat_map(outlines::glyph);
                self.add_small(sign, 0.8, (0.76, 0.4), tint.glyph)
            }
            Some(Mark::Ghost) => self.add([outlines::diamond(0.08)], paints.rival),
        }
    }

    /// A diamond as large as the tile, round its other `signs`.
    fn played_sign(&mut self, signs: Self, scale: f32, tint: Tint<Rgb>, paints: &Paints) {
        if signs.0.is_empty() {
            self.add([outlines::diamond(0.14)], paints.page);
            self.add([outlines::diamond(0.08)], paints.text);
        } else {
            self.add([outlines::diamond(0.06)], tint.glyph);
        }
        self.add_layers(signs, scale, MIDDLE);
    }

    fn corner_flag(&mut self, paints: &Paints) {
        const PLACE: (f32, f32) = (0.79, 0.21);
        self.add([Outline::disc(PLACE, 0.42)], paints.page);
        self.add_small([outlines::pennant()], 0.58, PLACE, paints.flag);
        self.add_small(outlines::flagpole(), 0.58, PLACE, paints.text);
    }

    fn badge(&mut self, sign: char, tint: Tint<Rgb>) {
        const PLACE: (f32, f32) = (0.76, 0.25);
        self.add([Outline::disc(PLACE, 0.46)], tint.glyph);
        self.add_small(outlines::glyph(sign), 0.52, PLACE, tint.ground);
    }

    fn risk(&mut self, risk: Risk, face: Face, tint: Tint<Rgb>) {
        let is_covered = matches!(face, Face::Covered | Face::Question);
        let sign = match risk {
            Risk::Safe => vec![outlines::tick()],
            Risk::Percent(percent) => outlines::small_number(percent),
            Risk::Mine if is_covered => return self.mine(1.0, tint),
            Risk::Mine => return,
        };
        if is_covered {
            self.add(sign, tint.glyph);
        } else if face == Face::Flag {
            self.add_small(sign, 0.56, CORNER, tint.glyph);
        }
    }
}
