//! The setting `live_measures`: the counters beside a board in play.

use serde::Deserialize;

use crate::report::Measure;

/// A figure that tells nothing of the layout, and so may be shown during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum LiveMeasure {
    Of(Measure),
    ClicksPerSecond,
}

impl LiveMeasure {
    /// What shows under tournament rules, unless the player has chosen others.
    pub(crate) const IN_TOURNAMENTS: [Self; 5] = [
        Self::Of(Measure::Clicks),
        Self::Of(Measure::LeftClicks),
        Self::Of(Measure::RightClicks),
        Self::Of(Measure::ChordClicks),
        Self::ClicksPerSecond,
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let harmless = Measure::all().filter(|measure| !measure.row().gives_board_away);
        harmless.map(Self::Of).chain([Self::ClicksPerSecond])
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Of(measure) => measure.name(),
            Self::ClicksPerSecond => "clicks_per_second",
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Of(measure) => measure.label(),
            Self::ClicksPerSecond => "clicks/s",
        }
    }
}

impl TryFrom<String> for LiveMeasure {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::all().find(|measure| measure.name() == name).ok_or_else(|| {
            let known = Vec::from_iter(Self::all().map(Self::name)).join(", ");
            if Measure::all().any(|measure| measure.name() == name) {
                format!("`{name}` would give away the layout, so it cannot be live; try {known}")
            } else {
                format!("there is no live measure `{name}`; try {known}")
            }
        })
    }
}
