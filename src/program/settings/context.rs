//! The kinds of screen, each of which has its own keys.

/// The kind of screen on which a key is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Play,
    /// The playing screen, once its game is over.
    Ended,
    Replay,
    /// An explanation of a move or a cell of a recorded game.
    Why,
    Analysis,
    Library,
    Records,
    /// The path of stages.
    Learn,
    /// A lesson or a drill.
    Puzzle,
    Report,
    /// A screen that is only read.
    Page,
    /// A menu or any other box over a screen.
    Dialog,
}

impl Context {
    pub(super) const ALL: [Self; 12] = [
        Self::Play,
        Self::Ended,
        Self::Replay,
        Self::Why,
        Self::Analysis,
        Self::Library,
        Self::Records,
        Self::Learn,
        Self::Puzzle,
        Self::Report,
        Self::Page,
        Self::Dialog,
    ];
}
