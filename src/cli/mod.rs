//! The commands: arguments in, text out.

mod args;
mod board_options;
mod bot;
mod convert;
mod dig;
mod facts;
mod generate;
mod library;
mod manual;
mod output;
mod play;
mod requests;
mod review;
mod show;
mod solve;
mod stats;
mod typed;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;
use output::Console;

use crate::error::{ErrorKind, Result};
use crate::words::printable;

const FAILED: u8 = 1;
const WRONG_USAGE: u8 = 2;

/// Runs the `minetape` program on these arguments, the first of which is its name.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString>>) -> ExitCode {
    let mut console = Console::new();
    let result = match Cli::try_parse_from(args.into_iter().map(Into::into)) {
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

fn dispatch(Cli { command, look }: Cli, console: &mut Console) -> Result<()> {
    match command {
        None => play::start(&look, console),
        Some(Command::Play(args)) => play::play(args, &look, console),
        Some(Command::Resume(args)) => play::resume(args, &look, console),
        Some(Command::Watch(args)) => play::watch(args, &look, console),
        Some(Command::Show(args)) => show::show(&args, console),
        Some(Command::Info(args)) => show::info(&args, console),
        Some(Command::Dig(args)) => dig::dig(&args, console),
        Some(Command::Generate(args)) => generate::generate(&args, console),
        Some(Command::Solve(args)) => solve::solve(&args, console),
        Some(Command::Review(args)) => review::review(&args, console),
        Some(Command::Bot(args)) => bot::bot(&args, console),
        Some(Command::Convert(args)) => convert::convert(&args, console),
        Some(Command::Import(args)) => library::import(&args, console),
        Some(Command::List(args)) => library::list(&args, console),
        Some(Command::Stats(args)) => stats::stats(&args, console),
        Some(Command::Race(args)) => play::race(args, &look, console),
        Some(Command::Drill) => play::drill(&look, console),
        Some(Command::Completions { shell }) => manual::completions(shell, console),
        Some(Command::Man) => manual::man(console),
    }
}
