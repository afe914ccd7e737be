//! The command line. Help, completions and the manual page all come from here.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use super::board_options::{BoardOptions, flood};
use super::common_options::{FormatOption, JsonOption, PlayerOption};
use super::typed::TypedStyle;
use super::value_names::{OutcomeArg, PatternArg};
use crate::board::{Flood, Level};
use crate::game::Assist;
use crate::program::export::{Export, Speed, Steps};
use crate::program::library::{CoachScope, SortOrder};
use crate::program::play::Lesson;
use crate::program::render::ThemeName;
use crate::program::settings::Graphics;

const USAGE: &str = "minetape [OPTIONS] [COMMAND]
       minetape [OPTIONS] FILE [--step N] [--text [--spoken]]";

const EXAMPLES: &str = "\
Examples:
  minetape                              Resume the last game, or deal a new one
  minetape learn                        Lessons, from the rules on
  minetape play --level expert          A new Expert game
  minetape play --size 50x30 --mines 300 --save big.mtape
  minetape watch                        Watch the latest game
  minetape big.mtape --step 12          Watch a file, paused after move 12
  minetape show big.mtape --step 12     The board after move 12
  minetape review big.mtape             Where you guessed, and what was safe
  minetape play --daily                 Today's no-guess board
  minetape convert big.mtape big.gif    A GIF to post
  minetape import ~/old-replays         Add AVF, RMV, EVF, EVFS, MVF and RAWVF files

Games are saved as they are played. MINETAPE_HOME=DIR keeps them in DIR/replays,
and reads the settings from DIR/config.toml.";

const DIG_EXAMPLES: &str = r#"Examples:
  printf 'EEEEE\nEEMEE\nEEEEE\n' | minetape dig 3 1
  echo 'board = [["E","M"],["E","E"]], click = [1,0]' | minetape dig
  echo '{"board": [["E","M"]], "click": [0,0]}' | minetape dig"#;

/// Minesweeper for the terminal, where every game is recorded and can be watched again
#[derive(Debug, Default, Parser)]
#[command(name = "minetape", version, override_usage = USAGE, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Option<CommandArgs>,
    #[command(flatten)]
    pub display: DisplayOptions,
}

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Display")]
pub(crate) struct DisplayOptions {
    /// Colours
    #[arg(long, global = true, ignore_case = true)]
    pub theme: Option<ThemeName>,
    /// Draw with ASCII only (the default outside a UTF-8 locale)
    #[arg(long, global = true)]
    pub ascii: bool,
    /// How to draw the board in pixels [default: auto]
    #[arg(long, global = true, ignore_case = true)]
    pub graphics: Option<Graphics>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum CommandArgs {
    /// Play a new game
    Play(PlayArgs),
    /// Continue an unfinished game
    Resume(ResumeArgs),
    /// Watch a replay
    Watch(WatchArgs),
    /// The analysis board: try moves, edit a position, and rank its guesses
    #[command(alias = "analyze")]
    Analyse(AnalyseArgs),
    /// Print a replay's board
    Show(ShowArgs),
    /// Check replays by playing them, and print their facts
    Info(InfoArgs),
    /// Dig one cell on a board of letters (M, E, B, 1-8, X)
    #[command(override_usage = "minetape dig [ROW COL] [FILE] [--flood 8|4]", after_help = DIG_EXAMPLES)]
    Dig(DigArgs),
    /// Print layouts
    Generate(GenerateArgs),
    /// Safe cells, certain mines and probabilities for a view (#, F, ?, 0-8)
    Solve(SolveArgs),
    /// A verdict on every move of a replay
    Review(ReviewArgs),
    /// The fewest clicks that clear a board, flags and chords included
    Par(super::par::ParArgs),
    /// Let the solver play, and report its win rate
    Bot(BotArgs),
    /// Write a replay in another format
    Convert(ConvertArgs),
    /// Print a few lines to paste: the result, and the board's code
    Share(ShareArgs),
    /// Write a note on a game or one of its moves
    Note(NoteArgs),
    /// Add replays, and folders of them, to the library
    Import(ImportArgs),
    /// List the library
    List(ListArgs),
    /// Your records and trends
    Stats(StatsArgs),
    /// What holds you back: where your seconds go, and why you lose
    Coach(CoachArgs),
    /// Two games side by side
    Compare(super::compare::CompareArgs),
    /// Play a replay's board against its ghost
    Race(RaceArgs),
    /// Take a lesson, from the rules to guessing well
    Learn {
        /// The lesson; by default, the path of stages
        #[arg(ignore_case = true)]
        lesson: Option<Lesson>,
    },
    /// Practise patterns, and positions that you got wrong
    Drill {
        /// Only this pattern
        #[arg(long, value_name = "NAME", ignore_case = true)]
        pattern: Option<PatternArg>,
    },
    /// Print a shell's completions
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

#[derive(Debug, Args)]
pub(crate) struct TypedOptions {
    /// A numbered board and a prompt, in place of the full screen
    #[arg(long)]
    text: bool,
    /// With --text, for a screen reader: say what changed, in place of the board
    #[arg(long, requires = "text")]
    spoken: bool,
}

impl TypedOptions {
    /// `None` for the full screen.
    pub(crate) fn style(&self) -> Option<TypedStyle> {
        self.text.then_some(if self.spoken { TypedStyle::Spoken } else { TypedStyle::Grid })
    }
}

#[derive(Debug, Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub typed: TypedOptions,
    /// Deal by tournament rules: a standard level, ordinary luck, and a first dig that is merely safe
    #[arg(long, conflicts_with_all = [
        "assist", "size", "mines", "first_dig", "seed", "no_guess", "difficulty", "guesses", "daily", "board", "flood",
    ])]
    pub tournament: bool,
    /// What the program plays for you [default: off]
    #[arg(long, ignore_case = true, value_name = "WHAT")]
    pub assist: Option<Assist>,
    /// Also record the game to FILE
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub save: Option<PathBuf>,
    /// Let --save replace a file
    #[arg(long, requires = "save")]
    pub force: bool,
    #[command(flatten)]
    pub board: BoardOptions,
}

#[derive(Debug, Args)]
pub(crate) struct ResumeArgs {
    #[command(flatten)]
    pub typed: TypedOptions,
    /// A file, or a saved game's name; by default the last game played here, or else the latest unfinished one
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct WatchArgs {
    #[command(flatten)]
    pub typed: TypedOptions,
    /// A replay, a saved game's name, or a position to ask about; by default the latest game, or a sample
    pub file: Option<PathBuf>,
    /// The mines on the whole board, for a position that does not say
    #[arg(
        long,
        value_name = "N",
        requires = "file",
        conflicts_with = "step",
        allow_negative_numbers = true
    )]
    pub mines: Option<usize>,
    /// Start paused after move N (0: before any)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub step: Option<usize>,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct AnalyseArgs {
    /// A replay or a position; by default the position that was last entered
    pub file: Option<PathBuf>,
    /// Start after move N of a replay; by default before the move that ended it
    #[arg(long, value_name = "N", requires = "file", allow_negative_numbers = true)]
    pub step: Option<usize>,
    /// The mines on the whole board, for a position that does not say
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub mines: Option<usize>,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct ShowArgs {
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
pub(crate) struct InfoArgs {
    /// The replays, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub output: JsonOption,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct DigArgs {
    /// ROW and COL, from 1, unless the input has a `click`; then the file, by default standard input
    #[arg(value_name = "ROW COL FILE", value_hint = ValueHint::FilePath, num_args = 0..=3, allow_negative_numbers = true)]
    pub operands: Vec<OsString>,
    /// A blank opens all eight neighbours (the default), or only the four beside it
    #[arg(long, value_name = "8|4", value_parser = flood)]
    pub flood: Option<Flood>,
}

#[derive(Debug, Args)]
#[command(mut_arg("guesses", |guesses| guesses.hide(true)))]
pub(crate) struct GenerateArgs {
    /// The first dig, from 1 [default: the centre]
    #[arg(long, num_args = 2, value_names = ["ROW", "COL"], action = clap::ArgAction::Set, allow_negative_numbers = true, conflicts_with = "daily")]
    pub start: Vec<i64>,
    /// How many; each takes the next seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    #[command(flatten)]
    pub output: JsonOption,
    #[command(flatten)]
    pub board: BoardOptions,
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    /// Rows of text, a .mine or .board file, or JSON objects with "mines" and "rows"
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// The mines on the whole board. Without it, only the numbers count
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub mines: Option<usize>,
    /// Rank the guesses by their chance of winning
    #[arg(long)]
    pub best: bool,
    /// The board goes on beyond every edge of the view
    #[arg(long)]
    pub fragment: bool,
    /// Explain one cell, counted from 1
    #[arg(long, num_args = 2, value_names = ["ROW", "COL"], action = clap::ArgAction::Set, allow_negative_numbers = true)]
    pub why: Vec<i64>,
    #[command(flatten)]
    pub output: JsonOption,
}

#[derive(Debug, Args)]
pub(crate) struct ReviewArgs {
    /// The replay, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub output: JsonOption,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct BotArgs {
    /// How many games; each takes the next seed. They are Expert unless another board is given
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub games: u64,
    /// Save every game in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub output: JsonOption,
    #[command(flatten)]
    pub board: BoardOptions,
}

#[derive(Debug, Args)]
pub(crate) struct ConvertArgs {
    /// The replay, or - for standard input
    #[arg(value_name = "IN")]
    pub file: PathBuf,
    /// Ending in .mtape, .rawvf, .evf, .mbf, .json, .cast, .gif, .png or .html; or - with --to
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    /// The format to write, whatever OUT ends in
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub to: Option<Export>,
    /// For a PNG: the board after N moves [default: the last]
    #[arg(long, value_name = "N")]
    pub step: Option<usize>,
    /// For a GIF or a cast: from step A to step B; either may be left out
    #[arg(long, value_name = "A..B")]
    pub steps: Option<Steps>,
    /// For a GIF or a cast: how many times as fast, from 0.1 to 100 [default: 1]
    #[arg(long, value_name = "X")]
    pub speed: Option<Speed>,
    /// Let a GIF's pointer leave a trail
    #[arg(long)]
    pub trail: bool,
    /// Replace OUT if it exists
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub player: PlayerOption,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct NoteArgs {
    /// The game, as a .mtape file
    pub file: PathBuf,
    /// The move to write on; 0 is the whole game
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub step: usize,
    /// Up to 2,000 characters; '' removes the note. Put -- before one that starts with a dash
    pub text: String,
}

#[derive(Debug, Args)]
pub(crate) struct ShareArgs {
    /// The replay, or - for standard input; by default the latest finished game
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub player: PlayerOption,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct ImportArgs {
    /// Files, or folders to search. Games that the library has are skipped
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// They are all your own games: count their players' names as yours
    #[arg(long)]
    pub claim: bool,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct ListArgs {
    #[command(flatten)]
    pub output: JsonOption,
    /// Print CSV that is safe to open in a spreadsheet
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print CSV with a byte order mark and CRLF, which Excel needs to show every name rightly
    #[arg(long, conflicts_with = "json")]
    pub excel: bool,
    /// Only games of this level
    #[arg(long, ignore_case = true)]
    pub level: Option<Level>,
    /// Only games that ended so
    #[arg(long, ignore_case = true)]
    pub result: Option<OutcomeArg>,
    /// Only games from this day on
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub since: Option<chrono::NaiveDate>,
    /// Only this player's games
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// Only games that fit words and comparisons, such as 'expert won time<60 bbbv>=150 nf'
    #[arg(long, value_name = "WORDS")]
    pub search: Option<String>,
    /// Only starred games
    #[arg(long)]
    pub starred: bool,
    /// The order
    #[arg(long, value_name = "KEY", ignore_case = true, default_value = "date")]
    pub sort: SortOrder,
}

#[derive(Debug, Args)]
pub(crate) struct RaceArgs {
    /// The replay to race
    pub file: PathBuf,
    #[command(flatten)]
    pub input: FormatOption,
}

#[derive(Debug, Args)]
pub(crate) struct StatsArgs {
    /// Count the games under this name as yours from now on; may be given several times
    #[arg(long, value_name = "NAME")]
    pub claim: Vec<String>,
    /// The same, for every other name in the library
    #[arg(long, conflicts_with = "claim")]
    pub claim_all: bool,
    /// Also the table of patterns, which reads every game the first time
    #[arg(long)]
    pub patterns: bool,
    #[command(flatten)]
    pub output: JsonOption,
}

#[derive(Debug, Args)]
pub(crate) struct CoachArgs {
    /// The level; by default the latest on which you have ten games, or else the most played
    #[arg(long, ignore_case = true)]
    pub level: Option<Level>,
    /// How many of your latest wins to go by for time, and of your games played here for losses
    #[arg(long, value_name = "N", default_value_t = CoachScope::USUAL_GAMES as u32, value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    pub last: u32,
    /// Compare with the players in this table, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    pub peers: Option<PathBuf>,
    #[command(flatten)]
    pub output: JsonOption,
}
