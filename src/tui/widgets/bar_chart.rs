//! A bar chart of the latest values that fit.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{self, BarChart};

use crate::tui::canvas::{Canvas, below, columns};

const BAR_WIDTH: u16 = 5;

pub(crate) struct Bar {
    pub label: String,
    pub value: f64,
    pub shown: String,
}

pub(crate) fn draw_bars(canvas: &mut Canvas, area: Rect, bars: &[Bar]) {
    let theme = canvas.theme;
    let bars = &bars[bars.len().saturating_sub(((area.width + 1) / (BAR_WIDTH + 1)).into())..];
    let tallest = bars.iter().map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    let chart: Vec<_> = bars
        .iter()
        .map(|bar| {
            widgets::Bar::new((bar.value / tallest * 1000.0) as u64)
                .text_value("")
                .label(bar.label.as_str())
        })
        .collect();
    canvas.draw(
        BarChart::new(chart)
            .bar_width(BAR_WIDTH)
            .bar_style(theme.accent())
            .label_style(theme.dim()),
        below(area, 1),
    );
    for (number, bar) in (0..).zip(bars) {
        canvas.line(
            columns(area, number * (BAR_WIDTH + 1), BAR_WIDTH),
            Line::raw(&bar.shown).centered(),
        );
    }
}
