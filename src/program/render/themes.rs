//! The colours of each theme.

use std::sync::LazyLock;

use super::ThemeName;
use super::palette::{Paint, Paints, Palette, tint};

impl Paints {
    pub(crate) fn of(theme: ThemeName) -> &'static Self {
        static ALL: LazyLock<[Paints; ThemeName::ALL.len()]> =
            LazyLock::new(|| ThemeName::ALL.map(|theme| theme.palette().map(Paint::rgb)));
        &ALL[theme as usize]
    }
}

impl ThemeName {
    pub(crate) fn palette(self) -> &'static Palette<Paint> {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
            Self::ColourBlind => &COLOUR_BLIND,
            Self::Mono => &MONO,
            Self::Classic => &CLASSIC,
        }
    }
}

const INK: Paint = Paint(0x14161b, 233);
const PALE: Paint = Paint(0xf4f6fa, 255);

const DARK: Palette<Paint> = Palette {
    page: Paint(0x14161b, 233),
    text: Paint(0xe6e9ef, 254),
    dim: Paint(0x969eae, 246),
    line: Paint(0x596172, 240),
    row: Paint(0x333a48, 237),
    accent: Paint(0x8cc8ff, 117),
    good: Paint(0x6bdc7f, 78),
    warn: Paint(0xe8c170, 179),
    bad: Paint(0xff7b72, 210),
    rival: Paint(0xc9a2ff, 183),
    bar: Paint(0x2f5f9e, 25),
    ink: INK,
    face: Paint(0xf0cf5c, 221),
    counter: tint(Paint(0xffa297, 217), Paint(0x14161b, 233)),
    covered: [Paint(0x5a6782, 241), Paint(0x535f79, 240)],
    on_covered: PALE,
    bevel: [Paint(0x8793ac, 245), Paint(0x343b4a, 237)],
    is_bevelled: false,
    open: Paint(0x20242c, 235),
    numbers: [
        Paint(0x6cb6ff, 75),
        Paint(0x6bdc7f, 78),
        Paint(0xff7b72, 210),
        Paint(0xc9a2ff, 183),
        Paint(0xf5b456, 215),
        Paint(0x4fdada, 80),
        Paint(0xf4f6fa, 255),
        Paint(0xb4bac6, 249),
    ],
    flag: Paint(0xffa297, 217),
    fresh: Paint(0x343c4e, 238),
    lit: Paint(0x3c516b, 239),
    cursor: tint(INK, Paint(0x8cc8ff, 117)),
    safe: tint(INK, Paint(0x62c47a, 71)),
    known_safe: tint(PALE, Paint(0x3b6b4f, 65)),
    mine: tint(INK, Paint(0xe5625a, 167)),
    known_mine: tint(PALE, Paint(0x7d4048, 95)),
    proof: tint(PALE, Paint(0x2f5f9e, 25)),
    second_number: tint(PALE, Paint(0x7a4fa8, 97)),
    third_number: tint(INK, Paint(0x6fe6ee, 87)),
    shared: [tint(INK, Paint(0xd9b15f, 179)), tint(INK, Paint(0xe6d7ae, 187))],
    supposed: tint(INK, Paint(0xb7a3dc, 146)),
    dimmed: tint(Paint(0x6b7384, 242), Paint(0x2f3543, 237)),
    guess: tint(INK, Paint(0xd3d9e6, 253)),
    risks: [
        tint(INK, Paint(0xa9b2c4, 249)),
        tint(INK, Paint(0xb0a98c, 144)),
        tint(INK, Paint(0xb8924f, 137)),
        tint(INK, Paint(0xb8702e, 130)),
    ],
};

const LIGHT: Palette<Paint> = Palette {
    page: Paint(0xffffff, 231),
    text: Paint(0x1b1e26, 234),
    dim: Paint(0x5c6475, 241),
    line: Paint(0xa3abba, 248),
    row: Paint(0xe2e7f0, 254),
    accent: Paint(0x1a56c4, 25),
    good: Paint(0x157f32, 28),
    warn: Paint(0xa85000, 130),
    bad: Paint(0xc81e2a, 160),
    rival: Paint(0x7b35c4, 91),
    bar: Paint(0xb4d0f5, 153),
    face: Paint(0xf5d56b, 222),
    counter: tint(Paint(0xc81e2a, 160), Paint(0xffffff, 231)),
    covered: [Paint(0xb3bfd6, 250), Paint(0xa9b6cf, 249)],
    on_covered: INK,
    bevel: [Paint(0xd9e0ee, 254), Paint(0x7f8ba3, 245)],
    open: Paint(0xf0f2f6, 255),
    numbers: [
        Paint(0x1a56db, 26),
        Paint(0x157f32, 28),
        Paint(0xd21f2b, 160),
        Paint(0x5e35b1, 55),
        Paint(0x8c2f0f, 88),
        Paint(0x00797f, 30),
        Paint(0x14161b, 233),
        Paint(0x666666, 241),
    ],
    flag: Paint(0xb5121f, 124),
    fresh: Paint(0xdbe5f7, 253),
    lit: Paint(0xc9defa, 153),
    cursor: tint(PALE, Paint(0x1a56c4, 25)),
    safe: tint(INK, Paint(0x6fd087, 78)),
    known_safe: tint(INK, Paint(0xc0e5c8, 151)),
    mine: tint(INK, Paint(0xf0655c, 203)),
    known_mine: tint(INK, Paint(0xeab4b2, 181)),
    proof: tint(INK, Paint(0x8fc4ff, 117)),
    second_number: tint(INK, Paint(0xc9a8f5, 183)),
    third_number: tint(PALE, Paint(0x0f666e, 23)),
    shared: [tint(INK, Paint(0xecc466, 221)), tint(INK, Paint(0xf5e5b8, 223))],
    supposed: tint(INK, Paint(0xd9cdf2, 189)),
    dimmed: tint(Paint(0xa3abba, 248), Paint(0xdde3ee, 253)),
    guess: tint(PALE, Paint(0x4a5468, 240)),
    risks: [
        tint(INK, Paint(0xe9e6d2, 230)),
        tint(INK, Paint(0xe6d5a0, 187)),
        tint(INK, Paint(0xdfb46a, 179)),
        tint(INK, Paint(0xd68d45, 173)),
    ],
    ..DARK
};

/// Blue against orange, in place of green against red. Risk grows darker as it rises.
const COLOUR_BLIND: Palette<Paint> = Palette {
    good: Paint(0x5fb4ff, 75),
    warn: Paint(0xf5f0a8, 229),
    bad: Paint(0xff9433, 208),
    accent: Paint(0xbfdcff, 153),
    counter: tint(Paint(0xffc88a, 222), Paint(0x14161b, 233)),
    covered: [Paint(0x62666f, 241), Paint(0x5a5e67, 240)],
    numbers: [
        Paint(0x6cb6ff, 75),
        Paint(0xf5f0a8, 229),
        Paint(0xff9433, 208),
        Paint(0xd7afff, 183),
        Paint(0xf4f6fa, 255),
        Paint(0x4fdada, 80),
        Paint(0xd7af87, 180),
        Paint(0xb4bac6, 249),
    ],
    flag: Paint(0xffc88a, 222),
    cursor: tint(INK, Paint(0xf4f6fa, 255)),
    safe: tint(INK, Paint(0x3fb4ff, 39)),
    known_safe: tint(PALE, Paint(0x38688a, 24)),
    mine: tint(INK, Paint(0xff8700, 208)),
    known_mine: tint(PALE, Paint(0x80501c, 94)),
    proof: tint(PALE, Paint(0x4343b0, 61)),
    third_number: tint(INK, Paint(0xf7b6dc, 218)),
    shared: [tint(INK, Paint(0xe3dc8a, 186)), tint(INK, Paint(0xf2efd0, 230))],
    guess: tint(INK, Paint(0xc4c8d0, 251)),
    risks: [
        tint(INK, Paint(0xb4b8c0, 250)),
        tint(INK, Paint(0xa8a58c, 144)),
        tint(INK, Paint(0x8f8a5e, 101)),
        tint(PALE, Paint(0x5c5620, 58)),
    ],
    ..DARK
};

/// The look of the Windows game. Covered tiles are lighter, since text has little bevel.
const CLASSIC: Palette<Paint> = Palette {
    page: Paint(0xd8d8d8, 253),
    text: Paint(0x000000, 16),
    dim: Paint(0x505050, 239),
    line: Paint(0x808080, 244),
    row: Paint(0xc0c0c0, 250),
    accent: Paint(0x000080, 18),
    good: Paint(0x006400, 22),
    warn: Paint(0x875000, 94),
    bad: Paint(0xb00000, 124),
    bar: Paint(0x8fa8d8, 110),
    face: Paint(0xffff00, 226),
    counter: tint(Paint(0xff0000, 196), Paint(0x000000, 16)),
    covered: [Paint(0xdedede, 254); 2],
    bevel: [Paint(0xffffff, 231), Paint(0x808080, 244)],
    is_bevelled: true,
    open: Paint(0xb9b9b9, 249),
    numbers: [
        Paint(0x0000ff, 21),
        Paint(0x007400, 22),
        Paint(0xe80000, 160),
        Paint(0x000080, 18),
        Paint(0x800000, 88),
        Paint(0x007878, 30),
        Paint(0x000000, 16),
        Paint(0x666666, 241),
    ],
    flag: Paint(0xf00000, 160),
    fresh: Paint(0xd2d0bc, 187),
    lit: Paint(0xdcdcdc, 253),
    cursor: tint(PALE, Paint(0x000080, 18)),
    mine: tint(INK, Paint(0xff0000, 196)),
    known_mine: tint(INK, Paint(0xc9b0b0, 181)),
    dimmed: tint(Paint(0x909090, 246), Paint(0xc6c6c6, 251)),
    ..LIGHT
};

/// For pixels. Text keeps to the terminal's own colours.
const MONO: Palette<Paint> = Palette {
    page: Paint(0x161616, 233),
    text: Paint(0xeeeeee, 255),
    face: Paint(0xe6e6e6, 254),
    rival: PALE,
    counter: tint(PALE, Paint(0x161616, 233)),
    covered: [Paint(0x666666, 241), Paint(0x5e5e5e, 240)],
    bevel: [Paint(0x949494, 246), Paint(0x3a3a3a, 237)],
    open: Paint(0x262626, 235),
    numbers: [PALE; 8],
    flag: Paint(0xffffff, 231),
    fresh: Paint(0x3e3e3e, 237),
    lit: Paint(0x505050, 239),
    cursor: tint(INK, Paint(0xffffff, 231)),
    safe: tint(INK, Paint(0xffffff, 231)),
    known_safe: tint(INK, Paint(0xbcbcbc, 250)),
    mine: tint(INK, Paint(0xe4e4e4, 254)),
    known_mine: tint(PALE, Paint(0x444444, 238)),
    proof: tint(INK, Paint(0xd0d0d0, 252)),
    second_number: tint(INK, Paint(0xd0d0d0, 252)),
    third_number: tint(INK, Paint(0xd0d0d0, 252)),
    shared: [tint(INK, Paint(0xb2b2b2, 249)), tint(INK, Paint(0xc6c6c6, 251))],
    supposed: tint(INK, Paint(0x9e9e9e, 247)),
    dimmed: tint(Paint(0x707070, 242), Paint(0x383838, 237)),
    guess: tint(INK, Paint(0xdadada, 253)),
    risks: [
        tint(INK, Paint(0xd0d0d0, 252)),
        tint(INK, Paint(0xb8b8b8, 250)),
        tint(INK, Paint(0xa0a0a0, 247)),
        tint(INK, Paint(0x888888, 245)),
    ],
    ..DARK
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::render::{Face, Look, Mark, Rgb, Tint};

    /// As xterm defines the colours from 16 up.
    fn of_index(index: u8) -> Rgb {
        if index >= 232 {
            return [8 + 10 * (index - 232); 3];
        }
        [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
    }

    /// WCAG's ratio, from 1 to 21.
    fn contrast(Tint { glyph, ground }: Tint<Rgb>) -> f32 {
        let [one, other] = [glyph, ground].map(|colour| {
            let [red, green, blue] =
                colour.map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn every_sign_and_number_can_be_read_in_24_bits_and_in_256_colours() {
        for theme in ThemeName::ALL {
            for it in [*Paints::of(theme), theme.palette().map(|paint| of_index(paint.index()))] {
                let marks = [it.cursor, it.safe, it.known_safe, it.mine, it.known_mine, it.proof];
                let more =
                    [it.second_number, it.supposed, it.guess, tint(it.on_covered, it.covered[0])];
                for tint in [&marks[..], &more, &[it.third_number], &it.shared, &it.risks].concat()
                {
                    assert!(contrast(tint) >= 3.0, "{theme:?} {tint:?}");
                }
                // The Windows game's own colours are weaker.
                let least = if theme == ThemeName::Classic { 2.0 } else { 3.0 };
                let numbers = it.numbers.map(|number| tint(number, it.open));
                for tint in numbers.into_iter().chain(it.covered.map(|on| tint(it.flag, on))) {
                    assert!(contrast(tint) >= least - 0.1, "{theme:?} {tint:?}");
                }
            }
        }
    }

    #[test]
    fn the_third_number_of_a_proof_is_far_lighter_or_darker_than_the_other_two() {
        for theme in ThemeName::ALL.into_iter().filter(|&theme| theme != ThemeName::Mono) {
            for it in [*Paints::of(theme), theme.palette().map(|paint| of_index(paint.index()))] {
                for other in [it.proof, it.second_number] {
                    assert!(
                        contrast(tint(it.third_number.ground, other.ground)) > 2.5,
                        "{theme:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_guess_has_neither_the_colour_of_a_safe_cell_nor_that_of_a_mine() {
        let risks = (1..100).flat_map(|percent| [Mark::Shade(percent), Mark::Unavoidable(percent)]);
        for mark in risks.chain([Mark::Guess('A')]) {
            for theme in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind] {
                let it = theme.palette().map(Paint::index);
                let look = Look { mark: Some(mark), ..Look::plain(Face::Covered) };
                let certain = [it.safe, it.known_safe, it.mine, it.known_mine];
                assert!(!certain.contains(&it.tile(look, 0)), "{theme:?} {mark:?}");
            }
        }
    }
}
