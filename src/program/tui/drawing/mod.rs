//! What a screen draws on, and where a board's tiles go.

pub(crate) mod animation;
pub(crate) mod appearance;
pub(crate) mod canvas;
pub(crate) mod frame;
pub(crate) mod terminal_facts;
pub(crate) mod tile_size;
pub(crate) mod viewport;
