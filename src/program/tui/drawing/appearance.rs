//! How things are drawn in this terminal.

use super::terminal_facts::TerminalFacts;
use super::tile_size::PixelScreen;
use crate::program::render::ThemeName;
use crate::program::settings::Graphics;
use crate::program::tui::theme::{TerminalProgram, Theme};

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
    pub program: Option<TerminalProgram>,
    /// Set while the terminal shows boards as pictures.
    pub pixels: Option<PixelScreen>,
}

impl Appearance {
    pub(crate) fn new(theme: Theme, graphics: Graphics) -> Self {
        Self {
            theme,
            theme_is_guessed: false,
            guessed_theme: ThemeName::Dark,
            graphics,
            terminal: TerminalFacts::default(),
            program: None,
            pixels: None,
        }
    }
}
