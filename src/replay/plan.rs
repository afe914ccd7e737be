//! The rules, seed and origin of a game whose mines may not be placed yet.

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};

use super::{Header, Origin, Replay};
use crate::board::{Cell, FirstDig, Flood, Layout, Level, SeededRng, Shape, Size, deal};
use crate::cancel::{NO_PROGRESS, Progress};
use crate::error::{Error, Result};
use crate::game::{Difficulty, Guesses, Rules};
use crate::solver::{check_gradable, deal_graded, deal_no_guess};

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub rules: Rules,
    pub origin: Origin,
    pub seed: u64,
    /// A layout that is fixed whatever the first dig.
    pub layout: Option<Arc<Layout>>,
}

impl Plan {
    pub(crate) fn new(rules: Rules, seed: u64) -> Self {
        let rules = Rules { kind: rules.kind.consistent(), ..rules };
        Self { rules, origin: Origin::default(), seed, layout: None }
    }

    /// The no-guess board that everyone gets on `date`.
    pub(crate) fn daily(rules: Rules, level: Level, date: NaiveDate) -> Result<Self> {
        let rules = Rules {
            shape: level.shape(),
            first_dig: FirstDig::Opening,
            flood: Flood::Eight,
            ..rules
        };
        let size = rules.shape.size;
        let seed =
            u64::from(date.num_days_from_ce().unsigned_abs()) << 32 | rules.shape.mines as u64;
        let start = size.cell(SeededRng::new(!seed).below(size.area()));
        let mut plan = Self::new(rules, seed);
        plan.origin = Origin { daily: Some(date), start: Some(start), ..Origin::default() };
        plan.rules.kind.no_guess = true;
        plan.rules.kind.difficulty = Difficulty::Any;
        plan.fix(plan.lay(start)?);
        Ok(plan)
    }

    /// As [`Self::daily`], for a board that is out by `today`.
    pub(crate) fn daily_up_to(
        today: NaiveDate,
        rules: Rules,
        level: Level,
        date: NaiveDate,
    ) -> Result<Self> {
        if date > today {
            return Err(Error::refused(format_args!(
                "the board of {date} is not out yet; it is {today} in UTC"
            )));
        }
        Self::daily(rules, level, date)
    }

    /// The board of `replay` again, with a safe start marked: its own, if it had one.
    pub(crate) fn again(replay: &Replay) -> Result<Self> {
        let layout = replay.laid_layout()?;
        let Header { rules, origin: earlier, .. } = &replay.header;
        let start = earlier
            .start
            .or(replay.game().first_dig())
            .filter(|&cell| !layout.is_mine(cell))
            .or_else(|| layout.safe_start());
        let origin = Origin {
            repeats: Some(replay.identity()),
            daily: earlier.daily,
            start,
            ..Origin::default()
        };
        let mut plan = Self { origin, ..Self::new(*rules, 0) };
        // A layout whose mines moved may need a guess.
        plan.rules.kind.no_guess &= replay.relaid().is_empty();
        plan.fix(Arc::clone(layout));
        Ok(plan)
    }

    /// Fixes the layout, whatever the first dig and the guesses. A grade holds for one first dig only.
    pub(crate) fn fix(&mut self, layout: Arc<Layout>) {
        self.rules.shape = layout.shape();
        self.rules.kind.guesses = Guesses::Luck;
        self.rules.kind.difficulty = Difficulty::Any;
        self.layout = Some(layout);
    }

    /// Board number `number` of a series, in which this one is number 0.
    pub(crate) fn numbered(&self, number: u64) -> Self {
        let seed = self.seed.wrapping_add(number);
        let origin = Origin { seed: self.origin.seed.map(|_| seed), ..self.origin.clone() };
        Self { seed, origin, ..self.clone() }
    }

    /// Fails early if the board is too large for the requested difficulty.
    pub(crate) fn check(&self) -> Result<()> {
        match self.rules.kind.difficulty {
            Difficulty::Any => Ok(()),
            _ => check_gradable(self.rules.shape),
        }
    }

    /// The layout for a first dig at `start`.
    pub(crate) fn lay(&self, start: Cell) -> Result<Arc<Layout>> {
        self.lay_reporting(start, NO_PROGRESS)
    }

    pub(crate) fn lay_reporting(&self, start: Cell, progress: Progress) -> Result<Arc<Layout>> {
        let Rules { shape, first_dig, kind, .. } = self.rules;
        Ok(match &self.layout {
            Some(layout) => Arc::clone(layout),
            None if kind.difficulty != Difficulty::Any => {
                Arc::new(deal_graded(shape, start, kind.difficulty, self.seed, progress)?)
            }
            None if kind.no_guess => Arc::new(deal_no_guess(shape, start, self.seed, progress)?),
            None => Arc::new(deal(shape, start, first_dig, self.seed)),
        })
    }

    pub(crate) fn header(&self) -> Header {
        Header { origin: self.origin.clone(), ..Header::anonymous(self.rules) }
    }
}

impl Layout {
    /// A random board that logic alone clears from `start`.
    ///
    /// As [`Layout::deal`], and it also fails if no such board is found within a budget.
    pub fn deal_no_guess(size: Size, mines: usize, start: Cell, seed: u64) -> Result<Self> {
        deal_no_guess(Shape::new(size, mines)?, size.check(start)?, seed, NO_PROGRESS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_board_that_is_dealt_for_its_first_dig_and_stays_put_has_a_grade() {
        let mut rules = Rules::standard(Level::Beginner.shape());
        rules.kind.difficulty = Difficulty::Hard;
        let label = |plan: Plan| plan.header().rules.kind.difficulty;
        assert_eq!(label(Plan::new(rules, 1)), Difficulty::Any);

        rules.kind.no_guess = true;
        let plan = Plan::new(rules, 1);
        let game = Replay::on_layout(plan.header(), plan.lay(Cell::new(0, 0)).unwrap());
        assert_eq!(label(plan), Difficulty::Hard);
        assert_eq!(label(Plan::again(&game).unwrap()), Difficulty::Any);

        let daily = |rules| Plan::daily(rules, Level::Beginner, NaiveDate::default()).unwrap();
        assert_eq!(daily(rules).layout, daily(Rules::standard(rules.shape)).layout);
        assert_eq!(label(daily(rules)), Difficulty::Any);

        rules.kind.guesses = Guesses::Strict;
        assert_eq!(label(Plan::new(rules, 1)), Difficulty::Any);
    }

    #[test]
    fn a_date_keeps_its_daily_board() {
        let plan = Plan::daily(
            Rules::standard(Level::Intermediate.shape()),
            Level::Intermediate,
            "2026-12-25".parse().unwrap(),
        )
        .unwrap();
        insta::assert_snapshot!(format!(
            "start {}\n{}",
            plan.origin.start.unwrap(),
            plan.layout.unwrap().rows().join("\n")
        ));
    }
}
