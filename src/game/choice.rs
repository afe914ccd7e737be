//! What the settings, a menu or the flags say of the game to be played.

use serde::{Deserialize, Serialize};

use super::{KindChoice, Rules};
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
}

impl GameChoice {
    /// Fills the unset options from `other`.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            shape: self.shape.or(other.shape),
            first_dig: self.first_dig.or(other.first_dig),
            flood: self.flood.or(other.flood),
            kind: self.kind.or(other.kind),
        }
    }

    pub(crate) fn unwrap_or(self, rules: Rules) -> Rules {
        Rules {
            shape: self.shape.unwrap_or(rules.shape).dealable(),
            first_dig: self.first_dig.unwrap_or(rules.first_dig),
            flood: self.flood.unwrap_or(rules.flood),
            kind: self.kind.unwrap_or(rules.kind),
            question_marks: rules.question_marks,
        }
    }
}
