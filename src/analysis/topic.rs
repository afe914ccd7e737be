//! The ideas that Learn teaches, in the order in which it teaches them.

use serde::Deserialize;

use super::{Pattern, ProofStep};

/// The idea that a puzzle is to need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Topic {
    Chord,
    /// A pattern along a wall that shows only once known mines are taken off.
    Reduction,
    Guess,
    #[serde(untagged)]
    Pattern(Pattern),
}

impl Topic {
    pub(crate) const IN_ORDER: [Self; 15] = [
        Self::Pattern(Pattern::Satisfied),
        Self::Pattern(Pattern::AllMines),
        Self::Chord,
        Self::Pattern(Pattern::OneOne),
        Self::Pattern(Pattern::OneTwo),
        Self::Pattern(Pattern::OneTwoOne),
        Self::Pattern(Pattern::OneTwoTwoOne),
        Self::Reduction,
        Self::Pattern(Pattern::Hole),
        Self::Pattern(Pattern::Triangle),
        Self::Pattern(Pattern::OneThreeOne),
        Self::Pattern(Pattern::TwoTwoTwo),
        Self::Pattern(Pattern::Chain),
        Self::Pattern(Pattern::MineCount),
        Self::Guess,
    ];

    /// The last idea that has to be learnt before `step` can be taken.
    pub(crate) fn of(step: &ProofStep) -> Self {
        let plain = Self::Pattern(step.pattern);
        if step.is_reduced() && plain.place() < Self::Reduction.place() {
            Self::Reduction
        } else {
            plain
        }
    }

    /// Its place in [`Self::IN_ORDER`].
    pub(crate) fn place(self) -> usize {
        Self::IN_ORDER.iter().take_while(|&&topic| topic != self).count()
    }

    pub(crate) fn needs_one_number(self) -> bool {
        self.place() <= Self::Chord.place()
    }

    /// Whether it only saves time: these walls are made of 1-2s.
    pub(crate) fn is_a_shortcut(self) -> bool {
        matches!(self, Self::Pattern(Pattern::OneTwoOne | Pattern::OneTwoTwoOne))
    }

    /// Its name in `drills.json`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Chord => "chord",
            Self::Reduction => "reduction",
            Self::Guess => "guess",
            Self::Pattern(pattern) => pattern.name(),
        }
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::Chord => "Chords".to_owned(),
            Self::Reduction => "Reduction".to_owned(),
            Self::Guess => "Guessing".to_owned(),
            Self::Pattern(pattern) => pattern.to_string(),
        }
    }

    /// Its difficulty, on the scale of the patterns.
    pub(crate) fn grade(self) -> u8 {
        match self {
            Self::Chord => Pattern::Satisfied.grade(),
            Self::Reduction => Pattern::Hole.grade(),
            Self::Guess => Pattern::HIGHEST_GRADE,
            Self::Pattern(pattern) => pattern.grade(),
        }
    }
}
