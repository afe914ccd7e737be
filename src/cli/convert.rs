//! `convert`: a game in another format.

use std::io::Write;

use super::args::ConvertArgs;
use super::output::{Console, check_output, load, warn};
use crate::error::{InFile, Result};
use crate::files::{self, Flush};
use crate::formats::{self, Export};

pub(crate) fn convert(args: &ConvertArgs, console: &mut Console) -> Result<()> {
    let export = args.to.map_or_else(|| Export::of_extension(&args.output), Ok)?;
    let if_exists = (args.output.as_os_str() != "-")
        .then(|| check_output(&args.output, args.force))
        .transpose()?;
    let bytes = if export == Export::Mbf {
        let formats::Given { layout, warning, .. } =
            formats::load_layout(&args.file, args.input.format)?;
        warn(warning.as_ref());
        formats::write_mbf(&layout)
    } else {
        export.encode(&load(&args.file, args.input.format)?.replay)
    };
    let bytes = bytes.in_file(&args.file)?;
    match if_exists {
        Some(if_exists) => files::write(&args.output, &bytes, if_exists, Flush::ToDisk).map(drop),
        None => Ok(console.write_all(&bytes)?),
    }
}
