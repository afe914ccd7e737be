//! Whether a game could set a record. Records, exports and screens all ask here.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::{Flood, Level};
use crate::replay::Replay;

/// Whether a game could set a record for whoever played it.
///
/// It goes by what the file says, so it guards against accidents and not against forgery.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// A person played a board that they could not have known, unaided, under the standard rules.
    Ranked,
    /// The game could not set a record, for this reason.
    Unranked(Unranked),
}

/// Why a game sets no record. It displays as a clause, such as `a hint was taken`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unranked {
    /// The built-in bot played the game.
    Bot,
    /// The game used the four-way flood.
    FourWay,
    /// The game was a race against another game's ghost.
    Race,
    /// The game continues from the middle of another game.
    TakenOver,
    /// The game repeats the board of another game.
    Repeated,
    /// The board is a daily one, which anyone can look up.
    Daily,
    /// The player chose the seed.
    Seeded,
    /// The layout was given beforehand, or its mines could move.
    Given,
    /// The player took a hint, or looked under the board.
    Hinted,
    /// The library has another game on this layout, which was begun before this one ended.
    BoardSeen,
    /// An assist made some of the moves.
    Assisted,
}

impl Standing {
    /// Whether the game could set a record.
    pub fn is_ranked(self) -> bool {
        self == Self::Ranked
    }

    pub(crate) fn reason(self) -> Option<Unranked> {
        match self {
            Self::Ranked => None,
            Self::Unranked(reason) => Some(reason),
        }
    }

    /// Whether the game began as a ranked one. It then counts towards the win rate, whatever
    /// became of it: a hint must not be a way to take back a game that is going badly.
    pub(crate) fn is_attempt(self) -> bool {
        matches!(self, Self::Ranked | Self::Unranked(Unranked::Hinted | Unranked::BoardSeen))
    }
}

impl fmt::Display for Unranked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Bot => "the bot played it",
            Self::FourWay => "it has the four-way flood",
            Self::Race => "it is a race",
            Self::TakenOver => "it goes on from the middle of another game",
            Self::Repeated => "the board was played before",
            Self::Daily => "it is a daily board",
            Self::Seeded => "the seed was chosen",
            Self::Given => "the board was given, or not dealt in the standard way",
            Self::Assisted => "it is assisted",
            Self::Hinted => "a hint was taken",
            Self::BoardSeen => "its board was seen in another game",
        })
    }
}

/// Why a win sets no best. It displays as a clause, such as `a hint was taken`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRecord {
    Unranked(Unranked),
    Undone,
    TooLittleBbbv { bbbv: u32, least: u32 },
}

impl fmt::Display for NoRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unranked(reason) => reason.fmt(f),
            Self::Undone => f.write_str("a move was taken back"),
            Self::TooLittleBbbv { bbbv, least } => {
                write!(f, "its 3BV is {bbbv}, and a best needs {least}")
            }
        }
    }
}

/// The least 3BV with which a win is a best, as the ranking sites ask.
pub(super) fn least_bbbv(level: Level) -> u32 {
    match level {
        Level::Beginner | Level::Beginner8 => 2,
        Level::Intermediate => 30,
        Level::Expert => 100,
    }
}

impl Replay {
    /// Whether this game could set a record, and if not, why. It knows of no other game, so the
    /// reason is never [`Unranked::BoardSeen`].
    pub fn standing(&self) -> Standing {
        let origin = &self.header.origin;
        // What holds from the start comes first, as `is_attempt` needs.
        let reasons = [
            (origin.bot, Unranked::Bot),
            (self.header.rules.flood != Flood::Eight, Unranked::FourWay),
            (origin.races.is_some(), Unranked::Race),
            (origin.branch.is_some(), Unranked::TakenOver),
            (origin.repeats.is_some(), Unranked::Repeated),
            (origin.daily.is_some(), Unranked::Daily),
            (origin.seed.is_some(), Unranked::Seeded),
            (origin.given, Unranked::Given),
            (self.header.rules.kind.assist.is_on(), Unranked::Assisted),
            (self.game().hinted(), Unranked::Hinted),
        ];
        let first = reasons.into_iter().find(|&(holds, _)| holds);
        first.map_or(Standing::Ranked, |(_, reason)| Standing::Unranked(reason))
    }
}
