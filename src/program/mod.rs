//! The terminal program. Everything outside this folder is the library, and builds without it.

pub(crate) mod cli;
pub(crate) mod export;
#[cfg(feature = "harness")]
pub mod harness;
pub(crate) mod library;
pub(crate) mod play;
pub(crate) mod render;
pub(crate) mod settings;
pub(crate) mod tui;
