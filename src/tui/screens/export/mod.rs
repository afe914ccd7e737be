//! Asking where, and in which format, to write a game.

mod clip;

use std::io;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ratatui::widgets::LineGauge;

use super::menu::{Item, Menu};
use super::prompt::Prompt;
use super::share::Copied;
use super::{Nav, ReplaySource, Screen};
use crate::error::{Error, Result};
use crate::files::{IfExists, with_extension_added};
use crate::formats::{Export, Styling};
use crate::library::Destination;
use crate::library::store::file_stem;
use crate::replay::Replay;
use crate::settings::{Command, Context};
use crate::tui::canvas::Canvas;
use crate::tui::env::Env;
use crate::tui::job::Tracked;

const FOR_PEOPLE: [Export; 4] = [Export::Html, Export::Gif, Export::Png, Export::Mtape];

/// An export that is over within this time needs no progress bar.
const QUICK_EXPORT: Duration = Duration::from_millis(30);

/// A game that the player wants in a file.
#[derive(Clone)]
pub(crate) struct Exportable {
    pub replay: Arc<Replay>,
    pub source: ReplaySource,
    pub styling: Styling,
}

impl Exportable {
    /// The ways to show a game to a person. Formats for other programs are one step further.
    pub(crate) fn menu(&self) -> Menu {
        let leading_to = |label, purpose: &'static str, go: fn(&Self, &mut Env) -> Result<Nav>| {
            let game = self.clone();
            Item::new(label, move |env| go(&game, env)).detail(move |_| purpose.to_owned())
        };
        let code = match self.replay.outcome().is_over() || !self.replay.shares_its_board() {
            true => "with the result, to paste",
            false => "to paste; counts as a hint",
        };
        let mut items = Vec::from(FOR_PEOPLE.map(|export| self.item(export)));
        items.extend([
            leading_to("Board code", code, |game, env| {
                Copied::of(&game.replay, &game.source, env).map(Nav::replace)
            }),
            leading_to("GIF clip", "some moves, at any speed", |game, _| {
                Ok(Nav::replace(game.steps_menu()))
            })
            .starting_group(),
            leading_to("Other formats", "", |game, _| Ok(Nav::replace(game.other_formats()))),
        ]);
        Menu::new("Share as", items)
    }

    fn other_formats(&self) -> Menu {
        let formats = Export::ALL.into_iter().filter(|export| !FOR_PEOPLE.contains(export));
        Menu::new("Other formats", formats.map(|export| self.item(export)).collect())
    }

    fn item(&self, export: Export) -> Item {
        let (game, (label, purpose)) = (self.clone(), export.description());
        let purpose = match (export, self.styling.step) {
            (Export::Png, Some(step)) => format!("the board as shown, at move {step}"),
            _ => purpose.to_owned(),
        };
        Item::new(label, move |_| Ok(Nav::replace(game.prompt(export))))
            .detail(move |_| purpose.clone())
    }

    pub(crate) fn prompt(&self, export: Export) -> Prompt {
        let suggestion = format!("{}.{}", file_stem(&self.replay), export.extension());
        let mut advice = "A name in the current folder, or a whole path.".to_owned();
        if !self.replay.outcome().is_over() {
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
                    Ok(Nav::replace(game.confirm_replacing(export, path)))
                }
                written => written,
            }
        })
    }

    fn confirm_replacing(&self, export: Export, path: PathBuf) -> Menu {
        let title = format!("{} exists", path.file_name().unwrap_or_default().display());
        let (to_rename, to_write) = (self.clone(), self.clone());
        let items = vec![
            Item::new("Choose another name", move |_| Ok(Nav::replace(to_rename.prompt(export)))),
            Item::new("Replace it", move |env| {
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
    ) -> Result<Nav> {
        let destination = Destination::new(path, if_exists, self.source.file())?;
        // Whoever opens a .mtape copy is charged then. Other programs would show the rest for free.
        if export != Export::Mtape {
            self.source.charge_hint(&self.replay, env)?;
        }
        let (replay, styling) = (Arc::clone(&self.replay), self.styling.clone());
        let job = Tracked::start(&env.jobs, move |progress| {
            export.encode_styled(&replay, &styling, progress)
        });
        let mut exporting = Exporting { destination, job };
        exporting.finish(QUICK_EXPORT, env).unwrap_or_else(|| Ok(Nav::replace(exporting)))
    }
}

/// Expands `~`, which no shell has done here.
fn typed_path(typed: &str) -> Result<PathBuf> {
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
    fn finish(&mut self, patience: Duration, env: &mut Env) -> Option<Result<Nav>> {
        let bytes = self.job.answer(patience)?;
        Some(bytes.and_then(|bytes| {
            self.destination.write(&bytes, Some(&env.home))?;
            env.say(format!("Saved {}", self.destination.path().display()));
            Ok(Nav::Close)
        }))
    }
}

impl Screen for Exporting {
    fn context(&self) -> Context {
        Context::Menu
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let (theme, inside) = (canvas.theme, canvas.dialog("Exporting", 40, 1));
        let gauge = LineGauge::default()
            .ratio(f64::from(self.job.percent().min(100)) / 100.0)
            .filled_symbol("━");
        canvas.draw(gauge.filled_style(theme.accent()).unfilled_style(theme.line()), inside);
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        Vec::new()
    }

    fn command(&mut self, _: Command, _: &mut Env) -> Result<Nav> {
        Ok(Nav::Stay)
    }

    fn is_done(&mut self, env: &mut Env) -> bool {
        let finished = self.finish(Duration::ZERO, env);
        if let Some(Err(error)) = &finished {
            env.complain(error);
        }
        finished.is_some()
    }
}
