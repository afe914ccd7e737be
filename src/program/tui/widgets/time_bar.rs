//! A replay's timeline, measured in moves or milliseconds as the active tab chooses.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::program::tui::drawing::canvas::Canvas;

pub(crate) struct TimeBar<'a> {
    pub place: usize,
    pub end: usize,
    /// Places to point out. Where two share a column, the later in this list wins.
    pub marks: &'a [(usize, (char, Style))],
}

/// The place that a click in `column` means.
pub(crate) fn place_under(area: Rect, column: u16, end: usize) -> usize {
    let span = usize::from(area.width.saturating_sub(1)).max(1);
    (usize::from(column.saturating_sub(area.x)).min(span) * end + span / 2) / span
}

impl TimeBar<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.is_empty() {
            return;
        }
        let theme = canvas.theme;
        let end = self.end.max(1);
        let column = |place: usize| {
            area.x + ((place.min(end) * usize::from(area.width - 1) + end / 2) / end) as u16
        };
        let knob = column(self.place);
        for x in area.left()..area.right() {
            let (glyph, style) =
                if x < knob { ('━', theme.accent()) } else { ('─', theme.line()) };
            canvas.put(x, area.y, glyph, style);
        }
        for &(place, (glyph, style)) in self.marks {
            canvas.put(column(place), area.y, glyph, style);
        }
        canvas.put(knob, area.y, '●', theme.strong());
        canvas.hotspots.timeline = Some(area);
    }
}
