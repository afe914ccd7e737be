//! `minetape FILE` and `minetape NAME`, which stand for `minetape watch`.

use std::ffi::OsString;
use std::path::{self, Path};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

use super::args::{Cli, CommandArgs, WatchArgs};
use super::game_name::named_game;
use crate::program::library::Home;

/// Parses the arguments as they are, or else as those of `watch` if they name a file or a game.
pub(super) fn parse(mut args: Vec<OsString>) -> Result<Cli, clap::Error> {
    // Building the parser is a sixth of the work before a game's first frame.
    if args.len() <= 1 {
        return Ok(Cli::default());
    }
    let mut error = match Cli::try_parse_from(&args) {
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
    if file.is_some_and(is_meant_to_watch) {
        return as_watch;
    }
    if error.kind() == ErrorKind::InvalidSubcommand {
        let tip = "no file or saved game has that name";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    Err(error)
}

/// A bare word that names no file or game is likelier a mistyped command, for which clap has advice.
fn is_meant_to_watch(word: &Path) -> bool {
    let mut program = Cli::command();
    // This adds `help`.
    program.build();
    let is_like_a_path = word == Path::new("-")
        || word.to_string_lossy().contains(|c| c == '.' || path::is_separator(c));
    let names_a_game = || Home::find().is_ok_and(|home| named_game(&home, word).is_some());
    program.find_subcommand(word).is_none() && (is_like_a_path || word.is_file() || names_a_game())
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
