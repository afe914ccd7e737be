//! Where a replay on screen came from, and the ways from it into a new game.

use std::path::{Path, PathBuf};

use super::Nav;
use crate::error::Result;
use crate::play::{GamesAtStake, Ghost, Session};
use crate::replay::Replay;
use crate::tui::env::Env;

#[derive(Clone, Debug)]
pub(crate) enum ReplaySource {
    GameInPlay,
    File(PathBuf),
    /// The sample inside the program.
    Nowhere,
}

/// What an unfinished game keeps to itself, until the player pays a hint for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Secrecy {
    Nothing,
    /// The mines, the odds, the verdicts and 3BV.
    Layout,
    /// The open cells too: they could be studied while the game's clock stands still.
    Everything,
}

impl ReplaySource {
    pub(super) fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::GameInPlay | Self::Nowhere => None,
        }
    }

    /// Looking under an unfinished game counts as a hint in it.
    pub(super) fn charge_hint(&self, replay: &Replay, env: &mut Env) -> Result<()> {
        if replay.outcome().is_over() {
            return Ok(());
        }
        let at_stake = GamesAtStake::under(replay, &env.home);
        let playing = env.playing.as_deref();
        at_stake.charge_hint(&env.home, playing)?;
        env.hint_owed =
            matches!(self, Self::GameInPlay) || playing.is_some_and(|path| at_stake.includes(path));
        if env.hint_owed || !at_stake.is_empty() {
            env.say("That game is unfinished, so this counts as a hint in it.");
        }
        Ok(())
    }

    /// What can be shown of `replay` without a hint.
    pub(super) fn secrecy(&self, replay: &Replay, env: &Env) -> Secrecy {
        match self {
            _ if replay.outcome().is_over() => Secrecy::Nothing,
            Self::File(_) if GamesAtStake::under(replay, &env.home).any_is_ranked() => {
                Secrecy::Everything
            }
            // The clock of the game in play runs on while it is watched.
            _ => Secrecy::Layout,
        }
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
