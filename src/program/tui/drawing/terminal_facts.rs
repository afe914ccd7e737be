//! What was chosen for this terminal and why, in words fit for a bug report.

use crate::program::settings::Graphics;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TerminalFacts {
    /// The graphics in use. Never `Auto`.
    pub in_use: Graphics,
    pub reason: &'static str,
    /// What the choice rests on, each under a label.
    pub details: Vec<(&'static str, String)>,
}

impl Default for TerminalFacts {
    fn default() -> Self {
        Self { in_use: Graphics::Off, reason: "no terminal was asked", details: Vec::new() }
    }
}

impl TerminalFacts {
    /// Completes "The board is".
    pub(crate) fn board(&self) -> String {
        let medium = match self.in_use {
            Graphics::Kitty => "kitty pixels",
            Graphics::Sixel => "sixel",
            Graphics::Auto | Graphics::Off => "text",
        };
        format!("{medium}: {}", self.reason)
    }
}
