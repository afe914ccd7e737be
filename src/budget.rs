//! The limit on a job's work. Work is counted and never timed, so that answers repeat.

use std::cell::Cell;

use crate::cancel::{self, Cancelled, NEVER};
use crate::error::Result;

/// A budget grows by its base amount for every this many cells of the board.
const CELLS_PER_ALLOWANCE: usize = 250_000;

/// An allowance of work, in units of up to about ten nanoseconds. A job hands it to all that it
/// calls. The costly loops spend it, and settle for less once it is gone.
pub(crate) struct Budget<'a> {
    allowed: usize,
    spent: Cell<usize>,
    /// The budget that this is a part of.
    whole: Option<&'a Budget<'a>>,
    cancelled: Cancelled<'a>,
}

impl<'a> Budget<'a> {
    pub(crate) fn of(units: usize) -> Self {
        Self { allowed: units, spent: Cell::new(0), whole: None, cancelled: NEVER }
    }

    /// Allows `units`, and more for a board that is far larger than Expert.
    pub(crate) fn for_area(units: usize, area: usize) -> Self {
        Self::of(units.saturating_add((units / CELLS_PER_ALLOWANCE).saturating_mul(area)))
    }

    /// For a single question, which the limits of its parts bound well enough.
    pub(crate) fn unlimited() -> Self {
        Self::of(usize::MAX)
    }

    /// Lets the work be given up once `cancelled` is true.
    pub(crate) fn unless(mut self, cancelled: Cancelled<'a>) -> Self {
        self.cancelled = cancelled;
        self
    }

    /// A budget for one part of the job. It allows `units` however little is left here, so that
    /// the part's answer does not depend on what came before. Dropping it charges this budget.
    pub(crate) fn part(&self, units: usize) -> Budget<'_> {
        Budget { allowed: units, spent: Cell::new(0), whole: Some(self), cancelled: self.cancelled }
    }

    pub(crate) fn spend(&self, units: usize) {
        self.spent.set(self.spent().saturating_add(units));
    }

    pub(crate) fn spent(&self) -> usize {
        self.spent.get()
    }

    pub(crate) fn left(&self) -> usize {
        self.allowed.saturating_sub(self.spent())
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.left() == 0
    }

    pub(crate) fn is_overspent(&self) -> bool {
        self.spent() > self.allowed
    }

    pub(crate) fn cancelled(&self) -> Cancelled<'a> {
        self.cancelled
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        (self.cancelled)()
    }

    /// Fails once the work is cancelled.
    pub(crate) fn check_cancelled(&self) -> Result<()> {
        cancel::check(self.cancelled)
    }
}

impl Drop for Budget<'_> {
    fn drop(&mut self) {
        if let Some(whole) = self.whole {
            whole.spend(self.spent());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_has_its_own_allowance_and_is_charged_to_the_whole() {
        let job = Budget::of(100).unless(&|| true);
        job.spend(70);
        let part = job.part(50);
        part.spend(40);
        assert_eq!((part.left(), part.is_cancelled()), (10, true));
        drop(part);
        assert_eq!((job.spent(), job.left(), job.is_overspent()), (110, 0, true));
    }
}
