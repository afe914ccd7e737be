//! The facts of a game that lists and records need.

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

use crate::analysis::{Review, Verdict};
use crate::board::{Flood, Shape};
use crate::formats::Format;
use crate::game::{Measures, Outcome};
use crate::replay::Replay;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome")]
enum CachedOutcome {
    Unfinished,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub id: u64,
    pub fingerprint: u64,
    pub format: Format,
    pub shape: Shape,
    #[serde(with = "CachedOutcome")]
    pub outcome: Outcome,
    pub fatal_verdict: Option<Verdict>,
    pub moves: u32,
    pub measures: Measures,
    pub player: Option<String>,
    pub started: Option<DateTime<FixedOffset>>,
    pub flood_ways: u8,
    pub no_guess: bool,
    pub bot: bool,
    pub imported: bool,
    /// Played under the standard rules, on a board that the player could not have known.
    pub fresh: bool,
    pub hinted: bool,
    pub given_up: bool,
    pub starred: bool,
}

impl Summary {
    pub(crate) fn of(replay: &Replay, format: Format) -> Self {
        let (header, game) = (&replay.header, replay.game());
        Self {
            id: header.id,
            fingerprint: replay.fingerprint(),
            fatal_verdict: None,
            format,
            shape: header.rules.shape,
            outcome: game.outcome(),
            moves: game.moves() as u32,
            measures: game.measures(),
            player: header.player.clone(),
            started: header.started,
            flood_ways: header.rules.flood.ways(),
            no_guess: header.origin.no_guess,
            bot: header.origin.bot,
            imported: header.origin.imported.is_some(),
            fresh: header.origin.is_fresh() && header.rules.flood == Flood::Eight,
            hinted: game.hinted(),
            given_up: game.given_up(),
            starred: replay.starred,
        }
    }

    /// As [`Self::of`], and also finds out why a lost game was lost.
    pub(crate) fn reviewed(replay: &Replay, format: Format) -> Self {
        Self {
            fatal_verdict: Review::fatal_move(replay).map(|judged| judged.verdict),
            ..Self::of(replay, format)
        }
    }

    /// The game's id, or its fingerprint if it has none.
    pub(crate) fn identity(&self) -> u64 {
        if self.id == 0 { self.fingerprint } else { self.id }
    }

    pub(crate) fn is_ranked_win(&self) -> bool {
        self.outcome == Outcome::Won && self.fresh && !self.hinted
    }

    /// 3BV a second. It would give an unfinished board away.
    pub(crate) fn speed(&self) -> Option<f64> {
        self.measures.speed().filter(|_| self.outcome.is_over())
    }

    /// The level, and whether it is a no-guess board.
    pub(crate) fn level(&self) -> String {
        format!("{}{}", self.shape, if self.no_guess { " NG" } else { "" })
    }

    /// The date and time on the player's own clock.
    pub(crate) fn date(&self) -> String {
        crate::number_text::or_dash(self.started.map(|at| at.format("%Y-%m-%d %H:%M")))
    }
}
