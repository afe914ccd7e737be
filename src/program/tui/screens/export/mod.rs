//! Asking where, and in which format, to write a game.

mod clip;

use std::io;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use ratatui::widgets::LineGauge;

use super::menu::{Menu, MenuItem};
use super::prompt::Prompt;
use super::share::Copied;
use super::{Request, Screen, ScreenEvent};
use crate::error::{Error, Result};
use crate::files::{IfExists, with_extension_added};
use crate::program::export::{Export, Styling};
use crate::program::library::Destination;
use crate::program::play::GuardedGame;
use crate::program::settings::{Context, is_login_name};
use crate::program::tui::background::job::Tracked;
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::screens::Env;
use crate::text::user_text::clean_name;

const FOR_PEOPLE: [Export; 4] = [Export::Html, Export::Gif, Export::Png, Export::Mtape];

/// An export that is over within this time needs no progress bar.
const QUICK_EXPORT: Duration = Duration::from_millis(30);

/// A game that the player wants in a file.
#[derive(Clone)]
pub(crate) struct Exportable {
    /// The game, under the player name to export.
    game: GuardedGame,
    styling: Styling,
}

impl Exportable {
    pub(crate) fn new(game: GuardedGame, styling: Styling, env: &Env) -> Self {
        let has_login_name = game.header().player.as_deref().is_some_and(is_login_name);
        let game = if has_login_name { game.with_player(env.settings.player()) } else { game };
        Self { game, styling }
    }

    /// The ways to show a game to a person. Formats for other programs are one step further.
    pub(crate) fn menu(&self) -> Menu {
        let leading_to =
            |label, purpose: &'static str, go: fn(&Self, &mut Env) -> Result<Request>| {
                let game = self.clone();
                MenuItem::new(label, move |env| go(&game, env)).detail(move |_| purpose.to_owned())
            };
        let code = match self.game.revealed_if_over().is_some()
            || self.game.text_without_mines().is_some()
        {
            true => "with the result, to paste",
            false => "to paste; counts as a hint",
        };
        let mut items = Vec::from(FOR_PEOPLE.map(|export| self.item(export)));
        items.extend([
            leading_to("Board code", code, |game, env| {
                Copied::of(&game.game, env).map(Request::replace)
            }),
            leading_to("GIF clip", "some moves, at any speed", |game, _| {
                Ok(Request::replace(game.steps_menu()))
            })
            .starting_group(),
            leading_to("Other formats", "", |game, _| Ok(Request::replace(game.other_formats()))),
            self.player_item().starting_group(),
        ]);
        Menu::new("Share as", items)
    }

    fn player_item(&self) -> MenuItem {
        let game = self.clone();
        let shown = game.game.header().player.clone().unwrap_or_else(|| "none".to_owned());
        MenuItem::new("Player's name", move |env| Ok(Request::replace(game.player_prompt(env))))
            .detail(move |_| shown.clone())
    }

    fn player_prompt(&self, env: &Env) -> Prompt {
        let advice =
            "The name on this copy; empty leaves it out. For new games, set one in Settings.";
        let suggestion = self.game.header().player.clone().or_else(|| env.settings.player());
        let game = self.clone();
        Prompt::new("Player's name", advice, suggestion.unwrap_or_default(), move |typed, _| {
            let renamed = Self { game: game.game.with_player(clean_name(typed)), ..game.clone() };
            Ok(Request::replace(renamed.menu()))
        })
    }

    fn other_formats(&self) -> Menu {
        let formats = Export::ALL.into_iter().filter(|export| !FOR_PEOPLE.contains(export));
        Menu::new("Other formats", formats.map(|export| self.item(export)).collect())
    }

    fn item(&self, export: Export) -> MenuItem {
        let (game, (label, purpose)) = (self.clone(), export.description());
        let purpose = match (export, self.styling.step) {
            (Export::Png, Some(step)) => format!("the board as shown, at move {step}"),
            _ => purpose.to_owned(),
        };
        MenuItem::new(label, move |_| Ok(Request::replace(game.prompt(export))))
            .detail(move |_| purpose.clone())
    }

    fn prompt(&self, export: Export) -> Prompt {
        let suggestion = format!("{}.{}", self.game.file_stem(), export.extension());
        let mut advice = "A name in the current folder, or a whole path.".to_owned();
        if self.game.revealed_if_over().is_none() {
            advice += " The game is unfinished, so any format but .mtape counts as a hint.";
        }
        let game = self.clone();
        Prompt::new("Save as", advice, suggestion, move |typed, env| {
            let mut path = env.folder.join(typed_path(typed)?);
            let export = Export::of_extension(&path).unwrap_or_else(|_| {
                path = with_extension_added(&path, export.extension());
                export
            });
            match game.write(export, &path, IfExists::Refuse, env) {
                Err(error) if error.is_io(io::ErrorKind::AlreadyExists) => {
                    Ok(Request::replace(game.confirm_replacing(export, path)))
                }
                written => written,
            }
        })
    }

    fn confirm_replacing(&self, export: Export, path: PathBuf) -> Menu {
        let title = format!("{} exists", path.file_name().unwrap_or_default().display());
        let (to_rename, to_write) = (self.clone(), self.clone());
        let items = vec![
            MenuItem::new("Choose another name", move |_| {
                Ok(Request::replace(to_rename.prompt(export)))
            }),
            MenuItem::new("Replace it", move |env| {
                to_write.write(export, &path, IfExists::Replace, env)
            }),
        ];
        Menu::new(title, items)
    }

    fn write(
        &self,
        export: Export,
        path: &Path,
        if_exists: IfExists,
        env: &mut Env,
    ) -> Result<Request> {
        let destination = Destination::new(path, if_exists, self.game.file())?;
        let job = if export == Export::Mtape {
            let game = self.game.clone();
            Tracked::start(&env.jobs, move |_| game.to_mtape())
        } else {
            let (game, styling) = (env.reveal_game(&self.game)?, self.styling.clone());
            Tracked::start(&env.jobs, move |progress| {
                export.encode_styled(&game, &styling, progress)
            })
        };
        write_when_ready(destination, job, env)
    }
}

/// Closes the box that asked for the file, or turns it into one that shows the progress.
pub(super) fn write_when_ready(
    destination: Destination,
    job: Tracked<Vec<u8>>,
    env: &mut Env,
) -> Result<Request> {
    let mut exporting = Exporting { destination, job };
    exporting.finish(QUICK_EXPORT, env).unwrap_or_else(|| Ok(Request::replace(exporting)))
}

/// Expands `~`, which no shell has done here.
pub(super) fn typed_path(typed: &str) -> Result<PathBuf> {
    if typed.is_empty() || typed.ends_with(path::is_separator) {
        return Err(Error::argument("type a name for the file"));
    }
    Ok(match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(typed),
    })
}

/// A box that shows how far an export has got. Closing it cancels the export, and writes nothing.
struct Exporting {
    destination: Destination,
    job: Tracked<Vec<u8>>,
}

impl Exporting {
    fn finish(&mut self, patience: Duration, env: &mut Env) -> Option<Result<Request>> {
        let bytes = self.job.answer(patience)?;
        Some(bytes.and_then(|bytes| {
            self.destination.write(&bytes, Some(&env.home))?;
            env.say(format!("Saved {}", self.destination.path().display()));
            Ok(Request::Close)
        }))
    }
}

impl Screen for Exporting {
    fn context(&self) -> Context {
        Context::Dialog
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let (theme, inside) = (canvas.theme, canvas.dialog("Exporting", 40, 1));
        let gauge = LineGauge::default()
            .ratio(f64::from(self.job.percent().min(100)) / 100.0)
            .filled_symbol("━");
        canvas.draw(gauge.filled_style(theme.accent()).unfilled_style(theme.line()), inside);
    }

    fn handle(&mut self, _: ScreenEvent, _: &mut Env) -> Result<Request> {
        Ok(Request::Ignored)
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        if let Err(error) = self.finish(Duration::ZERO, env)? {
            env.show_error(&error);
        }
        env.request(Ok(Request::Close));
        None
    }
}
