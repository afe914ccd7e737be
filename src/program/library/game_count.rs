//! The one rule by which games are counted: on the board, in Saved games, in Bests and by `stats`.

use std::fmt;

use crate::game::Outcome;
use crate::report::Summary;
use crate::text::numbers::count;

/// It displays as `3 won of 14`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GameCount {
    pub won: usize,
    /// The games that were won, lost or given up, without the false starts.
    pub played: usize,
    pub false_starts: usize,
    unfinished: usize,
}

impl GameCount {
    pub(crate) fn of<'a>(games: impl IntoIterator<Item = &'a Summary>) -> Self {
        let mut counted = Self::default();
        games.into_iter().for_each(|game| counted.add(game));
        counted
    }

    /// Games on a board that was known, and the bot's games, count nowhere.
    pub(super) fn add(&mut self, game: &Summary) {
        if !game.is_counted() {
            return;
        }
        if game.is_false_start() {
            self.false_starts += 1;
        } else if game.outcome.is_over() || game.given_up {
            self.played += 1;
            self.won += usize::from(game.outcome == Outcome::Won);
        } else {
            self.unfinished += 1;
        }
    }

    /// What a false start is, if there is one to explain.
    pub(crate) fn footnote(self) -> Option<&'static str> {
        (self.false_starts > 0).then_some(
            "A false start is lost or given up in seconds. Win rate and losses count it.",
        )
    }

    pub(crate) fn begun(self) -> usize {
        self.played + self.false_starts + self.unfinished
    }

    /// `3 won of 14, besides 2 false starts and 1 unfinished`.
    pub(crate) fn in_full(self) -> String {
        let others = [
            (self.false_starts > 0).then(|| count(self.false_starts, "false start")),
            (self.unfinished > 0).then(|| format!("{} unfinished", self.unfinished)),
        ];
        match Vec::from_iter(others.into_iter().flatten()).as_slice() {
            [] => self.to_string(),
            others => format!("{self}, besides {}", others.join(" and ")),
        }
    }
}

impl fmt::Display for GameCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won of {}", self.won, self.played)
    }
}
