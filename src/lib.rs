//! Minesweeper for the terminal, where every game is recorded.

mod board;
mod cli;
mod error;
mod files;
mod formats;
mod game;
mod library;
mod replay;
#[cfg(test)]
mod testing;
mod tui;
mod words;

pub use board::{Cell, Flood, Layout, Size, Tile, View};
pub use cli::run;
pub use error::{Error, ErrorKind};
pub use game::{Action, Outcome};
pub use replay::{Move, Replay, Timeline};
