//! The benchmarks of docs/performance.md. `cargo bench -F harness -- NAME` runs the benchmarks that match NAME.

mod coach;
mod explain;
mod exports;
mod formats;
mod grades;
mod guesses;
mod library;
mod memory;
mod par;
mod pixels;
mod play;
mod restarts;
mod solver;

use std::time::Duration;

use criterion::Criterion;

/// A path in the reference material, which is kept outside the repository.
fn shared(name: &str) -> Option<std::path::PathBuf> {
    let folder = std::env::var_os("MINETAPE_SHARED");
    if folder.is_none() {
        println!("skipping {name}: MINETAPE_SHARED is not set");
    }
    Some(std::path::Path::new(&folder?).join(name))
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    play::run(&mut criterion);
    pixels::run(&mut criterion);
    solver::run(&mut criterion);
    grades::run(&mut criterion);
    explain::run(&mut criterion);
    guesses::run(&mut criterion);
    par::run(&mut criterion);
    formats::run(&mut criterion);
    exports::run(&mut criterion);
    library::run(&mut criterion);
    restarts::run(&mut criterion);
    coach::run(&mut criterion);
    criterion.final_summary();
}
