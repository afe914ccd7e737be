//! The time before each move, and what it went on.

use std::cmp::Reverse;

use super::{Account, Report, TimeAccount};
use crate::analysis::Pattern;
use crate::replay::Move;
use crate::text::numbers::{count, seconds};

/// A move at least this many cells from the previous one counts as travel.
const FAR: u16 = 4;
const LONG_WAITS: usize = 10;
/// A wait is long only if it is this many times the game's median.
const LONG_FACTOR: u32 = 2;
/// A longer wait is a break, and not thought.
pub(super) const LONGEST_THOUGHT_MS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    WorkingOut(Pattern),
    Guess,
    Travel {
        cells: u16,
        /// How many cells near the last move were safe by single numbers.
        overlooked: u8,
    },
    /// The move itself was easy and near.
    Plain,
}

impl Cause {
    pub(crate) fn account(self) -> TimeAccount {
        match self {
            Self::WorkingOut(pattern) => TimeAccount::Pattern(pattern),
            Self::Guess => TimeAccount::Guess,
            Self::Travel { .. } => TimeAccount::Travel,
            Self::Plain => TimeAccount::Hesitation,
        }
    }
}

/// The time from the move before to move `step`, counted from 1.
pub(crate) fn wait_ms(moves: &[Move], step: usize) -> u32 {
    if step > 1 { moves[step - 1].time_ms - moves[step - 2].time_ms } else { 0 }
}

pub(super) fn median_ms(moves: &[Move]) -> u32 {
    let own = (2..=moves.len()).filter(|&step| !moves[step - 1].assisted);
    let mut waits: Vec<u32> = own.map(|step| wait_ms(moves, step)).collect();
    waits.sort_unstable_by_key(|&ms| Reverse(ms));
    waits.get(waits.len() / 2).copied().unwrap_or(0)
}

pub(super) fn is_long(wait_ms: u32, median_ms: u32) -> bool {
    wait_ms > median_ms.saturating_mul(LONG_FACTOR)
}

impl Report {
    /// The time from the move before to move `step`, counted from 1.
    pub(crate) fn wait_ms(&self, step: usize) -> u32 {
        wait_ms(&self.moves, step)
    }

    /// Whether the wait for move `step` stands out in this game.
    pub(crate) fn is_long_wait(&self, step: usize) -> bool {
        is_long(self.wait_ms(step), self.median_wait_ms)
    }

    pub(super) fn find_long_waits(&mut self) {
        self.median_wait_ms = median_ms(&self.moves);
        let mut steps: Vec<usize> =
            (2..=self.moves.len()).filter(|&step| self.is_long_wait(step)).collect();
        steps.sort_by_key(|&step| Reverse(self.wait_ms(step)));
        steps.truncate(LONG_WAITS);
        self.long_waits = steps;
    }

    /// The moves that were waited for longest, the longest first.
    pub(crate) fn long_waits(&self) -> &[usize] {
        &self.long_waits
    }

    pub(crate) fn median_wait_ms(&self) -> u32 {
        self.median_wait_ms
    }

    pub(crate) fn cause(&self, step: usize) -> Cause {
        let insight = self.analysis.insights[step - 1];
        let distance = self.moves[step - 1].cell.distance(self.moves[step.saturating_sub(2)].cell);
        match insight.worked_out {
            _ if self.review().at(step).is_some_and(|judged| judged.verdict.is_risky()) => {
                Cause::Guess
            }
            Some(pattern) if !pattern.needs_one_number() => Cause::WorkingOut(pattern),
            _ if distance < FAR => match insight.pattern {
                // An earlier move could have seen it, but so long a wait says that this one did.
                Some(pattern) if !pattern.needs_one_number() && self.is_long_wait(step) => {
                    Cause::WorkingOut(pattern)
                }
                _ => Cause::Plain,
            },
            _ => Cause::Travel { cells: distance, overlooked: insight.easy_nearby },
        }
    }

    /// How many clicks that changed nothing came just before move `step`.
    pub(super) fn dead_clicks_before(&self, step: usize) -> usize {
        let clicks = self.clicks();
        let earlier = &clicks[..clicks.partition_point(|click| (click.step as usize) < step)];
        earlier.iter().rev().take_while(|click| click.account == Account::Dead).count()
    }

    /// What the wait for move `step` went on, in a word or two.
    pub(crate) fn wait_label(&self, step: usize) -> String {
        match self.cause(step) {
            Cause::Plain if self.dead_clicks_before(step) > 0 => {
                TimeAccount::Clicks(Account::Dead).label()
            }
            cause => cause.account().label(),
        }
    }

    /// `1.72 s on a 1-2-1`.
    pub(crate) fn describe_wait(&self, step: usize) -> String {
        let easy = |cells: usize| format!("{} nearby", count(cells, "easy cell"));
        let meanwhile = match self.analysis.insights[step - 1].easy_nearby {
            0 => String::new(),
            cells => format!(", with {}", easy(cells.into())),
        };
        let dead = self.dead_clicks_before(step);
        let cause = match self.cause(step) {
            Cause::WorkingOut(pattern) => format!("on {}{meanwhile}", pattern.phrase()),
            Cause::Guess => format!("on a guess{meanwhile}"),
            Cause::Travel { cells, overlooked: 0 } => format!("travelling {cells} cells"),
            Cause::Travel { overlooked, .. } => {
                format!("travelling, overlooking {}", easy(overlooked.into()))
            }
            Cause::Plain if dead > 0 => {
                format!("on {} and an easy move", count(dead, "dead click"))
            }
            Cause::Plain if self.is_long_wait(step) => {
                "hesitating over an easy move nearby".to_owned()
            }
            Cause::Plain => "on an easy move".to_owned(),
        };
        format!("{} s {cause}", seconds(self.wait_ms(step)))
    }
}
