//! What a player could have known: verdicts, explanations, puzzles and the bot.

mod advice;
mod bot;
mod doubt;
mod endgame;
mod guess;
mod move_patterns;
mod pattern;
mod proof;
mod puzzle;
mod puzzle_maker;
mod review;
mod steps;
#[cfg(test)]
mod tests;
mod verdict;
mod wrong_flag;

pub(crate) use advice::Advice;
pub(crate) use bot::play_bot;
pub(crate) use move_patterns::move_patterns;
pub use pattern::Pattern;
pub(crate) use puzzle::{Answer, Puzzle, Task};
pub(crate) use puzzle_maker::{Difficulty, Topic};
pub(crate) use review::{Review, targets};
pub(crate) use steps::{Naming, Role, Slide, Step};
pub use verdict::{Judgement, Verdict};
pub(crate) use wrong_flag::WrongFlag;
