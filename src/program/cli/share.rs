//! `share`: a few lines to paste.

use std::io::Write;
use std::path::PathBuf;

use super::args::ShareArgs;
use super::launch::Launch;
use super::output::{Console, load};
use crate::error::{Error, InFile, Result};
use crate::program::library::LastUsed;
use crate::program::play::{GameSource, GuardedGame};
use crate::replay::Replay;

pub(crate) fn share(args: ShareArgs, console: &mut Console) -> Result<()> {
    let path = args.file.map_or_else(latest_finished, Ok)?;
    let mut replay = load(&path, args.input.format)?.replay;
    args.player.apply(&mut replay)?;
    let game = GuardedGame::new(replay, GameSource::Nowhere);
    let text = match (game.text_without_mines(), game.revealed_if_over()) {
        (Some(text), _) => text,
        (None, Some(game)) => game.share_text(),
        (None, None) => Launch::new()?.reveal_game(&game)?.share_text(),
    };
    let text = text.in_file(&path)?;
    Ok(writeln!(console, "{text}")?)
}

/// An unfinished game is never chosen unasked, since sharing it costs a hint.
fn latest_finished() -> Result<PathBuf> {
    let launch = Launch::new()?;
    let is_finished_game = |path: &PathBuf| {
        Replay::load(path).is_ok_and(|game| game.outcome().is_over() && !game.is_try())
    };
    match LastUsed::game_file(&launch.home).filter(is_finished_game) {
        Some(last_played) => Ok(last_played),
        None => launch
            .newest(|game| game.outcome.is_over())?
            .ok_or_else(|| Error::refused("there is no finished game to share; name a file")),
    }
}
