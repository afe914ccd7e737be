//! The pieces from which screens are drawn.

mod board;
mod grid;
mod key_bar;
mod stage;
mod time_bar;

pub use board::{Board, Mark};
pub use grid::{Grid, Scroll};
pub use key_bar::draw_key_bar;
pub use stage::{Stage, draw_header};
pub use time_bar::{TimeBar, step_under};
