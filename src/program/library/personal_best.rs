//! The player's best game, against which another is compared.

use super::{Entry, OwnNames};
use crate::error::Result;
use crate::game::Outcome;
use crate::replay::Replay;
use crate::report::{Pace, Summary};
use crate::text::numbers::seconds;

pub(crate) struct PersonalBest {
    pub time_ms: u32,
    pub pace: Pace,
}

impl PersonalBest {
    /// The player's quickest win of the level and kind of `replay`, other than that game itself.
    pub(crate) fn beside(
        replay: &Replay,
        library: &[Entry],
        me: &OwnNames,
    ) -> Result<Option<Self>> {
        let this = Summary::of(replay);
        if !replay.game().has_bbbv() || !this.is_human_play() {
            return Ok(None);
        }
        let rivals = me.games(library).filter(|(_, game)| {
            game.can_be_a_best() && game.shares_bests_with(&this) && game.identity != this.identity
        });
        let Some((entry, game)) = rivals.min_by_key(|(_, game)| game.measures.time_ms()) else {
            return Ok(None);
        };
        Ok(Some(Self {
            time_ms: game.measures.time_ms(),
            pace: Pace::of(&Replay::load(&entry.path)?.timeline()),
        }))
    }

    /// Says how a game with this pace compares with the personal best at its end.
    pub(crate) fn verdict(&self, replay: &Replay, pace: &Pace) -> String {
        let best = seconds(self.time_ms);
        let theirs = self.pace.split_ms(pace.share_at(replay.time_ms())).unwrap_or(self.time_ms);
        let (gap, is_ahead) =
            (seconds(replay.time_ms().abs_diff(theirs)), replay.time_ms() < theirs);
        match (replay.outcome(), is_ahead) {
            (Outcome::Won, true) => format!("{gap} s quicker than your best other game, {best} s"),
            (Outcome::Won, false) => format!("{gap} s off your best, {best} s"),
            (_, true) => format!("Until then it was {gap} s ahead of your best, {best} s"),
            (_, false) => format!("By then it was {gap} s behind your best, {best} s"),
        }
    }
}
