//! Which games of the library are the player's own.

use std::collections::HashMap;

use super::Entry;
use crate::report::{Measure, Summary};

/// A file, and the game in it.
pub(crate) type OwnGame<'a> = (&'a Entry, &'a Summary);

/// The names under which the player's own games are stored.
#[derive(Clone, Debug)]
pub(crate) struct Me(pub Vec<String>);

impl Me {
    pub(crate) fn played(&self, game: &Summary) -> bool {
        !game.bot && game.player.as_ref().map_or(!game.imported, |player| self.0.contains(player))
    }

    /// The player's own games among `entries`, in the same order.
    pub(crate) fn games<'a>(
        &self,
        entries: &'a [Entry],
    ) -> impl DoubleEndedIterator<Item = OwnGame<'a>> {
        entries
            .iter()
            .filter_map(|entry| Some((entry, entry.summary().filter(|game| self.played(game))?)))
    }

    /// The player's games, oldest first, each once however many files hold it.
    pub(super) fn distinct_games<'a>(&self, entries: &'a [Entry]) -> Vec<OwnGame<'a>> {
        let files = self.games(entries).rev().collect();
        let whatever_the_format = fullest_of_each(files, |game| game.fingerprint);
        fullest_of_each(whatever_the_format, |game| game.identity)
    }
}

/// Of the files that share a `key`, keeps the one that tells most. The order stays.
fn fullest_of_each(files: Vec<OwnGame>, key: fn(&Summary) -> u64) -> Vec<OwnGame> {
    // A native file knows of hints, which an export may have lost.
    let fullness = |game: &Summary| (game.measures.get(Measure::Moves), !game.imported);
    let mut fullest: HashMap<u64, usize> = HashMap::new();
    for (position, (_, game)) in files.iter().enumerate() {
        let best = fullest.entry(key(game)).or_insert(position);
        if fullness(game) > fullness(files[*best].1) {
            *best = position;
        }
    }
    let kept = files
        .into_iter()
        .enumerate()
        .filter(|(position, (_, game))| fullest[&key(game)] == *position);
    kept.map(|(_, file)| file).collect()
}
