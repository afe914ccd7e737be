//! What is remembered from one run to the next, in `state.json`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Home, side_files};
use crate::board::Shape;
use crate::game::{GameChoice, KindChoice};

const FILE: &str = "state.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastUsed {
    /// The path, from the library's folder, of the last game played here.
    pub last_game: Option<PathBuf>,
    /// The full path of the player's own file of that game, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_copy: Option<PathBuf>,
    pub last_shape: Option<Shape>,
    /// Which of the two Beginner boards was played last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_beginner: Option<Shape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<bool>,
    #[serde(flatten)]
    pub kind: KindChoice,
    /// What the settings said when the player last chose on the screen.
    settings_then: GameChoice,
    /// The terminals in which the player has been told how to flag.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub advised_terminals: BTreeSet<String>,
}

impl LastUsed {
    pub(crate) fn load(home: &Home) -> Self {
        side_files::read_json(home, FILE)
    }

    pub(crate) fn update(home: &Home, change: impl FnOnce(&mut Self)) {
        side_files::update_json(home, FILE, change);
    }

    /// The file of the last game played here, if it is still there.
    pub(crate) fn game_file(home: &Home) -> Option<PathBuf> {
        Some(home.replays().join(Self::load(home).last_game?)).filter(|path| path.is_file())
    }

    /// The last choice over the settings, unless they have been changed since.
    pub(crate) fn choice_with(&self, settings: GameChoice) -> GameChoice {
        let Self { last_shape: shape, kind, tournament, .. } = *self;
        let last = GameChoice { shape, kind, tournament, ..GameChoice::default() };
        if settings == self.settings_then { last.or(settings) } else { settings.or(last) }
    }

    pub(crate) fn remember_shape(&mut self, shape: Shape) {
        self.last_shape = Some(shape);
        if shape.is_beginner() {
            self.last_beginner = Some(shape);
        }
    }

    pub(crate) fn remember(&mut self, choice: GameChoice, settings: GameChoice) {
        let earlier = self.choice_with(settings);
        let choice = choice.or(earlier);
        for shape in earlier.shape.into_iter().chain(choice.shape) {
            self.remember_shape(shape);
        }
        self.tournament = choice.tournament;
        self.kind = choice.kind;
        self.settings_then = settings;
    }
}
