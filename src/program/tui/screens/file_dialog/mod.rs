//! The one dialog that asks for a file, to save or to open: a field over the contents of a folder.

mod folder;
mod render;

use std::io;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use crossterm::event::{KeyCode, MouseEventKind};

use self::folder::FolderEntry;
pub(in crate::program::tui) use self::folder::as_typed;
use super::menu::{Menu, MenuItem};
use super::text_field::TextField;
use super::{DialogAnswer, Env, Request, Screen, ScreenEvent};
use crate::error::{Error, Result};
use crate::files::{self, IfExists};
use crate::formats::Format;
use crate::program::export::Export;
use crate::program::library::{Destination, Entry};
use crate::program::settings::{Command, Context, Key};
use crate::program::tui::background::job::Tracked;
use crate::program::tui::drawing::canvas::{Canvas, Target};

/// The longest text that the field takes: enough for any path.
const LONGEST_PATH: usize = 16_384;
/// A file that is encoded within this time needs no progress bar.
const QUICK_ENCODING: Duration = Duration::from_millis(30);
const WHEEL_ROWS: isize = 3;

/// What a file is being chosen for.
pub(super) trait FileTask {
    /// The file name to use if only a folder is chosen. `None` if the file has to exist.
    fn new_file_name(&self) -> Option<String>;

    /// The path with any extension that it lacks.
    fn with_extension(&self, path: PathBuf) -> PathBuf {
        path
    }

    /// Whether the list shows this file.
    fn lists(&self, file: &Path) -> bool;

    /// A sentence on what will happen to this file.
    fn advice(&self, file: &Path, env: &Env) -> String;

    fn run(&self, file: &Path, if_exists: IfExists, env: &mut Env) -> Result<FileProgress>;
}

pub(super) enum FileProgress {
    Done(Request),
    /// The bytes to write are still being made. Closing the dialog cancels that, and writes nothing.
    Encoding(Destination, Tracked<Vec<u8>>),
}

type GiveName = Box<dyn Fn(&str, &mut Env) -> Result<Request>>;

/// What a plain name does in a dialog where it names a game in the library, and no file.
pub(super) struct LibraryNaming {
    /// Whether the game has a name, which an empty field takes away.
    pub is_named: bool,
    pub give_name: GiveName,
}

pub(super) struct FileDialog {
    /// The title, and the label of the button that Enter presses.
    verb: &'static str,
    task: Box<dyn FileTask>,
    /// `None` once the player browses: a plain name is then a file in the folder on show.
    naming: Option<LibraryNaming>,
    /// The folder from which a relative path starts.
    base: PathBuf,
    field: TextField,
    /// The folder that was last read, with its entries.
    listing: Option<(PathBuf, Result<Vec<FolderEntry>>)>,
    /// The rows on offer: the ways out of the folder, and its entries that fit what is typed.
    rows: Vec<FolderEntry>,
    selected: Option<usize>,
    first_row: usize,
    encoding: Option<(Destination, Tracked<Vec<u8>>)>,
    error: Option<Error>,
}

/// Whether typed text means a file, and is not just a name.
pub(super) fn looks_like_a_path(typed: &str) -> bool {
    typed.contains(path::is_separator) || typed.starts_with('~') || has_known_extension(typed)
}

pub(super) fn has_known_extension(name: &str) -> bool {
    let path = Path::new(name);
    Format::of_extension(path).is_some() || Export::of_extension(path).is_ok()
}

impl FileDialog {
    pub(super) fn new(verb: &'static str, task: impl FileTask + 'static, env: &Env) -> Self {
        let name = task.new_file_name().unwrap_or_default();
        let dialog = Self {
            verb,
            task: Box::new(task),
            naming: None,
            base: env.folder.clone(),
            field: TextField::suggesting("", LONGEST_PATH),
            listing: None,
            rows: Vec::new(),
            selected: None,
            first_row: 0,
            encoding: None,
            error: None,
        };
        dialog.suggesting(&name)
    }

    /// Lets a plain name name the game in the library.
    pub(super) fn or_naming(self, naming: LibraryNaming) -> Self {
        Self { naming: Some(naming), ..self }
    }

    pub(super) fn suggesting(mut self, text: &str) -> Self {
        self.suggest(text);
        self
    }

    fn suggest(&mut self, text: &str) {
        self.field = TextField::suggesting(text, LONGEST_PATH);
        self.follow_field();
    }

    /// The field's text, without the quotes that a terminal puts round a dropped file's path.
    fn typed(&self) -> &str {
        let text = self.field.text().trim();
        let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
        let path = ['\'', '"'].into_iter().find_map(unquoted);
        path.filter(|path| looks_like_a_path(path)).unwrap_or(text)
    }

    fn naming(&self) -> Option<&LibraryNaming> {
        self.naming.as_ref().filter(|_| !looks_like_a_path(self.typed()))
    }

    /// Whether Enter has no name to give or to take away, and so goes on to choose a file.
    fn has_nothing_to_name(&self) -> bool {
        self.typed().is_empty() && self.naming().is_some_and(|naming| !naming.is_named)
    }

    /// The folder on show.
    fn folder(&self) -> PathBuf {
        folder::resolve(&self.base, folder::split(self.typed()).0)
    }

    /// The full path that the field stands for.
    fn file(&self) -> PathBuf {
        let path = folder::resolve(&self.base, self.typed());
        let is_folder = folder::split(self.typed()).1.is_empty() || path.is_dir();
        match self.task.new_file_name() {
            Some(name) if is_folder => path.join(name),
            _ => self.task.with_extension(path),
        }
    }

    /// The file of the saved game that the field names, if a file is to be opened and none has that name.
    fn named_game(&self, env: &Env) -> Option<PathBuf> {
        if self.task.new_file_name().is_some() || self.file().exists() {
            return None;
        }
        Entry::named(env.library.so_far(), self.typed()).map(|entry| entry.path.clone())
    }

    /// The start of a name that the player has typed. A suggestion does not narrow the list.
    fn typed_start(&self) -> &str {
        if self.field.is_suggestion() { "" } else { folder::split(self.typed()).1 }
    }

    fn entries_starting_with<'a>(
        &'a self,
        start: &'a str,
    ) -> impl Iterator<Item = &'a FolderEntry> {
        let entries = self.listing.iter().flat_map(|(_, entries)| entries).flatten();
        let shows_hidden = start.starts_with('.');
        entries
            .filter(move |entry| entry.starts_with(start))
            .filter(move |entry| shows_hidden || !entry.name.starts_with('.'))
    }

    /// Lists what fits the field, or else the whole folder.
    fn follow_field(&mut self) {
        let folder = self.folder();
        if self.listing.as_ref().is_none_or(|(listed, _)| *listed != folder) {
            let entries = folder::list(&folder, |file| self.task.lists(file));
            self.listing = Some((folder.clone(), entries));
        }
        let start = self.typed_start();
        let mut rows: Vec<_> = self.entries_starting_with(start).cloned().collect();
        if start.is_empty() || rows.is_empty() {
            let up = folder.parent().map(|up| FolderEntry::folder("..  up", up.to_owned()));
            let home = std::env::home_dir().map(|home| FolderEntry::folder("~   home", home));
            rows =
                up.into_iter().chain(home).chain(self.entries_starting_with("").cloned()).collect();
        }
        (self.rows, self.selected, self.first_row, self.error) = (rows, None, 0, None);
    }

    fn complete(&mut self) {
        let (folder, start) = folder::split(self.typed());
        let names = self.entries_starting_with(start).map(|entry| entry.name.as_str());
        let completed = match folder::common_start(names) {
            _ if self.typed() == "~" => format!("~{}", path::MAIN_SEPARATOR),
            Some(name) if name.len() >= start.len() => format!("{folder}{name}"),
            _ => return,
        };
        self.field = TextField::suggesting(completed, LONGEST_PATH);
        self.field.go_to_end();
        self.follow_field();
    }

    /// Shows `folder`, with `name` for the file, or else the usual one.
    fn show_folder(&mut self, folder: PathBuf, name: Option<String>) {
        (self.base, self.naming) = (folder, None);
        let usual = self.task.new_file_name();
        let name = name.filter(|name| usual.is_some() && !name.is_empty()).or(usual);
        self.suggest(&name.unwrap_or_default());
    }

    fn choose_row(&mut self, row: usize, env: &mut Env) -> Result<Request> {
        let Some(entry) = self.rows.get(row).cloned() else { return Ok(Request::Nothing) };
        if entry.is_folder {
            // What was typed to find this folder is no name for the file.
            let was_sought = !self.field.is_suggestion() && entry.starts_with(self.typed_start());
            let name = (!was_sought).then(|| folder::split(self.typed()).1.to_owned());
            self.show_folder(entry.path, name);
        } else if self.task.new_file_name().is_some() {
            self.show_folder(self.folder(), Some(entry.name));
        } else {
            self.base = self.folder();
            self.suggest(&entry.name);
            return self.run(&entry.path, IfExists::Refuse, env);
        }
        Ok(Request::Nothing)
    }

    fn submit(&mut self, env: &mut Env) -> Result<Request> {
        if self.has_nothing_to_name() {
            self.show_folder(self.folder(), None);
            return Ok(Request::Nothing);
        }
        if let Some(naming) = self.naming() {
            return (naming.give_name)(self.typed(), env);
        }
        if let Some(game) = self.named_game(env) {
            let progress = self.task.run(&game, IfExists::Refuse, env)?;
            return self.follow_progress(progress, env);
        }
        let file = self.file();
        if file.is_dir() && self.task.new_file_name().is_none() {
            self.show_folder(file, None);
            return Ok(Request::Nothing);
        }
        match self.run(&file, IfExists::Refuse, env) {
            Err(error) if error.is_io(io::ErrorKind::AlreadyExists) => {
                Ok(Request::open(replace_menu(&file)))
            }
            result => result,
        }
    }

    fn run(&mut self, file: &Path, if_exists: IfExists, env: &mut Env) -> Result<Request> {
        self.error = None;
        let progress = self.task.run(file, if_exists, env)?;
        env.folder = files::folder_of(file).to_owned();
        self.follow_progress(progress, env)
    }

    fn follow_progress(&mut self, progress: FileProgress, env: &mut Env) -> Result<Request> {
        match progress {
            FileProgress::Done(request) => Ok(request),
            FileProgress::Encoding(destination, job) => {
                self.encoding = Some((destination, job));
                self.write_if_encoded(QUICK_ENCODING, env)
            }
        }
    }

    fn write_if_encoded(&mut self, patience: Duration, env: &mut Env) -> Result<Request> {
        let Some((destination, mut job)) = self.encoding.take() else {
            return Ok(Request::Nothing);
        };
        let Some(bytes) = job.answer(patience) else {
            self.encoding = Some((destination, job));
            return Ok(Request::Nothing);
        };
        destination.write(&bytes?, Some(&env.home))?;
        env.say(format!("Saved {}", as_typed(destination.path())));
        Ok(Request::Close)
    }

    /// Moves the selection. Above the first row is the field.
    fn select_by(&mut self, rows: isize, env: &Env) {
        let last = self.rows.len().checked_sub(1);
        let place = self.selected.map_or(0, |row| row + 1).saturating_add_signed(rows);
        self.selected = place.checked_sub(1).min(last);
        let row = self.selected.unwrap_or(0);
        let lowest_first = (row + 1).saturating_sub(env.hotspots.list_rows.max(1));
        self.first_row = self.first_row.clamp(lowest_first, row);
    }

    fn scroll_by(&mut self, rows: isize, env: &Env) {
        let hidden = self.rows.len().saturating_sub(env.hotspots.list_rows);
        self.first_row = self.first_row.saturating_add_signed(rows).min(hidden);
        self.selected = None;
    }

    fn press(&mut self, key: Key, env: &Env) -> Request {
        let page = env.hotspots.list_rows as isize;
        match key.code {
            KeyCode::Tab if self.typed().is_empty() && self.naming().is_some() => {
                self.show_folder(self.folder(), None)
            }
            KeyCode::Tab => self.complete(),
            KeyCode::PageUp => self.select_by(-page, env),
            KeyCode::PageDown => self.select_by(page, env),
            _ if self.field.edit(key) => self.follow_field(),
            _ => return Request::Ignored,
        }
        Request::Nothing
    }

    fn react(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        let page = env.hotspots.list_rows as isize;
        match event {
            ScreenEvent::Key(key) => return Ok(self.press(key, env)),
            ScreenEvent::Paste(text) => {
                self.field.insert(text)?;
                self.follow_field();
            }
            ScreenEvent::Command(Command::Next) if self.naming().is_some() => {
                self.show_folder(self.folder(), Some(self.typed().to_owned()));
            }
            ScreenEvent::Command(Command::Next) => self.select_by(1, env),
            ScreenEvent::Command(Command::Previous) => self.select_by(-1, env),
            ScreenEvent::Command(Command::PageUp) => self.scroll_by(-page, env),
            ScreenEvent::Command(Command::PageDown) => self.scroll_by(page, env),
            ScreenEvent::Command(Command::Choose) => {
                return match self.selected.filter(|_| self.naming().is_none()) {
                    Some(row) => self.choose_row(row, env),
                    None => self.submit(env),
                };
            }
            ScreenEvent::Click(Target::Submit) => return self.submit(env),
            ScreenEvent::Click(Target::Row(row)) => return self.choose_row(row, env),
            ScreenEvent::Click(Target::Text(place)) => self.field.put_cursor(place),
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => {
                self.scroll_by(-WHEEL_ROWS, env)
            }
            ScreenEvent::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
                self.scroll_by(WHEEL_ROWS, env)
            }
            ScreenEvent::Message(DialogAnswer::ReplaceFile(file)) => {
                return self.run(&file, IfExists::Replace, env);
            }
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }

    /// An error shows in the dialog, which stays open with what was typed.
    fn keep_error(&mut self, result: Result<Request>) -> Request {
        result.unwrap_or_else(|error| {
            self.error = Some(error);
            Request::Nothing
        })
    }
}

fn replace_menu(file: &Path) -> Menu {
    let title = format!("{} exists", file.file_name().unwrap_or_default().display());
    let file = file.to_owned();
    let items = vec![
        MenuItem::new("Choose another name", |_| Ok(Request::Close)),
        MenuItem::new("Replace it", move |_| {
            Ok(Request::Tell(DialogAnswer::ReplaceFile(file.clone())))
        }),
    ];
    Menu::new(title, items)
}

impl Screen for FileDialog {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        if self.encoding.is_some() {
            return Ok(Request::Ignored);
        }
        let result = self.react(event, env);
        Ok(self.keep_error(result))
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        let result = self.write_if_encoded(Duration::ZERO, env);
        if let Request::Close = self.keep_error(result) {
            env.request(Ok(Request::Close));
        }
        None
    }

    #[cfg(test)]
    fn chosen_paths(&self) -> Vec<PathBuf> {
        vec![self.folder(), self.file()]
    }
}
