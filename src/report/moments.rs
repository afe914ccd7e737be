//! The few moments of a game that are most worth a look.

use super::{Account, Report};
use crate::analysis::Verdict;
use crate::board::Cell;
use crate::text::numbers::count;

const MOMENTS: usize = 3;
/// Fewer dead clicks in a row are not worth a moment.
const FEWEST_DEAD: usize = 2;

/// What a highlighted moment is about. The replay has a view for each, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Concern {
    Safety,
    Time,
    Clicks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// The move, from 1. The board to look at is the one before it.
    pub step: usize,
    pub concern: Concern,
    pub text: String,
    /// The cell to look at, if it is not the move's own.
    pub cell: Option<Cell>,
}

impl Report {
    /// What ended the game; then the worst mistake, stall, wait and waste of clicks; then more waits.
    pub(crate) fn moments(&self) -> Vec<Moment> {
        let risk = |step: usize| {
            Some(Moment { step, concern: Concern::Safety, cell: None, text: self.describe(step)? })
        };
        let wait = |&step: &usize| Moment {
            step,
            concern: Concern::Time,
            cell: None,
            text: self.describe_wait(step),
        };
        let fatal =
            self.review().fatal_step().filter(|&step| !self.review().sought_an_opening(step));
        let mistakes = self
            .review()
            .notable_risks()
            .filter(|&(step, judged)| judged.verdict > Verdict::ForcedGuess && Some(step) != fatal);
        let worst_mistake =
            mistakes.max_by(|a, b| a.1.risk.total_cmp(&b.1.risk)).map(|(step, _)| step);
        let longest_stall = self.stalls().iter().max_by_key(|stall| stall.took_ms).map(|stall| {
            Moment { step: stall.step, concern: Concern::Time, cell: None, text: stall.in_words() }
        });
        let candidates = [fatal, worst_mistake]
            .into_iter()
            .flatten()
            .filter_map(risk)
            .chain(longest_stall)
            .chain(self.long_waits().first().map(wait))
            .chain(self.worst_waste())
            .chain(self.long_waits().iter().map(wait))
            .chain(self.review().notable_risks().filter_map(|(step, _)| risk(step)));
        let mut moments: Vec<Moment> = Vec::new();
        for moment in candidates {
            if moments.iter().all(|chosen| chosen.step != moment.step) {
                moments.push(moment);
            }
            if moments.len() == MOMENTS {
                break;
            }
        }
        moments
    }

    fn worst_waste(&self) -> Option<Moment> {
        let chords = self
            .missed_chords()
            .iter()
            .map(|chord| (chord.saved(), chord.step, "A chord would have saved", "click"));
        let runs = self.clicks().chunk_by(|a, b| (a.step, a.account) == (b.step, b.account));
        let dead = runs
            .filter(|run| run[0].account == Account::Dead && run.len() >= FEWEST_DEAD)
            .map(|run| (run.len(), run[0].step as usize + 1, "Before it came", "dead click"));
        let (clicks, step, lead, noun) = chords.chain(dead).max_by_key(|&(clicks, ..)| clicks)?;
        Some(Moment {
            step,
            concern: Concern::Clicks,
            cell: None,
            text: format!("{lead} {}", count(clicks, noun)),
        })
    }
}
