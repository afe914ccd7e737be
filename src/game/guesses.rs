//! What a game does about guesses. `analysis::Referee` applies it.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Guesses {
    /// The mines stay where they were dealt.
    #[default]
    Luck,
    /// A forced guess never hits a mine.
    Fair,
    /// As `Fair`, and a needless guess always does.
    Strict,
}

impl Guesses {
    pub(crate) const ALL: [Self; 3] = [Self::Luck, Self::Fair, Self::Strict];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Luck => "luck",
            Self::Fair => "fair",
            Self::Strict => "strict",
        }
    }

    pub(crate) fn help(self) -> &'static str {
        match self {
            Self::Luck => "Any guess can hit a mine",
            Self::Fair => "A forced guess never hits a mine",
            Self::Strict => "A forced guess never hits a mine, and a needless one always does",
        }
    }

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn moves_mines(self) -> bool {
        self != Self::Luck
    }

    /// The name, unless this is the ordinary rule.
    pub(crate) fn tag(self) -> Option<&'static str> {
        self.moves_mines().then(|| self.name())
    }
}
