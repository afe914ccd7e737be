//! A game in progress: its session, autosave and clock, the rules of a race, lessons and the drill schedule.

mod autosave;
mod click;
mod clock;
mod drill_schedule;
mod file_copy;
mod guarded_game;
mod hint_recorder;
mod lesson;
mod live_game;
mod next_game;
mod path_thinner;
mod race;
mod resume;
mod session;
#[cfg(test)]
mod tests;

pub(crate) use click::{Click, Clicked, ReadyClick};
pub(crate) use clock::{Now, Stopwatch, fresh_seed};
pub(crate) use drill_schedule::{Dealt, Drills, Schedule};
pub(crate) use guarded_game::{GameSource, GuardedGame, RevealedGame};
pub(crate) use hint_recorder::HintRecorder;
pub(crate) use lesson::{Course, Exercise, Lesson, LessonText};
pub(crate) use live_game::LiveGame;
pub(crate) use next_game::NextGame;
pub(crate) use race::Ghost;
pub(crate) use resume::Resumed;
pub(crate) use session::Session;
