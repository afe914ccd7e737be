//! The menu that leads to every other screen.

use super::custom::CustomBoard;
use super::daily::daily_menu;
use super::library::Library;
use super::menu::{Item, Menu};
use super::records::Records;
use super::share::board_code_prompt;
use super::{Drill, Message, Request, lesson_menu};
use crate::board::Level;
use crate::game::{Choice, KindChoice};
use crate::library::LastUsed;
use crate::settings::{Command, Graphics};
use crate::tui::screens::Env;

pub(crate) fn main_menu(env: &Env) -> Menu {
    let level = |level: Level| {
        let shape = level.shape();
        Item::new(level.name(), move |env| Ok(Request::start_level(shape, env)))
            .detail(move |_| format!("{}, {} mines", shape.size, shape.mines))
    };
    let mut items: Vec<Item> = Level::ALL.map(level).into();
    items.extend([
        Item::new("Custom board", |env| Ok(Request::replace(CustomBoard::new(env)))),
        Item::new("Daily board", |env| Ok(Request::replace(daily_menu(env))))
            .detail(|env| env.now.utc_date().to_string()),
        Item::new("Board code", |_| Ok(Request::replace(board_code_prompt()))),
        Item::new("Saved games", |_| Ok(Request::replace(Library::default()))).starting_group(),
        Item::new("Records", |_| Ok(Request::replace(Records::default()))),
        Item::new("Lessons", |env| Ok(Request::replace(lesson_menu(env)))),
        Item::new("Drills", |_| Ok(Request::replace(Drill::new(None)))),
        Item::new("No-guess boards", |env| {
            let no_guess = !env.next_game.rules.kind.no_guess;
            env.choose(Choice {
                kind: KindChoice { no_guess: Some(no_guess), guesses: None },
                ..Choice::default()
            });
            env.say(match no_guess {
                true => "From the next game, logic alone clears every board.",
                false => "From the next game, a board may call for a guess.",
            });
            Ok(Request::Nothing)
        })
        .detail(|env| if env.next_game.rules.kind.no_guess { "on" } else { "off" }.to_owned())
        .starting_group(),
        Item::new("Guesses", |env| {
            let guesses = env.next_game.rules.kind.guesses.next();
            env.choose(Choice {
                kind: KindChoice { no_guess: None, guesses: Some(guesses) },
                ..Choice::default()
            });
            env.say(format!("From the next game: {}.", guesses.help().to_lowercase()));
            Ok(Request::Nothing)
        })
        .detail(|env| env.next_game.rules.kind.guesses.name().to_owned()),
        Item::new("Theme", |env| {
            env.look.theme.name = env.look.theme.name.next();
            env.look.theme_is_guessed = false;
            Ok(Request::Nothing)
        })
        .detail(|env| env.look.theme.name.label().to_owned()),
        Item::new("Graphics", |env| {
            env.look.graphics = env.look.graphics.next();
            Ok(Request::Nothing)
        })
        .detail(|env| match (env.look.graphics, env.look.terminal.in_use) {
            (chosen, in_use) if chosen == in_use => chosen.label().to_owned(),
            (chosen, Graphics::Off) => format!("{}: text", chosen.label()),
            (chosen, in_use) => format!("{}: {}", chosen.label(), in_use.label()),
        }),
        Item::new("Quit", |_| Ok(Request::Tell(Message::Command(Command::Quit)))),
    ]);
    let selected = match LastUsed::load(&env.home).last_shape {
        Some(shape) => shape.level().map_or(Level::ALL.len(), |level| level as usize),
        None => 0,
    };
    Menu::new("Menu", items).selecting(selected)
}
