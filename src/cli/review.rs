//! `review`: a verdict on every move.

use std::io::Write;

use serde::Serialize;

use super::args::ReviewArgs;
use super::output::{Console, load};
use super::step_fields::StepFields;
use crate::analysis::{Advice, Pattern, Verdict};
use crate::cancel::NEVER;
use crate::error::{InFile, Result};
use crate::number_text::{percent, seconds};
use crate::report::MoveRow;

/// A reason costs far more than a verdict, so only the last mistakes and forced guesses get one:
/// this many of each, or on a large board as many as fit in [`REASON_CELLS`].
const MOST_REASONS: usize = 100;
const REASON_CELLS: usize = 200_000;

#[derive(Serialize)]
struct Reviewed {
    survival: f64,
    summary: String,
    moves: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    step: usize,
    action: &'static str,
    cell: [u16; 2],
    verdict: Option<Verdict>,
    risk: Option<f64>,
    best_risk: Option<f64>,
    exact: bool,
    unavoidable: bool,
    forgiven: bool,
    reason: Option<String>,
    steps: Option<Vec<StepFields>>,
    pattern: Option<Pattern>,
    wrong_flags: Vec<[u16; 2]>,
}

pub(crate) fn review(args: &ReviewArgs, console: &mut Console) -> Result<()> {
    let replay = load(&args.file, args.input.format)?.replay;
    let report = replay.report().in_file(&args.file)?;
    let most = (REASON_CELLS / replay.view().size().area()).clamp(1, MOST_REASONS);
    let (guesses, mistakes): (Vec<_>, Vec<_>) = report
        .review()
        .risky()
        .rev()
        .filter(|(_, judged)| !judged.was_taken_early())
        .partition(|(_, judged)| judged.verdict == Verdict::ForcedGuess);
    let explained: Vec<usize> = guesses
        .iter()
        .take(most)
        .chain(mistakes.iter().take(most))
        .map(|&(step, _)| step)
        .collect();
    let mut timeline = replay.timeline();
    let mut moves = Vec::new();
    for row in report.moves() {
        let MoveRow { step, judgement: judged, .. } = row;
        timeline.seek(step - 1);
        let made = timeline.moves()[step - 1];
        let why = judged.filter(|_| explained.contains(&step)).map(|judged| {
            Advice::on_move(
                timeline.view(),
                replay.header.rules.shape.mines,
                made,
                judged.verdict,
                NEVER,
            )
        });
        let why = why.transpose()?;
        if args.output.json {
            moves.push(Judged {
                step,
                action: row.action.name(),
                cell: row.cell.pair(),
                verdict: judged.map(|judged| judged.verdict),
                risk: judged.map(|judged| judged.risk),
                best_risk: judged.map(|judged| judged.best_risk),
                exact: judged.is_none_or(|judged| judged.exact),
                unavoidable: judged.is_some_and(|judged| judged.unavoidable),
                forgiven: report.review().was_forgiven(step),
                reason: why.as_ref().map(|why| why.lines().join(" ")),
                steps: why.as_ref().map(StepFields::all),
                pattern: row.pattern,
                wrong_flags: report
                    .review()
                    .wrong_flags(step)
                    .iter()
                    .map(|flag| flag.cell.pair())
                    .collect(),
            });
        } else {
            let verdict = report.describe(step).unwrap_or_default();
            let line = format!(
                "{step:>4} {:>7}  {:5} {:7} {verdict}",
                seconds(row.time_ms),
                row.action.name(),
                row.cell.to_string()
            );
            writeln!(console, "{}", line.trim_end())?;
            why.iter()
                .flat_map(Advice::lines)
                .try_for_each(|reason| writeln!(console, "{:14}{reason}", ""))?;
        }
    }
    if args.output.json {
        return console.json(&Reviewed {
            survival: report.survival(),
            summary: report.summary(),
            moves,
        });
    }
    let was = if replay.header.rules.guesses.moves_mines() { "by luck alone was" } else { "was" };
    Ok(writeln!(
        console,
        "\n{}.\nThe chance of surviving all these moves {was} {}.",
        report.summary(),
        percent(report.survival())
    )?)
}
