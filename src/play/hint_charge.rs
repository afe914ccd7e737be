//! Looking under an unfinished game counts as a hint in it.

use std::path::Path;

use crate::error::Result;
use crate::formats::Format;
use crate::game::Event;
use crate::library::{Home, store};

/// Records that the player has looked under the game in `path`, if the library holds it.
pub(crate) fn charge_hint_in_file(home: &Home, path: &Path) -> Result<()> {
    if !home.holds(path) || Format::of_extension(path) != Some(Format::Mtape) {
        return Ok(());
    }
    let (mut recorder, mut replay) = store::reopen(home, path)?;
    if !replay.outcome().is_over() && !replay.game().hinted() {
        replay.log(replay.time_ms(), Event::Hint)?;
    }
    recorder.catch_up(&replay)
}
