//! The choice between a board of text and one of pixels.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Graphics {
    /// Whichever protocol the terminal says that it has.
    #[default]
    Auto,
    Off,
    Kitty,
    Sixel,
}

impl Graphics {
    pub(crate) const ALL: [Self; 4] = [Self::Auto, Self::Off, Self::Kitty, Self::Sixel];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Off => "off",
            Self::Kitty => "kitty",
            Self::Sixel => "sixel",
        }
    }
}
