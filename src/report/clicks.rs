//! Sorts every click of a game into exactly one category, such as useful or dead.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::DeadClick;
use crate::board::{Cell, Tile};
use crate::game::{Action, Event};
use crate::replay::{BbbvClearSteps, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Account {
    Useful,
    Dead,
    IdleFlag,
    FlagTakenBack,
    NoGain,
}

impl Account {
    pub(crate) const ALL: [Self; 5] =
        [Self::Useful, Self::Dead, Self::IdleFlag, Self::FlagTakenBack, Self::NoGain];

    /// The category's JSON field, its label, and a phrase that describes such a click.
    fn row(self) -> [&'static str; 3] {
        match self {
            Self::Useful => ["useful", "useful", "was useful"],
            Self::Dead => ["dead", "dead", "changed nothing"],
            Self::IdleFlag => ["idle_flags", "idle flags", "served no chord"],
            Self::FlagTakenBack => {
                ["flags_taken_back", "taken back", "was one of a flag and its removal"]
            }
            Self::NoGain => ["no_bbbv", "no 3BV", "gained no 3BV"],
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.row()[0]
    }

    pub(crate) fn label(self) -> &'static str {
        self.row()[1]
    }

    pub(crate) fn remark(self) -> &'static str {
        self.row()[2]
    }

    /// Whether such clicks are clearly wasted. A dig that gains no 3BV is not: it may be the only
    /// way on.
    pub(super) fn is_plain_waste(self) -> bool {
        matches!(self, Self::Dead | Self::IdleFlag | Self::FlagTakenBack)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Click {
    pub time_ms: u32,
    pub action: Action,
    /// `None` if it was on no cell.
    pub cell: Option<Cell>,
    /// How many moves there had been once it was made.
    pub step: u32,
    pub account: Account,
    /// Its kind, if it changed nothing.
    pub dead: Option<DeadClick>,
}

/// How many of `clicks` are in each category.
pub(crate) fn accounts(clicks: &[Click]) -> [(Account, usize); Account::ALL.len()] {
    Account::ALL
        .map(|account| (account, clicks.iter().filter(|click| click.account == account).count()))
}

/// Categorises the clicks that the `clicks` measure counts, in order. `clearings` must be
/// `replay`'s.
pub(crate) fn clicks(replay: &Replay, clearings: Option<&BbbvClearSteps>) -> Vec<Click> {
    let mut clicks: Vec<Click> = Vec::new();
    // The click that placed each flag that stands.
    let mut placed: FxHashMap<Cell, usize> = FxHashMap::default();
    let mut playthrough = replay.playthrough();
    while let Some((timed, moved)) = playthrough.next_event() {
        let Event::Click(action, cell) = timed.event else { continue };
        let game = playthrough.game();
        let moved_at = cell.filter(|_| moved);
        let counted = game.clicks().total() as usize;
        if counted <= clicks.len() {
            // Before the first dig, only the flags that stand are counted.
            if moved && counted < clicks.len() {
                clicks.retain(|click| {
                    click.cell.is_some_and(|cell| game.view().tile(cell) == Tile::Flag)
                });
                clicks.drain(..clicks.len().saturating_sub(counted));
                placed = clicks
                    .iter()
                    .enumerate()
                    .filter_map(|(place, click)| Some((click.cell?, place)))
                    .collect();
            }
            continue;
        }
        let account = match (moved_at, action) {
            (None, _) => Account::Dead,
            (Some(cell), Action::Flag) if game.view().tile(cell) == Tile::Flag => {
                placed.insert(cell, clicks.len());
                Account::IdleFlag
            }
            (Some(cell), Action::Flag) => {
                if let Some(placing) = placed
                    .remove(&cell)
                    .filter(|&placing| clicks[placing].account == Account::IdleFlag)
                {
                    clicks[placing].account = Account::FlagTakenBack;
                }
                Account::FlagTakenBack
            }
            (Some(cell), _) => {
                let served = game
                    .view()
                    .size()
                    .neighbours(cell)
                    .filter(|_| action == Action::Chord)
                    .filter_map(|next| placed.get(&next));
                served.for_each(|&placing| clicks[placing].account = Account::Useful);
                let gained = clearings.map(|clearings| clearings.gained_by(game.moves()));
                if gained == Some(0) { Account::NoGain } else { Account::Useful }
            }
        };
        clicks.push(Click {
            time_ms: timed.time_ms,
            action,
            cell,
            step: game.moves() as u32,
            account,
            dead: (account == Account::Dead).then(|| DeadClick::of(action, cell, game.view())),
        });
    }
    clicks
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Account::*;
    use super::*;
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::testing::{any_replay, played, seeded};

    #[test]
    fn each_kind_of_waste_has_its_account() {
        let moves = [
            (Dig, 0, 1),
            (Dig, 0, 1),
            (Flag, 1, 0),
            (Flag, 1, 0),
            (Flag, 0, 0),
            (Flag, 0, 5),
            (Dig, 0, 4),
            (Chord, 0, 1),
        ];
        let game = played("*....* ......", &moves);
        let accounts: Vec<_> = clicks(&game, BbbvClearSteps::of(&game).as_ref())
            .iter()
            .map(|click| click.account)
            .collect();
        assert_eq!(
            accounts,
            [NoGain, Dead, FlagTakenBack, FlagTakenBack, Useful, IdleFlag, NoGain, Useful]
        );
    }

    #[test]
    fn before_the_first_dig_only_standing_flags_count() {
        let game = played(
            "*....* ......",
            &[(Flag, 1, 1), (Flag, 0, 0), (Flag, 1, 1), (Chord, 0, 1), (Dig, 0, 1), (Chord, 0, 1)],
        );
        let accounts: Vec<_> = clicks(&game, BbbvClearSteps::of(&game).as_ref())
            .iter()
            .map(|click| click.account)
            .collect();
        assert_eq!(accounts, [Useful, NoGain, Useful]);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_accounts_add_up_to_all_the_clicks(game in any_replay()) {
            prop_assert_eq!(clicks(&game, BbbvClearSteps::of(&game).as_ref()).len(), game.game().clicks().total() as usize);
        }
    }
}
