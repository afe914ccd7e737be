//! The screens, and how one leads to another.

mod analysis;
mod claim;
mod compare;
mod drill;
mod env;
mod export;
mod form;
mod game_actions;
mod help;
mod help_pages;
mod lesson;
mod library;
mod main_menu;
mod menu;
mod new_game;
mod note_editor;
mod open_file;
mod play;
mod prompt;
mod puzzle_board;
mod records;
mod replay;
mod settings;
mod share;
mod text_field;

use std::time::Duration;

pub(crate) use analysis::AnalysisScreen;
pub(crate) use drill::Drill;
pub(crate) use env::Env;
pub(crate) use game_actions::act_on_game;
pub(crate) use help::Help;
pub(crate) use lesson::{LessonScreen, lesson_menu};
pub(crate) use main_menu::main_menu;
pub(crate) use new_game::new_game_dialog;
pub(crate) use play::Play;
pub(crate) use replay::ReplayScreen;

use super::canvas::Canvas;
use crate::board::Sketch;
use crate::error::Result;
use crate::library::{Query, Selection};
use crate::play::{Ghost, Sealed, Session};
use crate::report::Moment;
use crate::settings::{Command, Context, Key};
use crate::tui::mouse::Mouse;

/// What a screen can ask for.
pub(crate) enum Request {
    Nothing,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Close, and hand something to the screen below.
    Tell(Message),
    /// Close everything above the game in play. If there is none, resume or deal one.
    ToGame,
    /// Close everything, and play this game in place of the current one.
    Start(Box<(Session, Option<Ghost>)>),
    /// Do what this command does with a game, wherever it is given.
    OnGame(Command, Sealed),
    Terminal(TerminalTask),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TerminalTask {
    Quit,
    Suspend,
    Repaint,
    Copy(String),
}

pub(crate) enum Message {
    Command(Command),
    Step(usize),
    Moment(Moment),
    Query(Query),
    /// What the analysis board is to show.
    Sketch(Sketch),
    Selection(Selection),
    /// The game on show, with its new notes or name.
    Annotated(Sealed),
}

impl Request {
    pub(crate) fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub(crate) fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub(crate) fn start(session: Session) -> Self {
        Self::Start(Box::new((session, None)))
    }
}

/// An error from any of these is shown to the player, and the screen stays.
pub(crate) trait Screen {
    fn context(&self) -> Context;

    fn render(&self, canvas: &mut Canvas, env: &Env);

    /// The key bar's items, the most important first.
    fn bar(&self, env: &Env) -> Vec<(Command, &'static str)>;

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request>;

    /// Whether the menu should offer a command of its context just now.
    fn can_do(&self, _command: Command, _env: &Env) -> bool {
        true
    }

    /// Closes whatever is open within it. True if there was something, so that the screen stays.
    fn back(&mut self) -> bool {
        false
    }

    /// Whether it is a box over the screen below.
    fn is_overlay(&self) -> bool {
        self.context() == Context::Menu
    }

    /// A click on something that it drew as a numbered item.
    fn click(&mut self, _item: usize, _env: &mut Env) -> Result<Request> {
        Ok(Request::Nothing)
    }

    fn click_tab(&mut self, _tab: usize) {}

    fn mouse(&mut self, _mouse: Mouse, _env: &mut Env) -> Result<Request> {
        Ok(Request::Nothing)
    }

    /// Offers a key to a text field before the key table sees it. True if it was taken.
    fn edit(&mut self, _key: Key) -> bool {
        false
    }

    fn paste(&mut self, _text: &str) {}

    fn hear(&mut self, _message: Message, _env: &mut Env) -> Result<Request> {
        Ok(Request::Nothing)
    }

    fn tick(&mut self, _env: &mut Env) {}

    fn next_tick(&self, _env: &Env) -> Option<Duration> {
        None
    }

    /// Whether it shows the board of the game in play, whose clock must then run.
    fn shows_game_in_play(&self, _env: &Env) -> bool {
        false
    }

    /// Called when another screen, or the shell, covers it.
    fn hide(&mut self, _env: &mut Env) {}

    /// Called when it comes to the front, the first time too.
    fn show(&mut self, _env: &mut Env) {}

    #[cfg(test)]
    fn type_name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}
