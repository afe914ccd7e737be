//! The mouse as screens see it.

pub(crate) mod dropped_press;
pub(crate) mod mouse;
