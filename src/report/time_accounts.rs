//! Assigns every millisecond of a game to exactly one category.
//!
//! The time before a click, up to the game's base time for an easy click, goes to that click's
//! category. The rest goes to the cause of the wait for the next move.

use std::collections::BTreeMap;

use super::waits::{Cause, LONGEST_THOUGHT_MS};
use super::{Account, Report, Spent, TimeAccount};
use crate::text::numbers::seconds;

/// The base time per click for a game with too few easy nearby moves to measure it.
const USUAL_BASE_MS: u32 = 250;
const FEWEST_EASY_MOVES: usize = 3;
/// A click that takes more than this many times the base time counts as a pause.
const HALT_FACTOR: u32 = 2;

#[derive(Default)]
struct Ledger(BTreeMap<TimeAccount, Spent>);

impl Ledger {
    fn book(&mut self, account: TimeAccount, ms: u32) -> &mut Spent {
        let unused = Spent {
            account,
            ms: 0,
            count: 0,
            avoidable_ms: 0,
            worst_step: 1,
            worst_ms: 0,
            left_behind: None,
        };
        let spent = self.0.entry(account).or_insert(unused);
        spent.ms += ms;
        spent
    }
}

impl Spent {
    fn keep_if_worst(&mut self, step: usize, ms: u32) {
        if ms > self.worst_ms && ms <= LONGEST_THOUGHT_MS {
            self.worst_step = step;
            self.worst_ms = ms;
        }
    }
}

/// The time before one click.
struct Gap {
    account: Account,
    /// The move that the click was, or that came next.
    step: usize,
    ms: u32,
}

impl Report {
    /// The label and seconds of the categories, the longest first, in up to `most` rows. Those that
    /// are left over or under 0.1 s share the last. They add up to the time on the clock.
    pub(crate) fn seconds_spent(&self, most: usize) -> Vec<(String, String)> {
        let accounts = &self.time_accounts;
        let visible = accounts.partition_point(|spent| spent.ms >= 100);
        let needs_rest = accounts[visible.min(most)..].iter().any(|spent| spent.ms > 0);
        let (named, rest) = accounts.split_at(visible.min(most.saturating_sub(needs_rest.into())));
        let mut rows = Vec::from_iter(named.iter().map(|spent| (spent.account.label(), spent.ms)));
        rows.extend(needs_rest.then(|| ("the rest".into(), rest.iter().map(|it| it.ms).sum())));
        // The milliseconds that a row does not show go on to the next.
        let mut carried_ms = 0;
        let with_seconds = |(label, ms): (String, u32)| {
            let ms = ms + carried_ms;
            carried_ms = ms % 10;
            (label, seconds(ms))
        };
        rows.into_iter().map(with_seconds).collect()
    }

    /// The time in each category that is not empty, the longest first. They add up to `time_ms`.
    pub(super) fn account_for(&self, time_ms: u32) -> Vec<Spent> {
        let gaps = self.gaps();
        let base_ms = self.base_ms(&gaps);
        let mut ledger = Ledger::default();
        for wait in gaps.chunk_by(|a, b| a.step == b.step) {
            let step = wait[0].step;
            for run in wait.chunk_by(|a, b| a.account == b.account) {
                let account = run[0].account;
                let ms = run.iter().map(|gap| gap.ms.min(base_ms)).sum();
                let spent = ledger.book(TimeAccount::Clicks(account), ms);
                // Dead clicks are shown with the move before them.
                let shown_step = step - usize::from(account == Account::Dead);
                if account != Account::NoGain || self.missed_opening(step).is_some() {
                    spent.keep_if_worst(shown_step, ms);
                }
                spent.count += run.len() as u32;
                if account.is_plain_waste() {
                    spent.avoidable_ms += ms;
                }
            }
            // An unfinished game may end in clicks that no move follows.
            let cause = if step <= self.moves.len() { self.cause(step) } else { Cause::Plain };
            let rest_ms: u32 = wait.iter().map(|gap| gap.ms.saturating_sub(base_ms)).sum();
            let halt_ms =
                rest_ms.min(LONGEST_THOUGHT_MS).saturating_sub(allowance_ms(cause, base_ms));
            let spent = ledger.book(cause.account(), rest_ms);
            if cause == Cause::Search {
                continue;
            }
            // A wait with dead clicks in it is evidence of those alone, unless they were a hunt.
            if self.dead_clicks_before(step) == 0 || matches!(cause, Cause::Cleanup(_)) {
                spent.keep_if_worst(step, rest_ms);
            }
            if let Cause::Cleanup(left_behind) = cause
                && spent.worst_step == step
            {
                spent.left_behind = Some(left_behind);
            }
            spent.count += u32::from(cause != Cause::Plain || halt_ms > 0);
            spent.avoidable_ms += halt_ms;
        }
        let last_click_ms = self.clicks().last().map_or(0, |click| click.time_ms);
        ledger.book(TimeAccount::Hesitation, time_ms - last_click_ms);

        let mut accounts: Vec<Spent> = ledger.0.into_values().collect();
        accounts.retain(|spent| spent.ms > 0 || spent.count > 0);
        accounts.sort_by_key(|spent| std::cmp::Reverse(spent.ms));
        accounts
    }

    fn gaps(&self) -> Vec<Gap> {
        let mut gaps = Vec::with_capacity(self.clicks().len());
        let mut before_ms = 0;
        for click in self.clicks() {
            let step = click.step as usize + usize::from(click.account == Account::Dead);
            gaps.push(Gap { account: click.account, step, ms: click.time_ms - before_ms });
            before_ms = click.time_ms;
        }
        gaps
    }

    /// The median time from a click to an easy move nearby.
    fn base_ms(&self, gaps: &[Gap]) -> u32 {
        let is_easy = |gap: &&Gap| {
            gap.account != Account::Dead && gap.step > 1 && self.cause(gap.step) == Cause::Plain
        };
        let mut easy: Vec<u32> = gaps.iter().filter(is_easy).map(|gap| gap.ms).collect();
        if easy.len() < FEWEST_EASY_MOVES {
            return USUAL_BASE_MS;
        }
        easy.sort_unstable();
        easy[(easy.len() - 1) / 2]
    }
}

/// How much more than the base a move may take without being a halt. The hand needs about one
/// more base each time that the distance doubles (Fitts's law).
fn allowance_ms(cause: Cause, base_ms: u32) -> u32 {
    let bases = match cause {
        Cause::Travel { cells, .. } => cells.ilog2().max(HALT_FACTOR),
        _ => HALT_FACTOR,
    };
    base_ms.saturating_mul(bases - 1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Report;
    use crate::board::Cell;
    use crate::cancel::NEVER;
    use crate::game::Action::{Dig, Flag};
    use crate::replay::Replay;
    use crate::testing::{any_replay, layout, played, seeded};

    #[test]
    fn a_click_takes_the_base_and_the_cause_of_its_wait_takes_the_rest() {
        let mut game = Replay::new(layout("...*.*.....*."));
        let clicks = [
            (0, Dig, 0),
            (200, Flag, 3),
            (400, Flag, 3),
            (1600, Flag, 3),
            (1750, Dig, 0),
            (3750, Dig, 8),
            (4450, Flag, 11),
            (4650, Flag, 11),
            (5350, Flag, 5),
        ];
        for (time_ms, action, col) in clicks {
            game.play(time_ms, action, Cell::new(0, col)).unwrap();
        }
        let report = Report::of(&game, NEVER).unwrap();
        let accounts = report.time_accounts.iter();
        let rows: Vec<_> =
            accounts.map(|spent| (spent.account.name(), spent.ms, spent.count)).collect();
        assert_eq!(
            rows,
            [
                ("guess", 1800, 1),
                ("hesitation", 1500, 2),
                ("flags_taken_back", 800, 4),
                ("travel", 500, 1),
                ("idle_flags", 400, 2),
                ("useful", 200, 2),
                ("dead", 150, 1),
            ]
        );
    }

    #[test]
    fn a_long_wait_goes_to_a_pattern_even_if_an_earlier_move_used_it() {
        let cause = |wait_ms: u32| {
            let mut game = played("..*.. ..... ..*..", &[(Dig, 0, 0), (Flag, 0, 2)]);
            game.play(game.time_ms() + wait_ms, Dig, Cell::new(1, 2)).unwrap();
            Report::of(&game, NEVER).unwrap().cause(3).account().name()
        };
        assert_eq!([400, 3000].map(cause), ["hesitation", "1-2-1"]);
    }

    #[test]
    fn a_wait_that_is_full_of_dead_clicks_is_evidence_of_them_alone() {
        let mut game = played("..*.*....*", &[(Dig, 0, 0), (Flag, 0, 2)]);
        for _ in 0..5 {
            game.play(game.time_ms() + 300, Dig, Cell::new(0, 0)).unwrap();
        }
        game.play(game.time_ms() + 200, Flag, Cell::new(0, 2)).unwrap();
        let report = Report::of(&game, NEVER).unwrap();
        let spent =
            |name| report.time_accounts.iter().find(|it| it.account.name() == name).unwrap();
        assert_eq!([spent("dead").worst_step, spent("hesitation").worst_step], [2, 2]);
        assert_eq!(report.describe_wait(3), "1.70 s on 5 dead clicks and a flag");
        assert_eq!(report.wait_label(3), "dead clicks");
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_accounts_add_up_to_the_time(game in any_replay()) {
            let report = Report::of(&game, NEVER).unwrap();
            let accounts = &report.time_accounts;
            prop_assert_eq!(accounts.iter().map(|spent| spent.ms).sum::<u32>(), game.time_ms());
            for most in [1, 3, usize::MAX] {
                let rows = report.seconds_spent(most);
                let hundredths = rows.iter().map(|(_, text)| text.replace('.', "").parse::<u32>().unwrap());
                prop_assert_eq!(hundredths.sum::<u32>(), game.time_ms() / 10);
                prop_assert!(rows.len() <= most);
            }
            prop_assert!(accounts.iter().all(|spent| spent.avoidable_ms <= spent.ms));
        }
    }
}
