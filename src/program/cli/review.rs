//! `review`: the report on a game, and a verdict on every move.

use std::io::Write;

use super::args::ReviewArgs;
use super::output::{Console, load};
use super::reasons::Reasons;
use super::review_json::write_review;
use crate::analysis::{Advice, Par};
use crate::cancel::NEVER;
use crate::error::{InFile, Result};
use crate::game::Outcome;
use crate::replay::Replay;
use crate::report::{Measure, MoveRow, Report};
use crate::text::bars::{bar_row, top_of};
use crate::text::numbers::{count, percent, seconds};

/// On a larger board, par takes longer than all the rest; `par` gives it.
const LARGEST_PAR_AREA: usize = 2500;
const PACE_COLUMNS: usize = 40;

struct MoveTable<'a> {
    report: &'a Report,
    reasons: Reasons,
}

impl MoveTable<'_> {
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

    /// Writes which parts of the review were left out for lack of budget.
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

pub(crate) fn review(args: &ReviewArgs, console: &mut Console) -> Result<()> {
    let replay = load(&args.file, args.input.format)?.replay;
    if args.output.json {
        return write_review(&replay, &args.file, console);
    }
    let report = replay.simulated_report(NEVER).in_file(&args.file)?;
    let moves = MoveTable { report: &report, reasons: Reasons::of(&replay, report.review())? };
    write_summary(&replay, &report, console)?;
    for row in report.moves() {
        moves.write(row, console)?;
    }
    moves.write_shortfalls(console)?;
    writeln!(console, "\n{}.", report.summary())?;
    let was = match replay.header.rules.kind.guesses.moves_mines() {
        true => "by luck alone was",
        // The summary of such a win has the chance.
        false if replay.outcome() == Outcome::Won => return Ok(()),
        false => "was",
    };
    let chance = percent(report.survival());
    Ok(writeln!(console, "The chance of surviving all these moves {was} {chance}.")?)
}

/// What the report screen shows.
fn write_summary(replay: &Replay, report: &Report, console: &mut Console) -> Result<()> {
    let figures: Vec<String> = replay
        .measures()
        .panel(&Vec::from_iter(Measure::in_summary()))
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
    let spent = Vec::from_iter(
        report.seconds_spent(usize::MAX).into_iter().map(|(label, time)| format!("{label} {time}")),
    );
    if !spent.is_empty() {
        writeln!(console, "Seconds: {}.", spent.join(", "))?;
    }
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
