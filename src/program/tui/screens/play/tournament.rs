//! What the playing screen says of a game that was dealt by tournament rules.

use ratatui::text::Line;

use crate::program::play::Session;
use crate::program::tui::theme::Theme;
use crate::report::Casual;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TournamentStanding {
    Kept,
    Lost(Casual),
}

impl TournamentStanding {
    /// `None` for a game that was casual from the start.
    pub(super) fn of(session: &Session) -> Option<Self> {
        let replay = session.replay();
        if replay.header.rules.why_casual().is_some() || !replay.standing().is_attempt() {
            return None;
        }
        // The log has a pause only once play goes on, which is the only way to finish the game.
        let is_paused = session.is_under_way() && !session.is_running();
        let reason = replay.why_casual().or(is_paused.then_some(Casual::Paused));
        Some(reason.map_or(Self::Kept, Self::Lost))
    }

    pub(super) fn in_header(self) -> &'static str {
        match self {
            Self::Kept => "tournament rules",
            Self::Lost(Casual::Paused) => "paused: not a tournament game",
            Self::Lost(_) => "not a tournament game",
        }
    }

    pub(super) fn caption(self, theme: Theme) -> Line<'static> {
        match self {
            Self::Kept => Line::styled(
                "Pausing a game, also by the menu, help or a dialog, makes it a casual one.",
                theme.dim(),
            ),
            Self::Lost(reason) => Line::styled(counts_as_casual(reason), theme.warn()),
        }
    }
}

pub(super) fn counts_as_casual(reason: Casual) -> String {
    format!("Not a tournament game: {reason}.")
}
