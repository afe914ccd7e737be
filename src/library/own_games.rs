//! Which games of the library are the player's own.

use super::Entry;
use crate::report::Summary;

/// A file, and the game in it.
pub(crate) type OwnGame<'a> = (&'a Entry, &'a Summary);

/// The names under which the player's own games are stored.
#[derive(Clone, Debug)]
pub(crate) struct Me(pub Vec<String>);

impl Me {
    pub(crate) fn played(&self, game: &Summary) -> bool {
        !game.bot && game.player.as_ref().map_or(!game.imported, |player| self.0.contains(player))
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
