//! Every figure in docs/performance.md. `cargo bench -- NAME` runs the benchmarks that match NAME.

mod memory;
mod play;

use std::time::Duration;

use criterion::Criterion;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    play::run(&mut criterion);
    criterion.final_summary();
}
