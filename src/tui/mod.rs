//! The full-screen interface: screens, input and the terminal.

mod animation;
mod app;
mod appearance;
mod background_measures;
mod canvas;
mod dropped_press;
mod explanation;
mod frame;
mod game_report;
mod job;
mod library_copy;
mod mouse;
mod odds_overlay;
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
pub(crate) use screens::AnalysisScreen;
pub(crate) use terminal::{Ended, Setup, has_terminal, obeys_escape_codes, run};
pub(crate) use theme::Overrides;
#[cfg(feature = "harness")]
pub(crate) use {
    app::App,
    job::Jobs,
    screens::Env,
    terminal::{Decoder, Expecting, Painter, PictureFormat, Protocol, SixelLimits},
    theme::Theme,
    tile_size::PixelScreen,
};
