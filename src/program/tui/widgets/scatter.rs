//! A series as points with a running mean, over an axis of round values. Each point can be clicked.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Span;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::program::tui::drawing::canvas::{Canvas, Target, columns, row};

/// The values and the line of the axis.
const AXIS_WIDTH: u16 = 7;
/// One point in this many may lie over the top, where it is drawn. A break must not flatten the rest.
const OUTLIER_RARITY: usize = 50;
/// A series with at most one point to this many columns gets large points.
const SPARSE: usize = 2;

#[derive(Clone, Copy)]
pub(crate) struct ScatterPoint {
    pub value: f64,
    pub is_best: bool,
    /// What a click on it chooses.
    pub item: usize,
}

/// The points stand evenly from left to right.
pub(crate) struct Scatter<'a> {
    pub points: &'a [ScatterPoint],
    /// How many points the running mean is of.
    pub run: usize,
    /// The item whose point is ringed.
    pub selected: usize,
}

/// Values from the bottom row to the top, in round steps for each row.
#[derive(Debug, PartialEq)]
struct Scale {
    bottom: f64,
    step: f64,
    rows: u16,
}

impl Scale {
    /// The finest scale that holds `low` to `high` in `rows` rows, which must be at least two.
    fn fitting(low: f64, high: f64, rows: u16) -> Self {
        const ROUND: [f64; 8] = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 7.5];
        let mut magnitude = 0.01;
        loop {
            for step in ROUND.map(|round| round * magnitude) {
                let bottom = (low / step).round() * step;
                if high < bottom + step * (f64::from(rows) - 0.5) {
                    return Self { bottom, step, rows };
                }
            }
            magnitude *= 10.0;
        }
    }

    /// From the lower edge of the bottom row to the upper edge of the top one.
    fn bounds(&self) -> [f64; 2] {
        [-0.5, f64::from(self.rows) - 0.5].map(|rows| self.bottom + rows * self.step)
    }

    /// The row of `value`, counted from the top.
    fn row_of(&self, value: f64) -> u16 {
        (self.rows - 1).saturating_sub(((value - self.bottom) / self.step).round() as u16)
    }

    fn label(&self, row: u16) -> String {
        let value = self.bottom + self.step * f64::from(self.rows - 1 - row);
        let is_whole = |decimals: &i32| {
            let scaled = self.step * 10_f64.powi(*decimals);
            (scaled - scaled.round()).abs() < 1e-6
        };
        let decimals = (0..3).find(is_whole).unwrap_or(3) as usize;
        format!("{value:>5.decimals$}")
    }
}

impl Scatter<'_> {
    /// The part of `area` that is right of the axis.
    pub(crate) fn plot_area(area: Rect) -> Rect {
        columns(area, AXIS_WIDTH, u16::MAX)
    }

    /// The column of `plot` that holds the point at `place`, out of `points`.
    pub(crate) fn column(plot: Rect, place: usize, points: usize) -> u16 {
        ((2 * place + 1) * usize::from(plot.width) / (2 * points)) as u16
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let plot = Self::plot_area(area);
        if self.points.is_empty() || plot.width < 2 || plot.height < 2 {
            return;
        }
        let (theme, scale) = (canvas.theme, self.scale(plot.height));
        for number in 0..plot.height {
            let is_ticked = plot.height < 6 || (plot.height - 1 - number) % 2 == 0;
            let axis = if is_ticked {
                format!("{} ┤", scale.label(number))
            } else {
                format!("{:6}│", "")
            };
            canvas.line(columns(row(area, number), 0, AXIS_WIDTH), Span::styled(axis, theme.dim()));
        }
        self.draw_series(canvas, plot, &scale);

        let is_sparse = self.points.len() * SPARSE <= plot.width.into();
        // Of the points in one character, a click takes a best, or else the latest.
        let mut characters: BTreeMap<(u16, u16), &ScatterPoint> = BTreeMap::new();
        let mut ringed = None;
        for (place, point) in self.points.iter().enumerate() {
            let x = plot.x + Self::column(plot, place, self.points.len());
            let y = plot.y + scale.row_of(point.value);
            let held = characters.entry((x, y)).or_insert(point);
            if point.is_best || !held.is_best {
                *held = point;
            }
            if point.item == self.selected {
                ringed = Some((x, y));
            }
        }
        for ((x, y), point) in characters {
            if point.is_best {
                canvas.put(x, y, '★', theme.good());
            } else if is_sparse {
                canvas.put(x, y, '∘', theme.text());
            }
            canvas.hot(Rect::new(x, y, 1, 1), Target::Row(point.item));
        }
        if let Some((x, y)) = ringed {
            canvas.put(x, y, '◎', theme.selected());
        }
    }

    fn scale(&self, rows: u16) -> Scale {
        let mut values: Vec<f64> = self.points.iter().map(|point| point.value).collect();
        let low = values.iter().copied().fold(f64::MAX, f64::min);
        let usual = values.len() - 1 - values.len() / OUTLIER_RARITY;
        let (_, &mut usual_high, _) = values.select_nth_unstable_by(usual, f64::total_cmp);
        let bests = self.points.iter().filter(|point| point.is_best);
        Scale::fitting(low, bests.map(|point| point.value).fold(usual_high, f64::max), rows)
    }

    fn draw_series(&self, canvas: &mut Canvas, plot: Rect, scale: &Scale) {
        let (theme, [low, high]) = (canvas.theme, scale.bounds());
        let (mut points, mut means, mut sum) = (Vec::new(), Vec::new(), 0.0);
        for (place, point) in self.points.iter().enumerate() {
            points.push((place as f64, point.value.clamp(low, high)));
            sum += point.value;
            if let Some(oldest) = (place + 1).checked_sub(self.run) {
                means.push((place as f64, (sum / self.run as f64).clamp(low, high)));
                sum -= self.points[oldest].value;
            }
        }
        if self.points.len() * SPARSE <= plot.width.into() {
            points.clear();
        }
        let marker = if theme.can_draw('⠁') { Marker::Braille } else { Marker::Dot };
        // Without colour or fine dots, only a solid line stands out among the points.
        let is_fine = marker == Marker::Braille && !theme.is_mono();
        let line_marker = if is_fine { marker } else { Marker::Block };
        let line = Dataset::default().marker(line_marker).graph_type(GraphType::Line);
        let series = vec![
            Dataset::default().marker(marker).style(theme.dim()).data(&points),
            line.style(theme.warn()).data(&means),
        ];
        let chart = Chart::new(series)
            .style(theme.page())
            .x_axis(Axis::default().bounds([-0.5, self.points.len() as f64 - 0.5]))
            .y_axis(Axis::default().bounds([low, high]));
        canvas.draw(chart, plot);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scale_has_round_steps_and_puts_a_value_on_the_row_that_names_it() {
        let scale = Scale::fitting(49.25, 88.0, 9);
        assert_eq!(scale, Scale { bottom: 50.0, step: 5.0, rows: 9 });
        let labels = [49.25, 64.0, 500.0].map(|value| scale.label(scale.row_of(value)));
        assert_eq!(labels, ["   50", "   65", "   90"]);
        assert_eq!(Scale::fitting(2.5, 2.5, 4).label(3), " 2.50");
    }
}
