//! Which daily boards the player has solved, and on how many days in a row.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use chrono::NaiveDate;

use super::{Entry, OwnNames};
use crate::board::Shape;
use crate::game::Outcome;
use crate::replay::Header;
use crate::report::{Summary, Unranked};
use crate::text::numbers::{count, seconds};

#[derive(Debug, Default)]
pub(crate) struct Dailies {
    /// Every board that was played, with the time of its first win.
    played: BTreeMap<(NaiveDate, Shape), Option<u32>>,
    /// The dates with a win that was begun on that very day.
    on_the_day: BTreeSet<NaiveDate>,
}

impl Dailies {
    /// Collects the player's daily results from `entries`, which come newest first.
    pub(crate) fn of(entries: &[Entry], me: &OwnNames) -> Self {
        let mut dailies = Self::default();
        me.games(entries).rev().for_each(|(_, game)| dailies.add(game));
        dailies
    }

    fn add(&mut self, game: &Summary) {
        let Some(date) = game.daily else { return };
        let first_win = self.played.entry((date, game.shape)).or_default();
        // A game that was taken over may be somebody else's up to its last move.
        if game.outcome == Outcome::Won && game.standing.reason() != Some(Unranked::TakenOver) {
            first_win.get_or_insert(game.measures.time_ms());
            let began = game.started.map(|at| at.to_utc().date_naive());
            self.on_the_day.extend(began.filter(|&began| began == date));
        }
    }

    /// The days in a row up to `today`, whose own board may be still to come.
    pub(crate) fn streak(&self, today: NaiveDate) -> usize {
        let last = if self.on_the_day.contains(&today) { Some(today) } else { today.pred_opt() };
        successors(last, NaiveDate::pred_opt)
            .take_while(|day| self.on_the_day.contains(day))
            .count()
    }

    pub(crate) fn streak_in_words(&self, today: NaiveDate) -> Option<String> {
        let days = self.streak(today);
        (days > 0).then(|| format!("Daily streak: {}", count(days, "day")))
    }

    /// How the board of `date` went, if it was played.
    pub(crate) fn result(&self, date: NaiveDate, shape: Shape) -> Option<String> {
        Some(match self.played.get(&(date, shape))? {
            Some(time_ms) => format!("solved in {} s", seconds(*time_ms)),
            None => "tried".to_owned(),
        })
    }

    /// What to tell someone who begins a game with this header on a board that they have solved.
    pub(crate) fn reminder(&self, header: &Header) -> Option<String> {
        let time_ms = (*self.played.get(&(header.origin.daily?, header.rules.shape))?)?;
        Some(format!("You have already solved this daily board, in {} s.", seconds(time_ms)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action::Dig;
    use crate::testing::played;

    #[test]
    fn a_streak_counts_wins_on_their_own_utc_day_and_waits_for_today() {
        let day = |day| NaiveDate::from_ymd_opt(2026, 12, day).unwrap();
        let (won, lost) = (played("*.", &[(Dig, 0, 1)]), played("*.", &[(Dig, 0, 0)]));
        let (shape, mut dailies) = (won.header.rules.shape, Dailies::default());
        for (game, date, began) in [
            (&won, 20, "2026-12-20T12:00:00Z"),
            (&won, 21, "2026-12-22T12:00:00Z"),
            (&won, 22, "2026-12-23T01:00:00+02:00"),
            (&lost, 23, "2026-12-23T12:00:00Z"),
            (&won, 23, "2026-12-23T13:00:00Z"),
            (&lost, 24, "2026-12-24T12:00:00Z"),
        ] {
            let (daily, started) = (Some(day(date)), began.parse().ok());
            dailies.add(&Summary { daily, started, ..Summary::of(game) });
        }
        assert_eq!([21, 22, 23, 24, 25].map(|today| dailies.streak(day(today))), [1, 1, 2, 2, 0]);
        let results = [21, 24, 25].map(|date| dailies.result(day(date), shape).unwrap_or_default());
        assert!(
            matches!(&results, [a, b, c] if a.starts_with("solved") && b == "tried" && c.is_empty())
        );
    }
}
