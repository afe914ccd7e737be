//! The colours of the sprites, in each theme.

use super::image::Rgb;
use super::{Risk, ThemeName};

pub(crate) struct Paints {
    /// The background. It matches the text interface's, so that a picture has no visible edge.
    pub page: Rgb,
    pub text: Rgb,
    pub(crate) open: Rgb,
    pub(crate) cover: Rgb,
    pub(crate) pressed: Rgb,
    /// For glyphs on covered cells.
    pub(crate) ink: Rgb,
    pub(crate) numbers: [Rgb; 8],
    pub(crate) flag: Rgb,
    pub(crate) blast: Rgb,
    pub(crate) cursor: Rgb,
    pub(crate) face: Rgb,
    pub(crate) played: Rgb,
    pub(crate) fresh: Rgb,
    pub(crate) proof: Rgb,
    pub(crate) ghost: Rgb,
    /// From certainly safe to certainly a mine.
    pub(crate) heat: [Rgb; Risk::HEATS],
}

pub(crate) const WHITE: Rgb = rgb(0xf4f6fa);
pub(super) const BLACK: Rgb = rgb(0x101218);

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// `percent` of the way from `from` to `to`.
pub(crate) fn mix(from: Rgb, to: Rgb, percent: u16) -> Rgb {
    [0, 1, 2].map(|at| {
        ((u16::from(from[at]) * (100 - percent) + u16::from(to[at]) * percent) / 100) as u8
    })
}

const fn all<const N: usize>(hex: [u32; N]) -> [Rgb; N] {
    let (mut colours, mut at) = ([[0; 3]; N], 0);
    while at < N {
        colours[at] = rgb(hex[at]);
        at += 1;
    }
    colours
}

const DARK: Paints = Paints {
    page: rgb(0x121212),
    text: WHITE,
    open: rgb(0x23272f),
    cover: rgb(0x8a9cc0),
    pressed: rgb(0x49536a),
    ink: BLACK,
    numbers: all([0x5fafff, 0x62d874, 0xff6b6b, 0xb794ff, 0xf5a256, 0x35d6d6, 0xf4f6fa, 0xa8a8a8]),
    flag: rgb(0xdc1f2e),
    blast: rgb(0xdc1f2e),
    cursor: rgb(0xffd23c),
    face: rgb(0xffd23c),
    played: rgb(0xff3fd0),
    fresh: rgb(0x2c3a58),
    proof: rgb(0x87d7ff),
    ghost: rgb(0xd787ff),
    heat: all([0x5fd77a, 0xc4e6c0, 0xefeab0, 0xf5cf94, 0xf5a578, 0xff6060]),
};

const LIGHT: Paints = Paints {
    page: rgb(0xffffff),
    text: BLACK,
    open: rgb(0xeceef3),
    cover: rgb(0x9db6e0),
    pressed: rgb(0xccd6e8),
    numbers: all([0x1a56db, 0x157f32, 0xd21f2b, 0x4527a0, 0x8c2f0f, 0x00797f, 0x101218, 0x666666]),
    cursor: rgb(0xe07b00),
    fresh: rgb(0xfdf0c8),
    proof: rgb(0x0a6fd0),
    ghost: rgb(0x8a1fc8),
    ..DARK
};

/// Blue against orange, in place of green against red.
const COLOUR_BLIND: Paints = Paints {
    cover: rgb(0x9aa0ac),
    numbers: all([0x5fafff, 0xffffaf, 0xff8f1f, 0xd7afff, 0xf4f6fa, 0x35d6d6, 0xd7af87, 0xa8a8a8]),
    flag: rgb(0x0b2a8c),
    blast: rgb(0xd75f00),
    proof: WHITE,
    heat: all([0x3fb4ff, 0xc2e4ff, 0xececec, 0xf7d9ae, 0xf7b267, 0xff8700]),
    ..DARK
};

/// The greys and the numbers of the desktop game.
const CLASSIC: Paints = Paints {
    page: rgb(0xd0d0d0),
    text: BLACK,
    open: rgb(0xb9b9b9),
    cover: rgb(0xf2f2f2),
    pressed: rgb(0xababab),
    numbers: all([0x0000ff, 0x006e00, 0xd00000, 0x000080, 0x800000, 0x006e6e, 0x000000, 0x555555]),
    fresh: rgb(0xd9d2b0),
    ..LIGHT
};

const MONO: Paints = Paints {
    open: rgb(0x282828),
    cover: rgb(0x9c9c9c),
    pressed: rgb(0x555555),
    numbers: [rgb(0xeeeeee); 8],
    flag: rgb(0x101010),
    blast: rgb(0x5a5a5a),
    cursor: rgb(0xffffff),
    face: rgb(0xe6e6e6),
    played: rgb(0xffffff),
    fresh: rgb(0x424242),
    proof: rgb(0xd0d0d0),
    ghost: rgb(0xffffff),
    heat: all([0xffffff, 0xe6e6e6, 0xd4d4d4, 0xc2c2c2, 0xb0b0b0, 0x7a7a7a]),
    ..DARK
};

impl Paints {
    pub(crate) fn of(theme: ThemeName) -> &'static Self {
        match theme {
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::ColourBlind => &COLOUR_BLIND,
            ThemeName::Mono => &MONO,
            ThemeName::Classic => &CLASSIC,
        }
    }
}
