//! A theme's palette in the colours that a terminal has.

use std::sync::LazyLock;

use ratatui::style::Color;

use crate::program::render::{Paint, Palette, ThemeName, tint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColourDepth {
    /// Any colour, in 24 bits.
    True,
    /// The fixed part of the 256-colour palette, from 16 up.
    Full,
    /// Eight colours, and for glyphs perhaps their bright forms.
    Basic,
}

pub(super) fn of(name: ThemeName, depth: ColourDepth) -> &'static Palette<Color> {
    static ALL: LazyLock<[[Palette<Color>; 3]; ThemeName::ALL.len()]> = LazyLock::new(|| {
        let exact = |paint: Paint| {
            let [red, green, blue] = paint.rgb();
            Color::Rgb(red, green, blue)
        };
        ThemeName::ALL.map(|name| {
            [
                name.palette().map(exact),
                name.palette().map(|paint| Color::Indexed(paint.index())),
                basic(name).map(Color::Indexed),
            ]
        })
    });
    &ALL[name as usize][depth as usize]
}

fn basic(name: ThemeName) -> Palette<u8> {
    match name {
        ThemeName::Dark | ThemeName::Mono => BASIC_DARK,
        ThemeName::Light | ThemeName::Classic => BASIC_LIGHT,
        ThemeName::ColourBlind => BASIC_COLOUR_BLIND,
    }
}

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
    row: BLUE,
    accent: bright(CYAN),
    good: bright(GREEN),
    warn: bright(YELLOW),
    bad: bright(RED),
    rival: bright(MAGENTA),
    bar: BLUE,
    ink: BLACK,
    face: YELLOW,
    counter: tint(bright(RED), BLACK),
    covered: [GREY; 2],
    on_covered: BLACK,
    bevel: [bright(GREY), bright(BLACK)],
    is_bevelled: false,
    open: BLACK,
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
    flag: RED,
    fresh: BLUE,
    lit: BLUE,
    cursor: tint(BLACK, CYAN),
    safe: tint(BLACK, GREEN),
    known_safe: tint(BLACK, GREEN),
    mine: tint(bright(GREY), RED),
    known_mine: tint(BLACK, RED),
    proof: tint(bright(GREY), BLUE),
    second_number: tint(bright(GREY), MAGENTA),
    third_number: tint(BLACK, CYAN),
    shared: [tint(BLACK, YELLOW); 2],
    supposed: tint(bright(GREY), MAGENTA),
    dimmed: tint(bright(BLACK), GREY),
    guess: tint(bright(GREY), BLUE),
    risks: [tint(BLUE, GREY), tint(BLACK, GREY), tint(BLACK, YELLOW), tint(BLACK, YELLOW)],
};

/// The board stays dark: too few of the eight colours can be read on grey.
const BASIC_LIGHT: Palette<u8> = Palette {
    page: GREY,
    text: BLACK,
    dim: BLUE,
    line: BLUE,
    row: CYAN,
    accent: BLUE,
    good: GREEN,
    warn: MAGENTA,
    bar: CYAN,
    bad: RED,
    rival: MAGENTA,
    counter: tint(RED, GREY),
    ..BASIC_DARK
};

const BASIC_COLOUR_BLIND: Palette<u8> = Palette {
    good: bright(CYAN),
    warn: bright(MAGENTA),
    bad: bright(YELLOW),
    counter: tint(bright(YELLOW), BLACK),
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
    flag: BLUE,
    cursor: tint(BLACK, YELLOW),
    safe: tint(BLACK, CYAN),
    known_safe: tint(BLACK, CYAN),
    third_number: tint(BLACK, GREEN),
    ..BASIC_DARK
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_stands_out_in_eight_colours() {
        for name in ThemeName::ALL {
            let palette = basic(name);
            for ground in [palette.open, palette.fresh] {
                assert!(palette.numbers.iter().all(|number| number % 8 != ground), "{name:?}");
            }
        }
    }
}
