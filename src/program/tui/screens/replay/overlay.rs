//! What the replay puts on the board, for the screen and for a still of it.

use super::ReplayScreen;
use super::lens::LensContext;
use crate::board::Cell;
use crate::program::export::{Clip, Overlay, Styling};
use crate::program::render::Mark;
use crate::program::tui::screens::Env;

impl ReplayScreen {
    /// A cell's mark: the active tab's, or else that of the last move.
    pub(super) fn mark(&self, cell: Cell, showing: Option<LensContext>) -> Option<Mark> {
        let of_lens = showing.and_then(|showing| self.lenses[self.lens].mark(cell, showing));
        of_lens.or_else(|| self.fresh.1.contains(&cell).then_some(Mark::Fresh))
    }

    /// Makes an export look as the screen does now.
    pub(super) fn styling(&self, env: &Env) -> Styling {
        let (showing, timeline) = (self.showing(env), &self.playback.timeline);
        let cells = timeline.view().size().cells();
        let overlay = Overlay {
            theme: env.look.theme.name,
            time_ms: self.playback.time_ms,
            marks: cells.filter_map(|cell| Some((cell, self.mark(cell, showing)?))).collect(),
            cursor: self.playback.cursor(),
            pointer: self.playback.pointer(),
            shows_mines: self.shows_mines,
        };
        Styling {
            trail: self.shows_trail,
            step: Some(timeline.step()),
            overlay: Some(overlay),
            clip: Clip::default(),
        }
    }
}
