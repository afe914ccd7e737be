//! `convert`: a game in another format.

use std::io::Write;

use super::args::ConvertArgs;
use super::output::{Console, destination, load, warn};
use crate::cancel::UNWATCHED;
use crate::error::{InFile, Result};
use crate::formats::{self, Export, Styling};
use crate::library::Home;

pub(crate) fn convert(args: &ConvertArgs, console: &mut Console) -> Result<()> {
    let export = args.to.map_or_else(|| Export::of_extension(&args.output), Ok)?;
    let file = (args.output.as_os_str() != "-")
        .then(|| destination(&args.output, args.force, Some(&args.file)))
        .transpose()?;
    let bytes = if export == Export::Mbf {
        let formats::Given { layout, warning, .. } =
            formats::load_layout(&args.file, args.input.format)?;
        warn(warning.as_ref());
        formats::write_mbf(&layout)
    } else {
        let replay = load(&args.file, args.input.format)?.replay;
        export.encode_styled(&replay, Styling { trail: args.trail }, UNWATCHED)
    };
    let bytes = bytes.in_file(&args.file)?;
    match file {
        Some(file) => file.write(&bytes, Home::find().ok().as_ref()),
        None => Ok(console.write_all(&bytes)?),
    }
}
