//! Saves a long line of moves tried on the analysis board as a branch of its game.

use std::path::PathBuf;

use crate::board::Cell;
use crate::error::Result;
use crate::files::{self, IfExists};
use crate::game::{Action, Event};
use crate::program::library::{Home, store};
use crate::program::play::{Now, RevealedGame, Session};
use crate::program::tui::screens::Env;
use crate::replay::{Recorder, Replay};

/// A shorter try is not worth a file.
const FEWEST_MOVES_KEPT: usize = 10;
/// A try has no clock, so its moves are this far apart in the branch.
const MOVE_MS: u32 = 500;

pub(super) struct TrySaver {
    game: RevealedGame,
    /// How many of the game's moves come before the try.
    pub step: usize,
    /// The cell that the game went on to dig.
    pub played: Option<Cell>,
    /// The moves tried. Undone moves stay until another takes their place.
    moves: Vec<(Action, Cell)>,
    has_unkept_moves: bool,
    /// Whether the player has yet to hear that the file was written.
    is_news: bool,
    /// The file that was last written, and what it held.
    kept: Option<(PathBuf, Vec<u8>)>,
    /// When that file was begun. Its name has this time.
    begun: Option<Now>,
    /// The branch's id among the unsaved games, if the last write failed.
    unsaved_as: Option<u64>,
}

impl TrySaver {
    pub(super) fn new(game: RevealedGame, step: usize, played: Option<Cell>) -> Self {
        Self {
            game,
            step,
            played,
            moves: Vec::new(),
            has_unkept_moves: false,
            is_news: false,
            kept: None,
            begun: None,
            unsaved_as: None,
        }
    }

    /// Notes the move that was tried after the first `earlier` ones, and saves it, as in play.
    pub(super) fn note(&mut self, earlier: usize, action: Action, cell: Cell, env: &mut Env) {
        if self.moves.len() >= earlier + FEWEST_MOVES_KEPT {
            // What was undone is worth a file of its own.
            (self.kept, self.begun, self.unsaved_as) = (None, None, None);
        }
        self.moves.truncate(earlier);
        self.moves.push((action, cell));
        self.has_unkept_moves = true;
        self.save_or_show_error(env);
    }

    /// Tries again if the last write failed, and tells the player where the try is.
    pub(super) fn leave(&mut self, env: &mut Env) {
        self.save_or_show_error(env);
        if self.unsaved_as.is_none() && std::mem::take(&mut self.is_news) {
            env.say("Your try is in Saved games.");
        }
    }

    fn save_or_show_error(&mut self, env: &mut Env) {
        if let Err(error) = self.keep(env) {
            env.show_error(&error.at("could not save your try"));
        }
    }

    /// Writes the branch to the library, if it is long enough and has changed.
    /// Failing that, it joins the games that are rescued at exit.
    fn keep(&mut self, env: &mut Env) -> Result<()> {
        if !self.has_unkept_moves || self.moves.len() < FEWEST_MOVES_KEPT {
            return Ok(());
        }
        let begun = *self.begun.get_or_insert(env.now);
        let branch = self.replay(begun, env)?;
        if let Some(earlier) = self.unsaved_as.take() {
            env.live.forget_unsaved(earlier);
        }
        let written = self.write(&branch, &env.home);
        if written.is_err() {
            self.unsaved_as = branch.header.id;
            env.live.add_unsaved(Session::continuing(&env.home, branch, None));
        }
        written
    }

    fn write(&mut self, branch: &Replay, home: &Home) -> Result<()> {
        let recorder = match &self.kept {
            // A file that has since been named, annotated or played on must not be replaced.
            Some((path, written)) if files::read(path).is_ok_and(|bytes| bytes == *written) => {
                Recorder::create(path, branch, IfExists::Replace)?
            }
            _ => store::record(home, branch)?,
        };
        let path = recorder.path().to_owned();
        drop(recorder);
        self.kept = files::read(&path).ok().map(|written| (path, written));
        self.has_unkept_moves = false;
        self.is_news = true;
        Ok(())
    }

    /// The branch as a replay. It ends at the first mine, as a game must.
    fn replay(&self, begun: Now, env: &Env) -> Result<Replay> {
        let start =
            Session::taking_over(&env.home, &self.game, self.step, env.settings.player(), begun)?;
        let mut branch = start.replay().clone();
        let mut events = Replay::START_OF_A_TRY.to_vec();
        events.extend(self.moves.iter().map(|&(action, cell)| Event::Click(action, Some(cell))));
        // Give the branch up, or the next start would resume it.
        events.push(Event::GiveUp);
        for event in events {
            if !branch.outcome().is_over() {
                let wait_ms = if matches!(event, Event::Click(..)) { MOVE_MS } else { 0 };
                branch.log(branch.time_ms().saturating_add(wait_ms), event)?;
            }
        }
        Ok(branch)
    }
}
