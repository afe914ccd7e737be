//! A game in progress: its session, autosave and clock, and the drill schedule.

mod autosave;
mod clock;
mod drill_schedule;
mod hint_charge;
mod session;

pub(crate) use clock::{Now, fresh_seed};
pub(crate) use drill_schedule::{Dealt, Drills};
pub(crate) use hint_charge::charge_hint_in_file;
pub(crate) use session::Session;
