//! `review`: the report on a game, and a verdict on every move.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::Write;

use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use super::args::ReviewArgs;
use super::output::{Console, load};
use super::step_fields::StepFields;
use crate::analysis::{Advice, Par, Pattern, Verdict};
use crate::bar_text::{bar_row, top_of};
use crate::cancel::NEVER;
use crate::error::{InFile, Result};
use crate::number_text::{percent, seconds};
use crate::replay::{Replay, Timeline};
use crate::report::{Measure, MoveRow, Report};

/// A reason costs far more than a verdict, so only the last mistakes and forced guesses get one:
/// this many of each, or on a large board as many as fit in [`REASON_CELLS`].
const MOST_REASONS: usize = 100;
const REASON_CELLS: usize = 200_000;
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
    forgiven: bool,
    reason: Option<String>,
    steps: Option<Vec<StepFields>>,
    pattern: Option<Pattern>,
    wrong_flags: Vec<[u16; 2]>,
    wait_ms: u32,
    bbbv_gained: Option<u32>,
}

/// A game's moves, which are written one at a time: there may be millions.
struct Moves<'a> {
    report: &'a Report,
    explained: BTreeSet<usize>,
    timeline: RefCell<Timeline>,
}

impl<'a> Moves<'a> {
    fn new(replay: &Replay, report: &'a Report) -> Self {
        let most = (REASON_CELLS / replay.view().size().area()).clamp(1, MOST_REASONS);
        let risks = report.review().risky().rev().filter(|(_, judged)| !judged.was_taken_early());
        let (guesses, mistakes): (Vec<_>, Vec<_>) =
            risks.partition(|(_, judged)| judged.verdict == Verdict::ForcedGuess);
        let explained = guesses
            .iter()
            .take(most)
            .chain(mistakes.iter().take(most))
            .map(|&(step, _)| step)
            .collect();
        Self { report, explained, timeline: replay.timeline().into() }
    }

    fn reason(&self, row: MoveRow) -> Result<Option<Advice>> {
        let Some(judged) = row.judgement.filter(|_| self.explained.contains(&row.step)) else {
            return Ok(None);
        };
        let mut timeline = self.timeline.borrow_mut();
        timeline.seek(row.step - 1);
        if let Some(flag) = self.report.review().wrong_flags(row.step).first() {
            return Advice::on_cell(timeline.position(), flag.cell, NEVER)
                .map(|advice| Some(advice.about_a_wrong_flag()));
        }
        Advice::on_move(timeline.position(), timeline.moves()[row.step - 1], judged.verdict, NEVER)
            .map(Some)
    }

    fn fields(&self, row: MoveRow) -> Result<Judged> {
        let (judged, why) = (row.judgement, self.reason(row)?);
        Ok(Judged {
            step: row.step,
            action: row.action.name(),
            cell: row.cell.pair(),
            verdict: judged.map(|judged| judged.verdict),
            risk: judged.map(|judged| judged.risk),
            best_risk: judged.map(|judged| judged.best_risk),
            exact: judged.is_none_or(|judged| judged.exact),
            unavoidable: judged.is_some_and(|judged| judged.unavoidable),
            forgiven: self.report.review().was_forgiven(row.step),
            reason: why.as_ref().map(|why| why.lines().join(" ")),
            steps: why.as_ref().map(StepFields::all),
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
        })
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
        writeln!(console, "{}", line.trim_end())?;
        Ok(self
            .reason(row)?
            .iter()
            .flat_map(Advice::lines)
            .try_for_each(|reason| writeln!(console, "{:14}{reason}", ""))?)
    }
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for row in self.report.moves() {
            list.serialize_element(&self.fields(row).map_err(S::Error::custom)?)?;
        }
        list.end()
    }
}

pub(crate) fn review(args: &ReviewArgs, console: &mut Console) -> Result<()> {
    let replay = load(&args.file, args.input.format)?.replay;
    let report = replay.report().in_file(&args.file)?;
    let moves = Moves::new(&replay, &report);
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
    report.moves().try_for_each(|row| moves.write(row, console))?;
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
