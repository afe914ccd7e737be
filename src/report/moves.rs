//! A game's review, as a row for each move.

use super::stalls::{PassedStall, passed_stalls, stalls_in_words};
use super::{Account, Click, Pace, Spent};
use crate::analysis::{Insight, Judgement, MissedChord, Pattern, Review, insights, missed_chords};
use crate::board::Cell;
use crate::cancel::{Cancelled, NEVER};
use crate::error::Result;
use crate::game::Action;
use crate::replay::{Move, Replay, Timeline};

/// All that is known of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveRow {
    /// Its number, from 1.
    pub step: usize,
    /// The game's clock, in milliseconds.
    pub time_ms: u32,
    /// What was done.
    pub action: Action,
    /// Where it was done.
    pub cell: Cell,
    /// What the player could have known of it. `None` for a flag, which risks nothing.
    pub judgement: Option<Judgement>,
    /// The hardest pattern that it took to see that the move was safe, if it was.
    pub pattern: Option<Pattern>,
    /// The time since the move before, in milliseconds.
    pub wait_ms: u32,
    /// How much 3BV it cleared. `None` under the four-way flood.
    pub bbbv_gained: Option<u32>,
    /// An assist made it, and not the player.
    pub assisted: bool,
}

/// A verdict on every move of a game, and on the whole.
#[derive(Clone, Debug)]
pub struct Report {
    pub(super) moves: Vec<Move>,
    pub(super) review: Review,
    pub(super) insights: Vec<Insight>,
    pub(super) long_waits: Vec<usize>,
    pub(super) median_wait_ms: u32,
    stalls: Vec<PassedStall>,
    pub(super) time_accounts: Vec<Spent>,
    bbbv_gained: Vec<Option<u32>>,
    clicks: Vec<Click>,
    accounts: [(Account, usize); Account::ALL.len()],
    missed_chords: Vec<MissedChord>,
    pace: Pace,
}

impl Report {
    pub(crate) fn of(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        let mut timeline = replay.timeline();
        let mut report = Self::in_brief(replay, &timeline, cancelled)?;
        report.stalls = passed_stalls(replay);
        report.missed_chords = missed_chords(&mut timeline, replay.header.rules.shape, cancelled)?;
        Ok(report)
    }

    /// Quicker, for reading many games: it looks for no missed chords and no stalls.
    pub(super) fn in_brief(
        replay: &Replay,
        timeline: &Timeline,
        cancelled: Cancelled,
    ) -> Result<Self> {
        let review = Review::of(replay, cancelled)?;
        let clicks = super::clicks::clicks(replay, timeline);
        let mut report = Self {
            insights: insights(replay, &review, cancelled)?,
            missed_chords: Vec::new(),
            accounts: Account::ALL.map(|account| {
                (account, clicks.iter().filter(|click| click.account == account).count())
            }),
            clicks,
            bbbv_gained: (1..=timeline.moves().len())
                .map(|step| timeline.bbbv_gained(step))
                .collect(),
            stalls: Vec::new(),
            pace: Pace::of(timeline),
            moves: timeline.moves().to_vec(),
            review,
            median_wait_ms: 0,
            long_waits: Vec::new(),
            time_accounts: Vec::new(),
        };
        report.find_long_waits();
        report.time_accounts = report.account_for(replay.time_ms());
        Ok(report)
    }

    /// Finds the poor guesses of its game too, which can take a hundred times as long as the rest.
    pub(crate) fn weighed(mut self, replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        self.review.weigh_guesses(replay, cancelled)?;
        Ok(self)
    }

    /// A row for each move, in order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = MoveRow> + ExactSizeIterator + '_ {
        self.moves.iter().enumerate().map(|(index, made)| MoveRow {
            step: index + 1,
            time_ms: made.time_ms,
            action: made.action,
            cell: made.cell,
            judgement: self.review.at(index + 1),
            pattern: self.insights[index].pattern,
            wait_ms: self.wait_ms(index + 1),
            bbbv_gained: self.bbbv_gained[index],
            assisted: made.assisted,
        })
    }

    /// The chance of living through all the moves after the first dig.
    pub fn survival(&self) -> f64 {
        self.review.survival()
    }

    /// How the game was decided, in one line. The wording may change between releases.
    pub fn summary(&self) -> String {
        self.review.summary()
    }

    /// The verdict on move `step` in words, with its pattern if that took more than one number.
    pub(crate) fn describe(&self, step: usize) -> Option<String> {
        let by = self
            .pattern(step)
            .filter(|pattern| !pattern.needs_one_number())
            .map(|pattern| format!(", by {}", pattern.phrase()));
        Some(self.review.describe(step)? + &by.unwrap_or_default())
    }

    /// The pattern of move `step`, counted from 1.
    pub(crate) fn pattern(&self, step: usize) -> Option<Pattern> {
        self.insights.get(step.checked_sub(1)?)?.pattern
    }

    pub(crate) fn clicks(&self) -> &[Click] {
        &self.clicks
    }

    /// How many clicks each account has.
    pub(crate) fn accounts(&self) -> [(Account, usize); Account::ALL.len()] {
        self.accounts
    }

    pub(crate) fn missed_chords(&self) -> &[MissedChord] {
        &self.missed_chords
    }

    /// In the order of play. On a board with deep stalls, only those count.
    pub(crate) fn stalls(&self) -> &[PassedStall] {
        &self.stalls
    }

    pub(crate) fn stall_at(&self, step: usize) -> Option<PassedStall> {
        self.stalls.iter().copied().find(|stall| stall.step == step)
    }

    pub(crate) fn stalls_in_words(&self) -> Option<String> {
        stalls_in_words(&self.stalls)
    }

    pub(crate) fn pace(&self) -> &Pace {
        &self.pace
    }

    pub(crate) fn review(&self) -> &Review {
        &self.review
    }
}

impl Replay {
    /// Judges each dig and chord on what the open numbers showed before it.
    ///
    /// Work is bounded; see [`Judgement::exact`].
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

    /// The same, with its [poor guesses](Report::weighed).
    pub(crate) fn weighed_report(&self) -> Result<Report> {
        self.report()?.weighed(self, NEVER)
    }
}
