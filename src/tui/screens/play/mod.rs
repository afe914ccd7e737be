//! Playing a game.

mod cursor;
mod ghost;
mod hand;
mod render;
mod table;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{MouseEvent, MouseEventKind};
pub(crate) use cursor::Cursor;
pub(crate) use ghost::Ghost;
pub(crate) use hand::Hand;
pub(crate) use render::result_figures;
use table::Table;

use super::save::save_prompt;
use super::{Nav, Screen, Watch, take_over};
use crate::error::{Error, Result};
use crate::formats::Export;
use crate::game::{Action, Outcome};
use crate::library::{Now, Session};
use crate::tui::canvas::Canvas;
use crate::tui::env::Env;
use crate::tui::keys::{Command, Context};

pub(crate) struct Play {
    table: Table,
    flag_mode: bool,
    /// The game that this one replaced, in case that was a slip.
    previous: Option<Session>,
    /// Games that could not be saved to the library, to be reported at exit.
    troubled: Vec<Session>,
}

impl Play {
    pub(crate) fn new(session: Session, ghost: Option<Ghost>) -> Self {
        Self {
            table: Table::new(session, ghost),
            flag_mode: false,
            previous: None,
            troubled: Vec::new(),
        }
    }

    /// Gives up the current game for `session`.
    pub(crate) fn start(&mut self, mut session: Session, ghost: Option<Ghost>, env: &Env) {
        session.succeed(&mut self.table.session, env.now);
        let earlier = std::mem::replace(&mut self.table, Table::new(session, ghost));
        let same_size =
            earlier.session.game().view().size() == self.table.session.game().view().size();
        if same_size
            && !self.table.session.has_begun()
            && self.table.session.replay().header.origin.start.is_none()
        {
            self.table.cursor = earlier.cursor;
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

    fn new_game(&self, env: &Env) -> Session {
        let earlier = &self.table.session.replay().header;
        let mut plan = env.plan(earlier.rules.shape);
        (plan.rules.flood, plan.rules.first_dig) = (earlier.rules.flood, earlier.rules.first_dig);
        plan.origin.no_guess =
            earlier.origin.no_guess && (earlier.origin.daily.is_none() || plan.origin.no_guess);
        env.session(plan)
    }

    #[cfg(test)]
    pub(crate) fn session(&self) -> &Session {
        &self.table.session
    }

    pub(crate) fn charge_hint(&mut self, env: &Env) {
        self.table.session.take_hint(env.now);
    }

    /// The library file that this screen has locked.
    pub(crate) fn file_in_use(&self) -> Option<PathBuf> {
        self.table
            .session
            .library_file()
            .filter(|_| self.table.session.is_under_way())
            .map(PathBuf::from)
    }

    pub(crate) fn leave(self, now: Now) -> Vec<Session> {
        let current_has_begun = self.table.session.has_begun();
        let previous =
            self.previous.filter(|session| !current_has_begun || session.save_problem().is_some());
        let mut sessions: Vec<_> =
            self.troubled.into_iter().chain(previous).chain([self.table.session]).collect();
        sessions.iter_mut().for_each(|session| session.leave(now));
        sessions
    }

    fn board_command(&mut self, command: Command, env: &Env) -> Result<()> {
        let (table, grid) = (&mut self.table, env.hotspots.grid);
        let cell = table.cursor.cell;
        let action = match command {
            Command::Dig if table.paused => {
                table.set_paused(false, env.now);
                return Ok(());
            }
            _ if table.paused => return Ok(()),
            Command::Hint => {
                table.begun()?;
                table.session.take_hint(env.now);
                table.hinted_at =
                    table.session.is_under_way().then(|| table.session.game().moves());
                return Ok(());
            }
            Command::Dig => table.session.dig_or_chord(cell),
            Command::Flag => Action::Flag,
            _ => {
                if table.cursor.travel(command, table.session.game().view(), grid) {
                    table.session.point(Some(table.cursor.cell), env.now);
                }
                return Ok(());
            }
        };
        if grid.is_some_and(|grid| !grid.shows(cell)) {
            // The wheel has left the cursor behind: show it, rather than dig unseen.
            table.cursor.go_to(cell, grid);
            return Ok(());
        }
        table.click(action, Some(cell), env)
    }
}

impl Screen for Play {
    fn context(&self) -> Context {
        Context::Play
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        use Command::*;
        let table = &self.table;
        let undo =
            self.previous.as_ref().filter(|_| !table.session.has_begun()).map(|_| (Undo, "undo"));
        if table.result.is_some() {
            let retry =
                (table.session.game().outcome() == Outcome::Lost).then_some((Retry, "retry move"));
            [(NewGame, "new"), (WatchGame, "watch"), (Why, "why")]
                .into_iter()
                .chain(retry)
                .chain([(SameBoard, "same board"), (OpenMenu, "menu")])
                .collect()
        } else if table.paused {
            vec![(Pause, "continue"), (NewGame, "new"), (WatchGame, "watch"), (OpenMenu, "menu")]
        } else {
            let mode = (FlagMode, if self.flag_mode { "dig mode" } else { "flag mode" });
            let pause = [(Hint, "hint"), (Pause, "pause")]
                .into_iter()
                .filter(|_| table.session.has_begun());
            // Digging and flagging need explaining only at the start, and leave room for the rest.
            let basics = [(Dig, "dig"), (Flag, "flag")]
                .into_iter()
                .filter(|&(command, _)| command == Flag || !table.session.has_begun());
            basics
                .chain([mode, (NewGame, "new"), (OpenMenu, "menu")])
                .chain(undo)
                .chain(pause)
                .collect()
        }
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        let table = &mut self.table;
        match command {
            Command::NewGame => return Ok(Nav::start(self.new_game(env))),
            Command::SameBoard => return table.same_board(env),
            Command::Retry if table.session.game().outcome() == Outcome::Lost => {
                return take_over(table.session.replay(), usize::MAX, None, env);
            }
            Command::Retry => return Err(Error::refused("There has been no fatal move")),
            Command::Undo => return self.undo(),
            Command::WatchGame => {
                return Ok(Nav::open(Watch::new(table.begun()?.replay().clone(), None, env)));
            }
            Command::SaveCopy => {
                return Ok(Nav::open(save_prompt(
                    Arc::new(table.begun()?.replay().clone()),
                    Export::Mtape,
                )));
            }
            Command::Why => return Ok(Nav::open(table.why(env)?)),
            Command::Pause => table.set_paused(!table.paused, env.now),
            Command::FlagMode => self.flag_mode = !self.flag_mode,
            _ => self.board_command(command, env)?,
        }
        Ok(Nav::Stay)
    }

    fn mouse(&mut self, mouse: MouseEvent, env: &mut Env) -> Result<Nav> {
        let table = &mut self.table;
        if table.paused {
            table.set_paused(!matches!(mouse.kind, MouseEventKind::Down(_)), env.now);
            return Ok(Nav::Stay);
        }
        let cell = table.cursor.follow(mouse, env.hotspots.grid);
        if cell.is_some() {
            table.session.point(cell, env.now);
        }
        if let Some((action, cell)) = table.hand.feed(mouse.kind, cell, table.session.game().view())
        {
            let action = match (action, cell.map(|cell| table.session.dig_or_chord(cell))) {
                (Action::Dig, Some(Action::Dig)) if self.flag_mode => Action::Flag,
                (Action::Dig, Some(meant)) => meant,
                _ => action,
            };
            table.click(action, cell, env)?;
        }
        Ok(Nav::Stay)
    }

    fn tick(&mut self, env: &mut Env) {
        if let Some(previous) = &mut self.previous {
            previous.take_hint_from(&self.table.session, env.now);
        }
        self.table.analyse(env);
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        let session = &self.table.session;
        let time_ms = session.time_ms(env.now);
        let beat = self
            .table
            .ghost
            .as_ref()
            .map_or(1000, |ghost| if ghost.is_moving(time_ms) { 40 } else { 100 });
        session.is_running().then(|| Duration::from_millis((beat - time_ms % beat).into()))
    }

    fn set_in_front(&mut self, in_front: bool, env: &mut Env) {
        let table = &mut self.table;
        table.hand = Hand::default();
        if in_front && !table.paused {
            table.session.unpause(env.now)
        } else {
            table.session.pause(env.now)
        }
    }
}
