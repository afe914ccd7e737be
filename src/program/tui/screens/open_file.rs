//! Finding a replay among the player's own folders.

use std::fs;
use std::path::{Path, PathBuf};

use super::export::typed_path;
use super::menu::{Menu, MenuItem};
use super::prompt::Prompt;
use super::{Env, ReplayScreen, Request};
use crate::error::{InFile, Result};
use crate::formats::Format;

/// Of a larger folder, only this many things are looked at.
const MOST_LISTED: usize = 5000;

fn open(path: &Path, env: &mut Env) -> Result<Request> {
    if path.is_dir() {
        return folder_menu(path).map(Request::replace);
    }
    Ok(Request::replace(ReplayScreen::of_file(path, env)?))
}

fn path_prompt(folder: PathBuf) -> Prompt {
    let advice = "A replay or a folder. Dropping a file on the window types its path.";
    Prompt::new("Open", advice, "", move |typed, env| {
        open(&folder.join(typed_path(typed.trim_matches(['\'', '"']))?), env)
    })
}

/// A menu of the subfolders of `folder`, and then its replays.
pub(super) fn folder_menu(folder: &Path) -> Result<Menu> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).in_file(folder)?.take(MOST_LISTED).flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        let is_file = !path.is_dir();
        if !name.starts_with('.')
            && (!is_file || Format::of_extension(&path).is_some_and(Format::is_replay))
        {
            found.push((is_file, name, path));
        }
    }
    found.sort();
    let here = folder.to_owned();
    let mut items = vec![MenuItem::new("Type a path", move |_| {
        Ok(Request::replace(path_prompt(here.clone())))
    })];
    let parent = folder.parent().map(|parent| (false, "..".to_owned(), parent.to_owned()));
    for (is_file, name, path) in parent.into_iter().chain(found) {
        items.push(MenuItem::new(if is_file { name } else { name + "/" }, move |env| {
            open(&path, env)
        }));
    }
    Ok(Menu::new(format!("Open from {}", folder.display()), items))
}
