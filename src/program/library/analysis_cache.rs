//! Analyses many games move by move, and caches the result for each.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::own_games::OwnGame;
use super::{Entry, Home, OwnNames, side_files};
use crate::analysis::{GUESS_WORK, lost_on_a_poor_guess};
use crate::budget::Budget;
use crate::cancel::{self, Cancelled};
use crate::error::Result;
use crate::replay::Replay;
use crate::report::{GameAnalysis, Measure, PatternTally, Summary};

/// The cache's version. Raise the number after the slash whenever the analysis changes.
const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/6");
/// A larger cache keeps only the games that were last asked for, so that it stays quick to read.
const MOST_KEPT: usize = 2000;
const GAMES_CACHE: &str = "coach.cache";
const GUESSES_CACHE: &str = "guesses.cache";

/// A progress callback, given the number of games read and the number to read.
pub(crate) type Reading<'a> = &'a (dyn Fn(usize, usize) + Sync);

/// How many fatal guesses to simulate. One can take a hundred times as long as analysing a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SimulationLimit {
    Skipped,
    /// The latest guesses that fit in one budget, plus those simulated before.
    Budgeted,
    Complete,
}

#[derive(Default, Serialize, Deserialize)]
struct Cache<T> {
    version: String,
    games: BTreeMap<String, T>,
}

impl<T: Clone + Default + Serialize + DeserializeOwned> Cache<T> {
    fn read(home: &Home, name: &str) -> Self {
        let cache: Self =
            serde_json::from_slice(&side_files::read_cache(home, name)).unwrap_or_default();
        if cache.version == VERSION {
            cache
        } else {
            Self { version: VERSION.to_owned(), games: BTreeMap::new() }
        }
    }

    /// Stores `news`, and gives what is then known for each of `keys`.
    fn update(
        mut self,
        home: &Home,
        name: &str,
        news: Vec<(String, T)>,
        keys: &[String],
    ) -> Vec<Option<T>> {
        // A cache that a reading of the whole library has filled is cut down only by another.
        let is_for_more_games = self.games.len() > MOST_KEPT && keys.len() <= MOST_KEPT;
        let is_too_large =
            !is_for_more_games && self.games.len() + news.len() > MOST_KEPT.max(keys.len());
        if is_too_large {
            let wanted: BTreeSet<&String> = keys.iter().collect();
            self.games.retain(|key, _| wanted.contains(key));
        }
        if is_too_large || !news.is_empty() {
            self.games.extend(news);
            if let Ok(json) = serde_json::to_vec(&self) {
                side_files::write_cache(home, name, &json);
            }
        }
        keys.iter().map(|key| self.games.get(key).cloned()).collect()
    }
}

/// Copies of one game differ in their moves and clicks if a format lost their flags.
fn key(game: &Summary) -> String {
    let [moves, clicks, time] =
        [Measure::Moves, Measure::Clicks, Measure::Time].map(|measure| game.measures.text(measure));
    format!("{:x}-{moves}-{clicks}-{time}", game.play_key)
}

/// Analyses each of `games`; `None` for one that cannot be read. A cancelled call caches what it
/// has done.
pub(super) fn study(
    home: &Home,
    games: &[OwnGame],
    progress: Reading,
    cancelled: Cancelled,
) -> Result<Vec<Option<GameAnalysis>>> {
    let cache = Cache::read(home, GAMES_CACHE);
    let keys: Vec<String> = games.iter().map(|(_, game)| key(game)).collect();
    let unread: Vec<_> =
        games.iter().zip(&keys).filter(|(_, key)| !cache.games.contains_key(*key)).collect();
    let begun = AtomicUsize::new(0);
    let read = |&((entry, _), key): &(&OwnGame, &String)| {
        cancel::check(cancelled).ok()?;
        progress(begun.fetch_add(1, Ordering::Relaxed), unread.len());
        let replay = Replay::load(&entry.path).ok()?;
        Some((key.clone(), GameAnalysis::of(&replay, cancelled).ok()?))
    };
    let news: Vec<_> = unread.par_iter().filter_map(read).collect();
    let known = cache.update(home, GAMES_CACHE, news, &keys);
    cancel::check(cancelled)?;
    Ok(known)
}

/// Whether each of `games` was lost on a poor guess; `None` if the guess has not been simulated.
pub(super) fn poor_guesses(
    home: &Home,
    games: &[OwnGame],
    simulation: SimulationLimit,
    progress: Reading,
    cancelled: Cancelled,
) -> Result<Vec<Option<bool>>> {
    let cache = Cache::read(home, GUESSES_CACHE);
    let keys: Vec<String> = games.iter().map(|(_, game)| key(game)).collect();
    let unread: Vec<_> =
        games.iter().zip(&keys).filter(|(_, key)| !cache.games.contains_key(*key)).collect();
    let full_budget = || Budget::of(GUESS_WORK).unless(cancelled);
    let (mut news, mut budget) = (Vec::new(), full_budget());
    // One at a time, so that the budget runs out at the same game on every computer.
    for (done, &((entry, _), key)) in unread.iter().enumerate() {
        if simulation == SimulationLimit::Complete {
            budget = full_budget();
        }
        if simulation == SimulationLimit::Skipped || budget.is_spent() || cancelled() {
            break;
        }
        progress(done, unread.len());
        if let Ok(replay) = Replay::load(&entry.path)
            && let Ok(Some(is_poor)) = lost_on_a_poor_guess(&replay, &budget)
        {
            news.push((key.clone(), is_poor));
        }
    }
    let known = cache.update(home, GUESSES_CACHE, news, &keys);
    cancel::check(cancelled)?;
    Ok(known)
}

/// The player's patterns over all their games.
pub(crate) fn pattern_table(
    home: &Home,
    entries: &[Entry],
    me: &OwnNames,
    progress: Reading,
    cancelled: Cancelled,
) -> Result<PatternTally> {
    let games: Vec<_> = me.games(entries).filter(|(_, game)| reflects_skill(game)).collect();
    let mut table = PatternTally::default();
    for analysis in study(home, &games, progress, cancelled)?.iter().flatten() {
        table.merge(&analysis.patterns);
    }
    Ok(table)
}

/// Whether a game says anything of how its player plays.
pub(super) fn reflects_skill(game: &Summary) -> bool {
    game.is_worth_analysing() && !game.is_false_start()
}
