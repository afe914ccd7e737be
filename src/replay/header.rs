//! What is known of a game before its first event.

use std::hash::{DefaultHasher, Hash, Hasher};

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, SubsecRound};

use crate::board::{Cell, Layout};
use crate::game::{Action, Event, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    /// Random for a game played here, the fingerprint for an import, and 0 if there is none.
    pub id: u64,
    pub rules: Rules,
    pub player: Option<String>,
    pub started: Option<DateTime<FixedOffset>>,
    pub origin: Origin,
}

impl Header {
    /// A time from a file as a header holds it, unless RFC 3339 could not write it.
    pub(crate) fn start_time(at: DateTime<FixedOffset>) -> Option<DateTime<FixedOffset>> {
        let is_writable =
            (1..9999).contains(&at.naive_utc().year()) && at.offset().local_minus_utc() % 60 == 0;
        (is_writable && at.timestamp_subsec_millis() < 1000).then(|| at.trunc_subsecs(3))
    }

    pub(crate) fn anonymous(rules: Rules) -> Self {
        Self { id: 0, rules, player: None, started: None, origin: Origin::default() }
    }
}

/// Where a game came from, as independent facts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// A seed that the player chose, and so could have tried before.
    pub seed: Option<u64>,
    /// The layout was known beforehand.
    pub given: bool,
    pub no_guess: bool,
    pub daily: Option<NaiveDate>,
    /// The cell that is marked as the place to begin.
    pub start: Option<Cell>,
    /// The id of the game whose board this one plays again.
    pub repeats: Option<u64>,
    /// The id of the game whose ghost this one races.
    pub races: Option<u64>,
    pub branch: Option<Branch>,
    /// The format from which it was imported.
    pub imported: Option<String>,
    pub bot: bool,
}

/// This game holds the first `step` moves of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub game: u64,
    pub step: u32,
}

impl Origin {
    /// The facts that hold, a word or two each.
    pub(crate) fn tags(&self) -> Vec<&'static str> {
        let facts = [
            (self.daily.is_some(), "daily"),
            (self.no_guess, "no-guess"),
            (self.seed.is_some(), "seeded"),
            (self.given, "given"),
            (self.repeats.is_some(), "repeated"),
            (self.races.is_some(), "race"),
            (self.branch.is_some(), "taken over"),
            (self.imported.is_some(), "imported"),
            (self.bot, "bot"),
        ];
        facts.into_iter().filter_map(|(holds, tag)| holds.then_some(tag)).collect()
    }

    /// Whether a person met this board for the first time, with no way to know it.
    pub(crate) fn is_fresh(&self) -> bool {
        let known = self.seed.is_some() || self.daily.is_some() || self.given;
        let replayed = self.repeats.is_some() || self.races.is_some() || self.branch.is_some();
        !(known || replayed || self.bot)
    }
}

impl super::Replay {
    /// The same for one game in whichever format it is stored.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let Header { player, started, .. } = &self.header;
        (
            player,
            started.map(|at| at.timestamp_millis()),
            self.layout().map(Layout::bitmap),
            self.time_ms(),
        )
            .hash(&mut hasher);
        // Exports leave out some flag clicks, and whatever else came before the first dig.
        let first_dig = Event::Click(Action::Dig, self.game().first_dig());
        for timed in self.events().iter().skip_while(|timed| timed.event != first_dig) {
            if let Event::Click(action @ (Action::Dig | Action::Chord), Some(cell)) = timed.event {
                (action, cell).hash(&mut hasher);
            }
        }
        self.game().flags().hash(&mut hasher);
        hasher.finish()
    }

    /// All that sets this game apart from an ordinary one, a word or two each.
    pub(crate) fn tags(&self) -> Vec<&'static str> {
        let mut tags = self.header.origin.tags();
        tags.extend((self.header.rules.flood == crate::board::Flood::Four).then_some("four-way"));
        tags.extend(self.game().hinted().then_some("hinted"));
        tags
    }
}
