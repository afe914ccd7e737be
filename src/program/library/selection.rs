//! Which of a player's games the coach, the bests and the charts are about.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};

use crate::board::Shape;
use crate::game::Kind;
use crate::report::{Measure, Summary};

/// A level within which games are compared. The standard levels sort first, each before its
/// no-guess version; then other boards, by size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LevelKey {
    is_custom: bool,
    area: usize,
    pub shape: Shape,
    pub kind: Kind,
}

impl LevelKey {
    pub(crate) fn of(game: &Summary) -> Self {
        let shape = game.shape;
        Self { is_custom: shape.level().is_none(), area: shape.size.area(), shape, kind: game.kind }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Period {
    #[default]
    AllTime,
    /// This many days, of which `today` is the last.
    Last {
        days: u16,
        today: NaiveDate,
    },
    Year(i32),
    /// From this day on.
    Since(NaiveDate),
}

impl Period {
    /// What a filter offers: all time, the last few days, and each year that has one of `games`.
    pub(crate) fn choices<'a>(
        games: impl Iterator<Item = &'a Summary>,
        today: NaiveDate,
    ) -> Vec<Self> {
        const RECENT_DAYS: [u16; 3] = [1, 7, 30];
        let years: BTreeSet<i32> = games.filter_map(|game| Some(game.started?.year())).collect();
        let mut periods = vec![Self::AllTime];
        periods.extend(RECENT_DAYS.map(|days| Self::Last { days, today }));
        periods.extend(years.into_iter().rev().map(Self::Year));
        periods
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::AllTime => "all time".to_owned(),
            Self::Last { days: 1, .. } => "today".to_owned(),
            Self::Last { days, .. } => format!("{days} days"),
            Self::Year(year) => year.to_string(),
            Self::Since(first) => format!("since {first}"),
        }
    }

    pub(super) fn holds(self, game: &Summary) -> bool {
        let day = game.started.map(|at| at.date_naive());
        match self {
            Self::AllTime => true,
            Self::Last { days, today } => {
                day.is_some_and(|day| (today - day).num_days() < days.into())
            }
            Self::Year(year) => day.is_some_and(|day| day.year() == year),
            Self::Since(first) => day.is_some_and(|day| day >= first),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FlagUse {
    #[default]
    Either,
    With,
    Without,
}

impl FlagUse {
    pub(crate) const ALL: [Self; 3] = [Self::Either, Self::With, Self::Without];

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Either => "with or without flags",
            Self::With => "with flags",
            Self::Without => "no flags",
        }
    }

    pub(super) fn fits(self, game: &Summary) -> bool {
        let has_none = game.measures.get(Measure::NoFlags) == Some(1.0);
        match self {
            Self::Either => true,
            Self::With => !has_none,
            Self::Without => has_none,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Selection {
    pub level: LevelKey,
    pub period: Period,
    pub flags: FlagUse,
    /// Which wins the charts show, of a level that has both kinds.
    pub prefers_tournament: bool,
}

impl Selection {
    pub(crate) fn whole(level: LevelKey) -> Self {
        Self { level, period: Period::AllTime, flags: FlagUse::Either, prefers_tournament: false }
    }

    /// Whether `game` matches the selection, ignoring its date.
    pub(super) fn is_like(&self, game: &Summary) -> bool {
        LevelKey::of(game) == self.level && self.flags.fits(game)
    }
}
