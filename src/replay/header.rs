//! What is known of a game before its first event.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, SubsecRound};

use crate::board::Cell;
use crate::game::{Event, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Header {
    /// Random for a game played here, and the fingerprint for one from another program.
    pub id: Option<u64>,
    pub rules: Rules,
    pub player: Option<String>,
    pub started: Option<DateTime<FixedOffset>>,
    /// `started` is a clock's reading in an unknown zone, and its offset means nothing.
    pub local_time: bool,
    pub origin: Origin,
}

impl Header {
    /// Truncates a time from a file to milliseconds. `None` if RFC 3339 could not write it.
    pub(crate) fn start_time(at: DateTime<FixedOffset>) -> Option<DateTime<FixedOffset>> {
        let is_writable =
            (1..9999).contains(&at.naive_utc().year()) && at.offset().local_minus_utc() % 60 == 0;
        (is_writable && at.timestamp_subsec_millis() < 1000).then(|| at.trunc_subsecs(3))
    }

    /// Files store a missing id as 0.
    pub(crate) fn id_from_file(stored: u64) -> Option<u64> {
        Some(stored).filter(|&id| id != 0)
    }

    pub(crate) fn anonymous(rules: Rules) -> Self {
        Self {
            id: None,
            rules,
            player: None,
            started: None,
            local_time: false,
            origin: Origin::default(),
        }
    }
}

/// Where a game came from, as independent facts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// A seed that the player chose, and so could have tried before.
    pub seed: Option<u64>,
    /// The layout was known beforehand.
    pub given: bool,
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

/// Marks a game that starts with the first `step` moves of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub game: u64,
    pub step: u32,
}

impl Origin {
    /// Whether the mines were laid here for this very game, under the player's own rules.
    pub(crate) fn is_dealt_here(&self) -> bool {
        let is_from_a_game = self.repeats.or(self.races).is_some() || self.branch.is_some();
        !(self.given || is_from_a_game || self.daily.is_some() || self.imported.is_some())
    }

    /// Marks a branch as play that goes on after a fatal move was taken back.
    pub(crate) fn mark_as_undo(&mut self) {
        self.repeats = self.branch.map(|branch| branch.game);
    }

    /// Whether it is play after an undo: no other game both repeats a game and branches from it.
    pub(crate) fn is_undo(&self) -> bool {
        self.branch.is_some_and(|branch| self.repeats == Some(branch.game))
    }

    /// The facts that hold, a word or two each.
    pub(crate) fn tags(&self) -> Vec<&'static str> {
        let facts = [
            (self.daily.is_some(), "daily"),
            (self.seed.is_some(), "seeded"),
            (self.given, "given"),
            (self.repeats.is_some() && !self.is_undo(), "repeated"),
            (self.races.is_some(), "race"),
            (self.branch.is_some(), if self.is_undo() { "after undo" } else { "branch" }),
            (self.imported.is_some(), "imported"),
            (self.bot, "bot"),
        ];
        facts.into_iter().filter_map(|(holds, tag)| holds.then_some(tag)).collect()
    }
}

impl super::Replay {
    /// The events that begin a line tried on the analysis board. Normal play never logs them
    /// together.
    pub(crate) const START_OF_A_TRY: [Event; 2] = [Event::Hint, Event::QuestionMarks(false)];

    /// Whether it holds moves from the analysis board, whose times are made up.
    pub(crate) fn is_try(&self) -> bool {
        let mut pairs = self.events().windows(Self::START_OF_A_TRY.len());
        self.header.origin.branch.is_some()
            && pairs.any(|pair| pair.iter().map(|timed| &timed.event).eq(&Self::START_OF_A_TRY))
    }

    /// All that sets this game apart from an ordinary one, a word or two each.
    pub(crate) fn tags(&self) -> Vec<&'static str> {
        let mut tags = self.header.origin.tags();
        let kind = self.header.rules.kind;
        if kind.no_guess {
            tags.insert(usize::from(self.header.origin.daily.is_some()), "no-guess");
        }
        tags.extend(kind.tags());
        tags.extend((self.header.rules.flood == crate::board::Flood::Four).then_some("four-way"));
        tags.extend(self.game().hinted().then_some("hinted"));
        tags
    }
}
