//! The pieces from which screens are drawn.

mod bars;
mod board;
mod grid;
mod key_bar;
mod stage;
mod time_bar;

pub use bars::{Bar, draw_bars};
pub use board::{Board, Mark, draw_border};
pub use grid::{Grid, Scroll};
pub use key_bar::draw_key_bar;
pub use stage::{Stage, draw_header};
pub use time_bar::{TimeBar, step_under};
