//! `share`: a few lines to paste.

use std::io::Write;
use std::path::PathBuf;

use super::args::ShareArgs;
use super::output::{Console, load};
use super::play::Launch;
use crate::error::{Error, InFile, Result};
use crate::library::LastUsed;
use crate::replay::Replay;

pub(crate) fn share(args: ShareArgs, console: &mut Console) -> Result<()> {
    let path = args.file.map_or_else(latest_finished, Ok)?;
    let replay = load(&path, args.input.format)?.replay;
    let text = replay.share_text().in_file(&path)?;
    if replay.shares_its_board() && !replay.outcome().is_over() {
        Launch::new()?.charge_hint(&replay)?;
    }
    Ok(writeln!(console, "{text}")?)
}

/// An unfinished game is never chosen unasked, since sharing it costs a hint.
fn latest_finished() -> Result<PathBuf> {
    let launch = Launch::new()?;
    let is_over = |path: &PathBuf| Replay::load(path).is_ok_and(|game| game.outcome().is_over());
    match LastUsed::game_file(&launch.home).filter(is_over) {
        Some(last_played) => Ok(last_played),
        None => launch
            .newest(|game| game.outcome.is_over())?
            .ok_or_else(|| Error::refused("there is no finished game to share; name a file")),
    }
}
