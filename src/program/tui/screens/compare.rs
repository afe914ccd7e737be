//! Two games side by side.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Request, Screen, ScreenEvent};
use crate::error::Result;
use crate::program::settings::Context;
use crate::program::tui::drawing::canvas::{Canvas, below, centred, row};
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{BarChart, draw_header};
use crate::report::{ComparedRow, Comparison};
use crate::text::bars::top_of;

const WIDEST: u16 = 120;
const HIGHEST: u16 = 26;
const TABLE_WIDTH: u16 = 31;
const GAINS_ROWS: u16 = 5;

pub(crate) struct CompareScreen(pub Comparison);

impl CompareScreen {
    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        canvas.line(
            area,
            vec![
                Span::styled(format!("{:>21}", 'A'), theme.accent()),
                Span::styled(format!("{:>10}", 'B'), theme.warn()),
            ],
        );
        for (line, ComparedRow { label, values: [a, b], order }) in
            below(area, 1).rows().zip(self.0.rows())
        {
            let value = |value: &str, is_better: bool| match is_better && a != b {
                true => Span::styled(format!("{:>10}", format!("▸{value}")), theme.good()),
                false => Span::styled(format!("{value:>10}"), theme.text()),
            };
            let label = Span::styled(format!("{label:11}"), theme.dim());
            canvas.line(line, vec![label, value(&a, order.is_lt()), value(&b, order.is_gt())]);
        }
    }

    /// Draws both games' pace graphs, one above the other, to the same scale.
    fn draw_pace(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let speeds = self.0.games.each_ref().map(|game| game.pace.speeds(area.width.into()));
        let top = top_of(speeds.iter().flatten());
        let height = area.height / 2;
        for ((name, bars), y) in ['A', 'B'].into_iter().zip(speeds).zip([0, height]) {
            let half = Rect { height, ..below(area, y) };
            let fastest = format!("  fastest stretch {:.1} 3BV/s", top_of(&bars));
            let title = Span::styled(format!("Pace of {name}"), theme.accent());
            canvas.line(half, vec![title, Span::styled(fastest, theme.dim())]);
            let graph = BarChart { top, ..BarChart::new(bars, Vec::new()) };
            graph.draw_with_axis(canvas, below(half, 1), ["first dig", "cleared"]);
        }
    }
}

impl Screen for CompareScreen {
    fn context(&self) -> Context {
        Context::Page
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        let (theme, gains) = (canvas.theme, self.0.gains());
        draw_header(
            canvas,
            "Compare",
            if gains.is_some() { "one board" } else { "two boards" },
            &[],
        );
        let area = centred(below(canvas.body(), 2), WIDEST, HIGHEST).inner(Margin::new(1, 0));
        for ((line, game), name) in area
            .rows()
            .zip(&self.0.games)
            .zip([Span::styled("A  ", theme.accent()), Span::styled("B  ", theme.warn())])
        {
            canvas.line(line, vec![name, Span::raw(&game.title)]);
        }
        let [table, side] =
            Layout::horizontal([Constraint::Length(TABLE_WIDTH), Constraint::Fill(1)])
                .spacing(4)
                .areas(below(area, 3));
        let gains_rows = if gains.is_some() { GAINS_ROWS } else { 0 };
        let [pace, regions] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(gains_rows)])
                .spacing(1)
                .areas(side);
        self.draw_table(canvas, table);
        self.draw_pace(canvas, pace);
        canvas.line(regions, Span::styled("Seconds gained, by part of the board", theme.accent()));
        for (number, thirds) in (1..).zip(gains.unwrap_or_default().chunks(3)) {
            let style =
                |gain: &str| if gain.starts_with('B') { theme.warn() } else { theme.accent() };
            canvas.line(
                row(regions, number),
                Line::from_iter(
                    thirds.iter().map(|gain| Span::styled(format!("{gain:12}"), style(gain))),
                ),
            );
        }
    }

    fn handle(&mut self, _: ScreenEvent, _: &mut Env) -> Result<Request> {
        Ok(Request::Ignored)
    }
}
