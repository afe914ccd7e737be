//! The replay's tabs (Safety, Time, Clicks). Each decides the marks, the text and the highlights.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::playback::Playback;
use crate::board::Cell;
use crate::error::Error;
use crate::program::play::RevealedGame;
use crate::program::render::Mark;
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::screens::Env;
use crate::report::Report;

/// The game, and the moment of it that is on show.
#[derive(Clone, Copy)]
pub(super) struct LensContext<'a> {
    pub replay: &'a RevealedGame,
    pub playback: &'a Playback,
    pub report: &'a Arc<Report>,

    pub env: &'a Env,
}

impl LensContext<'_> {
    /// `Move 8: a dig on row 3, column 4 opened 2 cells.`
    pub(super) fn last_move(&self) -> Span<'static> {
        Span::styled(
            format!("{}.", self.playback.timeline.describe_with_number()),
            self.env.look.theme.strong(),
        )
    }

    /// Highlights for a no-guess board's hardest places. Any other in the same column hides one.
    pub(super) fn stall_highlights(&self) -> Vec<Highlight> {
        let sign = ('^', self.env.look.theme.accent());
        self.report
            .stalls()
            .iter()
            .map(|stall| Highlight { step: stall.step, sign, weight: 0 })
            .collect()
    }
}

/// How many of the latest moves or clicks a replay tab marks on the board.
pub(super) const MOST_MARKED: usize = 3000;

/// A highlight: a notable step, which is marked on the timeline and can be jumped to.
pub(super) struct Highlight {
    pub step: usize,
    /// The symbol on the timeline. Where two share a column, the one with the greater weight shows.
    pub sign: (char, Style),
    pub weight: u32,
}

pub(super) trait Lens {
    /// The tab's title.
    fn name(&self) -> &'static str;

    /// What the key bar calls going to this tab's next highlight.
    fn next_highlight_label(&self) -> &'static str;

    /// Whether the timeline is spaced by time. Otherwise every move has the same width.
    fn is_spaced_by_time(&self) -> bool {
        false
    }

    /// Starts any background work that the current step needs, and collects finished results.
    fn follow(&mut self, showing: LensContext);

    fn failure(&self) -> Option<&Error>;

    /// Shows or hides the tab's overlay on the board. Returns false if it has none.
    fn toggle_overlay(&mut self) -> bool;

    /// The tab's own entries for the key bar.
    fn bar(&self) -> Vec<(Command, &'static str)>;

    /// The tab's highlights, in step order.
    fn highlights(&self, showing: LensContext) -> Vec<Highlight>;

    fn mark(&self, cell: Cell, showing: LensContext) -> Option<Mark>;

    /// A remark on the cell under the mouse.
    fn cell_remark(&self, cell: Cell) -> Option<String>;

    /// Extra text for the row of move `step` in the move list.
    fn move_remark(&self, step: usize, showing: LensContext) -> Option<Span<'static>>;

    /// Whether the tab has a part of the side panel, which the list of moves otherwise fills.
    fn has_notes(&self) -> bool {
        true
    }

    /// Draws the tab's part of the side panel.
    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, showing: LensContext);

    fn caption(&self, showing: LensContext) -> Vec<Line<'static>>;
}
