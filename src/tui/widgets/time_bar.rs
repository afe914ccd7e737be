//! A replay's timeline: every move has the same width, so each can be clicked.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::Canvas;

pub(crate) struct TimeBar<'a> {
    pub step: usize,
    pub steps: usize,
    /// Steps to point out. Where two share a column, the later in this list wins.
    pub marks: &'a [(usize, (char, Style))],
}

/// The step that a click in `column` means.
pub(crate) fn step_under(area: Rect, column: u16, steps: usize) -> usize {
    let span = usize::from(area.width.saturating_sub(1)).max(1);
    (usize::from(column.saturating_sub(area.x)).min(span) * steps + span / 2) / span
}

impl TimeBar<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.is_empty() {
            return;
        }
        let theme = canvas.theme;
        let steps = self.steps.max(1);
        let column = |step: usize| {
            area.x + ((step.min(steps) * usize::from(area.width - 1) + steps / 2) / steps) as u16
        };
        let knob = column(self.step);
        for x in area.left()..area.right() {
            let (glyph, style) =
                if x < knob { ('━', theme.accent()) } else { ('─', theme.line()) };
            canvas.put(x, area.y, glyph, style);
        }
        for &(step, (glyph, style)) in self.marks {
            canvas.put(column(step), area.y, glyph, style);
        }
        canvas.put(knob, area.y, '●', theme.strong());
        canvas.hotspots.timeline = Some(area);
    }
}
