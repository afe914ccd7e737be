//! Playing a game.

mod cursor;
mod hand;
mod render;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{MouseEvent, MouseEventKind};
pub use cursor::Cursor;
use hand::Hand;
pub use render::result_figures;

use super::save::save_prompt;
use super::{Nav, Screen, Source, Watch};
use crate::analysis::{Advice, Review, advise};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::formats::Export;
use crate::game::{Action, Measures, Outcome};
use crate::library::{Now, Session};
use crate::tui::canvas::Canvas;
use crate::tui::env::Env;
use crate::tui::job::Latest;
use crate::tui::keys::{Command, Context};

/// One game on the screen.
struct Table {
    session: Session,
    cursor: Cursor,
    hand: Hand,
    paused: bool,
    /// Worked out once, when the game ends.
    result: Option<Measures>,
    review: Latest<(), Review>,
    /// The number of moves when a hint was asked for. It shows until the next.
    hinted_at: Option<usize>,
    hint: Latest<usize, Advice>,
}

impl Table {
    fn new(session: Session) -> Self {
        let (game, start) = (session.game(), session.replay().header.origin.start);
        let cursor = Cursor::at(game.cursor().or(start).unwrap_or(game.view().size().centre()));
        let mut table = Self {
            session,
            cursor,
            hand: Hand::default(),
            paused: false,
            result: None,
            review: Latest::default(),
            hinted_at: None,
            hint: Latest::default(),
        };
        table.sum_up();
        table
    }

    fn sum_up(&mut self) {
        if self.result.is_none() && self.session.game().outcome().is_over() {
            self.result = Some(self.session.game().measures());
        }
    }

    fn click(&mut self, action: Action, cell: Option<Cell>, env: &Env) -> Result<()> {
        if self.session.click(action, cell, env.now)? {
            self.sum_up();
        }
        Ok(())
    }

    fn analyse(&mut self, env: &Env) {
        let (replay, game) = (self.session.replay(), self.session.game());
        self.review.want(self.result.map(drop), env, || {
            let replay = replay.clone();
            move |cancelled| Review::of(&replay, cancelled).ok()
        });
        let had_hint = self.hint.get().is_some();
        self.hint.want(self.hinted_at.filter(|&moves| moves == game.moves()), env, || {
            let (view, mines, near) =
                (game.view().clone(), game.rules().shape.mines, self.cursor.cell);
            move |cancelled| advise(&view, mines, near, cancelled).ok()
        });
        let cell = self.hint.get().filter(|_| !had_hint).and_then(|hint| hint.cells.first());
        if let Some(&cell) =
            cell.filter(|&&cell| env.hotspots.grid.is_some_and(|grid| !grid.shows(cell)))
        {
            self.cursor.go_to(cell, env.hotspots.grid);
        }
    }

    /// Opens the replay just before the move that decided the game.
    fn why(&self, env: &Env) -> Result<Watch> {
        let game = self.session.game();
        let decisive = match game.outcome() {
            Outcome::Unfinished => return Err(Error::refused("The game is not over yet")),
            Outcome::Lost => game.moves(),
            Outcome::Won => self
                .review
                .get()
                .and_then(|review| review.risky().next())
                .map_or(1, |(step, _)| step),
        };
        Ok(Watch::new(self.session.replay().clone(), Source::Playing, env).paused_at(decisive - 1))
    }

    fn set_paused(&mut self, paused: bool, now: Now) {
        self.paused = paused && self.session.is_under_way();
        if paused { self.session.pause(now) } else { self.session.unpause(now) }
    }

    /// A stopped clock must not give time to think.
    fn is_hidden(&self) -> bool {
        self.session.is_under_way() && !self.session.is_running()
    }

    fn begun(&self) -> Result<&Session> {
        Some(&self.session)
            .filter(|session| session.has_begun())
            .ok_or_else(|| Error::refused("Nothing has happened yet: dig first"))
    }
}

pub struct Play {
    table: Table,
    flag_mode: bool,
    /// The game that this one replaced, in case that was a slip.
    previous: Option<Session>,
    /// Games that could not be saved to the library, to be reported at exit.
    troubled: Vec<Session>,
}

impl Play {
    pub fn new(session: Session, env: &mut Env) -> Self {
        if session.is_under_way() && env.notice.is_none() {
            env.say(format!(
                "Resumed at move {}. Press {} for a new game.",
                session.game().moves(),
                env.key(Command::NewGame)
            ));
        }
        Self { table: Table::new(session), flag_mode: false, previous: None, troubled: Vec::new() }
    }

    /// Gives up the current game for `session`.
    pub fn start(&mut self, mut session: Session, env: &mut Env) {
        session.succeed(&mut self.table.session, env.now);
        let earlier = std::mem::replace(&mut self.table, Table::new(session));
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

    pub fn charge_hint(&mut self, env: &Env) {
        self.table.session.take_hint(env.now);
    }

    /// The library file that this screen has locked.
    pub fn file_in_use(&self) -> Option<PathBuf> {
        self.table
            .session
            .library_file()
            .filter(|_| self.table.session.is_under_way())
            .map(PathBuf::from)
    }

    pub fn leave(self, now: Now) -> Vec<Session> {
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
            vec![
                (NewGame, "new"),
                (WatchGame, "watch"),
                (Why, "why"),
                (SameBoard, "same board"),
                (OpenMenu, "menu"),
            ]
        } else if table.paused {
            vec![(Pause, "continue"), (NewGame, "new"), (WatchGame, "watch"), (OpenMenu, "menu")]
        } else {
            let mode = (FlagMode, if self.flag_mode { "dig mode" } else { "flag mode" });
            let pause = [(Hint, "hint"), (Pause, "pause")]
                .into_iter()
                .filter(|_| table.session.has_begun());
            [(Dig, "dig"), (Flag, "flag"), mode, (NewGame, "new"), (OpenMenu, "menu")]
                .into_iter()
                .chain(undo)
                .chain(pause)
                .collect()
        }
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        let table = &mut self.table;
        match command {
            Command::NewGame => return Ok(Nav::start(self.new_game(env))),
            Command::SameBoard => return Ok(Nav::start(env.session(table.session.plan_again()?))),
            Command::Undo => return self.undo(),
            Command::WatchGame => {
                return Ok(Nav::open(Watch::new(
                    table.begun()?.replay().clone(),
                    Source::Playing,
                    env,
                )));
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
        self.table.analyse(env);
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        let session = &self.table.session;
        session
            .is_running()
            .then(|| Duration::from_millis(u64::from(1000 - session.time_ms(env.now) % 1000)))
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
