//! A board as a scene with its marks, and the sprites that turn a scene into pixels.

mod mark;
mod outlines;
mod scene;
pub(crate) mod sprites;
mod theme_name;

pub(crate) use mark::Mark;
pub(crate) use scene::{Face, Look, Scene};
pub(crate) use theme_name::ThemeName;
