//! A verdict on every move of a game.

use super::judge::{Judge, judge_move};
use super::{Judgement, Verdict, WrongFlag};
use crate::board::{Cell, Tile, View};
use crate::cancel::{self, Cancelled, NEVER};
use crate::error::Result;
use crate::game::{Action, Guesses, Outcome};
use crate::replay::{Move, Replay};
use crate::solver::{ESTIMATE_WORK, Logic};
use crate::text::numbers::{count, percent};

/// What the verdicts on all the moves of one game may cost together.
const JUDGING_WORK: usize = 8 * ESTIMATE_WORK;
/// The total budget for a game's explanations, where they are all made at once.
pub(crate) const EXPLAINING_WORK: usize = 4 * ESTIMATE_WORK;
/// Players search on while less than one part in this many of the board is open.
const SMALL_OPENING_DIVISOR: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The verdicts on digs and chords, by move number. Flags are left out, as their number is
    /// unbounded.
    judged: Vec<(usize, Judgement)>,
    last_step: usize,
    /// How many moves went on finding a first opening.
    opening_moves: usize,
    outcome: Outcome,
    wrong_flags: Vec<WrongFlag>,
    guesses: Guesses,
    forgiven: Vec<usize>,
}

/// The cells that a move aims at, on the board before it.
pub(crate) fn targets(view: &View, made: Move) -> Vec<Cell> {
    match made.action {
        Action::Dig => vec![made.cell],
        Action::Chord => view.chord_targets(made.cell).collect(),
        Action::Flag => Vec::new(),
    }
}

/// Whether a dig on `cell` passes over an opening that is too small to start from.
fn is_scattered(view: &View, cell: Cell, open_cells: usize) -> bool {
    open_cells * SMALL_OPENING_DIVISOR < view.size().area() && !view.touches_a_number(cell)
}

impl Review {
    pub(crate) fn of(replay: &Replay, cancelled: Cancelled) -> Result<Self> {
        Self::from_step(replay, 1, cancelled)
    }

    /// The judgement of the move that lost the game, if it was lost.
    pub(crate) fn fatal_move(replay: &Replay) -> Result<Option<Judgement>> {
        if replay.outcome() != Outcome::Lost {
            return Ok(None);
        }
        let last = replay.game().moves();
        Ok(Self::from_step(replay, last, NEVER)?.at(last))
    }

    fn from_step(replay: &Replay, first_step: usize, cancelled: Cancelled) -> Result<Self> {
        let shape = replay.header.rules.shape;
        let mut review = Self {
            judged: Vec::new(),
            last_step: replay.game().moves(),
            opening_moves: 0,
            outcome: replay.outcome(),
            guesses: replay.header.rules.kind.guesses,
            forgiven: replay.forgiven().to_vec(),
            wrong_flags: WrongFlag::under_last_move(replay),
        };
        let mut logic = Logic::new(shape.size, shape.mines);
        let judge = Judge::new(JUDGING_WORK, shape.size.area());
        let mut is_first = true;
        let (mut is_searching, mut has_opened, mut open_cells) = (true, false, 0);
        let mut game = replay.playthrough();
        while let Some((step, made)) = game.next() {
            cancel::check(cancelled)?;
            let targets = targets(game.before().view(), made);
            if step >= first_step && !targets.is_empty() {
                // The fatal move matters most, so it gets a budget of its own.
                let mut judged = if review.fatal_step() == Some(step) {
                    judge_move(&mut logic, &targets)?
                } else {
                    judge.judge(&mut logic, &targets)?
                };
                if is_first {
                    judged = Judgement { verdict: Verdict::First, unavoidable: false, ..judged };
                }
                is_searching &= !matches!(judged.verdict, Verdict::Safe | Verdict::Blunder);
                review.judged.push((step, judged));
            }
            is_searching = is_searching
                && made.action == Action::Dig
                && (!has_opened || is_scattered(game.before().view(), made.cell, open_cells));
            if is_searching {
                review.opening_moves = step;
                has_opened |= game.changed().any(|(_, tile)| tile == Tile::Open(0));
                open_cells += game.changed().count();
            }
            is_first &= targets.is_empty();
            logic.observe(game.changed());
        }
        // A game that was won with no opening was played by its numbers.
        if review.outcome == Outcome::Won && is_searching && !has_opened {
            review.opening_moves = 0;
        }
        Ok(review)
    }

    /// The number of the game's last move.
    pub(crate) fn last_step(&self) -> usize {
        self.last_step
    }

    /// The judgement of move `step`, counted from 1. `None` for a flag.
    pub(crate) fn at(&self, step: usize) -> Option<Judgement> {
        let place = self.judged.binary_search_by_key(&step, |&(step, _)| step).ok()?;
        let (_, judged) = self.judged[place];
        Some(judged)
    }

    pub(super) fn call_poor(&mut self, step: usize) {
        if let Ok(place) = self.judged.binary_search_by_key(&step, |&(step, _)| step) {
            let (_, judged) = &mut self.judged[place];
            judged.poor = true;
        }
    }

    /// How many moves were past the budget, so that their verdicts are estimates.
    pub(crate) fn estimated(&self) -> usize {
        self.judged.iter().filter(|(_, judged)| !judged.exact).count()
    }

    /// The move that lost the game, if it was lost.
    pub(crate) fn fatal_step(&self) -> Option<usize> {
        (self.outcome == Outcome::Lost).then_some(self.last_step)
    }

    /// The wrong flags that move `step` chorded over.
    pub(crate) fn wrong_flags(&self, step: usize) -> &[WrongFlag] {
        if step == self.last_step { &self.wrong_flags } else { &[] }
    }

    /// Whether move `step` would have hit a mine, had the rules not moved it.
    pub(crate) fn was_forgiven(&self, step: usize) -> bool {
        self.forgiven.binary_search(&step).is_ok()
    }

    /// The verdict on move `step` in words, or the real mistake behind it.
    pub(crate) fn describe(&self, step: usize) -> Option<String> {
        match self.wrong_flags(step).first() {
            Some(flag) => {
                Some(format!("A chord over a wrong flag, placed at move {}", flag.placed))
            }
            None if self.was_forgiven(step) => Some(self.at(step)?.describe() + "; forgiven"),
            None => self.at(step).map(|judged| judged.describe()),
        }
    }

    /// The guesses and blunders, with their steps.
    pub(crate) fn risky(&self) -> impl DoubleEndedIterator<Item = (usize, Judgement)> + '_ {
        self.judged.iter().copied().filter(|(_, judged)| judged.verdict.is_risky())
    }

    /// Whether move `step` was a dig in search of a first opening. Nobody reads the numbers
    /// meanwhile, so it is no mistake, whatever its verdict.
    pub(crate) fn sought_an_opening(&self, step: usize) -> bool {
        step <= self.opening_moves
    }

    /// The guesses and blunders after the search for an opening, with their steps.
    pub(crate) fn notable_risks(&self) -> impl Iterator<Item = (usize, Judgement)> + '_ {
        self.risky().filter(|&(step, _)| !self.sought_an_opening(step))
    }

    /// The verdict on move `step`, but a blunder for a fatal wrong flag and for the chord over it,
    /// whatever their odds were.
    pub(crate) fn blame(&self, step: usize) -> Option<Verdict> {
        let mut flags = self.wrong_flags.iter();
        if flags.any(|flag| step == flag.placed || step == self.last_step) {
            return Some(Verdict::Blunder);
        }
        self.at(step).map(|judged| judged.verdict)
    }

    /// The fatal wrong flags, and then the notable risks, with their steps.
    pub(crate) fn mistakes_and_guesses(&self) -> impl Iterator<Item = (usize, Verdict)> + '_ {
        let flags = self.wrong_flags.iter().map(|flag| flag.placed);
        let steps = flags.chain(self.notable_risks().map(|(step, _)| step));
        steps.filter_map(|step| Some((step, self.blame(step)?)))
    }

    /// How many of the guesses and blunders got this verdict.
    pub(crate) fn tally(&self, verdict: Verdict) -> usize {
        self.risky().filter(|(_, judged)| judged.verdict == verdict).count()
    }

    /// The chance of living through these moves.
    pub(crate) fn survival(&self) -> f64 {
        self.risky().map(|(_, judged)| 1.0 - judged.risk).product()
    }

    /// How the game was decided, in one line.
    pub(crate) fn summary(&self) -> String {
        let guesses = |n: usize, kind: &str| (n > 0).then(|| count(n, kind));
        let kinds = [
            guesses(self.tally(Verdict::ForcedGuess), "forced guess"),
            guesses(self.tally(Verdict::NeedlessGuess), "needless guess"),
        ];
        let guessed = kinds.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        if let Some(WrongFlag { cell, placed }) = self.wrong_flags.first() {
            return format!(
                "Lost on a chord over a wrong flag, put on {} at move {placed}",
                cell.in_sentence()
            );
        }
        match (self.outcome, self.at(self.last_step)) {
            (Outcome::Lost, Some(last)) if last.verdict == Verdict::First => {
                "Lost on the first dig".to_owned()
            }
            (Outcome::Lost, Some(last))
                if self.guesses == Guesses::Strict
                    && last.verdict == Verdict::NeedlessGuess
                    && last.exact =>
            {
                format!("Strict rules punish a needless guess{}", last.details())
            }
            (Outcome::Lost, Some(last)) => {
                format!("Lost on a {}{}", last.label(), last.details())
            }
            (Outcome::Won, _) if guessed.is_empty() => "Won without a guess".to_owned(),
            (Outcome::Won, _) if self.guesses.moves_mines() => {
                format!("Won through {guessed}, with {} forgiven", self.forgiven.len())
            }
            (Outcome::Won, _) => {
                format!("Won through {guessed}: {} chance to survive", percent(self.survival()))
            }
            _ if guessed.is_empty() => "Unfinished, without a guess so far".to_owned(),
            _ => format!("Unfinished, after {guessed}"),
        }
    }
}
