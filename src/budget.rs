//! Limits on the work of a whole job. Work is counted and never timed, so that answers repeat.
//!
//! The costly loops add to a meter on their thread, and a [`Budget`] is a reading of that meter at
//! which a job has to settle for less. So it covers all that the job calls, however deep, and
//! budgets can lie one within another.

use std::cell::Cell;
use std::marker::PhantomData;

thread_local! {
    static METER: Cell<u64> = const { Cell::new(0) };
}

/// A board gets a job's whole allowance once more for each so many cells.
const CELLS_PER_ALLOWANCE: usize = 250_000;

/// Counts work that this thread has done. A unit takes up to about ten nanoseconds.
pub(crate) fn spend(units: usize) {
    METER.set(METER.get() + units as u64);
}

/// Does some work on this thread, and tells what it cost. That lets threads share one allowance.
pub(crate) fn measure<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = METER.get();
    let result = work();
    (result, (METER.get() - before) as usize)
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    end: u64,
    /// The reading means nothing on another thread.
    this_thread: PhantomData<*const ()>,
}

impl Budget {
    /// Allows so much work from now on.
    pub(crate) fn of(units: usize) -> Self {
        Self { end: METER.get().saturating_add(units as u64), this_thread: PhantomData }
    }

    /// The same, with more for a board that is far larger than Expert.
    pub(crate) fn for_area(units: usize, area: usize) -> Self {
        Self::of(units.saturating_add((units / CELLS_PER_ALLOWANCE).saturating_mul(area)))
    }

    pub(crate) fn left(self) -> usize {
        self.end.saturating_sub(METER.get()) as usize
    }

    pub(crate) fn is_spent(self) -> bool {
        self.left() == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_is_charged_to_every_budget_that_is_open_on_its_thread() {
        spend(1000);
        let job = Budget::of(100);
        spend(30);
        let part = Budget::of(50);
        spend(60);
        std::thread::spawn(|| spend(5)).join().unwrap();
        assert_eq!((job.left(), job.is_spent(), part.is_spent()), (10, false, true));
    }
}
