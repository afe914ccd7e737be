//! Which games of the library to show, and in what order.

use std::cmp::Ordering;

use super::{Entry, Period, Search};
use crate::board::Shape;
use crate::game::Outcome;
use crate::report::{Measure, Summary};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SortOrder {
    #[default]
    Newest,
    Oldest,
    /// The smallest board first.
    Level,
    /// Won, lost, then unfinished.
    Result,
    /// By result, and then the best first.
    Best(Measure),
    Player,
}

impl SortOrder {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let by_measure = Measure::sortable().map(Self::Best);
        [Self::Newest, Self::Oldest, Self::Level, Self::Result]
            .into_iter()
            .chain(by_measure)
            .chain([Self::Player])
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Newest => "newest",
            Self::Oldest => "oldest",
            Self::Level => "level",
            Self::Result => "result",
            Self::Best(measure) => measure.label(),
            Self::Player => "player",
        }
    }

    fn compare(self, a: &Summary, b: &Summary) -> Ordering {
        let result = |game: &Summary| (game.outcome != Outcome::Won, !game.outcome.is_over());
        let level = |game: &Summary| (game.shape.size.area(), game.shape, game.kind);
        match self {
            Self::Newest | Self::Oldest => Ordering::Equal,
            Self::Level => level(a).cmp(&level(b)),
            Self::Result => result(a).cmp(&result(b)),
            Self::Best(measure) => result(a)
                .cmp(&result(b))
                .then_with(|| measure.compare(&a.shown_measures(), &b.shown_measures())),
            Self::Player => (a.player.is_none(), &a.player).cmp(&(b.player.is_none(), &b.player)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct GameQuery {
    pub shape: Option<Shape>,
    pub outcome: Option<Outcome>,
    pub starred: bool,
    pub period: Period,
    pub player: Option<String>,
    pub search: Search,
    pub order: SortOrder,
}

impl GameQuery {
    /// The measures that it sorts or searches by, which a list should show.
    pub(crate) fn measures(&self) -> impl Iterator<Item = Measure> {
        let sorted_by =
            if let SortOrder::Best(measure) = self.order { Some(measure) } else { None };
        sorted_by.into_iter().chain(self.search.measures())
    }

    fn accepts(&self, game: &Summary) -> bool {
        self.shape.is_none_or(|shape| shape == game.shape)
            && self.outcome.is_none_or(|outcome| outcome == game.outcome)
            && (game.starred || !self.starred)
            && self.period.holds(game)
            && (self.player.is_none() || self.player == game.player)
    }

    /// Positions in `entries`, which come newest first. Damaged files show only when nothing is filtered.
    pub(crate) fn select(&self, entries: &[Entry]) -> Vec<usize> {
        let shows_all = *self == Self { order: self.order, ..Self::default() };
        let mut chosen: Vec<usize> = (0..entries.len())
            .filter(|&index| {
                entries[index].summary().map_or(shows_all, |game| {
                    self.accepts(game) && self.search.finds(&entries[index], game)
                })
            })
            .collect();
        match self.order {
            SortOrder::Newest => {}
            SortOrder::Oldest => chosen.reverse(),
            order => chosen.sort_by(|&a, &b| match (entries[a].summary(), entries[b].summary()) {
                (Some(a), Some(b)) => order.compare(a, b),
                (a, b) => b.is_some().cmp(&a.is_some()),
            }),
        }
        chosen
    }
}
