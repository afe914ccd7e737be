//! `minetape FILE`, which stands for `minetape watch FILE`.

use std::ffi::OsString;
use std::path::{self, Path};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

use super::args::{Cli, CommandArgs, WatchArgs};

/// Parses the arguments as they are, or else as those of `watch` if they name a file.
pub(super) fn parse(mut args: Vec<OsString>) -> Result<Cli, clap::Error> {
    // Building the parser is a sixth of the work before a game's first frame.
    if args.len() <= 1 {
        return Ok(Cli::default());
    }
    let error = match Cli::try_parse_from(&args) {
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument
            ) =>
        {
            error
        }
        parsed => return parsed,
    };
    args.insert(1, "watch".into());
    let as_watch = Cli::try_parse_from(args);
    let file = match (&as_watch, error.get(ContextKind::InvalidSubcommand)) {
        (Ok(Cli { command: Some(CommandArgs::Watch(WatchArgs { file, .. })), .. }), _) => {
            file.as_deref()
        }
        (_, Some(ContextValue::String(word))) => Some(Path::new(word)),
        _ => None,
    };
    if file.is_some_and(is_meant_as_file) { as_watch } else { Err(error) }
}

/// A bare word that names no file is likelier a mistyped command, for which clap has advice.
fn is_meant_as_file(word: &Path) -> bool {
    let mut program = Cli::command();
    // This adds `help`.
    program.build();
    let is_like_a_path = word == Path::new("-")
        || word.to_string_lossy().contains(|c| c == '.' || path::is_separator(c));
    program.find_subcommand(word).is_none() && (is_like_a_path || word.is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_arguments_mean_what_the_parser_would_make_of_them() {
        let shortcut = parse(vec!["minetape".into()]).unwrap();
        assert_eq!(format!("{shortcut:?}"), format!("{:?}", Cli::parse_from(["minetape"])));
    }
}
