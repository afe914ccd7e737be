//! A player's patterns over all their games. Each game's share is kept in `patterns.cache`.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Entry, Home, Me, side_files};
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::replay::Replay;
use crate::report::PatternTally;

const FILE: &str = "patterns.cache";

#[derive(Default, Serialize, Deserialize)]
struct Cache {
    version: String,
    /// By fingerprint.
    games: BTreeMap<u64, PatternTally>,
}

/// `progress` hears how many games have been read, and how many are to be. What a cancelled call
/// has read is kept for the next.
pub(crate) fn pattern_table(
    home: &Home,
    entries: &[Entry],
    me: &Me,
    progress: &(dyn Fn(usize, usize) + Sync),
    cancelled: Cancelled,
) -> Result<PatternTally> {
    let version = env!("CARGO_PKG_VERSION");
    let mut cache: Cache = side_files::read_json(home, FILE);
    if cache.version != version {
        cache = Cache { version: version.to_owned(), games: BTreeMap::new() };
    }
    let games: Vec<_> = me.games(entries).filter(|(_, game)| game.is_worth_studying()).collect();
    let unread: Vec<_> =
        games.iter().filter(|(_, game)| !cache.games.contains_key(&game.fingerprint)).collect();
    let done = AtomicUsize::new(0);
    cache.games.par_extend(unread.par_iter().filter(|_| !cancelled()).filter_map(
        |(entry, game)| {
            progress(done.fetch_add(1, Ordering::Relaxed), unread.len());
            Some((
                game.fingerprint,
                PatternTally::of(&Replay::load(&entry.path).ok()?, cancelled).ok()?,
            ))
        },
    ));
    if let (false, Ok(json)) = (unread.is_empty(), serde_json::to_vec(&cache)) {
        side_files::write(home, FILE, &json);
    }
    cancel::check(cancelled)?;
    let mut table = PatternTally::default();
    games
        .iter()
        .filter_map(|(_, game)| cache.games.get(&game.fingerprint))
        .for_each(|tally| table.merge(tally));
    Ok(table)
}
