//! Giving a game a name, which it keeps in its .mtape file.

use std::path::{Path, PathBuf};

use super::manage::replace_with_mtape;
use super::{Entry, Home, annotate, store};
use crate::error::Result;
use crate::formats::{self, Format};
use crate::replay::{Replay, TextEdit};

/// Names `game`, which was read from `file`, and returns the library's file that has the name.
/// A game from elsewhere joins the library.
pub(crate) fn name_game(
    home: &Home,
    library: &[Entry],
    file: Option<&Path>,
    game: &Replay,
    name: &str,
) -> Result<PathBuf> {
    let in_library = file.filter(|&path| home.holds(path) && path.exists()).map(Path::to_owned);
    let Some(path) = in_library
        .or_else(|| annotate::files_of(library, game).into_iter().find(|path| path.exists()))
    else {
        let mut named = game.clone();
        named.set_name(name);
        if let Some(path) = file {
            named.mark_as_imported(Format::of_extension(path).unwrap_or(Format::Mtape));
        }
        return store::record_and_sync(home, &named);
    };
    let formats::Loaded { mut replay, format, .. } = formats::load(&path, None)?;
    if format == Format::Mtape {
        annotate::edit_file(home, &path, |found| TextEdit::name(game, name).apply(found))?;
        return Ok(path);
    }
    replay.set_name(name);
    replay.mark_as_imported(format);
    replace_with_mtape(home, &path, &replay)
}
