//! A game in progress: its session, autosave and clock, the rules of a race, lessons and the drill schedule.

mod autosave;
mod clock;
mod drill_schedule;
mod hint_charge;
mod lesson;
mod next_game;
mod path_thinner;
mod race;
mod resume;
mod session;

pub(crate) use clock::{Now, Stopwatch, fresh_seed};
pub(crate) use drill_schedule::{Dealt, Drills};
pub(crate) use hint_charge::GamesAtStake;
pub(crate) use lesson::{Course, Exercise, Lesson, LessonText};
pub(crate) use next_game::NextGame;
pub(crate) use race::Ghost;
pub(crate) use resume::Resumed;
pub(crate) use session::Session;
