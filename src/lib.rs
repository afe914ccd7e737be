//! Minesweeper in which a game is its log: every dig and flag is an event, and the board is what
//! one function makes of the events so far.
//!
//! ```
//! use minetape::{Action, Cell, Outcome, Replay};
//!
//! let mut game = Replay::new("..*..\n.....".parse()?);
//! game.play(0, Action::Dig, Cell::new(0, 0))?;
//! game.play(800, Action::Dig, Cell::new(0, 4))?;
//! game.play(1500, Action::Dig, Cell::new(1, 2))?;
//! assert_eq!(game.outcome(), Outcome::Won);
//!
//! # let folder = tempfile::tempdir()?;
//! let file = folder.path().join("first.mtape");
//! game.save(&file)?;
//!
//! let mut timeline = Replay::load(&file)?.timeline();
//! timeline.seek(1);
//! assert_eq!(timeline.view().rows(), ["01###", "01###"]);
//! timeline.seek(2);
//! assert_eq!(timeline.view().rows(), ["01#10", "01#10"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read a replay in any format | [`Replay::load`], [`Replay::from_bytes`] |
//! | Learn about it | [`Replay::measures`], [`Replay::report`], [`Replay::standing`], [`Replay::player`] |
//! | Deal a board | [`Layout::deal`], [`Layout::deal_no_guess`] |
//! | Get the odds of a [`View`] | [`solve`] |
//! | Rank the guesses of a [`Position`] | [`Position::best_guesses`], [`Timeline::position`] |
//! | Dig on a board of letters | [`dig`] |
//!
//! The repository's `examples/` has a bot and a checker of uploaded replays.
//!
//! The default feature, `program`, is the terminal game. With `default-features = false` all that is
//! documented here remains, apart from `run`, and far fewer crates are built.

// The library's modules have much that only the program calls.
#![cfg_attr(not(feature = "program"), expect(dead_code, unused_imports))]

mod analysis;
mod board;
mod budget;
mod cancel;
mod error;
mod files;
mod formats;
mod game;
#[cfg(feature = "program")]
mod program;
mod replay;
mod report;
mod solver;
#[cfg(test)]
mod testing;
mod text;

pub use analysis::{Guess, Judgement, Pattern, Verdict};
pub use board::{Cell, FirstDig, Flood, Layout, Position, Size, Tile, View};
pub use error::{Error, ErrorKind};
pub use formats::text::dig;
pub use game::{Action, Outcome};
#[cfg(feature = "program")]
pub use program::cli::run;
#[cfg(feature = "harness")]
#[doc(hidden)]
pub use program::harness;
pub use replay::{Move, Replay, Timeline};
pub use report::{Measure, Measures, MoveRow, Report, Standing, Unranked};
pub use solver::{Odds, solve};
