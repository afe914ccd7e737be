//! The time before each move, and what it went on.

use std::cmp::Reverse;

use super::Report;
use crate::analysis::Pattern;
use crate::number_text::{count, seconds};

/// A move this many cells from the one before is a journey.
const FAR: u16 = 6;
const LONG_WAITS: usize = 10;
/// A wait is long only if it is this many times the game's median.
const LONG_FACTOR: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    WorkingOut(Pattern),
    Guess,
    Travel {
        cells: u16,
    },
    /// This many cells near the last move were safe by single numbers.
    Overlooking {
        cells: usize,
    },
    /// The move itself was easy and near.
    Plain,
}

impl Cause {
    /// A word or two.
    pub(crate) fn label(self) -> String {
        match self {
            Self::WorkingOut(pattern) => pattern.to_string().to_lowercase(),
            Self::Guess => "guess".to_owned(),
            Self::Travel { .. } => "travel".to_owned(),
            Self::Overlooking { .. } => "overlooked".to_owned(),
            Self::Plain => "easy".to_owned(),
        }
    }
}

impl Report {
    /// The time from the move before to move `step`, counted from 1.
    pub(crate) fn wait_ms(&self, step: usize) -> u32 {
        let time_ms = |step: usize| self.moves[step - 1].time_ms;
        if step > 1 { time_ms(step) - time_ms(step - 1) } else { 0 }
    }

    pub(super) fn find_long_waits(&mut self) {
        let mut steps: Vec<usize> =
            (2..=self.moves.len()).filter(|&step| !self.moves[step - 1].assisted).collect();
        steps.sort_by_key(|&step| Reverse(self.wait_ms(step)));
        self.median_wait_ms = steps.get(steps.len() / 2).map_or(0, |&step| self.wait_ms(step));
        let is_long =
            |&step: &usize| self.wait_ms(step) > self.median_wait_ms.saturating_mul(LONG_FACTOR);
        self.long_waits = steps.into_iter().take(LONG_WAITS).filter(is_long).collect();
    }

    /// The moves that were waited for longest, the longest first.
    pub(crate) fn long_waits(&self) -> &[usize] {
        &self.long_waits
    }

    pub(crate) fn median_wait_ms(&self) -> u32 {
        self.median_wait_ms
    }

    pub(crate) fn cause(&self, step: usize) -> Cause {
        let insight = self.insights[step - 1];
        let distance = self.moves[step - 1].cell.distance(self.moves[step.saturating_sub(2)].cell);
        match insight.worked_out {
            _ if self.review.at(step).is_some_and(|judged| judged.verdict.is_risky()) => {
                Cause::Guess
            }
            Some(pattern) if !pattern.needs_one_number() => Cause::WorkingOut(pattern),
            _ if distance < FAR => Cause::Plain,
            _ if insight.easy_nearby > 0 => {
                Cause::Overlooking { cells: insight.easy_nearby.into() }
            }
            _ => Cause::Travel { cells: distance },
        }
    }

    /// `1.72 s on a 1-2-1`.
    pub(crate) fn describe_wait(&self, step: usize) -> String {
        let easy = |cells: usize| format!("{} nearby", count(cells, "easy cell"));
        let meanwhile = match self.insights[step - 1].easy_nearby {
            0 => String::new(),
            cells => format!(", with {}", easy(cells.into())),
        };
        let cause = match self.cause(step) {
            Cause::WorkingOut(pattern) => format!("on {}{meanwhile}", pattern.phrase()),
            Cause::Guess => format!("on a guess{meanwhile}"),
            Cause::Travel { cells } => format!("travelling {cells} cells"),
            Cause::Overlooking { cells } => format!("looking far off, overlooking {}", easy(cells)),
            Cause::Plain => "overlooking an easy move nearby".to_owned(),
        };
        let is_usual = self.cause(step) == Cause::Plain
            && self.wait_ms(step) <= self.median_wait_ms.saturating_mul(LONG_FACTOR);
        format!(
            "{} s {}",
            seconds(self.wait_ms(step)),
            if is_usual { "on an easy move" } else { &cause }
        )
    }
}
