//! The lines of the list: the games that a query finds, under a heading for each play period.

use std::ops::Range;

use crate::program::library::{Entry, GameQuery, SortOrder, in_same_play_period};

pub(super) enum ListLine {
    /// The heading of a play period of several games, with their indexes in `games`.
    PlayPeriod(Range<usize>),
    /// A blank line that ends a play period, where the game at this index has no heading to do so.
    Gap(usize),
    Game(usize),
}

#[derive(Default)]
pub(super) struct GameList {
    /// The games found, as indexes into the library.
    pub games: Vec<usize>,
    pub lines: Vec<ListLine>,
    /// How many false starts the query finds, shown or not.
    pub false_starts: usize,
}

/// Whether a game may be hidden from the list. A starred or annotated one never is.
fn is_clutter(entry: &Entry) -> bool {
    entry.summary().is_some_and(|game| {
        game.is_false_start() && !game.starred && game.notes.is_empty() && game.name.is_none()
    })
}

impl GameList {
    pub(super) fn of(entries: &[Entry], query: &GameQuery, shows_false_starts: bool) -> Self {
        let mut games = query.select(entries);
        let false_starts = games.iter().filter(|&&index| is_clutter(&entries[index])).count();
        if !shows_false_starts {
            games.retain(|&index| !is_clutter(&entries[index]));
        }
        if !matches!(query.order, SortOrder::Newest | SortOrder::Oldest) {
            return Self {
                lines: (0..games.len()).map(ListLine::Game).collect(),
                games,
                false_starts,
            };
        }
        let (mut lines, mut first, mut is_under_a_heading) = (Vec::new(), 0, false);
        let belong_together =
            |&one: &usize, &other: &usize| match (entries[one].summary(), entries[other].summary())
            {
                (Some(one), Some(other)) => in_same_play_period(one, other),
                (one, other) => one.is_none() && other.is_none(),
            };
        for sitting in games.chunk_by(belong_together) {
            let places = first..first + sitting.len();
            first = places.end;
            if sitting.len() > 1 {
                lines.push(ListLine::PlayPeriod(places.clone()));
            } else if is_under_a_heading {
                lines.push(ListLine::Gap(places.start));
            }
            is_under_a_heading = sitting.len() > 1;
            lines.extend(places.map(ListLine::Game));
        }
        Self { games, lines, false_starts }
    }

    pub(super) fn line_of(&self, game: usize) -> usize {
        self.lines.partition_point(|line| match line {
            ListLine::PlayPeriod(places) => places.start <= game,
            ListLine::Gap(place) => *place <= game,
            ListLine::Game(place) => *place < game,
        })
    }
}
