//! The menu in which a player says which other names are theirs.

use crate::error::{Error, Result};
use crate::number_text::count;
use crate::tui::env::Env;
use crate::tui::screens::Nav;
use crate::tui::screens::menu::{Item, Menu};

/// `strangers` has each name with its number of games.
pub(super) fn menu(strangers: &[(String, usize)]) -> Result<Menu> {
    if strangers.is_empty() {
        return Err(Error::refused("The library has no games under other names"));
    }
    let claim =
        |names: &[String], env: &mut Env| env.settings.claim(names, &env.home.config_file());
    let (names, total): (Vec<String>, usize) = (
        strangers.iter().map(|(name, _)| name.clone()).collect(),
        strangers.iter().map(|(_, games)| games).sum(),
    );
    let all = Item::new("All of them", move |env| claim(&names, env).map(|()| Nav::Close))
        .detail(move |_| count(total, "game"));
    let one = |(place, (name, games)): (usize, (String, usize))| {
        let (claimed, shown) = ([name.clone()], name.clone());
        let item = Item::new(name, move |env| claim(&claimed, env).map(|()| Nav::Stay)).detail(
            move |env| {
                if env.settings.own_names().contains(&shown) {
                    "✓ yours".to_owned()
                } else {
                    count(games, "game")
                }
            },
        );
        if place == 0 { item.starting_group() } else { item }
    };
    Ok(Menu::new(
        "Which names are yours?",
        [all].into_iter().chain(strangers.iter().cloned().enumerate().map(one)).collect(),
    ))
}
