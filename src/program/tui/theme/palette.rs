//! The colours of each theme, at each depth.

use std::sync::LazyLock;

use ratatui::style::Color;

use crate::program::render::{Paints, Rgb, Risk, ThemeName, WHITE, mix};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourDepth {
    /// Any colour, in 24 bits.
    True,
    /// The fixed part of the 256-colour palette, from 16 up.
    Full,
    /// Eight colours, and for glyphs perhaps their bright forms.
    Basic,
}

/// Pairs alternate like a chessboard, where tiles have no gaps between them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette<C = Color> {
    pub page: C,
    pub text: C,
    pub dim: C,
    pub line: C,
    pub accent: C,
    pub good: C,
    pub warn: C,
    pub bad: C,
    /// A graph's bars, on which a line in `warn` has to show.
    pub bar: C,
    /// For glyphs on bright cells.
    pub ink: C,
    pub covered: [C; 2],
    /// The colours of a covered tile's glyph, shown only with too few colours for a chessboard.
    pub covered_glyph: [C; 2],
    /// A covered tile that is known to be a mine.
    pub settled: [C; 2],
    pub open: [C; 2],
    pub numbers: [C; 8],
    /// A flag, and the ground under it.
    pub flag: [C; 2],
    pub cursor: C,
    pub played: C,
    pub fresh: C,
    pub lit: C,
    pub proof: C,
    pub known_mine: C,
    pub supposed: C,
    pub ghost: C,
    pub ghost_text: C,
    pub blast: C,
    pub blast_glyph: C,
    /// From certainly safe to certainly a mine.
    pub heat: [[C; 2]; Risk::HEATS],
}

impl Palette {
    pub(super) fn of(name: ThemeName, depth: ColourDepth) -> &'static Self {
        static ALL: LazyLock<[[Palette; 3]; ThemeName::ALL.len()]> = LazyLock::new(|| {
            ThemeName::ALL.map(|name| {
                let [full, basic] = Palette::indexed(name).map(Palette::in_colours);
                [full.with_paints(Paints::of(name)), full, basic]
            })
        });
        &ALL[name as usize][depth as usize]
    }

    /// The board takes the colours that it has in pixels.
    fn with_paints(self, paints: &Paints) -> Self {
        let colour = |[red, green, blue]: Rgb| Color::Rgb(red, green, blue);
        let chequered = |paint: Rgb| [paint, mix(paint, paints.ink, 11)].map(colour);
        Self {
            covered: chequered(paints.cover),
            covered_glyph: chequered(paints.cover),
            settled: [colour(mix(paints.cover, paints.open, 35)); 2],
            open: [paints.open, mix(paints.open, paints.text, 3)].map(colour),
            numbers: paints.numbers.map(colour),
            flag: [paints.flag, mix(paints.cover, WHITE, 55)].map(colour),
            fresh: colour(paints.fresh),
            lit: colour(mix(paints.open, paints.cursor, 28)),
            blast: colour(paints.blast),
            heat: paints.heat.map(chequered),
            ..self
        }
    }
}

impl Palette<u8> {
    /// With 256 colours, and with eight.
    fn indexed(name: ThemeName) -> [Self; 2] {
        match name {
            ThemeName::Dark | ThemeName::Mono => [DARK, BASIC_DARK],
            ThemeName::Light => [LIGHT, BASIC_LIGHT],
            ThemeName::ColourBlind => [COLOUR_BLIND, BASIC_COLOUR_BLIND],
            ThemeName::Classic => [CLASSIC, BASIC_LIGHT],
        }
    }

    fn in_colours(self) -> Palette {
        Palette {
            page: Color::Indexed(self.page),
            text: Color::Indexed(self.text),
            dim: Color::Indexed(self.dim),
            line: Color::Indexed(self.line),
            accent: Color::Indexed(self.accent),
            good: Color::Indexed(self.good),
            warn: Color::Indexed(self.warn),
            bad: Color::Indexed(self.bad),
            bar: Color::Indexed(self.bar),
            ink: Color::Indexed(self.ink),
            covered: self.covered.map(Color::Indexed),
            covered_glyph: self.covered_glyph.map(Color::Indexed),
            settled: self.settled.map(Color::Indexed),
            open: self.open.map(Color::Indexed),
            numbers: self.numbers.map(Color::Indexed),
            flag: self.flag.map(Color::Indexed),
            cursor: Color::Indexed(self.cursor),
            played: Color::Indexed(self.played),
            fresh: Color::Indexed(self.fresh),
            proof: Color::Indexed(self.proof),
            known_mine: Color::Indexed(self.known_mine),
            supposed: Color::Indexed(self.supposed),
            ghost: Color::Indexed(self.ghost),
            ghost_text: Color::Indexed(self.ghost_text),
            blast: Color::Indexed(self.blast),
            blast_glyph: Color::Indexed(self.blast_glyph),
            heat: self.heat.map(|pair| pair.map(Color::Indexed)),
            lit: Color::Indexed(self.lit),
        }
    }
}

const DARK: Palette<u8> = Palette {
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
    fresh: 238,
    lit: 58,
    proof: 123,
    known_mine: 217,
    supposed: 183,
    ghost: 177,
    ghost_text: 177,
    blast: 160,
    blast_glyph: 231,
    heat: [[77, 77], [194, 151], [230, 187], [223, 180], [216, 173], [203, 203]],
};

const LIGHT: Palette<u8> = Palette {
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
    lit: 229,
    ghost_text: 91,
    ..DARK
};

const CLASSIC: Palette<u8> = Palette {
    page: 252,
    dim: 240,
    line: 245,
    good: 22,
    warn: 94,
    bad: 124,
    covered: [255, 253],
    covered_glyph: [255, 253],
    settled: [245, 245],
    open: [249, 248],
    numbers: [21, 22, 124, 18, 52, 23, 16, 239],
    flag: [160, 231],
    fresh: 187,
    lit: 186,
    ..LIGHT
};

/// Blue against orange, in place of green against red.
const COLOUR_BLIND: Palette<u8> = Palette {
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

/// The bright form of a basic colour. Not for backgrounds.
const fn bright(colour: u8) -> u8 {
    colour + 8
}

/// No number is blue, which is hard to read on black, and is the ground of fresh cells.
const BASIC_DARK: Palette<u8> = Palette {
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
    lit: BLUE,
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
const BASIC_LIGHT: Palette<u8> = Palette {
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

const BASIC_COLOUR_BLIND: Palette<u8> = Palette {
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
            let palette = Palette::indexed(name)[1];
            for ground in palette.open.into_iter().chain([palette.fresh]) {
                assert!(palette.numbers.iter().all(|number| number % 8 != ground), "{name:?}");
            }
        }
    }
}
