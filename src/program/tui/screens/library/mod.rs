//! The saved games.

mod columns;
mod find;
mod listing;
mod render;

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::MouseEventKind;

use listing::GameList;

use super::compare::CompareScreen;
use super::continue_game::continue_game;
use super::{DialogAnswer, ReplayScreen, Request, Screen, ScreenEvent};
use crate::error::{Error, Result};
use crate::program::library::manage::Trashed;
use crate::program::library::{Entry, GameQuery, manage};
use crate::program::play::GuardedGame;
use crate::program::settings::{Command, Context, GameCommand, LibraryCommand};
use crate::program::tui::background::job::Latest;
use crate::program::tui::background::library_copy::Games;
use crate::program::tui::drawing::canvas::{Canvas, Target};
use crate::program::tui::screens::Env;
use crate::replay::Replay;
use crate::report::Comparison;

#[derive(Default)]
pub(crate) struct Library {
    entries: Games,
    query: GameQuery,
    listing: GameList,
    shows_false_starts: bool,
    selected: usize,
    /// The file to select once the scan has found it.
    sought: Option<PathBuf>,
    preview: Latest<PathBuf, Replay>,
    deleted: Vec<Trashed>,
    /// The game that is to be compared with the next one chosen.
    compared: Option<(PathBuf, Replay)>,
}

impl Library {
    fn current(&self) -> Option<&Entry> {
        self.entries.get(*self.listing.games.get(self.selected)?)
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.listing.games.len().saturating_sub(1));
    }

    fn list(&mut self, keep: Option<PathBuf>) {
        self.listing = GameList::of(&self.entries, &self.query, self.shows_false_starts);
        let kept = keep.and_then(|path| {
            self.listing.games.iter().position(|&index| self.entries[index].path == path)
        });
        self.select(kept.unwrap_or(self.selected));
    }

    fn list_anew(&mut self, query: GameQuery) {
        self.query = query;
        self.selected = 0;
        self.list(None);
    }

    /// Marks a game, unmarks it, or compares the marked one with it.
    fn compare(&mut self, path: PathBuf) -> Result<Request> {
        let replay = Replay::load(&path)?;
        if !replay.outcome().is_over() {
            return Err(Error::advice("Only finished games can be compared"));
        }
        match self.compared.take() {
            Some((marked, _)) if marked == path => {}
            Some((_, first)) => {
                return Ok(Request::open(CompareScreen(Comparison::of(&first, &replay))));
            }
            None => self.compared = Some((path, replay)),
        }
        Ok(Request::Nothing)
    }

    /// Whether the selected game is one of this library's own that is not over.
    fn can_continue(&self) -> bool {
        self.current()
            .and_then(Entry::summary)
            .is_some_and(|game| !game.outcome.is_over() && !game.imported && !game.bot)
    }

    fn selected_entry(&self) -> Result<Entry> {
        self.current().cloned().ok_or_else(|| Error::advice("There is no game here"))
    }

    fn open_selected(&mut self, env: &mut Env) -> Result<Request> {
        let path = self.selected_entry()?.path;
        if self.compared.is_some() {
            self.compare(path)
        } else if self.can_continue() {
            continue_game(&path, env)
        } else {
            self.act_on_selected(GameCommand::View, env)
        }
    }

    fn act_on_selected(&mut self, command: GameCommand, env: &mut Env) -> Result<Request> {
        let path = self.selected_entry()?.path;
        self.compared = None;
        if command == GameCommand::View {
            return ReplayScreen::of_file(&path, env).map(Request::open);
        }
        Ok(Request::OnGame(command, GuardedGame::load(&path)?))
    }

    fn star_selected(&mut self, env: &Env) -> Result<()> {
        let entry = self.selected_entry()?;
        self.compared = None;
        // Toggle what the list shows, or this could remove a star that another window has just
        // given.
        let is_starred = entry.summary().is_some_and(|game| game.starred);
        self.sought = Some(manage::set_star(&env.home, &entry.path, !is_starred)?);
        Ok(())
    }

    fn delete_selected(&mut self, env: &mut Env) -> Result<()> {
        let entry = self.selected_entry()?;
        self.compared = None;
        self.deleted.push(manage::delete(&env.home, &entry.path)?);
        let name = entry.title().unwrap_or_else(|| entry.name());
        env.say(format!("Deleted {name}. Press {} to undo.", env.key(Command::Undo)));
        Ok(())
    }

    fn key_bar(&self) -> Vec<(Command, &'static str)> {
        use Command::*;
        if self.compared.is_some() {
            return vec![(Choose, "compare with A")];
        }
        let mut keys = Vec::from_iter((!self.deleted.is_empty()).then_some((Undo, "undo")));
        if self.current().is_some() {
            keys.push((Choose, if self.can_continue() { "continue" } else { "watch" }));
            keys.extend([
                (Save, "save"),
                (Star, "star"),
                (Share, "share"),
                (Delete, "delete"),
                (Report, "report"),
            ]);
        }
        keys
    }

    fn perform(&mut self, command: LibraryCommand, env: &mut Env) -> Result<Request> {
        let page = env.hotspots.list_rows;
        match command {
            LibraryCommand::Previous => self.select(self.selected.saturating_sub(1)),
            LibraryCommand::Next => self.select(self.selected + 1),
            LibraryCommand::PageUp => self.select(self.selected.saturating_sub(page)),
            LibraryCommand::PageDown => self.select(self.selected + page),
            LibraryCommand::First => self.select(0),
            LibraryCommand::Last => self.select(self.listing.games.len()),
            LibraryCommand::FalseStarts => {
                self.shows_false_starts = !self.shows_false_starts;
                self.list(self.current().map(|entry| entry.path.clone()));
            }
            LibraryCommand::Undo => {
                let last =
                    self.deleted.last().ok_or_else(|| Error::advice("Nothing has been deleted"))?;
                self.sought = Some(manage::restore(&env.home, last)?);
                self.deleted.pop();
            }
            LibraryCommand::Search => {
                return Ok(Request::open(find::find_dialog(&self.query, &self.entries, env)));
            }
            LibraryCommand::Choose => return self.open_selected(env),
            LibraryCommand::Compare => return self.compare(self.selected_entry()?.path),
            LibraryCommand::Star => self.star_selected(env)?,
            LibraryCommand::Delete => self.delete_selected(env)?,
            LibraryCommand::Game(command) => return self.act_on_selected(command, env),
        }
        Ok(Request::Nothing)
    }
}

impl Screen for Library {
    fn context(&self) -> Context {
        Context::Library
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        canvas.key_bar = self.key_bar();
        self.draw(canvas, env);
    }

    fn can_do(&self, command: Command, _: &Env) -> bool {
        match command {
            Command::Search => true,
            Command::FalseStarts => self.listing.false_starts > 0,
            Command::Undo => !self.deleted.is_empty(),
            _ => self.current().is_some(),
        }
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        let sought = if env.library.current().is_some() { self.sought.take() } else { None };
        if self.entries != *env.library.so_far() || sought.is_some() {
            // At the top of the list the selection stays at the top, whatever arrives.
            let selected = if self.selected > 0 {
                self.current().map(|entry| entry.path.clone())
            } else {
                None
            };
            self.entries = env.library.so_far().clone();
            self.list(sought.or(selected));
        }
        let path = self.current().map(|entry| entry.path.clone());
        self.preview.want(path, &env.jobs, |path| {
            let path = path.clone();
            move |_| Replay::load(path)
        });
        None
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(command) => return self.perform(command.try_into()?, env),
            ScreenEvent::Click(Target::Row(row)) if row == self.selected => {
                return self.open_selected(env);
            }
            ScreenEvent::Click(Target::Row(row)) => self.select(row),
            ScreenEvent::Click(Target::Sort(order)) => {
                self.list_anew(GameQuery { order, ..self.query.clone() })
            }
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => {
                self.select(self.selected.saturating_sub(3))
            }
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
                self.select(self.selected + 3)
            }
            ScreenEvent::Message(DialogAnswer::Annotated(game)) => {
                self.sought = game.file().map(PathBuf::from)
            }
            ScreenEvent::Message(DialogAnswer::Query(query)) => self.list_anew(query),
            ScreenEvent::Back if self.compared.is_some() => self.compared = None,
            ScreenEvent::Shown => env.library.look_for_other_windows_games(),
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
