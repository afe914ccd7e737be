//! Reading many games move by move. What is learnt of each is kept in a cache.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::own_games::OwnGame;
use super::{Entry, Home, Me, side_files};
use crate::analysis::lost_on_a_poor_guess;
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::replay::Replay;
use crate::report::{Measure, PatternTally, Study, Summary};

/// The number after the release's changes with the way in which a game is read.
const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/2");
/// A larger cache keeps only the games that were last asked for, so that it stays quick to read.
const MOST_KEPT: usize = 2000;

/// Hears how many games have been read, and how many are to be.
pub(crate) type Reading<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// What can be learnt of one game.
pub(super) trait Learnt:
    Clone + Default + Send + Sync + Serialize + DeserializeOwned
{
    const CACHE: &str;

    fn learn(replay: &Replay, cancelled: Cancelled) -> Result<Self>;
}

impl Learnt for Study {
    const CACHE: &str = "coach.cache";

    fn learn(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        Self::of(replay, cancelled)
    }
}

impl Learnt for PatternTally {
    const CACHE: &str = "patterns.cache";

    fn learn(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        Self::of(replay, cancelled)
    }
}

/// Whether a game was lost on a poor guess. Finding out can take a hundred times as long as a study.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct PoorGuess(pub bool);

impl Learnt for PoorGuess {
    const CACHE: &str = "guesses.cache";

    fn learn(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        lost_on_a_poor_guess(replay, cancelled).map(Self)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Cache<T> {
    version: String,
    games: BTreeMap<String, T>,
}

/// Copies of one game differ in their moves and clicks if a format lost their flags.
fn key(game: &Summary) -> String {
    let [moves, clicks, time] =
        [Measure::Moves, Measure::Clicks, Measure::Time].map(|measure| game.measures.text(measure));
    format!("{:x}-{moves}-{clicks}-{time}", game.fingerprint)
}

/// One for each of `games`; `None` if it cannot be read. What a cancelled call has read is kept
/// for the next.
pub(super) fn study<T: Learnt>(
    home: &Home,
    games: &[OwnGame],
    progress: Reading,
    cancelled: Cancelled,
) -> Result<Vec<Option<T>>> {
    let mut cache: Cache<T> = side_files::read_json(home, T::CACHE);
    if cache.version != VERSION {
        cache = Cache { version: VERSION.to_owned(), games: BTreeMap::new() };
    }
    let keys: Vec<String> = games.iter().map(|(_, game)| key(game)).collect();
    let unread: Vec<_> =
        games.iter().zip(&keys).filter(|(_, key)| !cache.games.contains_key(*key)).collect();
    let begun = AtomicUsize::new(0);
    let read = |&((entry, _), key): &(&OwnGame, &String)| {
        cancel::check(cancelled).ok()?;
        progress(begun.fetch_add(1, Ordering::Relaxed), unread.len());
        let replay = Replay::load(&entry.path).ok()?;
        Some((key.clone(), T::learn(&replay, cancelled).ok()?))
    };
    let news: Vec<_> = unread.par_iter().filter_map(read).collect();
    let is_too_large = cache.games.len() + news.len() > MOST_KEPT.max(keys.len());
    if is_too_large {
        let wanted: BTreeSet<&String> = keys.iter().collect();
        cache.games.retain(|key, _| wanted.contains(key));
    }
    if is_too_large || !news.is_empty() {
        cache.games.extend(news);
        if let Ok(json) = serde_json::to_vec(&cache) {
            side_files::write(home, T::CACHE, &json);
        }
    }
    cancel::check(cancelled)?;
    Ok(keys.iter().map(|key| cache.games.get(key).cloned()).collect())
}

/// The player's patterns over all their games.
pub(crate) fn pattern_table(
    home: &Home,
    entries: &[Entry],
    me: &Me,
    progress: Reading,
    cancelled: Cancelled,
) -> Result<PatternTally> {
    let games: Vec<_> = me.games(entries).filter(|(_, game)| is_telling(game)).collect();
    let mut table = PatternTally::default();
    for tally in study(home, &games, progress, cancelled)?.iter().flatten() {
        table.merge(tally);
    }
    Ok(table)
}

/// Whether a game says anything of how its player plays.
pub(super) fn is_telling(game: &Summary) -> bool {
    game.is_worth_studying() && !game.is_false_start()
}
