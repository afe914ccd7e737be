//! The menu: what can be done on this screen, and the way to every other.

use super::library::Library;
use super::menu::{Menu, MenuItem};
use super::records::Records;
use super::settings::settings_screen;
use super::{AnalysisScreen, DialogAnswer, Env, LearnScreen, Request, Screen, new_game_dialog};
use crate::program::settings::{Command, Context, Keymap, NotOnThisScreen, OfferedIn};

/// An item that gives the screen below a command, and shows its key.
fn command_item(label: &str, command: Command, context: Context, env: &Env) -> MenuItem {
    let key = env.settings.keymap.keys(context, command).next();
    let key = key.map(|key| key.to_string()).unwrap_or_default();
    MenuItem::new(label[..1].to_uppercase() + &label[1..], move |_| match context.has(command) {
        true => Ok(Request::Tell(DialogAnswer::Command(command))),
        false => Err(NotOnThisScreen.into()),
    })
    .detail(move |_| key.clone())
}

pub(crate) fn main_menu(screen: &dyn Screen, env: &Env) -> Menu {
    let context = screen.context();
    let here = Keymap::commands(context).filter(|&command| {
        command.row().listing == OfferedIn::InMenu && screen.can_do(command, env)
    });
    let mut items: Vec<MenuItem> =
        here.map(|command| command_item(command.help(context), command, context, env)).collect();
    // The menu opens on New game, which has the same place on every screen.
    let selected = items.len();
    items.extend([
        MenuItem::new("New game...", |env| Ok(Request::replace(new_game_dialog(env))))
            .starting_column(),
        command_item("Save...", Command::Save, context, env),
        command_item("Open...", Command::OpenFile, context, env),
        MenuItem::new("Saved games", |_| Ok(Request::replace(Library::default()))),
        MenuItem::new(Records::TITLE, |_| Ok(Request::replace(Records::default()))),
        MenuItem::new("Analysis board", |env| {
            AnalysisScreen::as_left(&env.home, env.next_game).map(Request::replace)
        }),
        MenuItem::new("Learn", |env| Ok(Request::replace(LearnScreen::new(env)))),
        MenuItem::new("Settings", |env| Ok(Request::replace(settings_screen(env)))),
        MenuItem::new("Quit", |_| Ok(Request::Tell(DialogAnswer::Command(Command::Quit)))),
    ]);
    Menu::new("Menu", items).selecting(selected)
}
