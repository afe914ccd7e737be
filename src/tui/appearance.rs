//! How things are drawn in this terminal.

use super::terminal_facts::TerminalFacts;
use super::theme::Theme;
use super::tile_size::PixelScreen;
use crate::render::ThemeName;
use crate::settings::Graphics;

pub(crate) struct Appearance {
    pub theme: Theme,
    /// Whether the theme is a guess, which the terminal's background may overrule.
    pub theme_is_guessed: bool,
    /// What suits the terminal's background, as far as that is known.
    pub guessed_theme: ThemeName,
    /// The player's graphics setting.
    pub graphics: Graphics,
    /// The graphics actually in use, and why.
    pub terminal: TerminalFacts,
    /// Set while the terminal shows boards as pictures.
    pub pixels: Option<PixelScreen>,
}

impl Appearance {
    pub(super) fn new(theme: Theme, graphics: Graphics) -> Self {
        Self {
            theme,
            theme_is_guessed: false,
            guessed_theme: ThemeName::Dark,
            graphics,
            terminal: TerminalFacts::default(),
            pixels: None,
        }
    }
}
