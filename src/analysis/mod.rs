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

pub(crate) use bot::play_bot;
pub(crate) use hint::{Advice, advise, explain};
pub(crate) use puzzle::Puzzle;
pub(crate) use review::{Judgement, Review, Verdict};

/// Asked now and then during long work. True means that nobody wants the answer any more.
pub(crate) type Cancelled<'a> = &'a dyn Fn() -> bool;
