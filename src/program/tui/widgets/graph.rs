//! Bars, with another series as a line behind them.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::program::tui::drawing::canvas::{Canvas, row};
use crate::text::bars::{bar_row, top_of};

/// How far above the highest bar the line may go. A spike in it must not flatten the bars.
const HEADROOM: f64 = 1.3;

/// One value for each column.
pub(crate) struct BarChart {
    pub bars: Vec<Option<f64>>,
    pub line: Vec<Option<f64>>,
    /// The value at the top of the graph.
    pub top: f64,
    /// The bars from this column on are still to come.
    pub reached: Option<usize>,
}

impl BarChart {
    pub(crate) fn new(bars: Vec<Option<f64>>, line: Vec<Option<f64>>) -> Self {
        let top = top_of(&line).clamp(top_of(&bars), top_of(&bars) * HEADROOM);
        Self { bars, line, top, reached: None }
    }

    /// The last row of `area` says what is at each end.
    pub(crate) fn draw_with_axis(&self, canvas: &mut Canvas, area: Rect, [start, end]: [&str; 2]) {
        let height = area.height.saturating_sub(1);
        self.draw(canvas, Rect { height, ..area });
        let (axis, style) = (row(area, height), canvas.theme.dim());
        canvas.line(axis, Line::styled(start, style));
        canvas.line(axis, Line::styled(end, style).right_aligned());
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, top, height) = (canvas.theme, self.top, usize::from(area.height));
        let palette = theme.palette();
        for (row, y) in (area.top()..area.bottom()).rev().enumerate() {
            for ((column, x), glyph) in
                (area.left()..area.right()).enumerate().zip(bar_row(&self.bars, top, row, height))
            {
                let line = self.line.get(column).copied().flatten();
                let is_reached = self.reached.is_none_or(|reached| column < reached);
                let bar = if is_reached { palette.bar } else { palette.line };
                let line_row =
                    line.map(|value| ((value / top * height as f64) as usize).min(height - 1));
                // Drawn through a bar, the line would be a hole in it wherever there is no colour.
                if glyph == ' ' && line_row == Some(row) {
                    canvas.put(x, y, '─', theme.warn());
                } else {
                    canvas.put(x, y, glyph, theme.on(bar, palette.page));
                }
            }
        }
    }
}
