//! Figures that are not times, printed beside the benchmark to which they belong.

use std::sync::Once;

/// Runs `work`, and returns the most heap that it held at once on this thread, in megabytes.
pub(crate) fn peak_mb<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let mut result = None;
    let heap = allocation_counter::measure(|| result = Some(work()));
    (result.unwrap(), heap.bytes_max as f64 / 1e6)
}

/// Prints a figure once, though criterion calls a benchmark many times.
pub(crate) fn remark(once: &Once, figure: impl FnOnce() -> String) {
    once.call_once(|| println!("\n    {}", figure()));
}
