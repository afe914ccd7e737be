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
//! [`dig`] applies the same rules to a board of letters, and [`solve`] gives the odds of a [`View`].

mod analysis;
mod board;
mod cli;
mod error;
mod files;
mod formats;
mod game;
#[cfg(feature = "harness")]
#[doc(hidden)]
pub mod harness;
mod library;
mod number_text;
mod play;
mod render;
mod replay;
mod report;
mod settings;
mod solver;
#[cfg(test)]
mod testing;
mod tui;
mod user_text;

pub use board::{Cell, Flood, Layout, Size, Tile, View};
pub use cli::run;
pub use error::{Error, ErrorKind};
pub use formats::text::dig;
pub use game::{Action, Outcome};
pub use replay::{Move, Replay, Timeline};
pub use solver::{Odds, solve};
