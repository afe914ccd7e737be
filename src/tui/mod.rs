//! The full-screen interface: screens, input and the terminal.

mod app;
mod background_measures;
mod canvas;
mod dropped_press;
mod env;
mod explanation;
mod frame;
mod job;
mod mouse;
mod screens;
mod terminal;
mod terminal_facts;
#[cfg(test)]
mod tests;
mod theme;
mod tile_size;
mod viewport;
mod widgets;

pub(crate) use app::FirstScreen;
pub(crate) use screens::ReplaySource;
pub(crate) use terminal::{Ended, Setup, has_terminal, obeys_escape_codes, run};
pub(crate) use theme::Overrides;
#[cfg(feature = "harness")]
pub(crate) use {
    app::App,
    env::Env,
    job::Jobs,
    terminal::{Decoder, Expecting, Painter, PictureFormat, Protocol, SixelLimits},
    theme::Theme,
    tile_size::PixelScreen,
};
