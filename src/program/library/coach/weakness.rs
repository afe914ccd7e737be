//! A player's weaknesses: where to see each, and how to practise it.

use crate::analysis::Pattern;
use crate::report::{Account, Concern, LossCause, TimeAccount};

/// A cause of lost time or of lost games.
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
    /// The weakness's name in JSON.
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

    /// The replay tab that shows this weakness.
    pub(crate) fn concern(self) -> Concern {
        match self {
            Self::Time(TimeAccount::Clicks(_)) => Concern::Clicks,
            Self::Time(_) => Concern::Time,
            Self::Loss(_) => Concern::Safety,
        }
    }

    /// The exercise that trains this weakness, if there is one.
    pub(crate) fn practice(self) -> Option<Practice> {
        match self {
            // Par is a count of the clicks that change the board.
            Self::Time(TimeAccount::Clicks(Account::IdleFlag | Account::NoGain)) => {
                Some(Practice::RacePar)
            }
            Self::Time(TimeAccount::Guess) | Self::Loss(LossCause::PoorGuess) => {
                Some(Practice::Lesson("guessing"))
            }
            Self::Loss(LossCause::WrongFlag) => Some(Practice::Lesson("flags")),
            Self::Time(TimeAccount::Hesitation | TimeAccount::Pattern(_))
            | Self::Loss(LossCause::Missed(_)) => Some(Practice::Drill),
            Self::Time(_) | Self::Loss(_) => None,
        }
    }
}
