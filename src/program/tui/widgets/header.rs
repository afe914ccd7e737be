//! The top row of every screen, and tabs.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::program::tui::drawing::canvas::{Canvas, Target, width};

pub(crate) const TITLE_COLUMN: u16 = 1;

/// The top row: a title and its details, and on the right as many remarks as fit.
pub(crate) fn draw_header(canvas: &mut Canvas, title: &str, details: &str, remarks: &[String]) {
    draw_header_in(canvas, canvas.body().inner(Margin::new(1, 0)), title, details, remarks);
}

/// Draws the top row like [`draw_header`], with tabs at the right end.
pub(crate) fn draw_header_with_tabs(
    canvas: &mut Canvas,
    title: &str,
    details: &str,
    remarks: &[String],
    tabs: &[&str],
    chosen: usize,
) {
    let area = canvas.body().inner(Margin::new(1, 0));
    let tabs_width: u16 = tabs.iter().map(|name| width(name) + 2).sum();
    let [left, room] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(tabs_width)])
        .spacing(1)
        .areas(area);
    draw_header_in(canvas, left, title, details, remarks);
    draw_tabs(canvas, room, tabs, chosen);
}

pub(crate) fn draw_tabs(canvas: &mut Canvas, mut room: Rect, tabs: &[&str], chosen: usize) {
    let theme = canvas.theme;
    for (number, name) in tabs.iter().enumerate() {
        let style = if number == chosen { theme.selected() } else { theme.dim() };
        room = canvas.button(room, Span::styled(format!(" {name} "), style), Target::Tab(number));
    }
}

fn draw_header_in(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    mut details: &str,
    remarks: &[String],
) {
    let theme = canvas.theme;
    let room = area.width.saturating_sub(TITLE_COLUMN + 1).saturating_sub(width(title));
    while width(details) > room
        && let Some((first_parts, _)) = details.rsplit_once(", ")
    {
        details = first_parts;
    }
    let left = Line::from(vec![
        Span::styled(title, theme.strong()),
        Span::styled(format!("  {details}"), theme.dim()),
    ]);
    let right = |shown: usize| {
        Line::from(Span::styled(remarks[..shown].join("  "), theme.dim())).right_aligned()
    };
    let fitting = (1..=remarks.len())
        .rev()
        .map(right)
        .find(|right| left.width() + right.width() + 1 < usize::from(area.width));
    canvas.line(area, fitting.unwrap_or_default());
    canvas.line(area, left);
}
