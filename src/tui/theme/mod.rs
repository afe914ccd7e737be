//! Colours and glyphs. All colours are from the fixed part of the 256-colour palette.

mod palette;

use std::env;

use palette::{COLOUR_BLIND, DARK, LIGHT, Palette};
pub(crate) use palette::{INK, WHITE};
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
