//! Asking where, and in which format, to write a game.

mod clip;
mod save;

pub(super) use self::save::save_dialog;
use super::Request;
use super::menu::{Menu, MenuItem};
use super::prompt::Prompt;
use super::share::SharedText;
use crate::error::Result;
use crate::program::export::{Export, Styling};
use crate::program::play::GuardedGame;
use crate::program::settings::is_login_name;
use crate::program::tui::screens::Env;
use crate::text::user_text::clean_name;

const FOR_PEOPLE: [Export; 3] = [Export::Html, Export::Gif, Export::Png];

/// A game that the player wants in a file.
#[derive(Clone)]
pub(crate) struct Exportable {
    /// The game, under the player name to export.
    game: GuardedGame,
    styling: Styling,
    /// Whether the player has given this copy a player name of its own.
    is_renamed: bool,
}

impl Exportable {
    pub(crate) fn new(game: GuardedGame, styling: Styling, env: &Env) -> Self {
        let has_login_name = game.header().player.as_deref().is_some_and(is_login_name);
        let game = if has_login_name { game.with_player(env.settings.player()) } else { game };
        Self { game, styling, is_renamed: false }
    }

    /// The ways to show a game to a person. Formats for other programs are one step further.
    pub(crate) fn menu(&self) -> Menu {
        let leading_to =
            |label, purpose: &'static str, go: fn(&Self, &mut Env) -> Result<Request>| {
                let game = self.clone();
                MenuItem::new(label, move |env| go(&game, env)).detail(move |_| purpose.to_owned())
            };
        let code = match self.game.revealed_if_over().is_some()
            || self.game.text_without_mines().is_some()
        {
            true => "a friend plays this board",
            false => "for a friend; counts as a hint",
        };
        let mut items = Vec::from(FOR_PEOPLE.map(|export| self.item(export)));
        items.extend([
            leading_to("Board code", code, |game, env| {
                SharedText::of(&game.game, env).map(Request::replace)
            }),
            leading_to("GIF clip", "some moves, at any speed", |game, _| {
                Ok(Request::replace(game.steps_menu()))
            })
            .starting_group(),
            leading_to("Other formats", "", |game, _| Ok(Request::replace(game.other_formats()))),
            self.player_item().starting_group(),
        ]);
        Menu::new("Share as", items)
    }

    fn player_item(&self) -> MenuItem {
        let game = self.clone();
        let shown = game.game.header().player.clone().unwrap_or_else(|| "none".to_owned());
        MenuItem::new("Player's name", move |env| Ok(Request::replace(game.player_prompt(env))))
            .detail(move |_| shown.clone())
    }

    fn player_prompt(&self, env: &Env) -> Prompt {
        let advice =
            "The name on this copy; empty leaves it out. For new games, set one in Settings.";
        let suggestion = self.game.header().player.clone().or_else(|| env.settings.player());
        let game = self.clone();
        Prompt::new("Player's name", advice, suggestion.unwrap_or_default(), move |typed, _| {
            let renamed = Self {
                game: game.game.with_player(clean_name(typed)),
                is_renamed: true,
                ..game.clone()
            };
            Ok(Request::replace(renamed.menu()))
        })
    }

    fn other_formats(&self) -> Menu {
        let formats = Export::ALL.into_iter().filter(|export| !FOR_PEOPLE.contains(export));
        Menu::new("Other formats", formats.map(|export| self.item(export)).collect())
    }

    fn item(&self, export: Export) -> MenuItem {
        let (game, (label, purpose)) = (self.clone(), export.description());
        let purpose = match (export, self.styling.step) {
            (Export::Png, Some(step)) => format!("the board as shown, at move {step}"),
            _ => purpose.to_owned(),
        };
        MenuItem::new(label, move |env| Ok(Request::replace(game.dialog(export, env))))
            .detail(move |_| purpose.clone())
    }
}
