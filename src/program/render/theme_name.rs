//! The themes that a player can choose.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ThemeName {
    Dark,
    Light,
    ColourBlind,
    Mono,
    Classic,
}

impl ThemeName {
    pub(crate) const ALL: [Self; 5] =
        [Self::Dark, Self::Light, Self::ColourBlind, Self::Mono, Self::Classic];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
            Self::ColourBlind => "colour-blind",
            Self::Mono => "mono",
            Self::Classic => "classic",
        }
    }
}
