//! How the board is drawn and the mouse is read in this terminal, and why. In doubt, it is text.

use super::capabilities::Capabilities;
use super::character_size::{character_size, longest_aligned_run};
use super::known_terminals::{KnownTerminal, SizeReplies};
use super::mouse_report::MouseUnit;
use super::painter::{PictureFormat, Protocol};
use super::sixel::SixelLimits;
use super::window::WindowSize;
use crate::program::render::Extent;
use crate::program::settings::Graphics;
use crate::program::tui::drawing::terminal_facts::TerminalFacts;
use crate::program::tui::theme::TerminalProgram;

/// What the player and the environment want, before the terminal is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct GraphicsPreference {
    pub graphics: Graphics,
    pub is_multiplexed: bool,
    pub is_windows_console: bool,
    pub program: Option<TerminalProgram>,
    /// Whether output is limited to no colour, few colours or ASCII.
    pub is_plain: bool,
}

impl GraphicsPreference {
    /// Why the board is text, whatever the terminal may say.
    pub(super) fn rules_out_pixels(self) -> Option<&'static str> {
        match self.graphics {
            Graphics::Off => Some("graphics are off"),
            _ if self.is_windows_console => Some("the Windows console answers no questions"),
            Graphics::Auto if self.is_plain => Some("colours or glyphs are restricted"),
            // A tmux that is built with sixel offers it, but keeps fewer images than a board takes.
            _ if self.is_multiplexed => Some("tmux, screen and Zellij lose a board's pictures"),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GraphicsChoice {
    /// The format of pictures. `None` for text.
    pub format: Option<PictureFormat>,
    pub mouse: MouseUnit,
    /// Completes "The board is like this, because".
    reason: &'static str,
}

impl GraphicsChoice {
    pub(super) fn text(reason: &'static str) -> Self {
        Self { format: None, mouse: MouseUnit::Characters, reason }
    }

    pub(super) fn make(wish: GraphicsPreference, told: &Capabilities, window: WindowSize) -> Self {
        Self::in_pixels(wish, told, window).unwrap_or_else(Self::text)
    }

    /// Chooses how to draw in pixels, or fails with the reason for using text.
    fn in_pixels(
        wish: GraphicsPreference,
        told: &Capabilities,
        window: WindowSize,
    ) -> Result<Self, &'static str> {
        let (mut protocol, reason) = protocol(wish, told)?;
        let character = character_size(told, window)?;
        if !window.suits_pictures(character) {
            return Err("the window is too large for pictures");
        }
        let known = KnownTerminal::of(told);
        if let Protocol::Sixel(SixelLimits { extent, .. }) = &mut protocol
            && SizeReplies::of(told) == SizeReplies::Rounded
            && let Some(run) = longest_aligned_run(told, window, character)
        {
            extent.width = extent.width.min(run.width.saturating_mul(character.width));
            extent.height = extent.height.min(run.height.saturating_mul(character.height));
        }
        let mouse = match known.and_then(|known| known.first_pixel) {
            Some(first) if told.has_pixel_mouse => MouseUnit::Pixels { character, first },
            _ => MouseUnit::Characters,
        };
        Ok(Self { format: Some(PictureFormat { protocol, character }), mouse, reason })
    }

    pub(super) fn facts(self, told: &Capabilities, window: WindowSize) -> TerminalFacts {
        let in_use = match self.format.map(|format| format.protocol) {
            Some(Protocol::Kitty) => Graphics::Kitty,
            Some(Protocol::Sixel(_)) => Graphics::Sixel,
            None => Graphics::Off,
        };
        let mouse = match (self.format, self.mouse) {
            (None, _) => "by the character",
            (_, MouseUnit::Characters) => "by the character: its pixels are not known to be right",
            (_, MouseUnit::Pixels { .. }) => "by the pixel, which this version reports rightly",
        };
        let offers = [
            ("kitty", told.has_kitty),
            ("sixel", told.has_sixel),
            ("mode 1016", told.has_pixel_mouse),
        ];
        let offers: Vec<_> =
            offers.into_iter().filter_map(|(name, has)| has.then_some(name)).collect();
        let size = |extent: Option<Extent>| match extent {
            Some(Extent { width, height }) => format!("{width}x{height}"),
            None => "?".to_owned(),
        };
        let answers = [told.character, told.text_area, told.fitting_sixel].map(size);
        let [character, text, sixel] = &answers;
        let details = vec![
            ("Mouse", mouse.to_owned()),
            (
                "Terminal",
                told.name.clone().unwrap_or_else(|| "not asked, or it gave no name".to_owned()),
            ),
            ("It offers", if offers.is_empty() { "text".to_owned() } else { offers.join(", ") }),
            ("Its sizes", format!("character {character}, text {text}, sixel {sixel}")),
            (
                "System says",
                format!("{} characters in {} pixels", window.characters, size(window.pixels)),
            ),
            ("Character", format!("{} pixels", size(self.format.map(|format| format.character)))),
        ];
        TerminalFacts { in_use, reason: self.reason, details }
    }
}

/// Chooses a graphics protocol and gives the reason, or fails with the reason for using text.
fn protocol(
    mut wish: GraphicsPreference,
    told: &Capabilities,
) -> Result<(Protocol, &'static str), &'static str> {
    // Over ssh, its name may be all that gives tmux away.
    wish.is_multiplexed |= told.name.as_ref().is_some_and(|name| name.starts_with("tmux"));
    if let Some(reason) = wish.rules_out_pixels() {
        return Err(reason);
    }
    if !told.answers {
        return Err("the terminal has not answered");
    }
    let (graphics, reason) =
        match (KnownTerminal::of(told).map(|known| known.protocol), wish.graphics) {
            (Some(Graphics::Off), _) => {
                return Err("this terminal is known to draw pictures wrongly");
            }
            (Some(sound), Graphics::Auto) => (sound, "that is known to suit this terminal"),
            (Some(sound), asked) if asked != sound => (sound, "only that works in this terminal"),
            (None, Graphics::Auto) if told.has_kitty => (Graphics::Kitty, "the terminal offers it"),
            (None, Graphics::Auto) => (Graphics::Sixel, "the terminal offers it"),
            (_, asked) => (asked, "you asked for it"),
        };
    let (protocol, is_offered) = match graphics {
        Graphics::Kitty => (Protocol::Kitty, told.has_kitty),
        _ => (Protocol::Sixel(told.sixel_limits()), told.has_sixel),
    };
    if is_offered {
        Ok((protocol, reason))
    } else if wish.program == Some(TerminalProgram::VsCode) {
        Err("VS Code's terminal.integrated.enableImages is off")
    } else if wish.graphics == graphics {
        // The player may know better than the terminal.
        Ok((protocol, reason))
    } else {
        Err("the terminal offers no pictures")
    }
}
