//! What a screen can point out on a board.

use crate::analysis::Role;
use crate::solver::Content;
use crate::text::numbers::whole_percent;

/// Something to point out on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// Held down by a mouse button.
    Pressed,
    /// Changed by the last move.
    Fresh,
    /// An open cell that a motion is passing over.
    Lit,
    /// A number that has nothing left to tell.
    Finished,
    /// The place to begin.
    Start,
    /// The chance of a mine.
    Odds(Risk),
    /// The chance of a mine, in percent, as a shade. Only a large tile gives the figure too.
    Shade(u8),
    /// The chance of a mine, in percent, for a guess that no later move can inform.
    Unavoidable(u8),
    /// The chance of a mine, for the cell that a sentence is about.
    Subject(Risk),
    /// A number that a proof rests on.
    Proof,
    /// A further number that a proof rests on: its colour, and how many before it have its digit.
    OtherProof { colour: u8, twins: u8 },
    /// A cell that is outside the spotlight of an explanation.
    Dimmed,
    /// A proved mine that is outside the spotlight.
    DimmedMine,
    /// A covered cell that a proof's numbers share.
    Shared,
    /// A covered cell that a proof's numbers share, with the letter of its group.
    Group(char),
    /// A part of the board to look at.
    Area,
    /// A settled cell that a proof rests on.
    Premise(Risk),
    /// A mine that a proof has just found.
    NewMine,
    /// A cell that a proof assumes to be safe or a mine, for the sake of argument.
    Supposed(Risk),
    /// What would follow from a [`Mark::Supposed`] cell.
    Implied(Risk),
    /// How long was waited before the move on a cell, from 1 to [`Mark::LONGEST_WAIT`].
    Wait(u8),
    /// A wasted click, with the sign of its kind.
    Wasted(char),
    /// A click of a better way to play, with its sign.
    Better(char),
    /// One of the best guesses, with its letter.
    Guess(char),
    /// A flag on a safe cell.
    WrongFlag,
    /// A number with covered neighbours that are out of view.
    CutOff,
    /// The cursor of a race's ghost.
    Ghost,
}

/// The chance of a mine, as finely as a cell can show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Risk {
    Safe,
    /// From 1 to 99.
    Percent(u8),
    Mine,
}

impl Risk {
    /// How many shades lie between safe and a mine.
    pub(crate) const SHADES: usize = 4;
    /// What a text tile shows for each shade.
    pub(crate) const SHADE_SIGNS: [char; Self::SHADES] = ['.', ':', '!', '▲'];

    pub(crate) fn of(chance: f64) -> Self {
        match chance {
            0.0 => Self::Safe,
            1.0 => Self::Mine,
            _ => Self::Percent(whole_percent(chance)),
        }
    }

    /// The shade of a risk in percent, below [`Self::SHADES`].
    pub(crate) fn shade(percent: u8) -> usize {
        match percent {
            ..15 => 0,
            15..30 => 1,
            30..55 => 2,
            _ => 3,
        }
    }
}

impl Mark {
    pub(crate) const LONGEST_WAIT: u8 = 3;

    /// Whether the mark treats a flagged cell as unknown. Its sign then comes before the flag.
    pub(crate) fn doubts_a_flag(self) -> bool {
        matches!(self, Self::Shared | Self::Group(_) | Self::Supposed(_) | Self::Implied(_))
    }

    /// Whether a sentence points at the cell by a tile of its colour.
    pub(crate) fn is_named_by_its_colour(self) -> bool {
        self.doubts_a_flag()
            || matches!(self, Self::Subject(Risk::Safe) | Self::NewMine | Self::WrongFlag)
    }

    /// The sign of a number with `twins`. A letter or a digit would run into the next number.
    pub(crate) fn twin_sign(twins: u8) -> Option<char> {
        const SIGNS: [char; 5] = ['\'', '"', '^', '°', '`'];
        Some(SIGNS[usize::from(twins.checked_sub(1)?) % SIGNS.len()])
    }
}

impl From<Role> for Mark {
    fn from(role: Role) -> Self {
        match role {
            Role::Number => Self::Proof,
            Role::Group(letter) => Self::Group(letter),
            Role::OtherNumber { colour, twins } => Self::OtherProof { colour, twins },
            Role::Shared | Role::GroupOf(_) => Self::Shared,
            Role::Area => Self::Area,
            Role::EarlierMine => Self::DimmedMine,
            Role::BestGuess => Self::Guess('A'),
            Role::Known(content) => Self::Premise(Risk::of(content.chance())),
            Role::Settled(Content::Safe) => Self::Odds(Risk::Safe),
            Role::Settled(Content::Mine) => Self::NewMine,
            Role::Supposed(content) => Self::Supposed(Risk::of(content.chance())),
            Role::Implied(content) => Self::Implied(Risk::of(content.chance())),
            Role::Subject(chance) => Self::Subject(Risk::of(chance)),
            Role::Odds(chance) => Self::Odds(Risk::of(chance)),
            Role::Unavoidable(chance) => Self::Unavoidable(whole_percent(chance)),
            Role::WrongFlag => Self::WrongFlag,
            Role::UnprovedFlag => Self::Group('?'),
        }
    }
}
