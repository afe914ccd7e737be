//! What a cell looks like in pixels. Whatever a colour says, a shape says too.

use super::image::Rgb;
use super::outlines::{self, Outline};
use super::paints::{BLACK, Paints, WHITE, mix};
use super::{Face, Look, Mark, Risk};

/// Shapes with their colours, from the bottom up.
#[derive(Default)]
pub(super) struct Layers(pub Vec<(Outline, Rgb)>);

/// Half of the gap between two tiles.
const GAP: f32 = 0.03;
const MIDDLE: (f32, f32) = (0.5, 0.5);
/// Where a mark goes when a flag has the middle.
const CORNER: (f32, f32) = (0.73, 0.7);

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

    /// A tile that stands up, lit from above.
    fn raised(&mut self, colour: Rgb) {
        self.add([Outline::slab(GAP)], mix(colour, BLACK, 38));
        self.add(
            [Outline::Slab { top: GAP, sides: GAP, bottom: GAP + 0.085 }],
            mix(colour, WHITE, 32),
        );
        self.add([Outline::Slab { top: GAP + 0.04, sides: GAP, bottom: GAP + 0.085 }], colour);
    }

    fn flat(&mut self, colour: Rgb) {
        self.add([Outline::slab(GAP)], colour);
    }

    fn mine(&mut self, body: Rgb, shine: Rgb) {
        self.add(outlines::mine(), body);
        self.add([Outline::disc((0.42, 0.4), 0.12)], shine);
    }

    pub(super) fn flag(&mut self, pole: Rgb, paints: &Paints) {
        self.add([outlines::pennant()], paints.flag);
        self.add(outlines::flagpole(), pole);
    }

    pub(super) fn of_tile(look: Look, paints: &Paints) -> Self {
        let mut layers = Self::default();
        layers.ground(look, paints);
        layers.face(look, paints);
        layers.mark(look, paints);
        if look.is_played {
            // The only round one among the rims.
            layers.add([outlines::hoop(0.17)], BLACK);
            layers.add([outlines::hoop(0.11)], paints.played);
        }
        // Over the ring, since it is often the played cell that is supposed.
        match (look.mark, look.face) {
            (Some(Mark::Supposed(_)), Face::Flag) => {
                layers.add_small(outlines::glyph('?'), 0.62, (0.79, 0.27), paints.ink)
            }
            (Some(Mark::Supposed(_)), _) => layers.corner_sign('?', paints),
            _ => {}
        }
        if look.has_cursor {
            layers.add([Outline::Rim { inset: 0.0, thickness: 0.15 }], paints.page);
            layers.add([Outline::Rim { inset: 0.0, thickness: 0.11 }], paints.cursor);
        }
        layers
    }

    fn ground(&mut self, Look { face, mark, .. }: Look, paints: &Paints) {
        match (face, mark) {
            (Face::Exploded, _) => self.flat(paints.blast),
            (Face::Open(_), Some(Mark::Fresh)) => self.flat(paints.fresh),
            (Face::Open(_), Some(Mark::Lit)) => self.flat(mix(paints.open, paints.cursor, 28)),
            (Face::Open(_), Some(Mark::Proof(_))) => self.flat(paints.proof),

            (Face::Open(_), Some(Mark::Wait(level))) => {
                self.flat(mix(paints.open, paints.heat[4], 10 + 15 * u16::from(level)))
            }
            (Face::Open(_), _) => self.flat(paints.open),
            (_, Some(Mark::Wait(level))) => self.raised(paints.heat[usize::from(level) + 1]),
            (_, Some(Mark::Pressed)) => self.flat(paints.pressed),
            (_, Some(Mark::Start)) => self.raised(paints.heat[0]),
            (_, Some(Mark::Group('b'))) => self.raised(paints.heat[3]),
            (_, Some(Mark::Shared | Mark::Group(_) | Mark::Area)) => self.raised(paints.heat[2]),
            (_, Some(Mark::Premise(Risk::Safe))) => self.raised(paints.heat[1]),
            (_, Some(Mark::Premise(_))) => {
                self.raised(mix(paints.heat[Risk::Mine.heat()], WHITE, 62))
            }
            (_, Some(Mark::Supposed(_) | Mark::Implied(_) | Mark::Unavoidable(_))) => {
                self.raised(mix(paints.ghost, WHITE, 35))
            }
            (_, Some(Mark::NewMine)) => self.raised(paints.heat[Risk::Mine.heat()]),
            // Most certain mines were settled long ago, and must not draw the eye from the frontier.
            (_, Some(Mark::Odds(Risk::Mine))) => self.raised(mix(paints.cover, paints.open, 40)),
            (_, Some(Mark::Odds(risk) | Mark::Subject(risk))) => {
                self.raised(paints.heat[risk.heat()])
            }
            (_, Some(Mark::Guess(_))) => self.raised(paints.heat[0]),
            (Face::WrongFlag, _) => self.raised(paints.heat[3]),
            _ => self.raised(paints.cover),
        }
    }

    fn face(&mut self, Look { face, mark, .. }: Look, paints: &Paints) {
        let shows_odds = mark.is_some_and(|mark| {
            !matches!(mark, Mark::Fresh | Mark::Area | Mark::Ghost | Mark::Pressed)
        });
        match face {
            Face::Covered | Face::Open(0) => {}
            Face::Open(number) => {
                let (digit, colour) =
                    (outlines::glyph(face.ascii()), paints.numbers[usize::from(number - 1)]);
                match mark {
                    Some(Mark::Proof(None)) => self.add(digit, paints.page),
                    Some(Mark::Proof(Some(_))) => {
                        self.add_small(digit, 0.9, (0.32, 0.4), paints.page)
                    }
                    Some(Mark::Finished) => self.add(digit, mix(paints.text, paints.open, 70)),
                    Some(Mark::CutOff) => {
                        self.add_small(digit, 0.7, MIDDLE, mix(colour, paints.open, 65))
                    }
                    _ => self.add(digit, colour),
                }
            }
            Face::Question if shows_odds => {}
            Face::Question => self.add(outlines::glyph('?'), paints.ink),
            Face::Flag => self.flag(paints.ink, paints),
            Face::WrongFlag => {
                self.flag(paints.ink, paints);
                self.add_small(outlines::glyph('x'), 1.25, MIDDLE, paints.ink);
            }
            Face::Mine => self.mine(paints.ink, WHITE),
            Face::Exploded => self.mine(WHITE, paints.blast),
        }
    }

    fn mark(&mut self, Look { face, mark, .. }: Look, paints: &Paints) {
        match mark {
            None
            | Some(Mark::Pressed | Mark::WrongFlag | Mark::CutOff | Mark::Lit | Mark::Finished) => {
            }
            Some(Mark::Area) if face == Face::Flag => {}
            Some(Mark::Area) => self.add([Outline::disc((0.5, 0.47), 0.13)], paints.ink),
            Some(Mark::Group(letter)) if face == Face::Flag => {
                self.add_small(outlines::glyph(letter), 0.56, CORNER, paints.ink)
            }
            Some(Mark::Group(letter)) => {
                self.add_small(outlines::glyph(letter), 0.9, (0.5, 0.44), paints.ink)
            }
            Some(Mark::Shared) if face == Face::Flag => {
                self.add_small([outlines::ring(0.17)], 0.7, CORNER, paints.ink)
            }
            Some(Mark::Shared) => self.add([outlines::ring(0.13)], paints.ink),
            Some(Mark::Wait(level)) => {
                let dots =
                    (0..level).map(|dot| Outline::disc((0.85, 0.82 - 0.17 * f32::from(dot)), 0.12));
                self.add(
                    dots,
                    if matches!(face, Face::Open(_)) { paints.text } else { paints.ink },
                );
            }
            Some(Mark::Wasted(sign)) => self.badge(sign, paints.heat[4], paints),
            Some(Mark::Guess(letter)) if face == Face::Flag => {
                self.badge(letter, paints.heat[0], paints)
            }
            Some(Mark::Guess(letter)) => {
                self.add_small(outlines::glyph(letter), 0.9, (0.5, 0.47), paints.ink)
            }
            Some(Mark::Better(sign)) => self.badge(sign, paints.heat[0], paints),
            Some(Mark::NewMine) => self.risk(Risk::Mine, face, paints),
            Some(Mark::Premise(risk) | Mark::Implied(risk)) => self.risk(risk, face, paints),
            Some(Mark::Supposed(risk)) => self.risk(risk, face, paints),
            Some(Mark::Fresh) => {
                let colour = if matches!(face, Face::Open(_)) {
                    mix(paints.fresh, paints.text, 22)
                } else {
                    WHITE
                };
                self.add([Outline::Rim { inset: GAP, thickness: 0.035 }], colour);
            }
            Some(Mark::Start) => {
                self.add([outlines::ring(0.22), Outline::disc((0.5, 0.47), 0.17)], paints.ink)
            }
            Some(Mark::Odds(risk)) => self.risk(risk, face, paints),
            Some(Mark::Unavoidable(_)) if face == Face::Flag => {
                self.add_small(outlines::equals(), 0.56, CORNER, paints.ink)
            }
            Some(Mark::Unavoidable(percent)) => {
                self.add_small(outlines::small_number(percent), 0.85, (0.5, 0.36), paints.ink);
                self.add_small(outlines::equals(), 0.6, (0.5, 0.73), paints.ink);
            }
            Some(Mark::Subject(risk)) => {
                self.risk(risk, face, paints);
                self.add([Outline::Rim { inset: 0.0, thickness: 0.15 }], paints.page);
                self.add([Outline::Rim { inset: 0.0, thickness: 0.1 }], paints.text);
                self.add([outlines::dog_ear()], paints.text);
            }
            Some(Mark::Proof(None)) => {}
            Some(Mark::Proof(Some(remainder))) => {
                self.corner_sign(char::from(b'0' + remainder), paints)
            }
            Some(Mark::Ghost) => self.add([outlines::diamond()], paints.ghost),
        }
    }

    fn corner_sign(&mut self, sign: char, paints: &Paints) {
        const PLACE: (f32, f32) = (0.73, 0.7);
        self.add([Outline::disc(PLACE, 0.56)], paints.page);
        self.add_small(outlines::glyph(sign), 0.68, PLACE, paints.text);
    }

    fn badge(&mut self, sign: char, colour: Rgb, paints: &Paints) {
        const PLACE: (f32, f32) = (0.76, 0.25);
        self.add(
            [Outline::Rim { inset: GAP, thickness: 0.05 }, Outline::disc(PLACE, 0.46)],
            colour,
        );
        self.add_small(outlines::glyph(sign), 0.52, PLACE, paints.ink);
    }

    fn risk(&mut self, risk: Risk, face: Face, paints: &Paints) {
        let sign = match risk {
            Risk::Safe => vec![outlines::tick()],
            Risk::Percent(percent) => outlines::small_number(percent),
            Risk::Mine => {
                outlines::mine().into_iter().map(|part| part.placed(0.62, (0.5, 0.48))).collect()
            }
        };
        match (face, risk) {
            (Face::Covered | Face::Question, _) => self.add(sign, paints.ink),
            (Face::Flag, Risk::Safe | Risk::Percent(_)) => {
                self.add_small(sign, 0.56, CORNER, paints.ink)
            }
            _ => {}
        }
    }
}
