//! What the settings, a menu or the flags say of the game to be played.

use serde::{Deserialize, Serialize};

use super::{Kind, KindChoice, Rules};
use crate::board::{FirstDig, Flood, Shape};

/// Options for a new game, any of which may be unset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameChoice {
    pub shape: Option<Shape>,
    #[serde(skip)]
    pub first_dig: Option<FirstDig>,
    #[serde(skip)]
    pub flood: Option<Flood>,
    pub kind: KindChoice,
    /// Whether to deal by tournament rules. [`Self::for_tournaments`] fills in their kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<bool>,
}

impl GameChoice {
    /// This choice under tournament rules, whatever kind it had.
    pub(crate) fn for_tournaments(self) -> Self {
        Self { first_dig: None, kind: Kind::default().into(), tournament: Some(true), ..self }
    }

    /// Fills the unset options from `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            shape: self.shape.or(other.shape),
            first_dig: self.first_dig.or(other.first_dig),
            flood: self.flood.or(other.flood),
            kind: self.kind.or(other.kind),
            tournament: self.tournament.or(other.tournament),
        }
    }

    pub(crate) fn unwrap_or(self, rules: Rules) -> Rules {
        let usual_dig =
            if self.tournament == Some(true) { FirstDig::Safe } else { rules.first_dig };
        Rules {
            shape: self.shape.unwrap_or(rules.shape).dealable(),
            first_dig: self.first_dig.unwrap_or(usual_dig),
            flood: self.flood.unwrap_or(rules.flood),
            kind: self.kind.unwrap_or(rules.kind),
            question_marks: rules.question_marks,
        }
    }
}
