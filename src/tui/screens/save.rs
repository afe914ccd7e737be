//! Asking where to write a game.

use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::Nav;
use super::menu::{Item, Menu};
use super::prompt::Prompt;
use crate::error::{Error, Result};
use crate::files::{self, Flush, IfExists};
use crate::library::file_stem;
use crate::replay::{Replay, tape};
use crate::tui::env::Env;

pub fn save_prompt(replay: Arc<Replay>) -> Prompt {
    let suggestion = format!("{}.mtape", file_stem(&replay));
    let advice = format!(
        "A name, or a whole path. Names go in {}",
        std::env::current_dir().unwrap_or_default().display()
    );
    Prompt::new("Save a copy", advice, suggestion, move |typed, env| {
        let path = typed_path(typed)?;
        match files::check_target(&path, IfExists::Refuse) {
            Err(error) if error.is_io(io::ErrorKind::AlreadyExists) => {
                Ok(Nav::replace(confirm_replacing(Arc::clone(&replay), path)))
            }
            _ => write(&replay, &path, IfExists::Refuse, env),
        }
    })
}

/// Expands `~`, which no shell has done here, and adds a missing extension.
fn typed_path(typed: &str) -> Result<PathBuf> {
    if typed.is_empty() || typed.ends_with(path::is_separator) {
        return Err(Error::argument("type a name for the file"));
    }
    let mut path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(typed),
    };
    if crate::formats::Format::of_extension(&path).is_none() {
        path.add_extension("mtape");
    }
    Ok(path)
}

fn confirm_replacing(replay: Arc<Replay>, path: PathBuf) -> Menu {
    let title = format!("{} exists", path.file_name().unwrap_or_default().display());
    let other = Arc::clone(&replay);
    Menu::new(
        title,
        vec![
            Item::new("Choose another name", move |_| {
                Ok(Nav::replace(save_prompt(Arc::clone(&other))))
            }),
            Item::new("Replace it", move |env| write(&replay, &path, IfExists::Replace, env)),
        ],
    )
}

fn write(replay: &Replay, path: &Path, if_exists: IfExists, env: &mut Env) -> Result<Nav> {
    files::write(path, &tape::encode(replay)?, if_exists, Flush::ToDisk)?;
    env.say(format!("Saved {}", path::absolute(path)?.display()));
    Ok(Nav::Close)
}
