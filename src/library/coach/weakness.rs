//! An account of either kind: where to see it, and how to practise it.

use crate::analysis::Pattern;
use crate::report::{Concern, LossCause, TimeAccount};

/// An account of time or of losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weakness {
    Time(TimeAccount),
    Loss(LossCause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    /// Puzzles cut from the worst moments.
    Drill,
    /// The lesson of this name.
    Lesson(&'static str),
    /// The board of the worst moment, against par's ghost.
    RacePar,
}

impl Weakness {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Time(account) => account.name(),
            Self::Loss(cause) => cause.name(),
        }
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::Time(account) => account.label(),
            Self::Loss(cause) => cause.label(),
        }
    }

    pub(crate) fn pattern(self) -> Option<Pattern> {
        match self {
            Self::Time(TimeAccount::Pattern(pattern)) | Self::Loss(LossCause::Missed(pattern)) => {
                Some(pattern)
            }
            _ => None,
        }
    }

    /// The lens that shows it.
    pub(crate) fn concern(self) -> Concern {
        match self {
            Self::Time(TimeAccount::Clicks(_)) => Concern::Clicks,
            Self::Time(_) => Concern::Time,
            Self::Loss(_) => Concern::Safety,
        }
    }

    pub(crate) fn practice(self) -> Practice {
        match self {
            Self::Time(TimeAccount::Clicks(_) | TimeAccount::Travel) => Practice::RacePar,
            Self::Time(TimeAccount::Guess)
            | Self::Loss(LossCause::Luck | LossCause::ForcedGuess | LossCause::PoorGuess) => {
                Practice::Lesson("guessing")
            }
            Self::Loss(LossCause::WrongFlag) => Practice::Lesson("flags"),
            Self::Time(TimeAccount::Hesitation | TimeAccount::Pattern(_))
            | Self::Loss(LossCause::Slip | LossCause::Missed(_)) => Practice::Drill,
        }
    }
}
