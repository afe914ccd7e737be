//! `review --json`.

use std::path::Path;

use serde::{Serialize, Serializer};

use super::output::Console;
use super::reasons::Reasons;
use super::step_fields::ProofStepJson;
use crate::analysis::{Pattern, Verdict, WEIGHING_WORK};
use crate::budget::Budget;
use crate::cancel::NEVER;
use crate::error::{InFile, Result};
use crate::replay::{BbbvClearSteps, Replay};
use crate::report::{MoveAnalysis, MoveRow, accounts, clicks};

#[derive(Serialize)]
struct Reviewed<'a> {
    survival: f64,
    summary: String,
    clicks: serde_json::Map<String, serde_json::Value>,
    moves: &'a MovesJson<'a>,
}

#[derive(Serialize)]
struct MoveJson {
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
    steps: Option<Vec<ProofStepJson>>,
    pattern: Option<Pattern>,
    wrong_flags: Vec<[u16; 2]>,
    wait_ms: u32,
    bbbv_gained: Option<u32>,
    assisted: bool,
    stall: Option<&'static str>,
}

/// A game's moves, which are written one at a time: there may be millions.
struct MovesJson<'a> {
    replay: &'a Replay,
    analysis: &'a MoveAnalysis,
    reasons: Reasons,
}

impl MovesJson<'_> {
    fn fields(&self, row: MoveRow) -> MoveJson {
        let (judged, why) = (row.judgement, self.reasons.at(row.step));
        MoveJson {
            step: row.step,
            action: row.action.name(),
            cell: row.cell.pair(),
            verdict: judged.map(|judged| judged.verdict),
            risk: judged.map(|judged| judged.risk),
            best_risk: judged.map(|judged| judged.best_risk),
            exact: judged.is_none_or(|judged| judged.exact),
            unavoidable: judged.is_some_and(|judged| judged.unavoidable),
            poor: judged.is_some_and(|judged| judged.poor),
            forgiven: self.analysis.review.was_forgiven(row.step),
            reason: why.map(|why| why.lines().join(" ")),
            steps: why.map(ProofStepJson::all),
            pattern: row.pattern,
            wrong_flags: self
                .analysis
                .review
                .wrong_flags(row.step)
                .iter()
                .map(|flag| flag.cell.pair())
                .collect(),
            wait_ms: row.wait_ms,
            bbbv_gained: row.bbbv_gained,
            assisted: row.assisted,
            stall: self.analysis.stall_at(row.step).map(|stall| stall.depth.name()),
        }
    }
}

impl Serialize for MovesJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.analysis.rows(self.replay).map(|row| self.fields(row)))
    }
}

/// Writes the review of `replay`, which was read from `file`.
pub(super) fn write_review(replay: &Replay, file: &Path, console: &mut Console) -> Result<()> {
    let clearings = BbbvClearSteps::of(replay);
    let accounts = accounts(&clicks(replay, clearings.as_ref()));
    let clicks = accounts.map(|(account, clicks)| (account.name().to_owned(), clicks.into()));
    let mut analysis = MoveAnalysis::of(replay, clearings, NEVER).in_file(file)?;
    analysis.review.simulate_guesses(replay, &Budget::of(WEIGHING_WORK)).in_file(file)?;
    let reasons = Reasons::of(replay, &analysis.review)?;
    console.json(&Reviewed {
        survival: analysis.review.survival(),
        summary: analysis.review.summary(),
        clicks: clicks.into_iter().collect(),
        moves: &MovesJson { replay, analysis: &analysis, reasons },
    })
}
