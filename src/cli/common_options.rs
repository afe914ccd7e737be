//! Options that many commands take.

use clap::Args;

use crate::formats::Format;

#[derive(Debug, Args)]
pub(crate) struct FormatOption {
    /// The input's format, where neither its content nor its extension gives it away
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
}

#[derive(Debug, Args)]
pub(crate) struct JsonOption {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}
