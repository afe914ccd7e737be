//! Which games of the library are the player's own.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Entry;
use crate::report::Summary;

/// A file, and the game in it.
pub(crate) type OwnGame<'a> = (&'a Entry, &'a Summary);

/// The names under which the player's own games are stored.
#[derive(Clone, Debug)]
pub(crate) struct OwnNames(pub Vec<String>);

impl OwnNames {
    pub(crate) fn played(&self, game: &Summary) -> bool {
        game.is_human_play()
            && game.player.as_ref().map_or(!game.imported, |player| self.0.contains(player))
    }

    /// The other people's names in `entries`, each with its number of games, the commonest first.
    pub(crate) fn other_players(&self, entries: &[Entry]) -> Vec<(String, usize)> {
        let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
        let games = entries.iter().filter(|entry| !entry.is_copy).filter_map(Entry::summary);
        for name in games
            .filter(|game| game.is_human_play() && !self.played(game))
            .filter_map(|game| game.player.as_ref())
        {
            *counts.entry(name).or_default() += 1;
        }
        let mut other_players: Vec<_> =
            counts.into_iter().map(|(name, games)| (name.clone(), games)).collect();
        other_players.sort_by_key(|&(_, games)| Reverse(games));
        other_players
    }

    /// The player's own games among `entries`, in the same order, each once however many files hold it.
    pub(crate) fn games<'a>(
        &self,
        entries: &'a [Entry],
    ) -> impl DoubleEndedIterator<Item = OwnGame<'a>> {
        entries
            .iter()
            .filter(|entry| !entry.is_copy)
            .filter_map(|entry| Some((entry, entry.summary().filter(|game| self.played(game))?)))
    }
}
