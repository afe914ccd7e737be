//! The time before each move, and what it went on.

use std::cmp::Reverse;

use super::{Account, Report, TimeAccount};
use crate::analysis::{LeftBehind, Pattern, ShownBy};
use crate::game::Action;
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
    /// Single numbers, each of which rests on the one before.
    NumbersInTurn,
    Guess,
    /// A dig in search of a first opening.
    Search,
    Cleanup(LeftBehind),
    Travel {
        cells: u16,
        /// How many cells near the last move were easy.
        overlooked: u8,
    },
    /// The move was near, and was easy or else a flag that took no reasoning.
    Plain,
}

impl Cause {
    pub(crate) fn account(self) -> TimeAccount {
        match self {
            Self::WorkingOut(pattern) => TimeAccount::Pattern(pattern),
            Self::NumbersInTurn => TimeAccount::Pattern(Pattern::Chain),
            Self::Guess | Self::Search => TimeAccount::Guess,
            Self::Cleanup(_) => TimeAccount::Cleanup,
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
        steps.retain(|&step| !self.review().sought_an_opening(step));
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
        if self.review().at(step).is_some_and(|judged| judged.verdict.is_risky()) {
            return if self.review().sought_an_opening(step) {
                Cause::Search
            } else {
                Cause::Guess
            };
        }
        let is_hard = |pattern: &Pattern| !pattern.needs_one_number();
        if let Some(pattern) = insight.worked_out.filter(is_hard) {
            return Cause::WorkingOut(pattern);
        }
        let (is_far, is_long) = (distance >= FAR, self.is_long_wait(step));
        if let Some(left_behind) = self.came_back_for(step).filter(|_| is_far || is_long) {
            return Cause::Cleanup(left_behind);
        }
        if is_far {
            return Cause::Travel { cells: distance, overlooked: insight.easy_nearby };
        }
        match (insight.shown_by, insight.pattern.filter(is_hard)) {
            (Some(ShownBy::Pattern(pattern)), _) => Cause::WorkingOut(pattern),
            (Some(ShownBy::NumbersInTurn), _) => Cause::NumbersInTurn,
            // An earlier move could have seen it, but so long a wait says that this one did.
            (_, Some(pattern)) if is_long => Cause::WorkingOut(pattern),
            _ => Cause::Plain,
        }
    }

    /// The cell left behind that move `step` dug, or placed a flag to chord.
    fn came_back_for(&self, step: usize) -> Option<LeftBehind> {
        let made = self.moves[step - 1];
        let serves_a_chord = self.moves.get(step).is_some_and(|next| {
            (made.action, next.action) == (Action::Flag, Action::Chord)
                && made.cell.distance(next.cell) == 1
        });
        self.analysis.insights[step - 1 + usize::from(serves_a_chord)].left_behind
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
        let is_flag = self.moves[step - 1].action == Action::Flag;
        let is_easy = !is_flag || self.analysis.insights[step - 1].shown_by.is_some();
        let plain = if is_easy { "an easy move" } else { "a flag" };
        let cause = match self.cause(step) {
            Cause::NumbersInTurn => format!("on a chain of single numbers{meanwhile}"),
            Cause::Search => "in search of an opening".to_owned(),
            Cause::Cleanup(LeftBehind { step, .. }) => {
                format!("finding a cell left behind at move {step}")
            }
            Cause::WorkingOut(pattern) => format!("on {}{meanwhile}", pattern.phrase()),
            Cause::Guess => format!("on a guess{meanwhile}"),
            Cause::Travel { cells, overlooked: 0 } => format!("travelling {cells} cells"),
            Cause::Travel { overlooked, .. } => {
                format!("travelling, overlooking {}", easy(overlooked.into()))
            }
            Cause::Plain if dead > 0 => {
                format!("on {} and {plain}", count(dead, "dead click"))
            }
            Cause::Plain => format!("on {plain}"),
        };
        format!("{} s {cause}", seconds(self.wait_ms(step)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Cell;
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::testing::played;

    /// The first dig opens all but the corners, where a safe cell lies behind each mine.
    const CORNERS: &str = ".*........*. ............ ............";

    fn last_wait(rows: &str, clicks: &[(Action, u16, u16)]) -> String {
        played(rows, clicks).report().unwrap().describe_wait(clicks.len())
    }

    #[test]
    fn going_back_for_a_cell_is_cleanup_and_going_on_to_one_is_travel() {
        let clicks = [(Dig, 2, 5), (Flag, 0, 1), (Dig, 0, 11), (Dig, 0, 0)];
        let report = played(CORNERS, &clicks).report().unwrap();
        assert_eq!(report.cause(3).account(), TimeAccount::Travel);
        assert_eq!(report.describe_wait(4), "0.40 s finding a cell left behind at move 3");
        let cleanup = report.time_accounts.iter().find(|it| it.account == TimeAccount::Cleanup);
        let left_behind = LeftBehind { cell: Cell::new(0, 0), step: 3 };
        assert_eq!(
            cleanup.map(|spent| (spent.ms, spent.count, spent.left_behind)),
            Some((150, 1, Some(left_behind)))
        );
    }

    #[test]
    fn the_flag_for_a_chord_on_a_cell_left_behind_takes_the_cleanup() {
        let clicks = [(Dig, 2, 2), (Dig, 0, 11), (Flag, 0, 1), (Chord, 1, 0)];
        let report = played(CORNERS, &clicks).report().unwrap();
        assert_eq!([3, 4].map(|step| report.wait_label(step)), ["cleanup", "hesitation"]);
    }

    #[test]
    fn a_move_is_easy_only_if_one_number_shows_it_with_plain_or_flagged_mines() {
        // The first mine is plain. Each cell further along the wall rests on the one before.
        let (wall, start) = ("..*..*..* ......... .........", (Dig, 2, 3));
        assert_eq!(last_wait(wall, &[start, (Dig, 0, 3)]), "0.40 s on an easy move");
        let chain = last_wait(wall, &[start, (Dig, 0, 6)]);
        assert!(chain.starts_with("0.40 s on a chain of single numbers"), "{chain}");
        assert_eq!(last_wait(wall, &[start, (Flag, 0, 5), (Dig, 0, 6)]), "0.40 s on an easy move");
        assert_eq!(last_wait(wall, &[start, (Flag, 0, 4)]), "0.40 s on a flag");
    }

    #[test]
    fn the_second_mine_of_a_pattern_is_no_easier_than_the_first() {
        let clicks = [(Dig, 2, 1), (Flag, 0, 0), (Flag, 0, 2)];
        let report = played("*.* ... ...", &clicks).report().unwrap();
        assert_eq!(report.wait_label(3), report.wait_label(2));
        assert!(matches!(report.cause(3), Cause::WorkingOut(_)));
    }
}
