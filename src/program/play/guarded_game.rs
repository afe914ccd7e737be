//! Types that keep an unfinished game's mines hidden until a hint is recorded.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::Result;
use crate::program::library::annotate::keep_note;
use crate::program::library::{Entry, Home, name_game, store};
use crate::replay::{Header, Notes, Replay, StepNote, Timeline};
use crate::report::Measures;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameSource {
    GameInPlay,
    File(PathBuf),
    /// Neither in play nor from a file, such as the built-in sample.
    Nowhere,
}

/// A game that exposes only what its player has seen. [`super::HintRecorder`] reveals the rest.
#[derive(Clone, Debug)]
pub(crate) struct GuardedGame {
    pub(super) replay: Arc<Replay>,
    pub source: GameSource,
}

/// A game whose mines may be shown, because it is over or a hint has been recorded.
#[derive(Clone, Debug)]
pub(crate) struct RevealedGame(pub(super) Arc<Replay>);

impl Deref for RevealedGame {
    type Target = Replay;

    fn deref(&self) -> &Replay {
        &self.0
    }
}

impl GuardedGame {
    pub(crate) fn new(replay: Replay, source: GameSource) -> Self {
        Self { replay: Arc::new(replay), source }
    }

    pub(crate) fn load(path: &Path) -> Result<Self> {
        Ok(Self::new(Replay::load(path)?, GameSource::File(path.to_owned())))
    }

    /// The game with its mines revealed, if it is over. That needs no hint.
    pub(crate) fn revealed_if_over(&self) -> Option<RevealedGame> {
        self.replay.outcome().is_over().then(|| RevealedGame(Arc::clone(&self.replay)))
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        match &self.source {
            GameSource::File(path) => Some(path),
            GameSource::GameInPlay | GameSource::Nowhere => None,
        }
    }

    pub(crate) fn header(&self) -> &Header {
        &self.replay.header
    }

    pub(crate) fn notes(&self) -> &Notes {
        self.replay.notes()
    }

    pub(crate) fn moves(&self) -> usize {
        self.replay.game().moves()
    }

    /// The game's result and tags, separated by commas.
    pub(crate) fn details(&self) -> String {
        [vec![self.replay.result().as_str()], self.replay.tags()].concat().join(", ")
    }

    pub(crate) fn name(&self) -> Option<&str> {
        self.replay.name()
    }

    /// A file name for the game, without the extension, that is valid on every system.
    pub(crate) fn file_stem(&self) -> String {
        let words = self
            .name()
            .unwrap_or_default()
            .split(|c: char| c.is_whitespace() || r#"/\:*?"<>|"#.contains(c));
        let stem: String = words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
            .chars()
            .take(60)
            .collect();
        match stem.trim_matches(['.', ' ', '~']) {
            "" => store::file_stem(&self.replay),
            stem => stem.to_owned(),
        }
    }

    /// Saves a name, and returns the game as the library now has it.
    pub(crate) fn keep_name(&self, name: &str, home: &Home, library: &[Entry]) -> Result<Self> {
        let path = name_game(home, library, self.file(), &self.replay, name)?;
        Self::load(&path)
    }

    pub(crate) fn timeline(&self) -> Timeline {
        self.replay.timeline().without_the_layout()
    }

    pub(crate) fn measures_at(&self, timeline: &Timeline, time_ms: u32) -> Measures {
        Measures::at(&self.replay, timeline, time_ms).without_spoilers()
    }

    /// Encodes the game as .mtape. This needs no hint: one is recorded when the copy is revealed.
    pub(crate) fn to_mtape(&self) -> Result<Vec<u8>> {
        self.replay.to_bytes()
    }

    /// The text to paste, unless that would tell where the mines are.
    pub(crate) fn text_without_mines(&self) -> Option<Result<String>> {
        (!self.replay.shares_its_board()).then(|| self.replay.share_text())
    }

    /// Saves a note, and returns the game as the file that took the note has it.
    pub(crate) fn keep_note(
        &self,
        note: &StepNote,
        home: &Home,
        library: &[Entry],
    ) -> Result<Self> {
        let (path, noted) = keep_note(home, library, self.file(), &self.replay, note)?;
        Ok(Self { source: GameSource::File(path), ..self.with_notes(noted.notes()) })
    }

    /// The game under another player name, for export.
    pub(crate) fn with_player(&self, player: Option<String>) -> Self {
        let mut renamed = self.clone();
        if player != self.header().player {
            Arc::make_mut(&mut renamed.replay).header.player = player;
        }
        renamed
    }

    pub(crate) fn with_notes(&self, notes: &Notes) -> Self {
        let mut noted = self.clone();
        Arc::make_mut(&mut noted.replay).replace_notes(notes.clone());
        noted
    }
}
