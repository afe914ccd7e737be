//! The game that a window is playing, with the one that it replaced.

use std::path::Path;

use super::{Click, Clicked, GameSource, Ghost, GuardedGame, Now, ReadyClick, Session, file_copy};
use crate::error::{Error, Result};
use crate::formats::{self, Format};

pub(crate) struct LiveGame {
    pub session: Session,
    pub ghost: Option<Ghost>,
    /// The game that this one replaced, in case that was a slip.
    previous: Option<Session>,
    /// The game that a race interrupted.
    before_race: Option<Session>,
    /// Games that could not be saved to the library, to be reported at exit.
    unsaved: Vec<Session>,
}

impl LiveGame {
    pub(crate) fn new(session: Session) -> Self {
        Self { session, ghost: None, previous: None, before_race: None, unsaved: Vec::new() }
    }

    /// Gives up the current game for `session`.
    pub(crate) fn replace(&mut self, mut session: Session, ghost: Option<Ghost>, now: Now) {
        session.succeed(&mut self.session, now);
        let earlier = std::mem::replace(&mut self.session, session);
        let begins_racing = ghost.is_some() && self.ghost.is_none();
        self.ghost = ghost;
        if self.ghost.is_none()
            && let Some(interrupted) = self.before_race.take()
        {
            self.set_aside(interrupted);
        }
        let origin = &self.session.replay().header.origin;
        if begins_racing {
            self.before_race = Some(earlier);
        } else if origin.is_undo() && origin.repeats == Some(earlier.replay().identity()) {
            // With no game to return to, pressing undo once too often gives nothing up.
            let left = self.previous.take().into_iter().chain([earlier]);
            self.unsaved.extend(left.filter(|session| session.save_problem().is_some()));
        } else {
            self.set_aside(earlier);
        }
    }

    fn set_aside(&mut self, earlier: Session) {
        if earlier.has_begun() {
            let forgotten = self.previous.replace(earlier);
            self.unsaved.extend(forgotten.filter(|session| session.save_problem().is_some()));
        }
    }

    /// Takes a game that could not be saved, to try again at exit and to report it.
    pub(crate) fn add_unsaved(&mut self, session: Session) {
        self.unsaved.push(session);
    }

    /// Drops a game from the unsaved ones, because a later version of it exists.
    pub(crate) fn forget_unsaved(&mut self, id: u64) {
        self.unsaved.retain(|session| session.replay().header.id != Some(id));
    }

    /// Goes back to the game that the race interrupted, if that can still be played.
    pub(crate) fn leave_race(&mut self, now: Now) {
        if let Some(mut interrupted) = self.before_race.take()
            && interrupted.reclaim().is_ok()
        {
            self.replace(interrupted, None, now);
        }
    }

    /// If `path` holds the game in play, goes on in that file too and returns how that went.
    pub(crate) fn continue_in(&mut self, path: &Path) -> Option<Result<()>> {
        let loaded = formats::load(path, None).ok()?;
        let is_in_play = loaded.format == Format::Mtape
            && file_copy::are_one_game(self.session.replay(), &loaded.replay);
        is_in_play.then(|| self.session.continue_in(path, &loaded.replay))
    }

    pub(crate) fn previous(&self) -> Option<&Session> {
        self.previous.as_ref()
    }

    pub(crate) fn take_previous(&mut self) -> Result<Session> {
        if let Some(previous) = &mut self.previous {
            previous.reclaim()?;
        }
        self.previous.take().ok_or_else(|| Error::advice("There is nothing to undo"))
    }

    /// As [`Session::click`].
    pub(crate) fn click(&mut self, click: Click, now: Now) -> Result<Clicked> {
        let clicked = self.session.click(click, now)?;
        if let Clicked::Done { moved: true } = clicked {
            self.after_move(now);
        }
        Ok(clicked)
    }

    /// As [`Session::finish_click`].
    pub(crate) fn finish_click(&mut self, ready: ReadyClick, now: Now) -> Result<bool> {
        let moved = self.session.finish_click(ready, now)?;
        if moved {
            self.after_move(now);
        }
        Ok(moved)
    }

    fn after_move(&mut self, now: Now) {
        if let Some(ghost) = &mut self.ghost {
            ghost.observe(self.session.game().view(), self.session.game().time_ms());
        }
        if let Some(previous) = &mut self.previous {
            previous.take_hint_from(&self.session, now);
        }
    }

    /// The game so far, for another screen.
    pub(crate) fn sealed(&self) -> Result<GuardedGame> {
        if !self.session.has_begun() {
            return Err(Error::advice("Nothing has happened yet: open a cell first"));
        }
        Ok(GuardedGame::new(self.session.replay().clone(), GameSource::GameInPlay))
    }

    /// Whether `game` is the game in play, opened directly or from its file.
    pub(crate) fn is(&self, game: &GuardedGame) -> bool {
        match &game.source {
            GameSource::GameInPlay => game.header().id == self.session.replay().header.id,
            GameSource::File(path) => self.session.library_file() == Some(path),
            GameSource::Nowhere => false,
        }
    }

    /// Saves the game, and returns every session whose save result should be reported at exit.
    pub(crate) fn leave(self, now: Now) -> Vec<Session> {
        let has_begun = self.session.has_begun();
        let mut sessions = self.unsaved;
        sessions.extend(
            self.before_race
                .into_iter()
                .chain(self.previous)
                .filter(|previous| !has_begun || previous.save_problem().is_some()),
        );
        sessions.push(self.session);
        for session in &mut sessions {
            session.leave(now);
        }
        sessions
    }
}
