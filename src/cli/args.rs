//! The command line. Help, completions and the manual page all come from here.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::board_options::BoardOptions;
use crate::formats::Format;
use crate::tui::ThemeName;

const EXAMPLES: &str = "\
Examples:
  minetape                              Resume the last game, or deal a new one
  minetape play --level expert          A new Expert game
  minetape play --size 50x30 --mines 300 --save big.mtape
  minetape watch                        Watch the latest game
  minetape show big.mtape --step 12     The board after move 12

Games are saved as they are played. MINETAPE_HOME=DIR keeps them in DIR/replays,
and reads the settings from DIR/config.toml.";

/// Minesweeper for the terminal, where every game is recorded and can be watched again
#[derive(Debug, Parser)]
#[command(name = "minetape", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub look: Look,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Display")]
pub struct Look {
    /// Colours
    #[arg(long, global = true, ignore_case = true)]
    pub theme: Option<ThemeName>,
    /// Draw with ASCII only (the default outside a UTF-8 locale)
    #[arg(long, global = true)]
    pub ascii: bool,
}

#[derive(Debug, Args)]
pub struct FormatOption {
    /// The input's format, where neither its content nor its extension gives it away
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
}

#[derive(Debug, Args)]
pub struct JsonOption {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a new game
    Play(PlayArgs),
    /// Continue an unfinished game
    Resume(ResumeArgs),
    /// Watch a replay
    Watch(WatchArgs),
    /// Print a replay's board
    Show(ShowArgs),
    /// Check replays by playing them, and print their facts
    Info(InfoArgs),
}

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// Also record the game to FILE
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Let --save replace a file
    #[arg(long, requires = "save")]
    pub force: bool,
    #[command(flatten)]
    pub board: BoardOptions,
}

#[derive(Debug, Args)]
pub struct ResumeArgs {
    /// The game; by default the last one played here, or else the latest unfinished one
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub struct WatchArgs {
    /// The replay; by default the latest game
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub struct ShowArgs {
    /// The replay, or - for standard input
    pub file: PathBuf,
    /// The board after move N (0: before any), not after the last
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub step: Option<usize>,
    /// The board at every step
    #[arg(long, conflicts_with = "step")]
    pub all: bool,
    #[command(flatten)]
    pub output: JsonOption,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub struct InfoArgs {
    /// The replays, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub output: JsonOption,
    #[command(flatten)]
    pub input: FormatOption,
}
