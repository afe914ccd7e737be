//! A board as a scene with its marks, and the sprites that turn a scene into pixels.

mod counters;
mod image;
mod lettering;
mod mark;
mod motion;
mod outlines;
mod palette;
mod picture;
mod scene;
mod sign;
mod sprites;
mod svg;
mod theme_name;
mod themes;
mod tile_art;
mod trail;

pub(crate) use counters::Counters;
pub(crate) use image::{Extent, Image, PixelRect, Rgb, Rgba, opaque};
pub(crate) use lettering::Lettering;
pub(crate) use mark::{Mark, Risk};
pub(crate) use motion::Motion;
pub(crate) use palette::{Paint, Paints, Palette, Tint, tint};
pub(crate) use picture::{Framing, Picture, Placed};
pub(crate) use scene::{Face, Look, Scene};
pub(crate) use sign::{Mood, Sign};
pub(crate) use sprites::{Sprite, Sprites};
pub(crate) use svg::css_colour;
pub(crate) use theme_name::ThemeName;
pub(crate) use trail::{TRAIL_MS, trail};
