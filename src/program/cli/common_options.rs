//! Options that many commands take.

use clap::Args;

use crate::error::Result;
use crate::formats::Format;
use crate::program::library::Home;
use crate::program::settings::{Settings, is_login_name};
use crate::replay::Replay;
use crate::text::user_text::clean_name;

#[derive(Debug, Args)]
pub(crate) struct FormatOption {
    /// The input's format, where neither its content nor its extension gives it away
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
}

#[derive(Debug, Args)]
pub(crate) struct JsonOption {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub(crate) struct PlayerOption {
    /// The player's name to write; '' leaves it out [default: the game's, unless that is your login]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

impl PlayerOption {
    /// Gives a game the player's name under which it goes out.
    pub(crate) fn apply(&self, game: &mut Replay) -> Result<()> {
        if let Some(given) = &self.player {
            game.header.player = clean_name(given);
        } else if game.player().is_some_and(is_login_name) {
            // Any other game converts without settings or a home folder.
            game.header.player = Settings::load(&Home::find()?.config_file())?.player();
        }
        Ok(())
    }
}
