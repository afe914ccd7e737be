//! The screens, and how one leads to another.

mod custom;
mod help;
mod library;
mod menu;
mod play;
mod prompt;
mod save;
mod watch;

use std::time::Duration;

use crossterm::event::MouseEvent;
pub use help::Help;
pub use menu::main_menu;
pub use play::Play;
pub use watch::{Source, Watch};

use super::canvas::Canvas;
use super::env::Env;
use super::keys::{Command, Context, Key};
use crate::error::Result;
use crate::library::Session;

/// Where to go next.
pub enum Nav {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Close, and hand something to the screen below.
    Tell(Note),
    /// Close everything above the game in play.
    ToGame,
    /// Close everything, and play this game in place of the current one.
    Start(Box<Session>),
    /// The player has looked under the game in play.
    HintTaken,
}

pub enum Note {
    Command(Command),
    Step(usize),
}

impl Nav {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn start(session: Session) -> Self {
        Self::Start(Box::new(session))
    }
}

/// An error from any of these is shown to the player, and the screen stays.
pub trait Screen {
    fn context(&self) -> Context;

    fn render(&self, canvas: &mut Canvas, env: &Env);

    /// The key bar's items, the most important first.
    fn bar(&self) -> Vec<(Command, &'static str)>;

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav>;

    /// Whether it is a box over the screen below.
    fn is_overlay(&self) -> bool {
        self.context() == Context::Menu
    }

    /// A click on something that it drew as a numbered item.
    fn click(&mut self, _item: usize, _env: &mut Env) -> Result<Nav> {
        Ok(Nav::Stay)
    }

    fn mouse(&mut self, _mouse: MouseEvent, _env: &mut Env) -> Result<Nav> {
        Ok(Nav::Stay)
    }

    /// Offers a key to a text field before the key table sees it. True if it was taken.
    fn edit(&mut self, _key: Key) -> bool {
        false
    }

    fn paste(&mut self, _text: &str) {}

    fn note(&mut self, _note: Note, _env: &mut Env) -> Result<Nav> {
        Ok(Nav::Stay)
    }

    fn tick(&mut self, _env: &mut Env) {}

    fn next_tick(&self, _env: &Env) -> Option<Duration> {
        None
    }

    /// Called when another screen, or the shell, covers or uncovers it.
    fn set_in_front(&mut self, _in_front: bool, _env: &mut Env) {}
}
