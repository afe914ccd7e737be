//! What the Safety lens explains at a moment of a replay.

use super::lens::Showing;
use crate::analysis::targets;
use crate::board::Cell;
use crate::game::Action;
use crate::replay::Timeline;
use crate::report::Question;

impl Question {
    /// Reasons are only for a player who has stopped to read.
    pub(super) fn of(showing: Showing) -> Option<Self> {
        let (timeline, review) = (&showing.playback.timeline, showing.report.review());
        if showing.playback.is_playing() || timeline.outcome().is_over() {
            return None;
        }
        if let Some(cell) = showing.asked {
            let has_answer = !timeline.view().tile(cell).is_dug() && !Self::is_too_early(timeline);
            return has_answer.then_some(Self::Cell(cell));
        }
        Self::raised_by(timeline.step() + 1, timeline, review)
    }

    /// Whether the first dig is still to come. The odds do not hold for it, as it is made safe.
    pub(super) fn is_too_early(timeline: &Timeline) -> bool {
        timeline.moves()[..timeline.step()].iter().all(|made| made.action == Action::Flag)
    }

    /// The covered cell that the next move acts on.
    pub(super) fn next_cell(timeline: &Timeline) -> Option<Cell> {
        let &coming = timeline.moves().get(timeline.step())?;
        Some(targets(timeline.view(), coming).first().copied().unwrap_or(coming.cell))
    }
}
