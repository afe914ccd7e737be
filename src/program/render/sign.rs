//! The digits, the icons and the face of the counters.

use super::image::Extent;
use super::outlines::{self, Outline};
use super::palette::{BLACK, Paints, mix};
use super::tile_art::Layers;

const MIDDLE: (f32, f32) = (0.5, 0.5);
const EYES: [f32; 2] = [0.35, 0.65];
const PEN: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mood {
    Calm,
    Tense,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    /// A minus and a point count as digits.
    Digit(char),
    Flag,
    Clock,
    Face(Mood),
}

impl Sign {
    pub(super) fn extent(self, height: u16) -> Extent {
        match self {
            Self::Digit(_) => Extent { width: (height * 3).div_ceil(5), height },
            _ => Extent::square(height),
        }
    }

    pub(super) fn layers(self, paints: &Paints) -> Layers {
        let mut layers = Layers::default();
        match self {
            Self::Digit(digit) => {
                let is_a_display = paints.counter.ground != paints.page;
                if is_a_display {
                    layers.add([Outline::block(0.0, 0.0)], paints.counter.ground);
                }
                let (scale, colour) =
                    if is_a_display { (1.8, paints.counter.glyph) } else { (2.0, paints.text) };
                layers.add(outlines::glyph(digit).map(|it| it.placed(scale, MIDDLE)), colour);
            }
            Self::Flag => layers.flag(paints.text, paints),
            Self::Clock => {
                let rim = Outline::Stroke(outlines::arc(MIDDLE, (0.27, 0.27), 0.0, 360.0), PEN);
                let hands = Outline::Stroke(vec![(0.5, 0.34), MIDDLE, (0.61, 0.57)], PEN);
                layers.add([rim, hands], mix(paints.text, paints.page, 45));
            }
            Self::Face(mood) => {
                layers.add([Outline::disc(MIDDLE, 0.96)], mix(paints.face, BLACK, 38));
                layers.add([Outline::disc((0.5, 0.485), 0.89)], paints.face);
                layers.add(eyes(mood).into_iter().chain([mouth(mood)]), BLACK);
            }
        }
        layers
    }
}

fn eyes(mood: Mood) -> Vec<Outline> {
    let eye = |x: f32| match mood {
        Mood::Calm => vec![Outline::Stroke(vec![(x, 0.35), (x, 0.41)], 0.1)],
        Mood::Tense => vec![Outline::disc((x, 0.37), 0.15)],
        Mood::Won => vec![
            Outline::Polygon(outlines::arc((x, 0.33), (0.135, 0.17), 0.0, 180.0)),
            Outline::Stroke(vec![(x - 0.23, 0.33), (x + 0.23, 0.33)], PEN),
        ],
        Mood::Lost => [-0.06, 0.06]
            .map(|slant| Outline::Stroke(vec![(x - slant, 0.32), (x + slant, 0.44)], PEN))
            .into(),
    };
    EYES.into_iter().flat_map(eye).collect()
}

fn mouth(mood: Mood) -> Outline {
    let line = match mood {
        Mood::Calm | Mood::Won => outlines::arc((0.5, 0.52), (0.24, 0.21), 25.0, 155.0),
        Mood::Tense => outlines::arc((0.5, 0.67), (0.08, 0.09), 0.0, 360.0),
        Mood::Lost => outlines::arc((0.5, 0.8), (0.21, 0.18), 210.0, 330.0),
    };
    Outline::Stroke(line, PEN)
}
