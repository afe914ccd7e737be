//! `convert`: a game in another format.

use std::io::Write;

use super::args::ConvertArgs;
use super::output::{Console, destination, load, warn};
use crate::cancel::NO_PROGRESS;
use crate::error::{Error, InFile, Result};
use crate::formats::{self};
use crate::program::export::{Clip, Export, Styling};
use crate::program::library::Home;

pub(crate) fn convert(args: &ConvertArgs, console: &mut Console) -> Result<()> {
    let export = args.to.map_or_else(|| Export::of_extension(&args.output), Ok)?;
    let styling = styling(args, export)?;
    let file = (args.output.as_os_str() != "-")
        .then(|| destination(&args.output, args.force, Some(&args.file)))
        .transpose()?;
    let bytes = if export == Export::Mbf {
        let formats::Given { layout, warning, .. } =
            formats::load_layout(&args.file, args.input.format)?;
        warn(warning.as_ref());
        formats::write_mbf(&layout)
    } else {
        let mut replay = load(&args.file, args.input.format)?.replay;
        args.player.apply(&mut replay)?;
        export.encode_styled(&replay, &styling, NO_PROGRESS)
    };
    let bytes = bytes.in_file(&args.file)?;
    match file {
        Some(file) => file.write(&bytes, Home::find().ok().as_ref()),
        None => Ok(console.write_all(&bytes)?),
    }
}

/// Fails on a flag that `export` would ignore.
fn styling(args: &ConvertArgs, export: Export) -> Result<Styling> {
    if args.step.is_some() && export != Export::Png {
        return Err(Error::argument("--step is for a PNG; a GIF or a cast takes --steps A..B"));
    }
    let is_clip = args.steps.is_some() || args.speed.is_some();
    if is_clip && !matches!(export, Export::Gif | Export::Cast) {
        return Err(Error::argument("--steps and --speed are for a GIF or a cast"));
    }
    let clip =
        Clip { steps: args.steps.unwrap_or_default(), speed: args.speed.unwrap_or_default() };
    Ok(Styling { trail: args.trail, step: args.step, overlay: None, clip })
}
