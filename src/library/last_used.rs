//! What is remembered from one run to the next, in `state.json`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Home, side_files};
use crate::board::Shape;
use crate::game::Guesses;
use crate::settings::Settings;

const FILE: &str = "state.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastUsed {
    /// The path, from the library's folder, of the last game played here.
    pub last_game: Option<PathBuf>,
    pub last_shape: Option<Shape>,
    pub no_guess: Option<bool>,
    pub guesses: Option<Guesses>,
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

    /// The rule that the settings name, or else the one last chosen in the menu.
    pub(crate) fn rule_for_guesses(home: &Home, settings: &Settings) -> Guesses {
        settings.guesses.or_else(|| Self::load(home).guesses).unwrap_or_default()
    }

    /// As the settings say, or else as last chosen in the menu.
    pub(crate) fn deals_no_guess(home: &Home, settings: &Settings) -> bool {
        settings.no_guess.or_else(|| Self::load(home).no_guess).unwrap_or(false)
    }
}
