//! The Coach tab: the advice, and under it the tables of time and of losses.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::coach::Coach;
use crate::program::library::{Coaching, Table};
use crate::program::tui::drawing::canvas::{Canvas, Target, below, columns, row, width};
use crate::program::tui::widgets::{glyphs, wrap};

/// Room for the sign of the selection.
const INDENT: u16 = 2;
const GAP: u16 = 2;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, coach: &Coach, selected: usize) {
    let theme = canvas.theme;
    let Some(coaching) = coach.coaching() else {
        return canvas.line(area, format!("Going through your moves: {}%", coach.percent_read()));
    };
    canvas.line(area, Span::styled(coaching.headline(), theme.strong()));
    if coaching.games == 0 {
        return;
    }
    let mut rest = below(area, 1);
    for remark in coaching.remarks() {
        rest = draw_wrapped(canvas, rest, Span::raw(remark));
    }
    let rest = draw_advice(canvas, rest, coaching, selected);
    let tables = coaching.tables();
    let rows = tables.iter().map(|table| table.rows.len()).max().unwrap_or(0) as u16;
    let room = Rect { height: rest.height.saturating_sub(1).min(rows + 2), ..rest };
    draw_tables(canvas, room, tables, coaching.advice.len(), selected);
    let remark = if coach.is_reading() {
        format!("Telling poor guesses from bad luck: {}%", coach.percent_read())
    } else {
        coaching.footnote()
    };
    canvas.line(row(rest, room.height), Span::styled(remark, theme.dim()));
}

/// Draws the coach's advice, and returns the area that is left.
fn draw_advice(canvas: &mut Canvas, mut room: Rect, coaching: &Coaching, selected: usize) -> Rect {
    let theme = canvas.theme;
    let is_roomy = room.height > 26;
    let gap = u16::from(is_roomy);
    // A small window spells out one finding at a time, to leave room for the tables.
    let spelt_out = if selected < coaching.advice.len() { selected } else { 0 };
    if let Some(reason) = coaching.why_no_advice() {
        room = draw_wrapped(canvas, room, Span::raw(reason));
    }
    for (item, finding) in coaching.advice.iter().enumerate() {
        let whole = below(room, if item == 0 { 1 } else { gap });
        let is_selected = item == selected;
        canvas.line(whole, Span::styled(if is_selected { "▸" } else { " " }, theme.accent()));
        let style = if is_selected { theme.selected() } else { theme.text() };
        let mut left = columns(whole, INDENT, u16::MAX);
        left = draw_wrapped(canvas, left, Span::styled(&finding.claim, style));
        if is_roomy || item == spelt_out {
            for detail in [&finding.remedy].into_iter().chain(&finding.progress) {
                left = draw_wrapped(canvas, left, Span::styled(detail, theme.dim()));
            }
        }
        let height = whole.height - left.height;
        canvas.hot(Rect { height, ..whole }, Target::Row(item));
        room = below(whole, height);
    }
    below(room, 1)
}

/// Draws wrapped text, and returns the area under it.
fn draw_wrapped(canvas: &mut Canvas, mut room: Rect, text: Span) -> Rect {
    for glyphs in wrap(glyphs(&text.content), room.width.max(1)) {
        let words: String = glyphs.into_iter().map(|(_, glyph)| glyph).collect();
        canvas.line(room, Span::styled(words, text.style));
        room = below(room, 1);
    }
    room
}

/// Draws the tables side by side. Their items are numbered from `first_item`.
fn draw_tables(
    canvas: &mut Canvas,
    area: Rect,
    tables: Vec<Table>,
    first_item: usize,
    selected: usize,
) {
    let theme = canvas.theme;
    let widths = tables.iter().map(|table| match table.rows.iter().any(|row| row.bar.is_some()) {
        true => Constraint::Min(width(&table.title)),
        false => Constraint::Length(width(&table.title)),
    });
    let areas = Layout::horizontal(widths).spacing(GAP).split(area);
    let mut numbers = first_item..;
    for (Table { title, rows }, &area) in tables.into_iter().zip(areas.iter()) {
        let (lines, text_width) = (below(area, 1), width(&title));
        canvas.line(area, Span::styled(title, theme.accent()));
        let items: Vec<Option<usize>> =
            rows.iter().map(|row| row.weakness.and_then(|_| numbers.next())).collect();
        let place = items.iter().position(|&item| item == Some(selected)).unwrap_or(0);
        let scrolled = (place + 1).saturating_sub(lines.height.into());
        for (line, (row, item)) in lines.rows().zip(rows.into_iter().zip(items).skip(scrolled)) {
            let style = match item {
                None => theme.dim(),
                Some(item) if item == selected => theme.selected(),
                Some(_) => theme.text(),
            };
            canvas.line(line, Span::styled(row.text, style));
            let bar_room = columns(line, text_width + GAP, u16::MAX);
            if let Some(bar) = row.bar {
                let [whole, matched] = [bar.whole, bar.matched]
                    .map(|part| (part * f64::from(bar_room.width)).round() as usize);
                let matched_part = Span::styled("─".repeat(matched), theme.dim());
                let excess = Span::styled("━".repeat(whole - matched), theme.accent());
                canvas.line(bar_room, vec![matched_part, excess]);
            }
            if let Some(item) = item {
                canvas.hot(line, Target::Row(item));
            }
            if item == Some(selected) {
                canvas.put(line.x, line.y, '▸', style);
            }
        }
    }
}
