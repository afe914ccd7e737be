//! The ways in which a click can change nothing.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::{Cell, View};
use crate::game::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum DeadClick {
    DigOnOpenCell,
    DigOnFlag,
    FlagOnOpenCell,
    /// A chord on a number with too few flags, or too many.
    UnreadyChord,
    /// A chord on an open cell that has nothing left to dig beside it.
    FinishedChord,
    ChordOnCoveredCell,
    OffTheBoard,
}

impl DeadClick {
    /// The kind of a click that left `view` as it was.
    pub(super) fn of(action: Action, cell: Option<Cell>, view: &View) -> Self {
        let Some(cell) = cell else { return Self::OffTheBoard };
        let has_cells_to_dig =
            || view.covered_around(cell).any(|next| view.tile(next).is_diggable());
        match (action, view.tile(cell).is_dug()) {
            (Action::Dig, true) => Self::DigOnOpenCell,
            (Action::Dig, false) => Self::DigOnFlag,
            (Action::Flag, _) => Self::FlagOnOpenCell,
            (Action::Chord, false) => Self::ChordOnCoveredCell,
            (Action::Chord, true) if has_cells_to_dig() => Self::UnreadyChord,
            (Action::Chord, true) => Self::FinishedChord,
        }
    }

    /// The kind with the most clicks over the `counts` of several games.
    pub(crate) fn commonest<'a>(
        counts: impl Iterator<Item = &'a BTreeMap<Self, u32>>,
    ) -> Option<Self> {
        let mut totals: BTreeMap<Self, u64> = BTreeMap::new();
        for (&kind, &clicks) in counts.flatten() {
            *totals.entry(kind).or_default() += u64::from(clicks);
        }
        totals.into_iter().max_by_key(|&(_, clicks)| clicks).map(|(kind, _)| kind)
    }

    /// Advice for a player whose commonest dead click this is.
    pub(crate) fn remedy(self) -> &'static str {
        match self {
            Self::DigOnOpenCell => {
                "Most often you dig an open cell: click once, while it is covered."
            }
            Self::DigOnFlag => "Most often you dig a flag: move off it before you click.",
            Self::FlagOnOpenCell => "Most often you flag an open cell: land on the mine first.",
            Self::UnreadyChord => {
                "Most often you chord too soon: wait until a number has its flags."
            }
            Self::FinishedChord => "Most often you chord with nothing left to open: look first.",
            Self::ChordOnCoveredCell => {
                "Most often you chord a covered cell: land on the number first."
            }
            Self::OffTheBoard => "Most often you click off the board: slow down at its edges.",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::DeadClick::*;
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::testing::played;

    #[test]
    fn each_dead_click_has_its_kind() {
        for (click, kind) in [
            ((Dig, 0, 1), DigOnOpenCell),
            ((Dig, 0, 2), DigOnFlag),
            ((Flag, 0, 1), FlagOnOpenCell),
            ((Chord, 0, 4), UnreadyChord),
            ((Chord, 0, 1), FinishedChord),
            ((Chord, 0, 3), ChordOnCoveredCell),
        ] {
            let game = played("..*..*.", &[(Dig, 0, 0), (Flag, 0, 2), (Dig, 0, 4), click]);
            let kinds = Vec::from_iter(game.report().unwrap().clicks().iter().map(|it| it.dead));
            assert_eq!(kinds, [None, None, None, Some(kind)]);
        }
    }
}
