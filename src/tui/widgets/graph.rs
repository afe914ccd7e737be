//! Bars, with another series as a dashed line over them.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;

use crate::bar_text::{bar_row, top_of};
use crate::tui::canvas::{Canvas, row};

/// How far above the highest bar the line may go. A spike in it must not flatten the bars.
const HEADROOM: f64 = 1.3;

/// One value for each column.
#[derive(Default)]
pub(crate) struct Graph {
    pub bars: Vec<Option<f64>>,
    pub line: Vec<Option<f64>>,
    /// The bars from this column on are still to come.
    pub reached: Option<usize>,
}

impl Graph {
    /// The value at its top.
    pub(crate) fn top(&self) -> f64 {
        top_of(&self.line).clamp(top_of(&self.bars), top_of(&self.bars) * HEADROOM)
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
        let (theme, top, height) = (canvas.theme, self.top(), usize::from(area.height));
        let palette = theme.palette();
        for (row, y) in (area.top()..area.bottom()).rev().enumerate() {
            for ((column, x), glyph) in
                (area.left()..area.right()).enumerate().zip(bar_row(&self.bars, top, row, height))
            {
                let line = self.line.get(column).copied().flatten();
                let is_reached = self.reached.is_none_or(|reached| column < reached);
                let bar = if is_reached { palette.bar } else { palette.line };
                match line
                    .filter(|value| ((value / top * height as f64) as usize).min(height - 1) == row)
                {
                    Some(_) if glyph == '█' && theme.is_mono() => {
                        canvas.put(x, y, '─', theme.text().add_modifier(Modifier::REVERSED))
                    }
                    Some(_) if glyph == '█' => canvas.put(x, y, '─', theme.on(palette.warn, bar)),
                    Some(_) => canvas.put(x, y, '─', theme.warn()),
                    None => canvas.put(x, y, glyph, theme.on(bar, palette.page)),
                }
            }
        }
    }
}
