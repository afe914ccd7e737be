//! The setting `measures`: what the panel beside a board shows.

use serde::Deserialize;

use crate::report::Measure;

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct PanelMeasures {
    pub beside_board: Vec<Measure>,
    /// The same, unless the player has chosen none: then the report has more.
    pub in_report: Vec<Measure>,
}

impl Default for PanelMeasures {
    fn default() -> Self {
        Self {
            beside_board: Measure::in_default_panel().collect(),
            in_report: Measure::in_summary().collect(),
        }
    }
}

impl TryFrom<Vec<String>> for PanelMeasures {
    type Error = String;

    fn try_from(names: Vec<String>) -> Result<Self, String> {
        let mut chosen = Vec::new();
        for name in names {
            let Some(measure) = Measure::all().find(|measure| measure.name() == name) else {
                let known: Vec<_> = Measure::all().map(Measure::name).collect();
                return Err(format!("there is no measure `{name}`; try {}", known.join(", ")));
            };
            if !chosen.contains(&measure) {
                chosen.push(measure);
            }
        }
        Ok(Self { beside_board: chosen.clone(), in_report: chosen })
    }
}
