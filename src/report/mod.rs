//! All that is known of a game.

mod summary;

pub(crate) use summary::Summary;
