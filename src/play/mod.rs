//! A game in progress: its session, autosave and clock, the rules of a race, and the drill schedule.

mod autosave;
mod clock;
mod drill_schedule;
mod hint_charge;
mod path_thinner;
mod race;
mod resume;
mod session;

pub(crate) use clock::{Now, fresh_seed};
pub(crate) use drill_schedule::{Answer, Dealt, Drills};
pub(crate) use hint_charge::GamesAtStake;
pub(crate) use race::Ghost;
pub(crate) use resume::Resumed;
pub(crate) use session::Session;
