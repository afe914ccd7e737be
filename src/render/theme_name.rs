//! The themes that a player can choose.

use std::env;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ThemeName {
    Dark,
    Light,
    #[serde(alias = "color-blind", alias = "colorblind", alias = "colourblind")]
    #[value(alias = "color-blind")]
    ColourBlind,
    #[serde(alias = "monochrome")]
    #[value(alias = "monochrome")]
    Mono,
}

impl ThemeName {
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::ColourBlind => "colour-blind",
            Self::Mono => "mono",
        }
    }

    pub(crate) fn next(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::ColourBlind,
            Self::ColourBlind => Self::Mono,
            Self::Mono => Self::Dark,
        }
    }

    /// Light if the terminal says that its background is.
    pub(crate) fn for_terminal() -> Self {
        let colours = env::var("COLORFGBG").unwrap_or_default();
        if matches!(colours.rsplit(';').next(), Some("7" | "15")) {
            Self::Light
        } else {
            Self::Dark
        }
    }
}
