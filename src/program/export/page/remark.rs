//! What the page's list says of a move that stands out.

use serde::Serialize;

use crate::analysis::Verdict;
use crate::report::Report;
use crate::text::numbers::percent;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Remark {
    /// The kind of guess or mistake, if the move was one.
    pub risk: Option<Verdict>,
    /// Whether it is a key moment. A guess in search of a first opening is not.
    is_key: bool,
    text: String,
}

impl Remark {
    /// `None` for a move that was safe at a glance, and for a harmless flag.
    pub(super) fn on(step: usize, report: &Report) -> Option<Self> {
        let review = report.review();
        let verdict = review.blame(step)?;
        if verdict.is_risky() {
            let (text, is_key) = match (review.at(step), review.wrong_flags(step)) {
                (Some(judged), []) => {
                    (format!("{} risk", percent(judged.risk)), !review.sought_an_opening(step))
                }
                _ => ("wrong flag".to_owned(), true),
            };
            return Some(Self { risk: Some(verdict), is_key, text });
        }
        let pattern = report.pattern(step).filter(|pattern| !pattern.needs_one_number())?;
        Some(Self { risk: None, is_key: false, text: pattern.to_string() })
    }
}
