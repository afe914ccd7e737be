//! Where a replay on screen came from, and the ways from it into a new game.

use std::path::PathBuf;

use super::Nav;
use crate::error::Result;
use crate::play::{Ghost, Session, charge_hint_in_file};
use crate::replay::Replay;
use crate::tui::env::Env;

#[derive(Clone, Debug)]
pub(crate) enum ReplaySource {
    GameInPlay,
    File(PathBuf),
    /// The sample inside the program.
    Nowhere,
}

impl ReplaySource {
    /// Looking under an unfinished game counts as a hint in it.
    pub(super) fn charge_hint(&self, replay: &Replay, env: &mut Env) -> Result<()> {
        match self {
            _ if replay.outcome().is_over() => return Ok(()),
            Self::Nowhere => return Ok(()),
            Self::File(path) if env.playing.as_ref() != Some(path) => {
                charge_hint_in_file(&env.home, path)?
            }
            Self::File(_) | Self::GameInPlay => env.hint_owed = true,
        }
        env.say("That game is unfinished, so this counts as a hint in it.");
        Ok(())
    }

    /// Starts a race against `replay`.
    pub(super) fn race(&self, replay: &Replay, env: &mut Env) -> Result<Nav> {
        let (ghost, plan) = Ghost::of(replay)?;
        self.charge_hint(replay, env)?;
        Ok(Nav::Start(Box::new((env.session(plan), Some(ghost)))))
    }

    /// Hands the player the board as it stood after `step` moves.
    pub(super) fn take_over(&self, replay: &Replay, step: usize, env: &mut Env) -> Result<Nav> {
        let session =
            Session::taking_over(&env.home, replay, step, env.settings.player(), env.now)?;
        env.say(format!(
            "Your turn, after move {}. The original stays as it was.",
            session.game().moves()
        ));
        self.charge_hint(replay, env)?;
        Ok(Nav::start(session))
    }
}
