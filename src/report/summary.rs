//! The facts of a game that lists and records need. The library's index keeps one for each file.

use std::sync::Arc;

use chrono::{DateTime, FixedOffset, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

use super::measures::{Costly, Counted};
use super::standing::{NoRecord, least_bbbv};
use super::{Measure, Measures, Standing, Unranked};
use crate::analysis::{Review, Verdict};
use crate::board::{Layout, Shape};
use crate::game::{Kind, Outcome};
use crate::replay::{Notes, Replay, on_this_clock};
use crate::text::numbers::or_dash;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
enum CachedOutcome {
    Unfinished,
    Won,
    Lost,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Measures")]
struct CachedMeasures {
    counted: Counted,
    #[serde(skip)]
    costly: Option<Arc<Costly>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    /// The game's id, or its fingerprint if it has none.
    pub identity: u64,
    pub play_key: u64,
    pub layout_key: Option<u64>,
    pub shape: Shape,
    #[serde(with = "CachedOutcome")]
    pub outcome: Outcome,
    /// The verdict on the move that lost the game.
    pub fatal_verdict: Option<Verdict>,
    #[serde(with = "CachedMeasures")]
    pub measures: Measures,
    pub standing: Standing,
    pub player: Option<String>,
    /// The start time as stored. To sort or compare games, use [`Self::start_on_this_clock`].
    #[serde(with = "cached_moment")]
    pub started: Option<DateTime<FixedOffset>>,
    /// `started` is a clock's reading in an unknown zone.
    pub local_time: bool,
    /// The end time, stored only for a game that was paused.
    pub ended: Option<DateTime<Utc>>,
    pub flood_ways: u8,
    pub kind: Kind,
    pub daily: Option<NaiveDate>,
    pub bot: bool,
    /// Whether the game was imported, or lacks the id and date that games played here get.
    pub imported: bool,
    /// Whether the layout was dealt here, for this very game.
    pub dealt_here: bool,
    /// The identity of the game that it repeats, races or took over.
    pub board_from: Option<u64>,
    pub hinted: bool,
    pub given_up: bool,
    pub starred: bool,
    pub name: Option<String>,
    pub is_branch: bool,
    /// Whether this is a line tried on the analysis board, which counts in no statistics.
    pub is_try: bool,
    /// Whether this is play after a loss was undone, which counts in no statistics either.
    pub is_undo: bool,
    pub was_paused: bool,
    /// Whether a chord opened anything. A scattered click on a number is a chord that does not.
    pub has_chorded: bool,
    /// Whether it was dealt by tournament rules, whatever became of it.
    pub has_tournament_rules: bool,
    pub notes: Notes,
}

impl Summary {
    /// Summarises a game, without the verdict on a fatal move, which takes a review.
    pub(crate) fn of(replay: &Replay) -> Self {
        let (header, game) = (&replay.header, replay.game());
        Self {
            identity: replay.identity(),
            play_key: replay.play_key(),
            layout_key: replay.layout().map(Layout::key),
            shape: header.rules.shape,
            outcome: game.outcome(),
            fatal_verdict: None,
            measures: replay.measures().without_the_costly(),
            standing: replay.standing(),
            player: header.player.clone(),
            started: header.started,
            local_time: header.local_time,
            ended: replay.ended,
            flood_ways: header.rules.flood.ways(),
            kind: header.rules.kind,
            daily: header.origin.daily,
            bot: header.origin.bot,
            imported: header.origin.imported.is_some()
                || header.id.is_none()
                || header.started.is_none(),
            dealt_here: header.origin.is_dealt_here(),
            board_from: header
                .origin
                .repeats
                .or(header.origin.races)
                .or(header.origin.branch.map(|branch| branch.game)),
            hinted: game.hinted(),
            given_up: game.given_up(),
            starred: replay.starred,
            name: replay.name().map(str::to_owned),
            is_branch: header.origin.branch.is_some(),
            is_try: replay.is_try(),
            is_undo: header.origin.is_undo(),
            was_paused: replay.was_paused(),
            has_chorded: game.effective_clicks().chord > 0,
            has_tournament_rules: header.rules.why_casual().is_none(),
            notes: replay.notes().clone(),
        }
    }

    /// As [`Self::of`], and also finds out why a lost game was lost.
    pub(crate) fn reviewed(replay: &Replay) -> Self {
        // A game whose review fails is still listed; opening it shows the error.
        let fatal_move = Review::fatal_move(replay).unwrap_or(None);
        Self { fatal_verdict: fatal_move.map(|judged| judged.verdict), ..Self::of(replay) }
    }

    /// Whether drills and the table of patterns draw on it. Larger boards take too long, and say no more.
    /// A branch begins with the moves of another game.
    pub(crate) fn is_worth_analysing(&self) -> bool {
        const LARGEST_AREA: usize = 2500;
        self.outcome.is_over()
            && !self.is_branch
            && self.shape.size.area() <= LARGEST_AREA
            && !self.kind.assist.is_on()
    }

    /// What lists call a game on a board that its player knew. Such a game is in no count.
    pub(crate) fn kind_of_repeat(&self) -> Option<&'static str> {
        match self.standing.reason() {
            _ if self.is_try => Some("a try"),
            _ if self.is_undo => Some("after undo"),
            _ if self.is_branch => Some("branch"),
            Some(Unranked::TakenOver) => Some("branch"),
            Some(Unranked::Race) => Some("race"),
            Some(Unranked::Repeated) => Some("repeat"),
            _ => None,
        }
    }

    /// Whether counts, records and the coach take it in.
    pub(crate) fn is_counted(&self) -> bool {
        !self.bot && self.kind_of_repeat().is_none()
    }

    /// Whether a person played it as a game of its own, against a real clock.
    pub(crate) fn is_human_play(&self) -> bool {
        !self.bot && !self.is_try && !self.is_undo
    }

    /// Given up or lost almost at once: within three moves and three seconds, or within five seconds
    /// of a few digs and no other click.
    pub(crate) fn is_false_start(&self) -> bool {
        let was_cut_short =
            self.outcome == Outcome::Lost || (self.given_up && !self.outcome.is_over());
        let count = |measure| self.measures.get(measure).unwrap_or(0.0);
        let time_ms = self.measures.time_ms();
        let was_barely_begun = count(Measure::Moves) <= 3.0 && time_ms <= 3000;
        let was_only_scattered = count(Measure::LeftClicks) <= 10.0
            && count(Measure::RightClicks) == 0.0
            && !self.has_chorded
            && time_ms <= 5000;
        was_cut_short && (was_barely_begun || was_only_scattered)
    }

    /// Whether it is a tournament game, by the standing that the library has given it.
    pub(crate) fn is_tournament(&self) -> bool {
        self.standing.is_ranked() && self.has_tournament_rules && !self.was_paused
    }

    /// Why the game can be no best. Only a won game's 3BV is a reason, as it tells of the layout.
    pub(crate) fn why_no_record(&self) -> Option<NoRecord> {
        if self.is_undo {
            return Some(NoRecord::Undone);
        }
        if let Some(reason) = self.standing.reason() {
            return Some(NoRecord::Unranked(reason));
        }
        let least = least_bbbv(self.shape.level()?);
        let bbbv = self.measures.get(Measure::Bbbv)? as u32;
        (self.outcome == Outcome::Won && bbbv < least)
            .then_some(NoRecord::TooLittleBbbv { bbbv, least })
    }

    pub(crate) fn is_ranked_win(&self) -> bool {
        self.outcome == Outcome::Won && self.standing.is_ranked()
    }

    /// Whether it is a win that counts for bests and means.
    pub(crate) fn can_be_a_best(&self) -> bool {
        self.outcome == Outcome::Won && self.why_no_record().is_none()
    }

    /// Whether the two games compete for the same bests.
    pub(crate) fn shares_bests_with(&self, other: &Self) -> bool {
        (self.shape, self.kind, self.is_tournament())
            == (other.shape, other.kind, other.is_tournament())
    }

    /// The measures that the game's player may see.
    pub(crate) fn shown_measures(&self) -> Measures {
        if self.outcome.is_over() {
            self.measures.clone()
        } else {
            self.measures.without_spoilers()
        }
    }

    /// The shape and the kind, such as `Expert no-guess strict`.
    pub(crate) fn level(&self) -> String {
        self.level_with("no-guess")
    }

    /// The same as scripts know it: `Expert NG strict`.
    pub(crate) fn level_in_json(&self) -> String {
        self.level_with("NG")
    }

    fn level_with(&self, no_guess: &str) -> String {
        let mut level = self.shape.to_string();
        if self.kind.no_guess {
            level = format!("{level} {no_guess}");
        }
        for tag in self.kind.tags() {
            level = format!("{level} {tag}");
        }
        level
    }

    /// The start, with a time that has no zone read in this computer's.
    pub(crate) fn start_on_this_clock(&self) -> Option<DateTime<FixedOffset>> {
        self.started.map(|at| if self.local_time { on_this_clock(at) } else { at })
    }

    /// The date and time on the player's own clock.
    pub(crate) fn date(&self) -> String {
        or_dash(self.started.map(|at| at.format("%Y-%m-%d %H:%M")))
    }
}

/// Stores times as numbers, which a large index reads far faster than text.
mod cached_moment {
    use chrono::{DateTime, FixedOffset};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    type Moment = Option<DateTime<FixedOffset>>;

    pub(super) fn serialize<S: Serializer>(
        moment: &Moment,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        moment
            .map(|at| (at.timestamp_millis(), at.offset().local_minus_utc()))
            .serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Moment, D::Error> {
        Ok(Option::deserialize(deserializer)?.and_then(|(ms, offset)| {
            Some(
                DateTime::from_timestamp_millis(ms)?.with_timezone(&FixedOffset::east_opt(offset)?),
            )
        }))
    }
}
