//! What a replay is shown for.

use crate::play::Sealed;

#[derive(Clone)]
pub(crate) enum ReplayKind {
    Game,
    /// One of the games behind a finding of the coach. Its next moment is in another game.
    Evidence,
    /// Par's way through a board, with its title. It is nobody's game, and gets no report.
    Par(String),
}

impl ReplayKind {
    /// The header's title, details and remarks.
    pub(crate) fn heading(&self, game: &Sealed) -> (String, String, Vec<String>) {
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
