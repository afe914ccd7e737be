//! Asking where, and in which format, to write a game.

use std::io;
use std::path::{self, PathBuf};
use std::sync::Arc;

use super::Nav;
use super::menu::{Item, Menu};
use super::prompt::Prompt;
use crate::error::{Error, Result};
use crate::files::{self, Flush, IfExists};
use crate::formats::Export;
use crate::library::store::file_stem;
use crate::replay::Replay;
use crate::tui::env::Env;

#[derive(Clone)]
struct Saving {
    replay: Arc<Replay>,
    export: Export,
}

pub(crate) fn export_menu(replay: &Arc<Replay>) -> Menu {
    let item = |&export: &Export| {
        let replay = Arc::clone(replay);
        Item::new(export.extension(), move |_| {
            Ok(Nav::replace(save_prompt(Arc::clone(&replay), export)))
        })
        .detail(move |_| export.purpose().to_owned())
    };
    Menu::new("Export as", Export::ALL.iter().map(item).collect())
}

pub(crate) fn save_prompt(replay: Arc<Replay>, export: Export) -> Prompt {
    let suggestion = format!("{}.{}", file_stem(&replay), export.extension());
    let advice = "A name in the current folder, or a whole path.";
    Prompt::new("Save a copy", advice, suggestion, move |typed, env| {
        let mut path = env.folder.join(typed_path(typed)?);
        let export = Export::of_extension(&path).unwrap_or_else(|_| {
            path.add_extension(export.extension());
            export
        });
        let saving = Saving { replay: Arc::clone(&replay), export };
        match files::check_target(&path, IfExists::Refuse) {
            Err(error) if error.is_io(io::ErrorKind::AlreadyExists) => {
                Ok(Nav::replace(saving.confirm_replacing(path)))
            }
            checked => checked.and_then(|()| saving.write(path, IfExists::Refuse, env)),
        }
    })
}

/// Expands `~`, which no shell has done here.
fn typed_path(typed: &str) -> Result<PathBuf> {
    if typed.is_empty() || typed.ends_with(path::is_separator) {
        return Err(Error::argument("type a name for the file"));
    }
    Ok(match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(typed),
    })
}

impl Saving {
    fn confirm_replacing(self, path: PathBuf) -> Menu {
        let title = format!("{} exists", path.file_name().unwrap_or_default().display());
        let Self { replay, export } = self.clone();
        let items = vec![
            Item::new("Choose another name", move |_| {
                Ok(Nav::replace(save_prompt(Arc::clone(&replay), export)))
            }),
            Item::new("Replace it", move |env| self.write(path.clone(), IfExists::Replace, env)),
        ];
        Menu::new(title, items)
    }

    fn write(&self, path: PathBuf, if_exists: IfExists, env: &mut Env) -> Result<Nav> {
        files::write(&path, &self.export.encode(&self.replay)?, if_exists, Flush::ToDisk)?;
        env.say(format!("Saved {}", path.display()));
        Ok(Nav::Close)
    }
}
