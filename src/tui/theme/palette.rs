//! The colours of each theme.

/// Pairs alternate like a chessboard, which makes cells read as tiles at any size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub page: u8,
    pub text: u8,
    pub dim: u8,
    pub line: u8,
    pub accent: u8,
    pub good: u8,
    pub warn: u8,
    pub bad: u8,
    pub covered: [u8; 2],
    pub open: [u8; 2],
    pub numbers: [u8; 8],
    /// A flag, and the ground under it.
    pub flag: [u8; 2],
    pub cursor: u8,
    pub fresh: u8,
    pub proof: u8,
    pub ghost: u8,
    pub blast: u8,
    /// From certainly safe to certainly a mine.
    pub heat: [[u8; 2]; 6],
}

/// Black, for glyphs on bright cells.
pub(crate) const INK: u8 = 16;
pub(crate) const WHITE: u8 = 231;

pub(super) const DARK: Palette = Palette {
    page: 233,
    text: 253,
    dim: 246,
    line: 240,
    accent: 117,
    good: 114,
    warn: 221,
    bad: 210,
    covered: [246, 244],
    open: [235, 236],
    numbers: [75, 77, 203, 141, 173, 44, 255, 248],
    flag: [160, 181],
    cursor: 220,
    fresh: 17,
    proof: 117,
    ghost: 177,
    blast: 160,
    heat: [[77, 77], [194, 151], [230, 187], [223, 180], [216, 173], [203, 203]],
};

pub(super) const LIGHT: Palette = Palette {
    page: 231,
    text: 235,
    dim: 242,
    line: 248,
    accent: 25,
    good: 28,
    warn: 130,
    bad: 160,
    covered: [248, 246],
    open: [255, 254],
    numbers: [21, 28, 160, 18, 88, 30, 16, 242],
    fresh: 195,
    ..DARK
};

/// Blue against orange, in place of green against red.
pub(super) const COLOUR_BLIND: Palette = Palette {
    good: 75,
    bad: 208,
    warn: 229,
    accent: 153,
    numbers: [75, 229, 208, 183, 255, 44, 180, 248],
    flag: [17, 146],
    proof: 231,
    blast: 166,
    heat: [[39, 39], [195, 153], [255, 252], [223, 180], [215, 173], [208, 208]],
    ..DARK
};
