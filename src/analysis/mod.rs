//! What a player could have known: verdicts, explanations, puzzles and the bot.

mod advice;
#[cfg(test)]
mod agreement_tests;
mod bot;
mod doubt;
mod easy;
#[cfg(test)]
mod explanation_tests;
mod guess;
#[cfg(test)]
mod guess_explanation_tests;
mod insight;
mod judge;
mod mine_share;
mod missed_chord;
mod par;
mod pattern;
mod played_move;
mod practice_board;
mod proof;
mod puzzle;
mod puzzle_feedback;
mod puzzle_maker;
mod question;
mod referee;
#[cfg(test)]
mod referee_tests;
mod review;
mod steps;
#[cfg(test)]
mod tests;
mod topic;
mod unavoidable;
mod verdict;
mod wrong_flag;

pub(crate) use advice::Advice;
pub(crate) use bot::play_bot;
pub(crate) use easy::{is_easy_cell, is_plain_mine};
pub use guess::Guess;
pub(crate) use guess::{
    GUESS_WORK, GuessRanking, RANKING_WORK, WEIGHING_WORK, lost_on_a_poor_guess,
};
pub(crate) use insight::{Insight, LeftBehind, ShownBy, insights};
pub(crate) use missed_chord::{MissedChord, missed_chords};
pub(crate) use par::Par;
pub use pattern::Pattern;
pub(crate) use played_move::PlayedMove;
pub(crate) use puzzle::{Puzzle, PuzzleAnswer, Task};
pub(crate) use puzzle_maker::Difficulty;
pub(crate) use question::{Question, explain};
pub(crate) use referee::{FORGIVEN, GuessToJudge, JudgedGuess, Referee};
pub(crate) use review::{EXPLAINING_WORK, Review, targets};
pub(crate) use steps::{Naming, Piece, ProofStep, Role, Slide, steady_marks};
pub(crate) use topic::Topic;
pub(crate) use unavoidable::unavoidable_cells;
pub use verdict::{Judgement, Verdict};
pub(crate) use wrong_flag::WrongFlag;
