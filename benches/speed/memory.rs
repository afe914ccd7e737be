//! Figures that are not times, printed beside the benchmark to which they belong.

use std::sync::Once;

use crate::HEAP;

/// Runs `work`, and returns the most heap that it held at once, in megabytes.
pub(crate) fn peak_mb<T>(work: impl FnOnce() -> T) -> (T, f64) {
    HEAP.reset_peak_usage();
    let before = HEAP.current_usage();
    let result = work();
    (result, HEAP.peak_usage().saturating_sub(before) as f64 / 1e6)
}

/// Prints a figure once, though criterion calls a benchmark many times.
pub(crate) fn remark(once: &Once, figure: impl FnOnce() -> String) {
    once.call_once(|| println!("\n    {}", figure()));
}
