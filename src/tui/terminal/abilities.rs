//! What a terminal has said that it can do.

use super::answer::Answer;
use super::painter::Protocol;
use super::sixel::SixelLimits;
use crate::render::Extent;
use crate::settings::Graphics;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Abilities {
    /// Whether it has answered at all.
    pub answers: bool,
    pub has_kitty: bool,
    has_sixel: bool,
    pub has_pixel_mouse: bool,
    sixel: SixelLimits,
    pub character: Option<Extent>,
    pub text_area: Option<Extent>,
}

impl Abilities {
    pub(super) fn learn(&mut self, answer: Answer) {
        match answer {
            Answer::HasKitty => self.has_kitty = true,
            Answer::HasPixelMouse => self.has_pixel_mouse = true,
            Answer::SixelColours(colours) => self.sixel.colours = colours,
            Answer::LargestSixel(extent) if extent.shorter_side() > 0 => self.sixel.extent = extent,
            Answer::CharacterSize(extent) => self.character = Some(extent),
            Answer::TextAreaSize(extent) => self.text_area = Some(extent),
            Answer::Attributes { has_sixel } => (self.answers, self.has_sixel) = (true, has_sixel),
            Answer::LargestSixel(_) | Answer::Background(_) => {}
        }
    }

    pub(super) fn protocol(&self, choice: Graphics) -> Option<Protocol> {
        match choice {
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel(self.sixel)),
            Graphics::Auto if self.has_kitty => Some(Protocol::Kitty),
            Graphics::Auto if self.has_sixel => Some(Protocol::Sixel(self.sixel)),
            Graphics::Auto | Graphics::Off => None,
        }
    }

    pub(super) fn forget_size(&mut self) {
        (self.character, self.text_area) = (None, None);
    }
}
