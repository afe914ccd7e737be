//! The colours of each theme, at each depth.

use crate::render::{Risk, ThemeName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourDepth {
    /// The fixed part of the 256-colour palette, from 16 up.
    Full,
    /// Eight colours, and for glyphs perhaps their bright forms.
    Basic,
}

/// Pairs alternate like a chessboard, where tiles have no gaps between them.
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
    /// A graph's bars, on which a line in `warn` has to show.
    pub bar: u8,
    /// For glyphs on bright cells.
    pub ink: u8,
    pub covered: [u8; 2],
    /// It shows only where there are too few colours for a chessboard.
    pub covered_glyph: [u8; 2],
    /// A covered tile that is known to be a mine.
    pub settled: [u8; 2],
    pub open: [u8; 2],
    pub numbers: [u8; 8],
    /// A flag, and the ground under it.
    pub flag: [u8; 2],
    pub cursor: u8,
    pub played: u8,
    pub fresh: u8,
    pub proof: u8,
    pub known_mine: u8,
    pub supposed: u8,
    pub ghost: u8,
    pub ghost_text: u8,
    pub blast: u8,
    pub blast_glyph: u8,
    /// From certainly safe to certainly a mine.
    pub heat: [[u8; 2]; Risk::HEATS],
}

impl Palette {
    pub(super) fn of(name: ThemeName, depth: ColourDepth) -> &'static Self {
        match (name, depth) {
            (ThemeName::Dark | ThemeName::Mono, ColourDepth::Full) => &DARK,
            (ThemeName::Light, ColourDepth::Full) => &LIGHT,
            (ThemeName::ColourBlind, ColourDepth::Full) => &COLOUR_BLIND,
            (ThemeName::Dark | ThemeName::Mono, ColourDepth::Basic) => &BASIC_DARK,
            (ThemeName::Light, ColourDepth::Basic) => &BASIC_LIGHT,
            (ThemeName::ColourBlind, ColourDepth::Basic) => &BASIC_COLOUR_BLIND,
        }
    }
}

const DARK: Palette = Palette {
    page: 233,
    text: 253,
    dim: 246,
    line: 240,
    accent: 117,
    good: 114,
    warn: 221,
    bad: 210,
    bar: 25,
    ink: 16,
    covered: [110, 74],
    covered_glyph: [110, 74],
    settled: [67, 67],
    open: [235, 236],
    numbers: [75, 77, 203, 141, 173, 44, 255, 248],
    flag: [160, 189],
    cursor: 220,
    played: 201,
    fresh: 17,
    proof: 123,
    known_mine: 217,
    supposed: 183,
    ghost: 177,
    ghost_text: 177,
    blast: 160,
    blast_glyph: 231,
    heat: [[77, 77], [194, 151], [230, 187], [223, 180], [216, 173], [203, 203]],
};

const LIGHT: Palette = Palette {
    page: 231,
    text: 235,
    dim: 242,
    line: 248,
    accent: 25,
    good: 28,
    warn: 130,
    bad: 160,
    bar: 153,
    covered: [153, 111],
    covered_glyph: [153, 111],
    settled: [146, 146],
    open: [255, 254],
    numbers: [21, 28, 160, 18, 88, 30, 16, 242],
    fresh: 195,
    ghost_text: 91,
    ..DARK
};

/// Blue against orange, in place of green against red.
const COLOUR_BLIND: Palette = Palette {
    covered: [248, 246],
    covered_glyph: [248, 246],
    settled: [243, 243],
    good: 75,
    bad: 208,
    warn: 229,
    accent: 153,
    numbers: [75, 229, 208, 183, 255, 44, 180, 248],
    flag: [17, 146],
    proof: 231,
    known_mine: 216,
    blast: 166,
    heat: [[39, 39], [195, 153], [255, 252], [223, 180], [215, 173], [208, 208]],
    ..DARK
};

const BLACK: u8 = 0;
const RED: u8 = 1;
const GREEN: u8 = 2;
const YELLOW: u8 = 3;
const BLUE: u8 = 4;
const MAGENTA: u8 = 5;
const CYAN: u8 = 6;
const GREY: u8 = 7;

/// Not for backgrounds.
const fn bright(colour: u8) -> u8 {
    colour + 8
}

/// No number is blue, which is hard to read on black, and is the ground of fresh cells.
const BASIC_DARK: Palette = Palette {
    page: BLACK,
    text: bright(GREY),
    dim: GREY,
    line: GREY,
    accent: bright(CYAN),
    good: bright(GREEN),
    warn: bright(YELLOW),
    bad: bright(RED),
    bar: BLUE,
    ink: BLACK,
    covered: [GREY; 2],
    covered_glyph: [bright(BLACK); 2],
    settled: [GREY; 2],
    open: [BLACK; 2],
    numbers: [
        bright(CYAN),
        bright(GREEN),
        bright(RED),
        bright(MAGENTA),
        bright(YELLOW),
        CYAN,
        bright(GREY),
        GREY,
    ],
    flag: [bright(GREY), RED],
    cursor: YELLOW,
    played: MAGENTA,
    fresh: BLUE,
    proof: CYAN,
    known_mine: RED,
    supposed: MAGENTA,
    ghost: MAGENTA,
    ghost_text: bright(MAGENTA),
    blast: MAGENTA,
    blast_glyph: bright(GREY),
    heat: [[GREEN; 2], [CYAN; 2], [GREY; 2], [YELLOW; 2], [MAGENTA; 2], [RED; 2]],
};

/// The board stays dark: too few of the eight colours can be read on grey.
const BASIC_LIGHT: Palette = Palette {
    page: GREY,
    text: BLACK,
    dim: BLUE,
    line: BLACK,
    accent: BLUE,
    good: GREEN,
    warn: MAGENTA,
    bar: CYAN,
    bad: RED,
    ghost_text: MAGENTA,
    ..BASIC_DARK
};

const BASIC_COLOUR_BLIND: Palette = Palette {
    good: bright(CYAN),
    warn: bright(MAGENTA),
    bad: bright(YELLOW),
    numbers: [
        bright(CYAN),
        bright(YELLOW),
        bright(MAGENTA),
        bright(GREY),
        YELLOW,
        CYAN,
        MAGENTA,
        GREY,
    ],
    flag: [bright(GREY), BLUE],
    heat: [[CYAN; 2], [GREY; 2], [GREY; 2], [YELLOW; 2], [YELLOW; 2], [MAGENTA; 2]],
    ..BASIC_DARK
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_stands_out_in_eight_colours() {
        for name in ThemeName::ALL {
            let palette = Palette::of(name, ColourDepth::Basic);
            for ground in palette.open.into_iter().chain([palette.fresh]) {
                assert!(palette.numbers.iter().all(|number| number % 8 != ground), "{name:?}");
            }
        }
    }
}
