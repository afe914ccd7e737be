//! `par`: the fewest clicks that clear a board.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use clap::{Args, ValueHint};
use serde::Serialize;

use super::common_options::{FormatOption, JsonOption};
use super::output::{Console, destination, warn};
use crate::analysis::Par;
use crate::board::{Layout, Survey};
use crate::cancel::NEVER;
use crate::error::Result;
use crate::formats::{self};
use crate::game::Action;
use crate::program::export::Export;
use crate::program::library::Home;
use crate::program::play::{Now, fresh_seed};
use crate::text::numbers::count;

#[derive(Debug, Args)]
pub(crate) struct ParArgs {
    /// Anything that --board takes, such as a text board or a replay
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Write the game, to watch or race; the extension picks the format
    #[arg(long, value_name = "OUT", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long, requires = "save")]
    force: bool,
    #[command(flatten)]
    input: FormatOption,
    #[command(flatten)]
    output: JsonOption,
}

#[derive(Serialize)]
struct ParFields {
    clicks: usize,
    exact: bool,
    bbbv: usize,
}

pub(crate) fn par(args: &ParArgs, console: &mut Console) -> Result<()> {
    let formats::Given { layout, warning, .. } =
        formats::load_layout(&args.file, args.input.format)?;
    warn(warning.as_ref());
    let target = |path: &PathBuf| -> Result<_> {
        Ok((Export::of_extension(path)?, destination(path, args.force, Some(&args.file))?))
    };
    let target = args.save.as_ref().map(target).transpose()?;
    let par = Par::of(&layout, NEVER)?;
    if let Some((export, file)) = target {
        let mut replay = par.replay(&layout)?;
        replay.header.id = Some(fresh_seed());
        replay.header.started = Some(Now::since(Instant::now()).wall);
        file.write(&export.encode(&replay)?, Home::find().ok().as_ref())?;
    }
    if args.output.json {
        let bbbv = Survey::of(&layout).bbbv();
        return console.json(&ParFields { clicks: par.clicks, exact: par.exact, bbbv });
    }
    describe(&par, &layout, console)
}

fn describe(par: &Par, layout: &Layout, console: &mut Console) -> Result<()> {
    let kinds = [Action::Dig, Action::Flag, Action::Chord].map(|kind| {
        count(par.moves.iter().filter(|&&(action, _)| action == kind).count(), kind.name())
    });
    writeln!(
        console,
        "{}: {}. The 3BV is {}.",
        par.in_words(),
        kinds.join(", "),
        Survey::of(layout).bbbv()
    )?;
    if !par.exact {
        writeln!(
            console,
            "This is not exact: the board is too large or too regular to search in full."
        )?;
    }
    Ok(writeln!(console, "Par knows where the mines are, so honest play takes more.")?)
}
