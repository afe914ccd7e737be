//! Numbers, graphs and users' words as text that is fit to show.

pub(crate) mod bars;
pub(crate) mod locale;
pub(crate) mod numbers;
pub(crate) mod user_text;
