//! Saving a game: under a name in the library, or to a file in any format.

use std::path::{Path, PathBuf};

use super::Exportable;
use crate::error::{Error, Result};
use crate::files::{IfExists, with_extension_added};
use crate::program::export::{Export, Styling};
use crate::program::library::Destination;
use crate::program::play::GuardedGame;
use crate::program::tui::background::job::Tracked;
use crate::program::tui::screens::file_dialog::{
    FileDialog, FileProgress, FileTask, LibraryNaming, as_typed, has_known_extension,
    looks_like_a_path,
};
use crate::program::tui::screens::{DialogAnswer, Env, Request};
use crate::text::user_text::LONGEST_NAME;

/// The Save dialog. It suggests the file that the game is being recorded to, or else its name.
pub(in crate::program::tui::screens) fn save_dialog(game: GuardedGame, env: &Env) -> FileDialog {
    let (session, is_live) = (&env.live.session, env.live.is(&game));
    let own_file = session.files().find(|&file| is_live && Some(file) != session.library_file());
    let suggestion = match (own_file, game.name()) {
        (Some(file), _) => as_typed(file.strip_prefix(&env.folder).unwrap_or(file)),
        (None, Some(name)) if looks_like_a_path(name) => game.file_stem(),
        (None, name) => name.unwrap_or_default().to_owned(),
    };
    let is_named = game.name().is_some();
    let dialog = Exportable::new(game.clone(), Styling::default(), env).dialog(Export::Mtape, env);
    let give_name = Box::new(move |name: &str, env: &mut Env| name_game(&game, name, env));
    dialog.or_naming(LibraryNaming { is_named, give_name }).suggesting(&suggestion)
}

fn name_game(game: &GuardedGame, name: &str, env: &mut Env) -> Result<Request> {
    if name.chars().count() > LONGEST_NAME {
        return Err(Error::argument(format_args!("a name has at most {LONGEST_NAME} characters")));
    }
    let named = if env.live.is(game) {
        env.live.session.set_name(name, env.library.so_far())?;
        env.live.sealed()?
    } else {
        game.keep_name(name, &env.home, env.library.so_far())?
    };
    env.say(match named.name() {
        Some(name) => format!("It is in Saved games as \"{name}\"."),
        None => "It is in Saved games, with no name.".to_owned(),
    });
    Ok(Request::Tell(DialogAnswer::Annotated(named)))
}

struct SaveGameTask {
    exportable: Exportable,
    /// The format, unless the file's extension names another.
    usual: Export,
}

impl Exportable {
    pub(super) fn dialog(&self, usual: Export, env: &Env) -> FileDialog {
        FileDialog::new("Save", SaveGameTask { exportable: self.clone(), usual }, env)
    }
}

impl SaveGameTask {
    /// Whether a .mtape file is written by the session in play, which then keeps it up to date.
    fn is_recorded(&self, env: &Env) -> bool {
        env.live.is(&self.exportable.game) && !self.exportable.is_renamed
    }
}

impl FileTask for SaveGameTask {
    fn new_file_name(&self) -> Option<String> {
        let mut stem = self.exportable.game.file_stem();
        while has_known_extension(&stem) {
            stem.truncate(stem.rfind('.')?);
        }
        Some(format!("{stem}.{}", self.usual.extension()))
    }

    fn with_extension(&self, path: PathBuf) -> PathBuf {
        if has_known_extension(&path.to_string_lossy()) {
            return path;
        }
        with_extension_added(path, self.usual.extension())
    }

    fn lists(&self, file: &Path) -> bool {
        Export::of_extension(file) == Ok(self.usual)
    }

    fn advice(&self, file: &Path, env: &Env) -> String {
        let is_over = self.exportable.game.revealed_if_over().is_some();
        match Export::of_extension(file) {
            Ok(Export::Mtape) if self.is_recorded(env) && !is_over => {
                "This file gets the game so far, and every move from now on."
            }
            Ok(Export::Mtape) => "This file gets all of the game, with its notes.",
            Ok(_) if is_over => "The extension chooses the format.",
            Ok(_) => "The game is unfinished, so any format but .mtape counts as a hint.",
            Err(_) => "minetape reads this format, but cannot write it.",
        }
        .to_owned()
    }

    fn run(&self, file: &Path, if_exists: IfExists, env: &mut Env) -> Result<FileProgress> {
        let (Exportable { game, styling, .. }, export) =
            (&self.exportable, Export::of_extension(file)?);
        if export == Export::Mtape && self.is_recorded(env) {
            let session = &mut env.live.session;
            if !session.is_recorded_in(file) {
                session.save_to(Destination::new(file, if_exists, None)?)?;
            }
            // Saved games then lists it as the player knows it.
            if session.replay().name().is_none() {
                let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                if stem != game.file_stem() {
                    // The file is written, and a failure of the library shows by itself.
                    _ = session.set_name(&stem, env.library.so_far());
                }
            }
            let follows =
                if session.is_under_way() { ", and kept up to date as you play" } else { "" };
            env.say(format!("Saved {}{follows}", as_typed(file)));
            return Ok(FileProgress::Done(Request::Close));
        }
        let destination = Destination::new(file, if_exists, game.file())?;
        let job = if export == Export::Mtape {
            let game = game.clone();
            Tracked::start(&env.jobs, move |_| game.to_mtape())
        } else {
            let (game, styling) = (env.reveal_game(game)?, styling.clone());
            Tracked::start(&env.jobs, move |progress| {
                export.encode_styled(&game, &styling, progress)
            })
        };
        Ok(FileProgress::Encoding(destination, job))
    }
}
