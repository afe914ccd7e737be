//! The screens, and how one leads to another.

mod custom;
mod drill;
mod export;
mod help;
mod library;
mod menu;
mod play;
mod prompt;
mod records;
mod watch;

use std::path::{Path, PathBuf};
use std::time::Duration;

use crossterm::event::MouseEvent;
pub(crate) use drill::Drill;
pub(crate) use help::Help;
pub(crate) use menu::main_menu;
pub(crate) use play::{Ghost, Play};
pub(crate) use watch::Watch;

use super::canvas::Canvas;
use super::env::Env;
use crate::error::{Error, Result};
use crate::game::Outcome;
use crate::library::Query;
use crate::play::{Session, charge_hint_in_file};
use crate::replay::Replay;
use crate::settings::{Command, Context, Key};

/// Where to go next.
pub(crate) enum Nav {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
    /// Close, and hand something to the screen below.
    Tell(Note),
    /// Close everything above the game in play.
    ToGame,
    /// Close everything, and play this game in place of the current one.
    Start(Box<(Session, Option<Ghost>)>),
}

pub(crate) enum Note {
    Command(Command),
    Step(usize),
    Query(Query),
    Select(PathBuf),
}

impl Nav {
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

/// Looking under an unfinished game counts as a hint in it. Without a `file`, it is the game in play.
fn charge_hint(replay: &Replay, file: Option<&Path>, env: &mut Env) -> Result<()> {
    match file {
        _ if replay.outcome().is_over() => return Ok(()),
        Some(path) if env.playing.as_deref() != Some(path) => charge_hint_in_file(&env.home, path)?,
        _ => env.hint_owed = true,
    }
    env.say("That game is unfinished, so this counts as a hint in it.");
    Ok(())
}

/// Starts a race against `replay`.
fn race(replay: &Replay, file: Option<&Path>, env: &mut Env) -> Result<Nav> {
    let (ghost, plan) = Ghost::of(replay)?;
    charge_hint(replay, file, env)?;
    Ok(Nav::Start(Box::new((env.session(plan), Some(ghost)))))
}

/// Hands the player the board as it stood after `step` moves. A lost game stops short of its fatal move.
fn take_over(replay: &Replay, step: usize, file: Option<&Path>, env: &mut Env) -> Result<Nav> {
    let step = match replay.outcome() {
        Outcome::Won if step == replay.game().moves() => {
            return Err(Error::refused("The board is cleared: step back to take over"));
        }
        Outcome::Lost => step.min(replay.game().moves() - 1),
        _ => step,
    };
    let session = Session::taking_over(&env.home, replay, step, env.settings.player(), env.now)?;
    env.say(format!("Your turn, after move {step}. The original stays as it was."));
    charge_hint(replay, file, env)?;
    Ok(Nav::start(session))
}
