//! The report on a game.

use std::collections::BTreeMap;

use super::clicks::{accounts, clicks};
use super::missed_openings::missed_openings;
use super::stalls::{PassedStall, stalls_in_words};
use super::{Account, Click, MoveAnalysis, MoveRow, Pace, Spent};
use crate::analysis::{MissedChord, Pattern, Review, WEIGHING_WORK, missed_chords};
use crate::board::Cell;
use crate::budget::Budget;
use crate::cancel::{Cancelled, NEVER};
use crate::error::Result;
use crate::replay::{BbbvClearSteps, Move, Replay};

/// A verdict on every move of a game, and on the whole.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) moves: Vec<Move>,
    pub(super) analysis: MoveAnalysis,
    pub(super) long_waits: Vec<usize>,
    pub(super) median_wait_ms: u32,
    pub(super) time_accounts: Vec<Spent>,
    clicks: Vec<Click>,
    accounts: [(Account, usize); Account::ALL.len()],
    missed_chords: Vec<MissedChord>,
    missed_openings: BTreeMap<usize, Cell>,
    pace: Pace,
}

impl Report {
    pub(crate) fn of(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        let (mut timeline, clearings) = (replay.timeline(), BbbvClearSteps::of(replay));
        let clicks = clicks(replay, clearings.as_ref());
        let mut report = Self {
            analysis: MoveAnalysis::of(replay, clearings, cancelled)?,
            missed_chords: missed_chords(&mut timeline, replay.header.rules.shape, cancelled)?,
            missed_openings: missed_openings(replay, &mut timeline, &clicks, cancelled)?,
            accounts: accounts(&clicks),
            clicks,
            pace: Pace::of(&timeline),
            moves: timeline.into_moves(),
            median_wait_ms: 0,
            long_waits: Vec::new(),
            time_accounts: Vec::new(),
        };
        report.find_long_waits();
        report.time_accounts = report.account_for(replay.time_ms());
        Ok(report)
    }

    /// Adds the game's poor guesses by simulation, which can take a hundred times as long as the
    /// rest.
    pub(crate) fn simulated(mut self, replay: &Replay, budget: &Budget) -> Result<Self> {
        self.analysis.review.simulate_guesses(replay, budget)?;
        Ok(self)
    }

    /// A row for each move, in order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = MoveRow> + ExactSizeIterator + '_ {
        let steps = 1..self.moves.len() + 1;
        steps.map(|step| self.analysis.row(step, self.moves[step - 1], self.wait_ms(step)))
    }

    /// The chance of living through all the moves after the first dig.
    pub fn survival(&self) -> f64 {
        self.review().survival()
    }

    /// How the game was decided, in one line. The wording may change between releases.
    pub fn summary(&self) -> String {
        self.review().summary()
    }

    /// The verdict on move `step` in words, with its pattern if that took more than one number.
    pub(crate) fn describe(&self, step: usize) -> Option<String> {
        let by = self
            .pattern(step)
            .filter(|pattern| !pattern.needs_one_number())
            .map(|pattern| format!(", by {}", pattern.phrase()));
        Some(self.review().describe(step)? + &by.unwrap_or_default())
    }

    /// The pattern of move `step`, counted from 1.
    pub(crate) fn pattern(&self, step: usize) -> Option<Pattern> {
        self.analysis.insights.get(step.checked_sub(1)?)?.pattern
    }

    pub(crate) fn clicks(&self) -> &[Click] {
        &self.clicks
    }

    /// How many clicks are in each category.
    pub(crate) fn accounts(&self) -> [(Account, usize); Account::ALL.len()] {
        self.accounts
    }

    pub(crate) fn missed_chords(&self) -> &[MissedChord] {
        &self.missed_chords
    }

    /// The provably safe blank that would have done the work of move `step`, which gained no 3BV.
    pub(crate) fn missed_opening(&self, step: usize) -> Option<Cell> {
        self.missed_openings.get(&step).copied()
    }

    /// The points where no single number helped, in order of play. If any is deep, only the deep
    /// ones.
    pub(crate) fn stalls(&self) -> &[PassedStall] {
        &self.analysis.stalls
    }

    pub(crate) fn stall_at(&self, step: usize) -> Option<PassedStall> {
        self.analysis.stall_at(step)
    }

    pub(crate) fn stalls_in_words(&self) -> Option<String> {
        stalls_in_words(&self.analysis.stalls)
    }

    pub(crate) fn pace(&self) -> &Pace {
        &self.pace
    }

    pub(crate) fn review(&self) -> &Review {
        &self.analysis.review
    }
}

impl Replay {
    /// Judges each dig and chord on what the open numbers showed before it.
    ///
    /// Work is bounded; see [`Judgement::exact`](crate::Judgement::exact).
    ///
    /// ```
    /// use minetape::{Action, Cell, Replay, Verdict};
    ///
    /// let mut game = Replay::new("..*.".parse()?);
    /// game.play(0, Action::Dig, Cell::new(0, 0))?;
    /// game.play(900, Action::Dig, Cell::new(0, 2))?;
    /// let fatal = game.report()?.moves().next_back().and_then(|row| row.judgement);
    /// assert_eq!(fatal.map(|judged| judged.verdict), Some(Verdict::Blunder));
    /// # Ok::<(), minetape::Error>(())
    /// ```
    pub fn report(&self) -> Result<Report> {
        Report::of(self, NEVER)
    }

    /// The report, with its [poor guesses](Report::weighed).
    pub(crate) fn simulated_report(&self, cancelled: Cancelled) -> Result<Report> {
        Report::of(self, cancelled)?.simulated(self, &Budget::of(WEIGHING_WORK).unless(cancelled))
    }
}
