//! The saved games.

mod columns;
mod filters;
mod render;

use std::path::PathBuf;

use crossterm::event::MouseEventKind;

use super::compare::CompareScreen;
use super::export::Exportable;
use super::note_editor::NoteEditor;
use super::prompt::Prompt;
use super::{Message, ReplayScreen, Request, Screen};
use crate::error::{Error, Result};
use crate::library::manage::Trashed;
use crate::library::{Entry, Query, SortOrder, manage};
use crate::play::{Resumed, Sealed, Source};
use crate::replay::Replay;
use crate::report::Comparison;
use crate::settings::{Command, Context};
use crate::tui::canvas::Canvas;
use crate::tui::job::Latest;
use crate::tui::library_copy::Games;
use crate::tui::mouse::Mouse;
use crate::tui::screens::Env;

#[derive(Default)]
pub(crate) struct Library {
    entries: Games,
    query: Query,
    /// Positions in `entries`, as listed.
    rows: Vec<usize>,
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
        self.entries.get(*self.rows.get(self.selected)?)
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.rows.len().saturating_sub(1));
    }

    fn list(&mut self, keep: Option<PathBuf>) {
        self.rows = self.query.select(&self.entries);
        let kept = keep
            .and_then(|path| self.rows.iter().position(|&index| self.entries[index].path == path));
        self.select(kept.unwrap_or(self.selected));
    }

    fn list_anew(&mut self, query: Query) {
        (self.query, self.selected) = (query, 0);
        self.list(None);
    }

    /// Marks a game, unmarks it, or compares the marked one with it.
    fn compare(&mut self, path: PathBuf) -> Result<Request> {
        let replay = Replay::load(&path)?;
        if !replay.outcome().is_over() {
            return Err(Error::refused("Only finished games can be compared"));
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

    fn act_on_game(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        let entry = self.current().ok_or_else(|| Error::refused("There is no game here"))?.clone();
        let path = entry.path.clone();
        if !matches!(command, Command::Choose | Command::Compare) {
            self.compared = None;
        }
        match command {
            Command::Choose if self.compared.is_some() => return self.compare(path),
            Command::Choose => return ReplayScreen::of_file(&path, env).map(Request::open),
            Command::Continue
                if env.live.session.is_under_way() && env.live.is(&Source::File(path.clone())) =>
            {
                return Ok(Request::ToGame);
            }
            Command::Continue => {
                let Resumed { session, warning } = Resumed::file(
                    &env.home,
                    &self.entries,
                    &path,
                    None,
                    env.settings.player(),
                    env.now,
                )?;
                if let Some(warning) = warning {
                    env.complain(&warning);
                }
                return Ok(Request::start(session));
            }
            Command::Race => return env.race(&Sealed::load(&path)?),
            Command::Export => {
                return Ok(Request::open(Exportable::new(Sealed::load(&path)?).menu()));
            }
            Command::Rename => {
                let rename = move |name: &str, env: &mut Env| {
                    Ok(Request::Tell(Message::Select(manage::rename(&env.home, &path, name)?)))
                };
                return Ok(Request::open(Prompt::new(
                    "Rename",
                    "This is also the name of its file.",
                    entry.name(),
                    rename,
                )));
            }
            Command::WriteNote => {
                return Ok(Request::open(NoteEditor::on_game(Sealed::load(&path)?, 0)));
            }
            Command::Compare => return self.compare(path),
            Command::Star => self.sought = Some(manage::toggle_star(&env.home, &path)?),
            Command::Delete => {
                self.deleted.push(manage::delete(&env.home, &path)?);
                self.rows.remove(self.selected);
                self.select(self.selected);
                env.say(format!(
                    "Deleted {}. Press {} to undo.",
                    entry.name(),
                    env.key(Command::Undo)
                ));
            }
            _ => return Ok(Request::Nothing),
        }
        env.library.note_change();
        Ok(Request::Nothing)
    }
}

impl Screen for Library {
    fn context(&self) -> Context {
        Context::Library
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        use Command::*;
        if let Some((marked, _)) = &self.compared {
            let is_on_it = self.current().is_some_and(|entry| entry.path == *marked);
            return vec![(Compare, if is_on_it { "cancel" } else { "compare with A" })];
        }
        let is_unfinished =
            self.current().and_then(Entry::summary).is_some_and(|game| !game.outcome.is_over());
        let undo = (!self.deleted.is_empty()).then_some((Undo, "undo"));
        let play = if is_unfinished { (Continue, "continue") } else { (Race, "race") };
        let keys = [
            (Choose, "watch"),
            play,
            (Compare, "compare"),
            (Star, "star"),
            (Delete, "delete"),
            (Export, "share"),
            (Rename, "rename"),
        ];
        undo.into_iter().chain(keys.into_iter().filter(|_| self.current().is_some())).collect()
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        let page = env.hotspots.list_rows;
        match command {
            Command::Previous => self.select(self.selected.saturating_sub(1)),
            Command::Next => self.select(self.selected + 1),
            Command::PageUp => self.select(self.selected.saturating_sub(page)),
            Command::PageDown => self.select(self.selected + page),
            Command::First => self.select(0),
            Command::Last => self.select(self.rows.len()),
            Command::Search => return Ok(Request::open(filters::search_prompt(&self.query))),
            Command::Undo => {
                self.sought = Some(manage::restore(
                    self.deleted
                        .last()
                        .ok_or_else(|| Error::refused("Nothing has been deleted"))?,
                )?);
                self.deleted.pop();
                env.library.note_change();
            }
            _ => {
                return filters::picker(command, &self.query, &self.entries, env).map_or_else(
                    || self.act_on_game(command, env),
                    |menu| Ok(Request::open(menu)),
                );
            }
        }
        Ok(Request::Nothing)
    }

    fn click(&mut self, item: usize, env: &mut Env) -> Result<Request> {
        if item == self.selected {
            return self.command(Command::Choose, env);
        }
        self.select(item);
        Ok(Request::Nothing)
    }

    fn click_tab(&mut self, order: usize) {
        if let Some(order) = SortOrder::all().nth(order) {
            self.list_anew(Query { order, ..self.query.clone() });
        }
    }

    fn mouse(&mut self, mouse: Mouse, _: &mut Env) -> Result<Request> {
        match mouse.kind {
            MouseEventKind::ScrollUp => self.select(self.selected.saturating_sub(3)),
            MouseEventKind::ScrollDown => self.select(self.selected + 3),
            _ => {}
        }
        Ok(Request::Nothing)
    }

    fn hear(&mut self, message: Message, _: &mut Env) -> Result<Request> {
        match message {
            Message::Select(path) => self.sought = Some(path),
            Message::Query(query) => self.list_anew(query),
            _ => {}
        }
        Ok(Request::Nothing)
    }

    fn tick(&mut self, env: &mut Env) {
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
    }

    fn show(&mut self, env: &mut Env) {
        env.library.note_change();
    }
}
