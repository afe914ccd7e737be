//! Reads replays in any format as a ranking site would, and prints their measures and verdicts.
//!
//! `cargo run --example check_uploads -- replays/*.mtape`

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use chrono::{DateTime, Utc};
use minetape::{Measure, Replay, Standing};

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    for upload in std::env::args_os().skip(1).map(PathBuf::from) {
        // The debug form escapes any control characters in the name.
        println!("{upload:?}");
        if let Err(error) = check(&upload) {
            println!("  rejected: {error}");
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn check(upload: &Path) -> Result<(), Box<dyn Error>> {
    // A site has the bytes of a request, and the name that the browser sent.
    let replay = Replay::from_bytes(&std::fs::read(upload)?, upload)?;
    let date = replay.started().map(|at| DateTime::<Utc>::from(at).date_naive().to_string());
    println!(
        "  {:?}, by {}, {}",
        replay.outcome(),
        replay.player().unwrap_or("no name"),
        date.as_deref().unwrap_or("undated")
    );
    match replay.standing() {
        Standing::Ranked => println!("  ranked"),
        Standing::Unranked(reason) => println!("  not ranked: {reason}"),
    }
    let measures = replay.measures();
    for measure in Measure::all() {
        println!("  {:12}{}", measure.label(), measures.text(measure));
    }
    let report = replay.report()?;
    for row in report.moves() {
        if let Some(judged) = row.judgement.filter(|judged| judged.verdict.is_risky()) {
            println!(
                "  move {} at {}: {}, {:.0}% risk",
                row.step,
                row.cell,
                judged.verdict.label(),
                100.0 * judged.risk
            );
        }
    }
    println!("  {}.", report.summary());
    Ok(())
}
