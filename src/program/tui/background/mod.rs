//! Work that runs off the interface's thread, and the results that screens wait for.

pub(crate) mod explanation;
pub(crate) mod game_report;
pub(crate) mod job;
pub(crate) mod library_copy;
pub(crate) mod measures;
pub(crate) mod odds_overlay;
pub(crate) mod today;
