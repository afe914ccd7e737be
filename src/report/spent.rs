//! What time can be spent on.

use serde::{Deserialize, Serialize};

use super::Account;
use crate::analysis::{LeftBehind, Pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum TimeAccount {
    Clicks(Account),
    Hesitation,
    Travel,
    Cleanup,
    Guess,
    Pattern(Pattern),
}

impl TimeAccount {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Clicks(account) => account.name(),
            Self::Hesitation => "hesitation",
            Self::Travel => "travel",
            Self::Cleanup => "cleanup",
            Self::Guess => "guess",
            Self::Pattern(pattern) => pattern.name(),
        }
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::Clicks(Account::Useful) => "useful clicks".to_owned(),
            Self::Clicks(Account::Dead) => "dead clicks".to_owned(),
            Self::Clicks(account) => account.label().to_owned(),
            Self::Pattern(pattern) => pattern.to_string().to_lowercase(),
            Self::Hesitation | Self::Travel | Self::Cleanup | Self::Guess => self.name().to_owned(),
        }
    }
}

/// The time that one game spent in one category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Spent {
    pub account: TimeAccount,
    pub ms: u32,
    /// The category's clicks or moves. For hesitation, only the long pauses.
    pub count: u32,
    /// The part of `ms` that was clearly wasted, or spent in long pauses.
    pub avoidable_ms: u32,
    /// The number of the move with the longest such wait. For dead clicks, the move that they
    /// follow.
    pub worst_step: usize,
    pub worst_ms: u32,
    /// For cleanup, the cell that the longest wait went on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_behind: Option<LeftBehind>,
}
