//! The menu: what can be done on this screen, and the way to every other.

use super::library::Library;
use super::menu::{Item, Menu};
use super::records::Records;
use super::settings::settings_screen;
use super::{AnalysisScreen, Drill, Env, Message, Request, Screen, lesson_menu, new_game_dialog};
use crate::settings::{Command, Context, Keymap, Listing};

fn command_item(command: Command, context: Context, env: &Env) -> Item {
    let help = command.help(context);
    let key = env
        .settings
        .keymap
        .keys(context, command)
        .next()
        .map(|key| key.to_string())
        .unwrap_or_default();
    Item::new(help[..1].to_uppercase() + &help[1..], move |_| {
        Ok(Request::Tell(Message::Command(command)))
    })
    .detail(move |_| key.clone())
}

pub(crate) fn main_menu(screen: &dyn Screen, env: &Env) -> Menu {
    let context = screen.context();
    let here = Keymap::commands(context)
        .filter(|&command| command.row().listing == Listing::InMenu && screen.can_do(command, env));
    let mut items: Vec<Item> = here.map(|command| command_item(command, context, env)).collect();
    // On a game's screen, the likeliest wish is for another kind of game.
    let selected = if matches!(context, Context::Play | Context::Ended) { items.len() } else { 0 };
    items.extend([
        Item::new("New game...", |env| Ok(Request::replace(new_game_dialog(env))))
            .starting_column(),
        Item::new("Saved games", |_| Ok(Request::replace(Library::default()))),
        Item::new("Coach and records", |_| Ok(Request::replace(Records::default()))),
        Item::new("Analysis board", |env| {
            AnalysisScreen::as_left(&env.home, env.next_game).map(Request::replace)
        }),
        Item::new("Lessons", |env| Ok(Request::replace(lesson_menu(env)))),
        Item::new("Drills", |_| Ok(Request::replace(Drill::new(None)))),
        Item::new("Settings", |env| Ok(Request::replace(settings_screen(env)))),
        Item::new("Quit", |_| Ok(Request::Tell(Message::Command(Command::Quit)))),
    ]);
    Menu::new("Menu", items).selecting(selected)
}
