//! The commands: arguments in, text out.

mod args;
mod bare_file;
mod board_options;
mod bot;
mod coach;
mod common_options;
mod compare;
mod convert;
mod dig;
mod game_fields;
mod game_name;
mod generate;
mod import;
mod launch;
mod library;
mod manual;
mod note;
mod odds_json;
mod output;
mod par;
mod play;
mod reasons;
mod requests;
mod review;
mod review_json;
mod share;
mod show;
mod solve;
mod spoken;
mod stats;
mod step_fields;
mod typed;
mod value_names;
mod watch;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, CommandArgs};
use output::Console;

use crate::error::{ErrorKind, Result};
use crate::program::tui::FirstScreen;
use crate::text::user_text::printable;

const FAILED: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Runs the `minetape` program on these arguments, the first of which is its name.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let mut console = Console::new();
    let result = match bare_file::parse(args.into_iter().map(Into::into).collect()) {
        Ok(cli) => dispatch(cli, &mut console),
        Err(error) if error.use_stderr() => {
            output::tell(usage_message(&error));
            return ExitCode::from(WRONG_USAGE);
        }
        Err(help) => write!(console, "{help}").map_err(Into::into),
    };
    match result.and_then(|()| Ok(console.flush()?)) {
        Err(error) if !error.is_io(io::ErrorKind::BrokenPipe) => {
            console.fail(&error);
            ExitCode::from(if error.kind() == ErrorKind::InvalidArgument {
                WRONG_USAGE
            } else {
                FAILED
            })
        }
        _ => ExitCode::from(console.status),
    }
}

/// clap's complaint and advice on one line, without the usage summary.
fn usage_message(error: &clap::Error) -> String {
    let text = error.to_string();
    let lines = text
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let message = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
    format!("minetape: {} (see --help)", printable(message.trim_start_matches("error: ")))
}

fn dispatch(Cli { command, display }: Cli, console: &mut Console) -> Result<()> {
    match command {
        None => play::start(&display, console),
        Some(CommandArgs::Play(args)) => play::play(args, &display, console),
        Some(CommandArgs::Resume(args)) => play::resume(args, &display, console),
        Some(CommandArgs::Watch(args)) => watch::watch(args, &display, console),
        Some(CommandArgs::Analyse(args)) => watch::analyse(args, &display, console),
        Some(CommandArgs::Show(args)) => show::show(&args, console),
        Some(CommandArgs::Info(args)) => show::info(&args, console),
        Some(CommandArgs::Dig(args)) => dig::dig(&args, console),
        Some(CommandArgs::Generate(args)) => generate::generate(&args, console),
        Some(CommandArgs::Solve(args)) => solve::solve(&args, console),
        Some(CommandArgs::Review(args)) => review::review(&args, console),
        Some(CommandArgs::Par(args)) => par::par(&args, console),
        Some(CommandArgs::Bot(args)) => bot::bot(&args, console),
        Some(CommandArgs::Convert(args)) => convert::convert(&args, console),
        Some(CommandArgs::Note(args)) => note::note(&args),
        Some(CommandArgs::Share(args)) => share::share(args, console),
        Some(CommandArgs::Import(args)) => import::import(&args, console),
        Some(CommandArgs::List(args)) => library::list(&args, console),
        Some(CommandArgs::Stats(args)) => stats::stats(&args, console),
        Some(CommandArgs::Coach(args)) => coach::coach(&args, console),
        Some(CommandArgs::Compare(args)) => compare::compare(&args, console),
        Some(CommandArgs::Race(args)) => play::race(args, &display, console),
        Some(CommandArgs::Learn { lesson }) => {
            play::practise(FirstScreen::Learn(lesson), &display, console)
        }
        Some(CommandArgs::Drill { pattern }) => {
            play::practise(FirstScreen::Drill(pattern.map(|only| only.0)), &display, console)
        }
        Some(CommandArgs::Completions { shell }) => manual::completions(shell, console),
        Some(CommandArgs::Man) => manual::man(console),
    }
}
