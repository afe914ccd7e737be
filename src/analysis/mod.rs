//! What a player could have known: verdicts, reasons, hints and the bot.

mod bot;
mod endgame;
mod guess;
mod hint;
mod proof;
mod puzzle;
mod review;
mod sentence;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use bot::play_bot;
pub(crate) use hint::{Advice, advise, explain};
pub(crate) use puzzle::Puzzle;
pub(crate) use review::Review;
pub use verdict::{Judgement, Verdict};
