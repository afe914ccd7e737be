//! Colours and glyphs, as the player wants them and the terminal has them.
//!
//! Screens take every colour from [`Theme::palette`], and may draw any glyph that has a fallback.
//! Where a fallback would not do, as for half blocks, they ask [`Theme::can_draw`] first.

mod environment;
mod glyph_set;
mod palette;

pub(crate) use environment::{TerminalEnvironment, TerminalProgram};
pub(crate) use glyph_set::GlyphSet;
pub(crate) use palette::ColourDepth;
use ratatui::style::{Color, Modifier, Style};

use crate::program::render::{Palette, ThemeName, Tint};
use crate::program::settings::{Graphics, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub name: ThemeName,
    pub depth: ColourDepth,
    pub repertoire: GlyphSet,
}

/// What the command line asks for. It overrides the settings.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Overrides {
    pub theme: Option<ThemeName>,
    pub ascii: bool,
    pub graphics: Option<Graphics>,
}

impl Theme {
    /// The theme for a terminal with every colour and glyph.
    #[cfg(any(test, feature = "harness"))]
    pub(crate) fn new(name: ThemeName) -> Self {
        Self { name, depth: ColourDepth::Full, repertoire: GlyphSet::Unicode }
    }

    /// The theme that was asked for, or else the one that suits the terminal.
    pub(crate) fn choose(
        overrides: Overrides,
        settings: &Settings,
        terminal: &TerminalEnvironment,
    ) -> Self {
        let unasked = match settings.theme {
            _ if terminal.colour_is_unwanted => ThemeName::Mono,
            Some(name) => name,
            None if terminal.has_light_background => ThemeName::Light,
            None => ThemeName::Dark,
        };
        let ascii = overrides.ascii || settings.ascii.unwrap_or(!terminal.is_utf8());
        Self {
            name: overrides.theme.unwrap_or(unasked),
            depth: terminal.depth(),
            repertoire: if ascii { GlyphSet::Ascii } else { terminal.repertoire() },
        }
    }

    /// Whether `glyph` reaches the terminal as it is, with no fallback.
    pub(crate) fn can_draw(self, glyph: char) -> bool {
        self.repertoire.has(glyph)
    }

    /// Whether text tiles can be drawn with parts of blocks.
    pub(crate) fn can_shape_tiles(self) -> bool {
        !self.is_mono() && self.depth != ColourDepth::Basic && self.repertoire == GlyphSet::Unicode
    }

    pub(crate) fn is_mono(self) -> bool {
        self.name == ThemeName::Mono
    }

    pub(crate) fn palette(self) -> &'static Palette<Color> {
        palette::of(self.name, self.depth)
    }

    /// Monochrome keeps to the terminal's own colours.
    pub(crate) fn colour(self, colour: Color) -> Color {
        if self.is_mono() { Color::Reset } else { colour }
    }

    pub(crate) fn on(self, fg: Color, bg: Color) -> Style {
        Style::new().fg(self.colour(fg)).bg(self.colour(bg))
    }

    pub(crate) fn tinted(self, tint: Tint<Color>) -> Style {
        self.on(tint.glyph, tint.ground)
    }

    fn fg(self, colour: Color) -> Style {
        Style::new().fg(self.colour(colour))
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
        self.fg(self.palette().rival).add_modifier(Modifier::BOLD)
    }

    pub(crate) fn selected(self) -> Style {
        let style = self.tinted(self.palette().cursor);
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
