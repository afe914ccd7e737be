//! The full-screen interface: screens, input and the terminal.

mod app;
mod background;
mod drawing;
mod input;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub(crate) use app::FirstScreen;
pub(crate) use screens::AnalysisScreen;
pub(crate) use terminal::{Ended, Setup, has_terminal, obeys_escape_codes, run};
pub(crate) use theme::Overrides;
#[cfg(feature = "harness")]
pub(crate) use {
    app::App,
    background::job::Jobs,
    drawing::tile_size::PixelScreen,
    screens::Env,
    terminal::{Decoder, Expecting, Painter, PictureFormat, Protocol, SixelLimits},
    theme::Theme,
};
