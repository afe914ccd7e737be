//! The menu in which a player says which other names are theirs.

use crate::error::{Error, Result};
use crate::program::library::OwnNames;
use crate::program::tui::screens::Env;
use crate::program::tui::screens::Request;
use crate::program::tui::screens::menu::{Menu, MenuItem};
use crate::text::numbers::count;

pub(super) fn menu(env: &Env) -> Result<Menu> {
    let names = OwnNames(env.settings.given_names()).other_players(env.library.so_far());
    if names.is_empty() {
        return Err(Error::advice("The library has no games under other names"));
    }
    let total: usize = names.iter().map(|(_, games)| games).sum();
    let every_name: Vec<String> = names.iter().map(|(name, _)| name.clone()).collect();
    let all = MenuItem::new("All of them", move |env| {
        env.settings.claim(&every_name, &env.home.config_file()).map(|()| Request::Close)
    });
    let mut items = vec![all.detail(move |_| count(total, "game"))];
    items.extend(names.iter().enumerate().map(|(place, (name, games))| {
        let item = switch(name, *games);
        if place == 0 { item.starting_group() } else { item }
    }));
    items.push(MenuItem::new("Done", |_| Ok(Request::Close)).starting_group());
    Ok(Menu::new("Which names are yours?", items))
}

/// A menu item that toggles whether `name` is one of the player's.
fn switch(name: &str, games: usize) -> MenuItem {
    let is_claimed = |name: &String, env: &Env| env.settings.own_names().contains(name);
    let (chosen, shown) = (name.to_owned(), name.to_owned());
    let choose = move |env: &mut Env| {
        let path = env.home.config_file();
        if is_claimed(&chosen, env) {
            env.settings.disclaim(&chosen, &path)?;
        } else {
            env.settings.claim(std::slice::from_ref(&chosen), &path)?;
        }
        Ok(Request::Nothing)
    };
    MenuItem::new(name, choose).detail(move |env| {
        format!("{} {}", count(games, "game"), if is_claimed(&shown, env) { '✓' } else { ' ' })
    })
}
