//! Going on with an unfinished game from its file.

use std::path::Path;

use super::{Env, Request};
use crate::error::Result;
use crate::program::play::Resumed;
use crate::program::tui::background::library_copy::still_reading;

pub(super) fn continue_game(file: &Path, env: &mut Env) -> Result<Request> {
    // The last game resumes at start-up, so the game in this file is often in play already.
    if let Some(joined) = env.live.continue_in(file) {
        env.warn(joined.err());
        return Ok(Request::ToGame);
    }
    // Whether a file is behind another of its game shows only in the whole library.
    let library = env.library.whole().ok_or_else(still_reading)?;
    let Resumed { session, warning } =
        Resumed::file(&env.home, &library, file, None, env.settings.player(), env.now)?;
    env.warn(warning);
    Ok(Request::start(session))
}
