//! What the page's list says of a move that stands out.

use serde::Serialize;

use crate::analysis::Verdict;
use crate::report::Report;
use crate::text::numbers::percent;

#[derive(Serialize)]
pub(super) struct Remark {
    /// The kind of guess or mistake, if the move was one.
    pub risk: Option<Verdict>,
    text: String,
}

impl Remark {
    /// `None` for a move that was safe at a glance, and for a harmless flag.
    pub(super) fn on(step: usize, report: &Report) -> Option<Self> {
        let review = report.review();
        let fatal_flags = review.wrong_flags(report.moves().len());
        let placed_one = fatal_flags.iter().any(|flag| flag.placed == step);
        if placed_one || !review.wrong_flags(step).is_empty() {
            return Some(Self { risk: Some(Verdict::Blunder), text: "wrong flag".to_owned() });
        }
        let judged = review.at(step)?;
        if judged.verdict.is_risky() {
            let text = format!("{} risk", percent(judged.risk));
            return Some(Self { risk: Some(judged.verdict), text });
        }
        let pattern = report.pattern(step).filter(|pattern| !pattern.needs_one_number())?;
        Some(Self { risk: None, text: pattern.to_string() })
    }
}
