//! Playing a game.

mod current_game;
mod race_panel;
mod render;

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::MouseEventKind;
use current_game::CurrentGame;

use super::share::Copied;
use super::{LessonScreen, Nav, ReplaySource, Screen, Watch, lesson_menu};
use crate::board::Tile;
use crate::error::{Error, Result};
use crate::formats::Export;
use crate::game::{Action, Outcome, Pointer};
use crate::play::{Ghost, Lesson, Now, Session};
use crate::replay::StepNote;
use crate::settings::{Command, Context};
use crate::tui::canvas::Canvas;
use crate::tui::env::Env;
use crate::tui::mouse::Mouse;
use crate::tui::widgets::MouseButtons;

pub(crate) struct Play {
    current: CurrentGame,
    flag_mode: bool,
    /// The game that this one replaced, in case that was a slip.
    previous: Option<Session>,
    /// Games that could not be saved to the library, to be reported at exit.
    troubled: Vec<Session>,
}

impl Play {
    pub(crate) fn new(session: Session, ghost: Option<Ghost>) -> Self {
        Self {
            current: CurrentGame::new(session, ghost),
            flag_mode: false,
            previous: None,
            troubled: Vec::new(),
        }
    }

    /// Gives up the current game for `session`.
    pub(crate) fn start(&mut self, mut session: Session, ghost: Option<Ghost>, env: &Env) {
        session.succeed(&mut self.current.session, env.now);
        let earlier = std::mem::replace(&mut self.current, CurrentGame::new(session, ghost));
        let same_size =
            earlier.session.game().view().size() == self.current.session.game().view().size();
        if same_size
            && !self.current.session.has_begun()
            && self.current.session.replay().header.origin.start.is_none()
        {
            self.current.cursor = earlier.cursor;
        }
        self.flag_mode = false;
        if earlier.session.has_begun() {
            let forgotten = self.previous.replace(earlier.session);
            self.troubled.extend(forgotten.filter(|session| session.save_problem().is_some()));
        }
    }

    fn undo(&mut self) -> Result<Nav> {
        if let Some(previous) = &mut self.previous {
            previous.reclaim()?;
        }
        self.previous
            .take()
            .map(Nav::start)
            .ok_or_else(|| Error::refused("There is no game to return to"))
    }

    #[cfg(test)]
    pub(crate) fn session(&self) -> &Session {
        &self.current.session
    }

    pub(crate) fn charge_hint(&mut self, env: &Env) {
        self.current.session.take_hint(env.now);
    }

    pub(crate) fn write_note(&mut self, note: &StepNote) -> Result<()> {
        self.current.session.write_note(note)
    }

    pub(crate) fn game_file(&self) -> Option<PathBuf> {
        self.current.session.library_file().map(PathBuf::from)
    }

    /// The library file that this screen has locked.
    pub(crate) fn file_in_use(&self) -> Option<PathBuf> {
        self.current
            .session
            .library_file()
            .filter(|_| self.current.session.is_under_way())
            .map(PathBuf::from)
    }

    pub(crate) fn leave(self, now: Now) -> Vec<Session> {
        let current_has_begun = self.current.session.has_begun();
        let previous =
            self.previous.filter(|session| !current_has_begun || session.save_problem().is_some());
        let mut sessions: Vec<_> =
            self.troubled.into_iter().chain(previous).chain([self.current.session]).collect();
        sessions.iter_mut().for_each(|session| session.leave(now));
        sessions
    }

    fn board_command(&mut self, command: Command, env: &mut Env) -> Result<()> {
        let (current, viewport) = (&mut self.current, env.hotspots.viewport);
        let cell = current.cursor.cell;
        let action = match command {
            Command::Dig if current.paused => {
                current.toggle_pause(env.now);
                return Ok(());
            }
            _ if current.paused => return Ok(()),
            Command::Hint if current.hint.question().is_some() => {
                current.hint.step_by(1);
                return Ok(());
            }
            Command::Hint => {
                current.begun()?;
                current.session.take_hint(env.now);
                current.hint_asked =
                    current.session.is_under_way().then(|| (cell, current.session.game().moves()));
                return Ok(());
            }
            Command::Dig => current.session.dig_or_chord(cell),
            Command::Flag => Action::Flag,
            _ => {
                if current.cursor.travel(command, current.session.game().view(), viewport) {
                    current.session.point(Some(current.cursor.cell), env.now);
                }
                return Ok(());
            }
        };
        if current.cursor.return_to_view(viewport) {
            return Ok(());
        }
        if action == Action::Dig
            && current.session.is_under_way()
            && current.session.game().view().tile(cell) == Tile::Flag
        {
            env.say(format!(
                "A flag guards this cell. Press {} to take it off.",
                env.key(Command::Flag)
            ));
        }
        current.click(action, Some(cell), env)
    }
}

impl Screen for Play {
    fn context(&self) -> Context {
        if self.current.result.is_some() { Context::Ended } else { Context::Play }
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        use Command::*;
        let current = &self.current;
        let session = &current.session;
        // Keys keep their places while a game goes on, so that none moves from under the mouse.
        match session.game().outcome() {
            Outcome::Won => vec![(NewGame, "new"), (Why, "report"), (Share, "share")],
            Outcome::Lost => {
                vec![
                    (NewGame, "new"),
                    (Hint, "why"),
                    (Retry, "try again"),
                    (Why, "report"),
                    (Share, "share"),
                ]
            }
            Outcome::Unfinished if current.paused => {
                vec![(Pause, "continue"), (NewGame, "new"), (WatchGame, "watch")]
            }
            Outcome::Unfinished => {
                let mode = (FlagMode, if self.flag_mode { "dig mode " } else { "flag mode" });
                let (flag, new) = ((Flag, "flag"), (NewGame, "new"));
                if session.has_begun() {
                    return vec![flag, mode, (Hint, "hint"), new, (Pause, "pause")];
                }
                let undo = self.previous.as_ref().map(|_| (Undo, "undo"));
                [(Dig, "dig"), flag, mode, new].into_iter().chain(undo).collect()
            }
        }
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        let current = &mut self.current;
        match command {
            Command::NewGame => return Ok(Nav::start(env.session(env.next_game.plan()))),
            Command::SameBoard => return current.same_board(env),
            Command::Retry => {
                let lost = current.lost()?;
                return ReplaySource::GameInPlay.take_over(lost, lost.game().moves(), env);
            }
            Command::Hint if current.result.is_some() => {
                return current.fatal_move(env).map(Nav::open);
            }
            Command::Undo => return self.undo(),
            Command::Learn if env.is_newcomer => {
                return Ok(Nav::open(LessonScreen::new(Lesson::first(), env)));
            }
            Command::Learn => return Ok(Nav::open(lesson_menu(env))),
            Command::WatchGame => {
                let replay = current.begun()?.replay().clone();
                if current.session.is_under_way() {
                    current.paused = false;
                    env.say("Your clock runs while you watch.");
                }
                return Ok(Nav::open(Watch::new(replay, ReplaySource::GameInPlay, env)));
            }
            Command::SaveCopy => return Ok(Nav::open(current.exportable()?.prompt(Export::Mtape))),
            Command::Share => return Ok(Nav::open(current.exportable()?.menu())),
            Command::CopyResult => {
                return Copied::of(current.session.replay(), &ReplaySource::GameInPlay, env)
                    .map(Nav::open);
            }
            Command::Why => return Ok(Nav::open(current.report_screen())),
            Command::Pause => current.toggle_pause(env.now),
            Command::FlagMode => self.flag_mode = !self.flag_mode,
            _ => self.board_command(command, env)?,
        }
        Ok(Nav::Stay)
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Nav> {
        let current = &mut self.current;
        if current.paused {
            if matches!(mouse.kind, MouseEventKind::Down(_)) {
                current.toggle_pause(env.now);
            }
            return Ok(Nav::Stay);
        }
        let cell = current.cursor.follow(mouse, env.hotspots.viewport);
        if cell.is_some() {
            current.session.point(cell, env.now);
        }
        let click = current.buttons.feed(mouse, cell, current.session.game().view());
        if let Some(viewport) = env.hotspots.viewport.filter(|_| mouse.within.is_some()) {
            let pointer = Pointer { at: viewport.point_under(mouse), held: current.buttons.held() };
            current.session.point_finely(pointer, env.now);
        }
        if let Some((action, cell)) = click {
            let action = match (action, cell.map(|cell| current.session.dig_or_chord(cell))) {
                (Action::Dig, Some(Action::Dig)) if self.flag_mode => Action::Flag,
                (Action::Dig, Some(meant)) => meant,
                _ => action,
            };
            current.click(action, cell, env)?;
        }
        Ok(Nav::Stay)
    }

    fn tick(&mut self, env: &mut Env) {
        env.is_newcomer &= !self.current.session.has_begun();
        if let Some(previous) = &mut self.previous {
            previous.take_hint_from(&self.current.session, env.now);
        }
        if let Err(error) = self.current.finish_dealing(Duration::ZERO, env) {
            env.complain(&error);
        }
        self.current.analyse(env);
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        let session = &self.current.session;
        let time_ms = session.time_ms(env.now);
        let beat = self
            .current
            .ghost
            .as_ref()
            .map_or(1000, |ghost| if ghost.is_moving(time_ms) { 40 } else { 100 });
        session.is_running().then(|| Duration::from_millis((beat - time_ms % beat).into()))
    }

    fn hide(&mut self, env: &mut Env) {
        self.current.buttons = MouseButtons::default();
        self.current.session.pause(env.now);
    }

    fn show(&mut self, env: &mut Env) {
        if !self.current.paused {
            self.current.session.unpause(env.now);
        }
    }
}
