//! Where a win ranks among the player's own.

use super::{Entry, OwnNames};
use crate::text::numbers::{ordinal, tenths};

/// `Your 4th best of 212, and 3.1 s under your average.` `None` unless the game with this identity
/// could be a best, and has others of its kind beside it.
pub(crate) fn placing(library: &[Entry], me: &OwnNames, identity: u64) -> Option<String> {
    let wins = || me.games(library).map(|(_, game)| game).filter(|game| game.can_be_a_best());
    let this = wins().find(|game| game.identity == identity)?;
    let others = wins().filter(|game| game.shares_bests_with(this) && game.identity != identity);
    let times: Vec<u32> = others.map(|game| game.measures.time_ms()).collect();
    let mean_ms =
        times.iter().copied().map(u64::from).sum::<u64>().checked_div(times.len() as u64)? as u32;
    let time_ms = this.measures.time_ms();
    let place = 1 + times.iter().filter(|&&other| other <= time_ms).count();
    let side = if time_ms <= mean_ms { "under" } else { "over" };
    Some(format!(
        "Your {} best of {}, and {} s {side} your average.",
        ordinal(place),
        times.len() + 1,
        tenths(time_ms.abs_diff(mean_ms))
    ))
}
