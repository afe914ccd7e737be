//! The released items of the library. Each function is called through a pointer of its exact type,
//! so that a changed signature fails to compile.

use std::ffi::OsString;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::str::FromStr;

use minetape::{
    Action, Cell, Error, ErrorKind, Flood, Guess, Layout, Move, Odds, Outcome, Position, Replay,
    Size, Tile, Timeline, View,
};

type Result<T> = std::result::Result<T, Error>;

/// Compiles only if the type has these traits, and those that every released type has.
macro_rules! has_traits {
    ($type:ty $(: $($bounds:tt)+)?) => {
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                $(T: $($bounds)+)?
            {
            }
            check::<$type>();
        };
    };
}

has_traits!(Action: Copy + Eq + Hash);
has_traits!(Cell: Copy + Eq + Ord + Hash + Default + Display);
has_traits!(Error: Eq + Display + std::error::Error + From<io::Error>);
has_traits!(ErrorKind: Copy + Eq);
has_traits!(Flood: Copy + Eq + Hash + Default);
has_traits!(Layout: Eq + FromStr<Err = Error>);
has_traits!(Move: Copy + Eq);
has_traits!(Odds);
has_traits!(Outcome: Copy + Eq + Hash);
has_traits!(Replay);
has_traits!(Size: Copy + Eq + Ord + Hash + Display + FromStr<Err = Error>);
has_traits!(Tile: Copy + Eq + Hash);
has_traits!(Timeline);
has_traits!(View: Eq + FromStr<Err = Error>);

/// An `impl Iterator` has no name that a pointer's type could give.
fn cells(iterator: impl Iterator<Item = Cell> + Send + Sync) -> Vec<Cell> {
    iterator.collect()
}

/// A dig and a flag on `.*..`, which leave the game unfinished.
fn short_game() -> Replay {
    let mut replay = Replay::new(".*..".parse().unwrap());
    replay.play(0, Action::Dig, Cell::new(0, 0)).unwrap();
    replay.play(500, Action::Flag, Cell::new(0, 1)).unwrap();
    replay
}

#[test]
fn a_cell_is_a_row_and_a_column() {
    const IN_A_CONSTANT: Cell = Cell::new(1, 2);
    let new: fn(u16, u16) -> Cell = Cell::new;

    assert_eq!([new(1, 2), IN_A_CONSTANT], [Cell { row: 1_u16, col: 2_u16 }; 2]);
    assert_eq!(Cell::default(), new(0, 0));
    assert_eq!(new(1, 2).to_string(), "2 3");
    assert!(new(0, 9) < new(1, 0));
}

#[test]
fn a_size_is_a_width_and_a_height() {
    let new: fn(usize, usize) -> Result<Size> = Size::new;
    let width: fn(Size) -> usize = Size::width;
    let height: fn(Size) -> usize = Size::height;

    let size = new(30, 16).unwrap();
    assert_eq!((width(size), height(size)), (30, 16));
    assert_eq!(size.to_string(), "30x16");
    assert_eq!("30x16".parse(), Ok(size));
}

#[test]
fn a_layout_has_a_size_and_mines() {
    let from_list: fn(Size, Vec<Cell>) -> Result<Layout> = Layout::new;
    let from_iterator: fn(Size, std::iter::Once<Cell>) -> Result<Layout> = Layout::new;
    let size: fn(&Layout) -> Size = Layout::size;

    let (two_by_one, mine) = (Size::new(2, 1).unwrap(), Cell::new(0, 1));
    let layout = from_list(two_by_one, vec![mine]).unwrap();
    assert_eq!((size(&layout), cells(Layout::mines(&layout))), (two_by_one, vec![mine]));
    assert_eq!(from_iterator(two_by_one, std::iter::once(mine)).unwrap(), layout);
    assert_eq!(".*".parse(), Ok(layout));
}

#[test]
fn a_view_shows_every_kind_of_tile() {
    let size: fn(&View) -> Size = View::size;
    let get: fn(&View, Cell) -> Option<Tile> = View::get;
    let rows: fn(&View) -> Vec<String> = View::rows;

    let view: View = "#F?1X".parse().unwrap();
    assert_eq!(size(&view), Size::new(5, 1).unwrap());
    assert_eq!(rows(&view), ["#F?1X"]);
    assert_eq!(
        [0, 1, 2, 3, 4].map(|col| get(&view, Cell::new(0, col)).unwrap()),
        [Tile::Covered, Tile::Flag, Tile::Question, Tile::Open(1_u8), Tile::Exploded]
    );
    assert_eq!(get(&view, Cell::new(1, 0)), None);
}

#[test]
fn dig_takes_rows_of_any_text_and_either_flood() {
    let dig_strs: fn(&[&'static str], Cell, Flood) -> Result<Vec<String>> = minetape::dig;
    let dig_strings: fn(&[String], Cell, Flood) -> Result<Vec<String>> = minetape::dig;

    let (rows, corner) = (["EEM", "EEE", "MEE"], Cell::new(0, 0));
    assert_eq!(dig_strs(&rows, corner, Flood::Eight).unwrap(), ["B1M", "12E", "MEE"]);
    let rows = rows.map(String::from);
    assert_eq!(dig_strings(&rows, corner, Flood::Four).unwrap(), ["B1M", "1EE", "MEE"]);
    assert_eq!(Flood::default(), Flood::Eight);
}

#[test]
fn solve_gives_odds() {
    let solve: fn(&View, usize) -> Result<Odds> = minetape::solve;
    let chance: fn(&Odds, Cell) -> Option<f64> = Odds::chance;
    let is_exact: fn(&Odds) -> bool = Odds::is_exact;

    let odds = solve(&"121\n###".parse().unwrap(), 2).unwrap();
    assert!(is_exact(&odds));
    assert_eq!([0, 1, 2].map(|row| chance(&odds, Cell::new(row, 0))), [None, Some(1.0), None]);
    assert_eq!(cells(Odds::safe(&odds)), [Cell::new(1, 1)]);
    assert_eq!(cells(Odds::mined(&odds)), [Cell::new(1, 0), Cell::new(1, 2)]);
}

#[test]
fn a_replay_is_played_with_every_action() {
    let new: fn(Layout) -> Replay = Replay::new;
    let play: fn(&mut Replay, u32, Action, Cell) -> Result<bool> = Replay::play;
    let outcome: fn(&Replay) -> Outcome = Replay::outcome;
    let view: fn(&Replay) -> &View = Replay::view;
    let time_ms: fn(&Replay) -> u32 = Replay::time_ms;
    let layout: fn(&Replay) -> Option<&Layout> = Replay::layout;

    let given: Layout = "*.\n..".parse().unwrap();
    let mut replay = new(given.clone());
    assert_eq!(play(&mut replay, 0, Action::Dig, Cell::new(1, 1)), Ok(true));
    assert_eq!(play(&mut replay, 100, Action::Chord, Cell::new(1, 1)), Ok(false));
    assert_eq!(play(&mut replay, 200, Action::Flag, Cell::new(0, 0)), Ok(true));
    assert_eq!(play(&mut replay, 300, Action::Chord, Cell::new(1, 1)), Ok(true));
    assert_eq!((outcome(&replay), time_ms(&replay)), (Outcome::Won, 300));
    assert_eq!(view(&replay).rows(), ["F1", "11"]);
    assert_eq!(layout(&replay), Some(&given));
}

#[test]
fn an_outcome_can_be_matched_without_a_wildcard() {
    let is_over = |replay: &Replay| match replay.outcome() {
        Outcome::Unfinished => false,
        Outcome::Won | Outcome::Lost => true,
    };
    let mut replay = short_game();
    assert!(!is_over(&replay));
    replay.play(900, Action::Dig, Cell::new(0, 3)).unwrap();
    assert!(is_over(&replay));
}

#[test]
fn a_replay_is_saved_and_loaded_by_any_kind_of_path() {
    let save: fn(&Replay, PathBuf) -> Result<()> = Replay::save;
    let load: fn(PathBuf) -> Result<Replay> = Replay::load;
    let save_by_name: fn(&Replay, String) -> Result<()> = Replay::save;
    let load_by_name: fn(String) -> Result<Replay> = Replay::load;

    let (folder, replay) = (tempfile::tempdir().unwrap(), short_game());
    let [first, second] = ["first.mtape", "second.mtape"].map(|name| folder.path().join(name));
    let name = |path: &Path| path.display().to_string();
    save(&replay, first.clone()).unwrap();
    save_by_name(&replay, name(&second)).unwrap();
    assert_eq!(load_by_name(name(&first)).unwrap().view(), replay.view());
    assert_eq!(load(second).unwrap().view(), replay.view());
}

#[test]
fn a_timeline_steps_through_moves() {
    let timeline: fn(&Replay) -> Timeline = Replay::timeline;
    let moves: fn(&Timeline) -> &[Move] = Timeline::moves;
    let step: fn(&Timeline) -> usize = Timeline::step;
    let view: fn(&Timeline) -> &View = Timeline::view;
    let outcome: fn(&Timeline) -> Outcome = Timeline::outcome;
    let seek: fn(&mut Timeline, usize) = Timeline::seek;

    let mut timeline = timeline(&short_game());
    let Move { time_ms, action, cell, .. } = moves(&timeline)[1];
    assert_eq!((time_ms, action, cell), (500_u32, Action::Flag, Cell::new(0, 1)));
    seek(&mut timeline, 1);
    assert_eq!((step(&timeline), outcome(&timeline)), (1, Outcome::Unfinished));
    assert_eq!(view(&timeline).rows(), ["1###"]);
}

#[test]
fn an_error_has_a_kind() {
    let kind: fn(&Error) -> ErrorKind = Error::kind;

    assert_eq!(kind(&Size::new(0, 0).unwrap_err()), ErrorKind::InvalidArgument);
    assert_eq!(kind(&"#\n##".parse::<View>().unwrap_err()), ErrorKind::BadData);
    let not_found = Error::from(io::Error::from(io::ErrorKind::NotFound));
    assert_eq!(kind(&not_found), ErrorKind::Io(io::ErrorKind::NotFound));
    assert_ne!(kind(&not_found), ErrorKind::Refused);
}

#[test]
fn run_takes_arguments_of_any_kind_and_gives_a_status() {
    let run_strs: fn([&'static str; 4]) -> ExitCode = minetape::run;
    let run_os_strings: fn(Vec<OsString>) -> ExitCode = minetape::run;

    // No boards, so that nothing is printed among the tests' results.
    let silent = ["minetape", "generate", "--count", "0"];
    assert_eq!(run_strs(silent), ExitCode::SUCCESS);
    assert_eq!(run_os_strings(silent.map(OsString::from).to_vec()), ExitCode::SUCCESS);
}

#[test]
fn a_position_ranks_its_guesses() {
    let new: fn(View, usize) -> Result<Position> = Position::new;
    let view: fn(&Position) -> &View = Position::view;
    let mines: fn(&Position) -> usize = Position::mines;
    let best_guesses: fn(&Position) -> Result<Vec<Guess>> = Position::best_guesses;

    let toss = new("11\n##".parse().unwrap(), 1).unwrap();
    assert_eq!((view(&toss).rows(), mines(&toss)), (vec!["11".to_owned(), "##".to_owned()], 1));
    let Guess { cell, risk, win, error, exact, .. } = best_guesses(&toss).unwrap()[0];
    assert_eq!((cell.row, risk, win, error, exact), (1, 0.5, 0.5, 0.0, true));
}
