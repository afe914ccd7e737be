//! Every screen, in every theme, on every kind of terminal.

use std::collections::HashSet;

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::*;
use crate::board::{Shape, Size};
use crate::program::settings::Context;
use crate::program::tui::theme::{ColourDepth, GlyphSet};

/// A covered cell's glyph may hide in its background, for those who copy the screen as text.
const COVERED: &str = "■";

/// Shows `visit` each screen, and between them each look of a cell.
fn tour(visit: impl Fn(&mut Rig)) {
    let mut contexts = HashSet::new();
    // A stop is keys to press, or after `>` something to click.
    let mut walk = |mut rig: Rig, stops: &str| {
        for stop in stops.split(", ") {
            match stop.strip_prefix('>') {
                Some(text) => rig.click_on(text),
                None => rig.keys(stop),
            };
            contexts.extend(rig.app.context().map(|context| context as usize));
            visit(&mut rig);
            rig.app.set_theme(Theme::new(ThemeName::Dark));
        }
    };
    walk(
        Rig::expert(),
        "?, right, esc, >two-minute, space, y, y, y, q, esc m, >Settings, esc m, >New game, >Custom, esc space, y, y, y, y, y, p, p tab, ctrl-s, esc u, r, u",
    );
    walk(
        Rig::expert(),
        "space l l l l k f, J k H h space, i, enter, y, home right m, >Ask about, esc o, tab, tab, o, tab x, space, g, esc e, esc q q m, \
         >Learn, >mixed drill, f, f space, q q m, >Saved games, *, /",
    );
    walk(
        Rig::on("..*.. ..... ..*.."),
        "space h h space L space, r space H space L space, m, >Best times and coach, tab, tab, tab m, >Saved games, m, >Compare, down enter, q q enter r, space k, H, L",
    );
    let mut rig = Rig::expert();
    rig.restart(analysing("### 121", Some(2)));
    walk(rig, "right y, esc tab, 8, u tab");
    let huge = Shape { size: Size::new(100, 100).unwrap(), mines: 1500 };
    walk(Rig::new(Plan::new(Rules::standard(huge), 1)), "space L J");
    assert_eq!(contexts.len(), Context::Dialog as usize + 1);
}

/// Each cell of the screen in `theme`, after what it holds on a terminal that lacks nothing.
fn cells(rig: &mut Rig, theme: Theme) -> Vec<(Cell, Cell)> {
    rig.app.set_theme(Theme::new(theme.name));
    let meant = rig.frame().content;
    rig.app.set_theme(theme);
    meant.into_iter().zip(rig.frame().content).collect()
}

#[test]
fn every_glyph_is_one_that_the_terminal_has() {
    // Before adding a glyph here, look it up in code page 437, or in Unicode's EastAsianWidth.txt,
    // where it must be N.
    let beyond_ascii = [
        (GlyphSet::Console, "─│┤┌┐└┘═║■·▲√←↑→↓█▄░•○"),
        (GlyphSet::Unambiguous, "✹░∘╌╎╍╏▪∙⚑✓✗◉▴▸◂"),
        (GlyphSet::Ascii, ""),
    ];
    tour(|rig| {
        for (repertoire, allowed) in beyond_ascii {
            for name in [ThemeName::Dark, ThemeName::Mono] {
                for (meant, drawn) in cells(rig, Theme { repertoire, ..Theme::new(name) }) {
                    let (meant, drawn) = (meant.symbol(), drawn.symbol());
                    assert!(drawn.is_ascii() || allowed.contains(drawn), "{repertoire:?} {drawn}");
                    assert!(drawn != "?" || meant == "?", "{meant} has no stand-in");
                }
            }
        }
    });
}

#[test]
fn every_glyph_stands_out_in_colours_that_the_terminal_has() {
    tour(|rig| {
        for name in [ThemeName::Dark, ThemeName::Light, ThemeName::ColourBlind, ThemeName::Classic]
        {
            for depth in [ColourDepth::Full, ColourDepth::Basic] {
                for (_, cell) in cells(rig, Theme { depth, ..Theme::new(name) }) {
                    let (Color::Indexed(fg), Color::Indexed(bg)) = (cell.fg, cell.bg) else {
                        panic!("{cell:?} has no colours");
                    };
                    // Not every terminal of eight colours has their bright forms.
                    let (exists, stands_out) = match depth {
                        ColourDepth::Full | ColourDepth::True => (fg >= 16 && bg >= 16, fg != bg),
                        ColourDepth::Basic => (fg < 16 && bg < 8, fg % 8 != bg),
                    };
                    let is_blank = [" ", COVERED].contains(&cell.symbol());
                    assert!(exists && (stands_out || is_blank), "{name:?} {depth:?} {cell:?}");
                }
            }
        }
    });
}

#[test]
fn a_name_keeps_the_letters_that_the_terminal_can_show() {
    let mut rig = Rig::expert();
    let (x, y) = rig.keys("space ctrl-s ö ж 王 !").find("öж");
    for (repertoire, expected) in [
        (GlyphSet::Unambiguous, "öж王 !"),
        (GlyphSet::Console, "öж? !"),
        (GlyphSet::Ascii, "??? !"),
    ] {
        rig.app.set_theme(Theme { repertoire, ..Theme::new(ThemeName::Dark) });
        let frame = rig.frame();
        assert_eq!((x..x + 5).map(|x| frame[(x, y)].symbol()).collect::<String>(), expected);
    }
    // The column that a wide letter leaves free keeps the page's colour.
    assert_eq!(rig.frame()[(x + 3, y)].bg, rig.frame()[(x, y)].bg);
}
