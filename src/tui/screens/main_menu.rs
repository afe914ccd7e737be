//! The menu that leads to every other screen.

use super::custom::CustomBoard;
use super::daily::DailyMenu;
use super::library::Library;
use super::menu::{Item, Menu};
use super::records::Records;
use super::share::board_code_prompt;
use super::{Drill, Message, Nav, lesson_menu};
use crate::board::Level;
use crate::game::{Choice, KindChoice};
use crate::library::LastUsed;
use crate::settings::{Command, Graphics};
use crate::tui::env::Env;

pub(crate) fn main_menu(env: &Env) -> Menu {
    let level = |level: Level| {
        let shape = level.shape();
        Item::new(level.name(), move |env| Ok(Nav::start_level(shape, env)))
            .detail(move |_| format!("{}, {} mines", shape.size, shape.mines))
    };
    let mut items: Vec<Item> = Level::ALL.map(level).into();
    items.extend([
        Item::new("Custom board", |env| Ok(Nav::replace(CustomBoard::new(env)))),
        Item::new("Daily board", |env| Ok(Nav::replace(DailyMenu::new(env))))
            .detail(|env| env.now.utc_date().to_string()),
        Item::new("Board code", |_| Ok(Nav::replace(board_code_prompt()))),
        Item::new("Saved games", |_| Ok(Nav::replace(Library::default()))).starting_group(),
        Item::new("Records", |_| Ok(Nav::replace(Records::default()))),
        Item::new("Lessons", |env| Ok(Nav::replace(lesson_menu(env)))),
        Item::new("Drills", |env| Ok(Nav::replace(Drill::new(None, env)))),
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
            Ok(Nav::Stay)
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
            Ok(Nav::Stay)
        })
        .detail(|env| env.next_game.rules.kind.guesses.name().to_owned()),
        Item::new("Theme", |env| {
            env.theme.name = env.theme.name.next();
            env.theme_is_guessed = false;
            Ok(Nav::Stay)
        })
        .detail(|env| env.theme.name.label().to_owned()),
        Item::new("Graphics", |env| {
            env.graphics = env.graphics.next();
            Ok(Nav::Stay)
        })
        .detail(|env| match (env.graphics, env.terminal.in_use) {
            (chosen, in_use) if chosen == in_use => chosen.label().to_owned(),
            (chosen, Graphics::Off) => format!("{}: text", chosen.label()),
            (chosen, in_use) => format!("{}: {}", chosen.label(), in_use.label()),
        }),
        Item::new("Quit", |_| Ok(Nav::Tell(Message::Command(Command::Quit)))),
    ]);
    let selected = match LastUsed::load(&env.home).last_shape {
        Some(shape) => shape.level().map_or(Level::ALL.len(), |level| level as usize),
        None => 0,
    };
    Menu::new("Menu", items).selecting(selected)
}
