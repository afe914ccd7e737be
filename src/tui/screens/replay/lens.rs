//! A way of looking at a replay. It decides the marks, the words and which moments are worth a look.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::playback::Playback;
use crate::board::Cell;
use crate::error::Error;
use crate::play::Unsealed;
use crate::render::Mark;
use crate::report::Report;
use crate::settings::Command;
use crate::tui::canvas::Canvas;
use crate::tui::screens::Env;

/// The game, and the moment of it that is on show.
#[derive(Clone, Copy)]
pub(super) struct Showing<'a> {
    pub replay: &'a Unsealed,
    pub playback: &'a Playback,
    pub report: &'a Arc<Report>,

    pub env: &'a Env,
}

impl Showing<'_> {
    /// `Dig r3c4 opened 2 cells.`
    pub(super) fn last_move(&self) -> Span<'static> {
        Span::styled(
            format!("{}.", self.playback.timeline.describe()),
            self.env.look.theme.strong(),
        )
    }

    /// A no-guess board's hardest places. Any other stop in the same column outweighs one.
    pub(super) fn stall_stops(&self) -> Vec<Stop> {
        let sign = ('^', self.env.look.theme.accent());
        self.report
            .stalls()
            .iter()
            .map(|stall| Stop { step: stall.step, sign, weight: 0 })
            .collect()
    }
}

/// How many of the latest moves or clicks a lens marks on the board.
pub(super) const MOST_MARKED: usize = 3000;

/// A step that is worth a look.
pub(super) struct Stop {
    pub step: usize,
    /// Its sign on the timeline. Where two share a column, the weightier shows.
    pub sign: (char, Style),
    pub weight: u32,
}

pub(super) trait Lens {
    /// For its tab.
    fn name(&self) -> &'static str;

    /// What its stops are, for the key bar.
    fn stop_name(&self) -> &'static str;

    /// Whether its timeline is spaced by time. Otherwise every move has the same width.
    fn is_spaced_by_time(&self) -> bool {
        false
    }

    /// Starts whatever work the moment calls for, and takes in what has finished.
    fn follow(&mut self, showing: Showing);

    fn failure(&self) -> Option<&Error>;

    /// Shows or hides what it can lay over the board. False if it has no such thing.
    fn toggle_overlay(&mut self) -> bool;

    /// The keys of its own that matter just now.
    fn bar(&self) -> Vec<(Command, &'static str)>;

    /// In the order of their steps.
    fn stops(&self, showing: Showing) -> Vec<Stop>;

    fn mark(&self, cell: Cell, showing: Showing) -> Option<Mark>;

    /// What it knows of a cell that is pointed at.
    fn cell_remark(&self, cell: Cell) -> Option<String>;

    /// What it adds to the row of move `step` in the list.
    fn move_remark(&self, step: usize, showing: Showing) -> Option<Span<'static>>;

    /// Fills its part of the side panel.
    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, showing: Showing);

    fn caption(&self, showing: Showing) -> Vec<Line<'static>>;
}
