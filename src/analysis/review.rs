//! A verdict on every move of a game.

use super::unavoidable::SealedRegions;
use super::{Judgement, Verdict, WrongFlag};
use crate::board::{Cell, View};
use crate::cancel::{self, Cancelled, NEVER};
use crate::error::Result;
use crate::game::{Action, Guesses, Outcome};
use crate::number_text::{count, percent};
use crate::replay::{Move, Replay, Timeline};
use crate::solver::{Content, Effort, Estimate, Impossible, Known, Logic, Spot};

/// What all the moves of one game may cost together. After that, the simple rules alone judge.
const GAME_EFFORT: usize = 32 * Effort::FULL.0;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// One for each move; `None` for a flag.
    pub moves: Vec<Option<Judgement>>,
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

impl Review {
    /// `timeline` is that of `replay`, and is stepped through.
    pub(crate) fn of(
        replay: &Replay,
        timeline: &mut Timeline,
        cancelled: Cancelled,
    ) -> Result<Self> {
        Self::from_step(replay, timeline, 1, cancelled)
    }

    /// The judgement of the move that lost the game, if it was lost.
    pub(crate) fn fatal_move(replay: &Replay) -> Result<Option<Judgement>> {
        if replay.outcome() != Outcome::Lost {
            return Ok(None);
        }
        let last = replay.game().moves();
        Ok(Self::from_step(replay, &mut replay.timeline(), last, NEVER)?.at(last))
    }

    fn from_step(
        replay: &Replay,
        timeline: &mut Timeline,
        first_step: usize,
        cancelled: Cancelled,
    ) -> Result<Self> {
        let shape = replay.header.rules.shape;
        timeline.seek(0);
        let mut logic = Logic::new(shape.size, shape.mines);
        let mut judge = Judge { logic: &mut logic, effort_left: GAME_EFFORT };
        let mut moves = Vec::with_capacity(timeline.moves().len());
        let mut is_first = true;
        for step in 1..=timeline.moves().len() {
            cancel::check(cancelled)?;
            let targets = targets(timeline.view(), timeline.moves()[step - 1]);
            let judgement = (step >= first_step && !targets.is_empty())
                .then(|| judge.judge(&targets))
                .transpose()?;
            moves.push(judgement.map(|judged| {
                if is_first {
                    Judgement { verdict: Verdict::First, unavoidable: false, ..judged }
                } else {
                    judged
                }
            }));
            is_first &= targets.is_empty();
            timeline.seek(step);
            judge.logic.observe(timeline.changed_by(step));
        }
        Ok(Self {
            moves,
            outcome: replay.outcome(),
            guesses: replay.header.rules.kind.guesses,
            forgiven: replay.forgiven().to_vec(),
            wrong_flags: WrongFlag::under_last_move(replay, timeline.moves()),
        })
    }

    /// The judgement of move `step`, counted from 1.
    pub(crate) fn at(&self, step: usize) -> Option<Judgement> {
        *self.moves.get(step.checked_sub(1)?)?
    }

    /// The move that lost the game, if it was lost.
    pub(crate) fn fatal_step(&self) -> Option<usize> {
        (self.outcome == Outcome::Lost).then_some(self.moves.len())
    }

    /// The wrong flags that move `step` chorded over.
    pub(crate) fn wrong_flags(&self, step: usize) -> &[WrongFlag] {
        if step == self.moves.len() { &self.wrong_flags } else { &[] }
    }

    /// Whether move `step` would have hit a mine, had the rules not moved it.
    pub(crate) fn was_forgiven(&self, step: usize) -> bool {
        self.forgiven.binary_search(&step).is_ok()
    }

    /// The verdict on move `step` in words, or the real mistake behind it.
    pub(crate) fn describe(&self, step: usize) -> Option<String> {
        match self.wrong_flags(step).first() {
            Some(flag) => Some(format!("Over a wrong flag, placed at move {}", flag.placed)),
            None if self.was_forgiven(step) => Some(self.at(step)?.describe() + "; forgiven"),
            None => self.at(step).map(|judged| judged.describe()),
        }
    }

    /// The guesses and blunders, with their steps.
    pub(crate) fn risky(&self) -> impl DoubleEndedIterator<Item = (usize, Judgement)> + '_ {
        (1..=self.moves.len()).filter_map(|step| {
            Some((step, self.at(step).filter(|judged| judged.verdict.is_risky())?))
        })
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
        match (self.outcome, self.at(self.moves.len())) {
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
                format!("Lost on a {}{}", last.verdict.label(), last.details())
            }
            (Outcome::Won, _) if guessed.is_empty() => {
                "Won by logic alone, without a guess".to_owned()
            }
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

/// Judges a move that is yet to be made, just as its review will. `logic` keeps what it learns.
pub(super) fn judge_move(logic: &mut Logic, targets: &[Cell]) -> Result<Judgement, Impossible> {
    Judge { logic, effort_left: GAME_EFFORT }.judge(targets)
}

/// Carries what is known from move to move, so that most moves need no counting at all.
struct Judge<'a> {
    logic: &'a mut Logic,
    effort_left: usize,
}

impl Judge<'_> {
    fn estimate(effort_left: &mut usize, logic: &mut Logic) -> Result<Estimate, Impossible> {
        let estimate = logic.estimate(Effort::FULL.min(Effort(*effort_left)))?;
        *effort_left = effort_left.saturating_sub(
            estimate.spent.0 + 8 * estimate.frontier.len() + logic.spot_count() / 4,
        );
        logic.learn(&estimate);
        Ok(estimate)
    }

    fn judge(&mut self, targets: &[Cell]) -> Result<Judgement, Impossible> {
        const SAFE: Judgement = Judgement {
            verdict: Verdict::Safe,
            risk: 0.0,
            best_risk: 0.0,
            safe_cells: 0,
            exact: true,
            unavoidable: false,
        };
        let doubtful = |logic: &Logic| {
            targets
                .iter()
                .map(|&cell| logic.spot(cell))
                .filter(|&spot| logic.known(spot) != Known::Safe)
                .collect::<Vec<_>>()
        };
        self.logic.deduce()?;
        if doubtful(self.logic).is_empty() {
            return Ok(SAFE);
        }
        if self.effort_left == 0 {
            return Ok(self.judge_roughly(&doubtful(self.logic)));
        }
        let estimate = Self::estimate(&mut self.effort_left, self.logic)?;
        let doubtful = doubtful(self.logic);
        let Some(&first) = doubtful.first() else { return Ok(SAFE) };

        // A chord's cells are not independent: take each given that those before it are safe.
        let (mut risk, mut exact) = (estimate.chance(self.logic, first), estimate.exact);
        let mut supposed = None;
        for pair in doubtful.windows(2) {
            if risk == 1.0 {
                break;
            }
            let logic = supposed.get_or_insert_with(|| self.logic.clone());
            logic.settle(pair[0], Content::Safe);
            let given = Self::estimate(&mut self.effort_left, logic).ok();
            let chance = given.as_ref().map_or(1.0, |given| given.chance(logic, pair[1]));
            exact &= given.is_none_or(|given| given.exact);
            risk = if chance == 1.0 {
                1.0
            } else {
                (risk + (1.0 - risk) * chance).min(1.0_f64.next_down())
            };
        }
        let judged = self.judgement(risk, estimate.lowest(self.logic), exact);

        let regions = SealedRegions::new(self.logic, &estimate);
        if risk < 1.0 && doubtful.iter().all(|&spot| regions.around(spot).is_some()) {
            return Ok(Judgement { verdict: Verdict::ForcedGuess, unavoidable: true, ..judged });
        }
        Ok(judged)
    }

    /// Takes each cell's risk from its neediest number, or else from the density.
    fn judge_roughly(&self, doubtful: &[Spot]) -> Judgement {
        let logic = &*self.logic;
        let density =
            (logic.mines_left() as f64 / logic.unknown_left().max(1) as f64).clamp(0.001, 0.999);
        let share = |number: Spot| {
            f64::from(logic.need(number)) / logic.unknown_around(number).count() as f64
        };
        let safety = |&spot: &Spot| match logic.known(spot) {
            Known::Mine => 0.0,
            _ => {
                1.0 - logic
                    .around(spot)
                    .into_iter()
                    .filter(|&next| logic.is_unfinished(next))
                    .map(share)
                    .reduce(f64::max)
                    .unwrap_or(density)
            }
        };
        let risk = 1.0 - doubtful.iter().map(safety).product::<f64>();
        self.judgement(risk, if logic.has_safe() { 0.0 } else { density.min(risk) }, false)
    }

    fn judgement(&self, risk: f64, best_risk: f64, exact: bool) -> Judgement {
        let verdict = match (risk, best_risk) {
            (1.0, _) => Verdict::Blunder,
            (_, 0.0) => Verdict::NeedlessGuess,
            _ => Verdict::ForcedGuess,
        };
        let safe_cells = self.logic.safe_count();
        Judgement { verdict, risk, best_risk, safe_cells, exact, unavoidable: false }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn once_the_budget_is_spent_verdicts_go_on_and_are_marked() {
        let mut logic = Logic::of(&"1##\n1##".parse().unwrap(), 2);
        let mut judge = Judge { logic: &mut logic, effort_left: 0 };
        let judged = judge.judge(&[Cell::new(0, 1)]).unwrap();
        assert_eq!((judged.verdict, judged.risk, judged.exact), (Verdict::ForcedGuess, 0.5, false));
    }
}
