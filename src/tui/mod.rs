//! The full-screen interface: screens, input and the terminal.

mod app;
mod canvas;
mod env;
mod job;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod viewport;
mod widgets;

pub(crate) use app::FirstScreen;
pub(crate) use env::Env;
pub(crate) use screens::Ghost;
pub(crate) use terminal::{Ended, has_terminal, run};
#[cfg(feature = "harness")]
pub(crate) use {app::App, terminal::Painter};
