//! The pieces from which screens are drawn.

mod bars;
mod board;
mod grid;
mod key_bar;
mod stage;
mod time_bar;

pub(crate) use bars::{Bar, draw_bars};
pub(crate) use board::{Board, Mark, draw_border};
pub(crate) use grid::{Grid, Scroll};
pub(crate) use key_bar::draw_key_bar;
pub(crate) use stage::{Stage, draw_header};
pub(crate) use time_bar::{TimeBar, step_under};
