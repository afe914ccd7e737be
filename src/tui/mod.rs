//! The full-screen interface: screens, input and the terminal.

mod app;
mod canvas;
mod env;
mod job;
mod keys;
mod screens;
mod settings;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use app::Opening;
pub use env::Env;
pub use screens::Ghost;
pub use settings::Settings;
pub use terminal::{Ended, check_terminal, run};
pub use theme::ThemeName;
#[cfg(feature = "harness")]
pub use {app::App, terminal::Painter};
