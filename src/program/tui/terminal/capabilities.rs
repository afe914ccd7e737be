//! What a terminal has said about itself.

use super::reply::TerminalReply;
use super::sixel::SixelLimits;
use crate::program::render::Extent;

#[derive(Clone, Debug, Default)]
pub(super) struct Capabilities {
    /// Whether the terminal has replied at all.
    pub answers: bool,
    pub name: Option<String>,
    pub has_kitty: bool,
    pub has_sixel: bool,
    pub has_pixel_mouse: bool,
    sixel_colours: Option<u16>,
    pub largest_sixel: Option<Extent>,
    /// The size of the terminal's text area, capped at [`Self::largest_sixel`].
    pub fitting_sixel: Option<Extent>,
    pub character: Option<Extent>,
    pub text_area: Option<Extent>,
}

impl Capabilities {
    pub(super) fn learn(&mut self, answer: TerminalReply) {
        match answer {
            TerminalReply::Name(name) => self.name = Some(name),
            TerminalReply::HasKitty => self.has_kitty = true,
            TerminalReply::HasPixelMouse => self.has_pixel_mouse = true,
            TerminalReply::SixelColours(colours) => self.sixel_colours = Some(colours),
            TerminalReply::SixelSize(extent)
            | TerminalReply::CharacterSize(extent)
            | TerminalReply::TextAreaSize(extent)
                if extent.shorter_side() == 0 => {}
            // The limit is asked for first, and only once.
            TerminalReply::SixelSize(extent) if self.largest_sixel.is_none() => {
                self.largest_sixel = Some(extent)
            }
            TerminalReply::SixelSize(extent) => self.fitting_sixel = Some(extent),
            TerminalReply::CharacterSize(extent) => self.character = Some(extent),
            TerminalReply::TextAreaSize(extent) => self.text_area = Some(extent),
            TerminalReply::Attributes { has_sixel } => {
                self.answers = true;
                self.has_sixel = has_sixel;
            }
            TerminalReply::Background(_) => {}
        }
    }

    pub(super) fn sixel_limits(&self) -> SixelLimits {
        let usual = SixelLimits::default();
        SixelLimits {
            colours: self.sixel_colours.unwrap_or(usual.colours),
            extent: self.largest_sixel.unwrap_or(usual.extent),
        }
    }
}
