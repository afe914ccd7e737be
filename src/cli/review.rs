//! `review`: the report on a game, and a verdict on every move.

use std::io::Write;

use serde::{Serialize, Serializer};

use super::args::ReviewArgs;
use super::output::{Console, load};
use super::reasons::Reasons;
use super::step_fields::StepFields;
use crate::analysis::{Advice, Par, Pattern, Verdict};
use crate::bar_text::{bar_row, top_of};
use crate::cancel::NEVER;
use crate::error::{InFile, Result};
use crate::number_text::{count, percent, seconds};
use crate::replay::Replay;
use crate::report::{Measure, MoveRow, Report};

/// On a larger board, par takes longer than all the rest; `par` gives it.
const LARGEST_PAR_AREA: usize = 2500;
const PACE_COLUMNS: usize = 40;

#[derive(Serialize)]
struct Reviewed<'a> {
    survival: f64,
    summary: String,
    clicks: serde_json::Map<String, serde_json::Value>,
    moves: &'a Moves<'a>,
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
    poor: bool,
    forgiven: bool,
    reason: Option<String>,
    steps: Option<Vec<StepFields>>,
    pattern: Option<Pattern>,
    wrong_flags: Vec<[u16; 2]>,
    wait_ms: u32,
    bbbv_gained: Option<u32>,
    assisted: bool,
    stall: Option<&'static str>,
}

/// A game's moves, which are written one at a time: there may be millions.
struct Moves<'a> {
    report: &'a Report,
    reasons: Reasons,
}

impl Moves<'_> {
    fn fields(&self, row: MoveRow) -> Judged {
        let (judged, why) = (row.judgement, self.reasons.at(row.step));
        Judged {
            step: row.step,
            action: row.action.name(),
            cell: row.cell.pair(),
            verdict: judged.map(|judged| judged.verdict),
            risk: judged.map(|judged| judged.risk),
            best_risk: judged.map(|judged| judged.best_risk),
            exact: judged.is_none_or(|judged| judged.exact),
            unavoidable: judged.is_some_and(|judged| judged.unavoidable),
            poor: judged.is_some_and(|judged| judged.poor),
            forgiven: self.report.review().was_forgiven(row.step),
            reason: why.map(|why| why.lines().join(" ")),
            steps: why.map(StepFields::all),
            pattern: row.pattern,
            wrong_flags: self
                .report
                .review()
                .wrong_flags(row.step)
                .iter()
                .map(|flag| flag.cell.pair())
                .collect(),
            wait_ms: row.wait_ms,
            bbbv_gained: row.bbbv_gained,
            assisted: row.assisted,
            stall: self.report.stall_at(row.step).map(|stall| stall.depth.name()),
        }
    }

    fn write(&self, row: MoveRow, console: &mut Console) -> Result<()> {
        let (verdict, cell) =
            (self.report.describe(row.step).unwrap_or_default(), row.cell.to_string());
        let line = format!(
            "{:>4} {:>7}  {:5} {cell:7} {verdict}",
            row.step,
            seconds(row.time_ms),
            row.action.name()
        );
        let remark = match self.report.stall_at(row.step) {
            Some(stall) => format!("; {}", stall.in_words()),
            None if row.assisted => " (assist)".to_owned(),
            None => String::new(),
        };
        writeln!(console, "{}{remark}", line.trim_end())?;
        for reason in self.reasons.at(row.step).into_iter().flat_map(Advice::lines) {
            writeln!(console, "{:14}{reason}", "")?;
        }
        Ok(())
    }

    /// What the budgets did not reach.
    fn write_shortfalls(&self, console: &mut Console) -> Result<()> {
        let estimated = self.report.review().estimated();
        if estimated > 0 {
            let moves = count(estimated, "move");
            writeln!(
                console,
                "\nThis game is too tangled to judge exactly: {moves} had only an estimate."
            )?;
        }
        if self.reasons.left_out > 0 {
            let moves = count(self.reasons.left_out, "earlier move");
            writeln!(console, "\nNo reason is given for {moves}; the replay explains any move.")?;
        }
        Ok(())
    }
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.report.moves().map(|row| self.fields(row)))
    }
}

pub(crate) fn review(args: &ReviewArgs, console: &mut Console) -> Result<()> {
    let replay = load(&args.file, args.input.format)?.replay;
    let report = replay.report().in_file(&args.file)?;
    let moves = Moves { report: &report, reasons: Reasons::of(&replay, report.review())? };
    if args.output.json {
        let clicks = report
            .accounts()
            .into_iter()
            .map(|(account, clicks)| (account.name().to_owned(), clicks.into()))
            .collect();
        return console.json(&Reviewed {
            survival: report.survival(),
            summary: report.summary(),
            clicks,
            moves: &moves,
        });
    }
    let was =
        if replay.header.rules.kind.guesses.moves_mines() { "by luck alone was" } else { "was" };
    write_summary(&replay, &report, console)?;
    for row in report.moves() {
        moves.write(row, console)?;
    }
    moves.write_shortfalls(console)?;
    Ok(writeln!(
        console,
        "\n{}.\nThe chance of surviving all these moves {was} {}.",
        report.summary(),
        percent(report.survival())
    )?)
}

/// What the report screen shows.
fn write_summary(replay: &Replay, report: &Report, console: &mut Console) -> Result<()> {
    let figures: Vec<String> = replay
        .measures()
        .panel(&Vec::from_iter(Measure::in_default_panel()))
        .map(|(label, value)| format!("{label} {value}"))
        .collect();
    writeln!(
        console,
        "{}, {}. {}.\n{}",
        replay.header.rules.shape,
        replay.result(),
        report.summary(),
        figures.join(", ")
    )?;
    let speeds = report.pace().speeds_up_to(report.pace().reached(), PACE_COLUMNS);
    if speeds.iter().any(Option::is_some) {
        let top = top_of(&speeds);
        writeln!(
            console,
            "Pace: {} up to {top:.1} 3BV/s",
            String::from_iter(bar_row(&speeds, top, 0, 1))
        )?;
    }
    let accounts =
        report.accounts().map(|(account, clicks)| format!("{} {clicks}", account.label()));
    writeln!(console, "Clicks: {}.", accounts.join(", "))?;
    if let Some(stalls) = report.stalls_in_words() {
        writeln!(console, "{stalls}.")?;
    }
    if replay.game().has_bbbv() && replay.view().size().area() <= LARGEST_PAR_AREA {
        writeln!(
            console,
            "{} to win, but it knows where the mines are.",
            Par::of(replay.laid_layout()?, NEVER)?.in_words()
        )?;
    }
    for (place, moment) in report.moments().iter().enumerate() {
        writeln!(
            console,
            "{:14}move {}: {}",
            if place == 0 { "Worth a look:" } else { "" },
            moment.step,
            moment.text
        )?;
    }
    Ok(writeln!(console)?)
}
