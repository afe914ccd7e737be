//! `compare`: two games side by side.

use std::io::Write;

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::common_options::{FormatOption, JsonOption};
use super::game_fields::GameFields;
use super::output::{Console, load};
use crate::error::Result;
use crate::report::{ComparedGame, ComparedRow, Comparison, REGIONS, Summary};
use crate::text::bars::{bar_row, top_of};

const PACE_PLACES: usize = 40;
const NAMES: [char; 2] = ['A', 'B'];

#[derive(Debug, Args)]
pub(crate) struct CompareArgs {
    /// One replay
    a: std::path::PathBuf,
    /// The other
    b: std::path::PathBuf,
    #[command(flatten)]
    output: JsonOption,
    #[command(flatten)]
    input: FormatOption,
}

#[derive(Serialize)]
struct ComparedFields<'a> {
    #[serde(flatten)]
    fields: GameFields<'a>,
    splits_ms: Vec<Option<u32>>,
    pace: Vec<Option<f64>>,
}

pub(crate) fn compare(args: &CompareArgs, console: &mut Console) -> Result<()> {
    let (a, b) = (load(&args.a, args.input.format)?, load(&args.b, args.input.format)?);
    let comparison = Comparison::of(&a.replay, &b.replay);
    if !args.output.json {
        return write_text(&comparison, console);
    }
    let files = [(&args.a, a), (&args.b, b)]
        .map(|(path, loaded)| (path, loaded.format, Summary::of(&loaded.replay)));
    let games = files.iter().zip(&comparison.games).map(|((path, format, game), compared)| {
        ComparedFields {
            fields: GameFields { path, format: *format, game },
            splits_ms: compared.splits_ms().into(),
            pace: compared.pace.speeds(PACE_PLACES),
        }
    });
    let region = |(place, name): (usize, &&str)| json!({"region": name, "time_ms": comparison.games.each_ref().map(|game| game.region_ms[place])});
    let regions = comparison
        .is_same_board
        .then(|| REGIONS.iter().enumerate().map(region).collect::<Vec<_>>());
    console.json(&json!({"games": games.collect::<Vec<_>>(), "same_board": comparison.is_same_board, "regions": regions}))
}

fn write_text(comparison: &Comparison, console: &mut Console) -> Result<()> {
    for (name, ComparedGame { title, .. }) in NAMES.iter().zip(&comparison.games) {
        writeln!(console, "{name}  {title}")?;
    }
    writeln!(console, "\n{:11}{:>10}{:>10}", "", NAMES[0], NAMES[1])?;
    for ComparedRow { label, values: [a, b], .. } in comparison.rows() {
        writeln!(console, "{label:11}{a:>10}{b:>10}")?;
    }
    let speeds = comparison.games.each_ref().map(|game| game.pace.speeds(PACE_PLACES));
    let top = top_of(speeds.iter().flatten());
    writeln!(console, "\nPace, up to {top:.1} 3BV/s")?;
    for (name, speeds) in NAMES.iter().zip(&speeds) {
        writeln!(console, "{name}  {}", String::from_iter(bar_row(speeds, top, 0, 1)).trim_end())?;
    }
    if let Some(gains) = comparison.gains() {
        writeln!(console, "\nSeconds gained, by part of the board")?;
        gains.chunks(3).try_for_each(|thirds| {
            writeln!(console, "{:12}{:12}{}", thirds[0], thirds[1], thirds[2])
        })?;
    }
    Ok(())
}
