//! The pieces from which screens are drawn.

mod board;
mod board_page;
mod cursor;
mod graph;
mod header;
mod key_bar;
mod mouse_buttons;
mod rulers;
mod scatter;
mod scoreboard;
mod sign_keys;
mod slide_text;
mod text_board;
mod text_tile;
mod time_bar;
mod wrap;

pub(crate) use board::{draw_board, draw_edges};
pub(crate) use board_page::{BoardPage, SLIDE_ROWS, Side};
pub(crate) use cursor::{Cursor, Direction};
pub(crate) use graph::BarChart;
pub(crate) use header::{TITLE_COLUMN, draw_header, draw_header_with_tabs, draw_tabs};
pub(crate) use key_bar::{draw_key_bar, draw_keys, key_button};
pub(crate) use mouse_buttons::MouseButtons;
pub(crate) use scatter::{Scatter, ScatterPoint};
pub(crate) use scoreboard::Scoreboard;
pub(crate) use sign_keys::{doubted_flag_key, played_key};
pub(crate) use slide_text::{SlideText, slide_area};
pub(crate) use text_tile::{INLINE, tile_span};
pub(crate) use time_bar::{TimeBar, place_under};
pub(crate) use wrap::{Glyph, glyphs, wrap};
