//! What a replay is shown for.

use crate::program::play::GuardedGame;

#[derive(Clone)]
pub(crate) enum ReplayKind {
    Game,
    /// An example game for the coach's advice. The next example is in another game.
    Evidence,
    /// The par solution of a board, with its title. Nobody played it, so it gets no report.
    Par(String),
}

impl ReplayKind {
    /// The header's title, details and remarks.
    pub(crate) fn heading(&self, game: &GuardedGame) -> (String, String, Vec<String>) {
        let header = game.header();
        let title = game.name().map_or(header.rules.shape.to_string(), str::to_owned);
        if let Self::Par(details) = self {
            return (title, details.clone(), Vec::new());
        }
        let date = header.started.map(|at| at.format("%Y-%m-%d %H:%M").to_string());
        (title, game.details(), header.player.iter().cloned().chain(date).collect())
    }

    pub(crate) fn is_par(&self) -> bool {
        matches!(self, Self::Par(_))
    }
}
