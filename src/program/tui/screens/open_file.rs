//! Opening a replay or a position from the player's own folders.

use std::fs;
use std::path::Path;

use super::continue_game::continue_game;
use super::file_dialog::{FileDialog, FileProgress, FileTask};
use super::menu::{Menu, MenuItem};
use super::{AnalysisScreen, DialogAnswer, Env, ReplayScreen, Request, Screen};
use crate::board::Sketch;
use crate::error::{Error, InFile, Result};
use crate::files::IfExists;
use crate::formats::text::PositionText;
use crate::formats::{self, Format, Loaded, Watchable};
use crate::program::play::{GameSource, GuardedGame};
use crate::program::settings::Context;
use crate::text::numbers::count;

const POSITION_EXTENSIONS: [&str; 3] = ["txt", "mine", "board"];

struct OpenTask {
    /// Whether the analysis board is on show. It then takes a position as an edit, which can be undone.
    is_over_analysis: bool,
}

/// The dialog that Open shows over a screen of this kind.
pub(crate) fn open_dialog(over: Context, env: &Env) -> impl Screen + use<> {
    FileDialog::new("Open", OpenTask { is_over_analysis: over == Context::Analysis }, env)
}

impl OpenTask {
    fn open_position(&self, position: PositionText, env: &mut Env) -> Result<Request> {
        let sketch = Sketch::whole(position.view, position.mines);
        sketch.with_margin()?;
        env.warn(position.warning);
        if self.is_over_analysis {
            return Ok(Request::Tell(DialogAnswer::Sketch(sketch)));
        }
        AnalysisScreen::of_sketch(sketch).map(Request::replace)
    }
}

impl FileTask for OpenTask {
    fn new_file_name(&self) -> Option<String> {
        None
    }

    fn lists(&self, file: &Path) -> bool {
        let extension = file.extension().unwrap_or_default();
        Format::of_extension(file).is_some_and(Format::is_replay)
            || POSITION_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    fn advice(&self, _: &Path, _: &Env) -> String {
        "Choose a game or a position below, or drop one on the window. \
         Or type its path, or the name of a saved game."
            .to_owned()
    }

    fn run(&self, file: &Path, _: IfExists, env: &mut Env) -> Result<FileProgress> {
        // Reading anything else, such as a named pipe, could wait for ever.
        if !fs::metadata(file).in_file(file)?.is_file() {
            return Err(Error::refused("it is not an ordinary file"));
        }
        let request = match formats::load_watchable(file, None)? {
            Watchable::Game(loaded) => open_game(*loaded, file, env),
            Watchable::Position(position) => self.open_position(position, env)?,
        };
        Ok(FileProgress::Done(request))
    }
}

fn open_game(loaded: Loaded, file: &Path, env: &mut Env) -> Request {
    env.warn(loaded.warning);
    let game = GuardedGame::new(loaded.replay, GameSource::File(file.to_owned()));
    if game.revealed_if_over().is_some() {
        return Request::replace(ReplayScreen::new(game, env));
    }
    let (file, title) =
        (file.to_owned(), format!("Unfinished, after {}", count(game.moves(), "move")));
    let is_recordable = Format::of_extension(&file) == Some(Format::Mtape);
    let effect = if is_recordable { "updates the file, if yours" } else { "" };
    let items = vec![
        MenuItem::new("Go on playing", move |env| continue_game(&file, env))
            .detail(|_| effect.to_owned()),
        MenuItem::new("Watch it so far", move |env| {
            Ok(Request::replace(ReplayScreen::new(game.clone(), env)))
        }),
    ];
    Request::replace(Menu::new(title, items))
}
