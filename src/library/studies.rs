//! What a player's games say of their play. Each game's study is kept in `patterns.cache`.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Entry, Home, Me, side_files};
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::replay::Replay;
use crate::report::{Measure, PatternTally, Study, Summary};

const FILE: &str = "patterns.cache";

/// Hears how many games have been read, and how many are to be.
type Reading<'a> = &'a (dyn Fn(usize, usize) + Sync);

#[derive(Default, Serialize, Deserialize)]
struct Cache {
    version: String,
    games: BTreeMap<String, Study>,
}

/// A study counts in moves, and copies of one game differ in those if a format lost their flags.
fn key(game: &Summary) -> String {
    format!("{:x}-{}", game.fingerprint, game.measures.text(Measure::Moves))
}

/// Those of `games` that are worth studying and can be read, each with its study. What a cancelled
/// call has read is kept for the next.
pub(crate) fn studies<'a>(
    home: &Home,
    games: impl Iterator<Item = (&'a Entry, &'a Summary)>,
    progress: Reading,
    cancelled: Cancelled,
) -> Result<Vec<(&'a Entry, &'a Summary, Study)>> {
    let version = env!("CARGO_PKG_VERSION");
    let mut cache: Cache = side_files::read_json(home, FILE);
    if cache.version != version {
        cache = Cache { version: version.to_owned(), games: BTreeMap::new() };
    }
    let games: Vec<_> = games.filter(|(_, game)| game.is_worth_studying()).collect();
    let unread: Vec<_> =
        games.iter().filter(|(_, game)| !cache.games.contains_key(&key(game))).collect();
    let done = AtomicUsize::new(0);
    cache.games.par_extend(unread.par_iter().filter(|_| !cancelled()).filter_map(
        |(entry, game)| {
            progress(done.fetch_add(1, Ordering::Relaxed), unread.len());
            Some((key(game), Study::of(&Replay::load(&entry.path).ok()?, cancelled).ok()?))
        },
    ));
    if let (false, Ok(json)) = (unread.is_empty(), serde_json::to_vec(&cache)) {
        side_files::write(home, FILE, &json);
    }
    cancel::check(cancelled)?;
    let with_study =
        |(entry, game): (_, &'a Summary)| Some((entry, game, cache.games.remove(&key(game))?));
    Ok(games.into_iter().filter_map(with_study).collect())
}

/// The player's patterns over all their games.
pub(crate) fn pattern_table(
    home: &Home,
    entries: &[Entry],
    me: &Me,
    progress: Reading,
    cancelled: Cancelled,
) -> Result<PatternTally> {
    let mut table = PatternTally::default();
    for (_, _, study) in studies(home, me.games(entries), progress, cancelled)? {
        table.merge(&study.patterns);
    }
    Ok(table)
}
