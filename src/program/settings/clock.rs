//! The setting `clock`: what a game's clock shows until the game is over.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ClockStyle {
    #[default]
    Seconds,
    Hundredths,
    Hidden,
}

impl ClockStyle {
    /// The values of the setting, in the order of the variants.
    pub(crate) const NAMES: [&str; 3] = ["seconds", "hundredths", "hidden"];
}
