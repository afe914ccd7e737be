//! Colours and glyphs. All colours are from the fixed part of the 256-colour palette.

use std::env;

use ratatui::style::{Color, Modifier, Style};

use crate::render::ThemeName;
use crate::settings::Settings;

/// Light if the terminal says that its background is.
fn theme_for_terminal() -> ThemeName {
    let colours = env::var("COLORFGBG").unwrap_or_default();
    if matches!(colours.rsplit(';').next(), Some("7" | "15")) {
        ThemeName::Light
    } else {
        ThemeName::Dark
    }
}

fn colour_is_unwanted() -> bool {
    env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

fn locale_is_utf8() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()));
    locale.map_or(cfg!(windows), |locale| locale.to_lowercase().replace('-', "").contains("utf8"))
}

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

const DARK: Palette = Palette {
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

const LIGHT: Palette = Palette {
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
const COLOUR_BLIND: Palette = Palette {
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub name: ThemeName,
    pub ascii: bool,
}

/// What the command line asks for. It overrides the settings.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overrides {
    pub theme: Option<ThemeName>,
    pub ascii: bool,
}

impl Theme {
    /// As asked for, or else as suits the terminal.
    pub(crate) fn choose(overrides: Overrides, settings: &Settings) -> Self {
        let unasked = if colour_is_unwanted() {
            ThemeName::Mono
        } else {
            settings.theme.unwrap_or_else(theme_for_terminal)
        };
        Self {
            name: overrides.theme.unwrap_or(unasked),
            ascii: overrides.ascii || settings.ascii.unwrap_or_else(|| !locale_is_utf8()),
        }
    }

    pub(crate) fn is_mono(self) -> bool {
        self.name == ThemeName::Mono
    }

    pub(crate) fn palette(self) -> &'static Palette {
        match self.name {
            ThemeName::Dark | ThemeName::Mono => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::ColourBlind => &COLOUR_BLIND,
        }
    }

    /// Monochrome leaves every colour at `Reset`: under NO_COLOR crossterm turns any other into a
    /// sequence that also wipes bold and reverse video.
    pub(crate) fn colour(self, index: u8) -> Color {
        if self.is_mono() { Color::Reset } else { Color::Indexed(index) }
    }

    pub(crate) fn on(self, fg: u8, bg: u8) -> Style {
        Style::new().fg(self.colour(fg)).bg(self.colour(bg))
    }

    fn fg(self, index: u8) -> Style {
        Style::new().fg(self.colour(index))
    }

    pub(crate) fn page(self) -> Style {
        self.on(self.palette().text, self.palette().page)
    }

    pub(crate) fn text(self) -> Style {
        self.fg(self.palette().text)
    }

    pub(crate) fn strong(self) -> Style {
        self.text().add_modifier(Modifier::BOLD)
    }

    pub(crate) fn dim(self) -> Style {
        self.fg(self.palette().dim)
    }

    pub(crate) fn line(self) -> Style {
        self.fg(self.palette().line)
    }

    pub(crate) fn accent(self) -> Style {
        self.fg(self.palette().accent).add_modifier(Modifier::BOLD)
    }

    pub(crate) fn good(self) -> Style {
        self.fg(self.palette().good).add_modifier(Modifier::BOLD)
    }

    pub(crate) fn warn(self) -> Style {
        self.fg(self.palette().warn).add_modifier(Modifier::BOLD)
    }

    pub(crate) fn bad(self) -> Style {
        self.fg(self.palette().bad).add_modifier(Modifier::BOLD)
    }

    pub(crate) fn ghost(self) -> Style {
        self.fg(if self.name == ThemeName::Light { 91 } else { self.palette().ghost })
            .add_modifier(Modifier::BOLD)
    }

    pub(crate) fn selected(self) -> Style {
        let style = self.on(INK, self.palette().cursor);
        if self.is_mono() { style.add_modifier(Modifier::REVERSED) } else { style }
    }

    pub(crate) fn outcome(self, outcome: crate::game::Outcome) -> Style {
        match outcome {
            crate::game::Outcome::Won => self.good(),
            crate::game::Outcome::Lost => self.bad(),
            crate::game::Outcome::Unfinished => self.dim(),
        }
    }
}

/// The stand-in for a glyph when only ASCII may be sent.
pub(crate) fn ascii_for(glyph: &str) -> &'static str {
    match glyph {
        "─" | "…" => "-",
        "│" => "|",
        "╭" | "╮" | "╰" | "╯" | "┬" | "✓" => "+",
        "━" | "▄" | "▅" | "▆" | "▇" => "=",
        "▁" | "▂" | "▃" => "_",
        "┃" | "█" | "■" => "#",
        "·" | "░" => ".",
        "⚑" => "F",
        "●" | "★" => "*",
        "✗" => "!",
        "◎" => "O",
        "◆" => "@",
        "▸" | "→" => ">",
        "◂" | "←" => "<",
        "↑" | "▲" => "^",
        "↓" => "v",
        _ => "?",
    }
}
