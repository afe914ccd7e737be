//! The Coach tab: the findings, and under them the accounts of time and of losses.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::coach::Coach;
use crate::library::Coaching;
use crate::number_text::{or_dash, seconds};
use crate::tui::canvas::{Canvas, Target, below, columns, row};
use crate::tui::widgets::{glyphs, wrap};

const LOSSES_WIDTH: u16 = 26;
/// The table of time without its bars.
const TIME_WIDTH: u16 = 49;
/// Room for the sign of the selection.
const INDENT: u16 = 2;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, coach: &Coach, selected: usize) {
    let theme = canvas.theme;
    let Some(coaching) = coach.coaching() else {
        return canvas.line(area, format!("Going through your moves: {}%", coach.percent_read()));
    };
    canvas.line(area, Span::styled(coaching.headline(), theme.strong()));
    if coaching.games == 0 {
        return;
    }
    let rest = draw_advice(canvas, below(area, 1), coaching, selected);
    let rows = coaching.time.len().max(coaching.losses.len()) as u16;
    let tables = Rect { height: rest.height.saturating_sub(1).min(rows + 2), ..rest };
    draw_tables(canvas, tables, coaching, selected);
    let remark = if coach.is_reading() {
        format!("Telling poor guesses from bad luck: {}%", coach.percent_read())
    } else {
        "Causes are inferred. Best: your best quarter. Before: the 100 games before.".to_owned()
    };
    canvas.line(row(rest, tables.height), Span::styled(remark, theme.dim()));
}

/// Returns the room that is left.
fn draw_advice(canvas: &mut Canvas, mut room: Rect, coaching: &Coaching, selected: usize) -> Rect {
    let theme = canvas.theme;
    let gap = u16::from(room.height > 24);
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
        left = draw_wrapped(canvas, left, Span::styled(&finding.remedy, theme.dim()));
        let height = whole.height - left.height;
        canvas.hot(Rect { height, ..whole }, Target::Item(item));
        room = below(whole, height);
    }
    below(room, 1)
}

/// Returns the room under it.
fn draw_wrapped(canvas: &mut Canvas, mut room: Rect, text: Span) -> Rect {
    for glyphs in wrap(glyphs(&text.content), room.width.max(1)) {
        let words: String = glyphs.into_iter().map(|(_, glyph)| glyph).collect();
        canvas.line(room, Span::styled(words, text.style));
        room = below(room, 1);
    }
    room
}

struct Table {
    title: String,
    rows: Vec<Line<'static>>,
    width: Constraint,
}

/// Side by side, in the order of [`Coaching::weaknesses`].
fn draw_tables(canvas: &mut Canvas, area: Rect, coaching: &Coaching, selected: usize) {
    let losses_width = if coaching.losses.is_empty() { 0 } else { LOSSES_WIDTH + INDENT };
    let bar_width = area.width.saturating_sub(TIME_WIDTH + losses_width + 1);
    let mut tables = vec![time_table(canvas, coaching, bar_width), losses_table(coaching)];
    if coaching.mostly_loses() {
        tables.reverse();
    }
    tables.retain(|table| !table.rows.is_empty());
    let areas =
        Layout::horizontal(tables.iter().map(|table| table.width)).spacing(INDENT).split(area);
    let mut first_item = coaching.advice.len();
    for (table, &area) in tables.into_iter().zip(areas.iter()) {
        canvas.line(area, Span::styled(table.title, canvas.theme.accent()));
        let (lines, items) = (below(area, 1), first_item..first_item + table.rows.len());
        let place = if items.contains(&selected) { selected - first_item } else { 0 };
        let scrolled = (place + 1).saturating_sub(lines.height.into());
        first_item = items.end;
        for (line, (item, text)) in lines.rows().zip(items.zip(table.rows).skip(scrolled)) {
            canvas.line(line, text);
            if item == selected {
                canvas.put(line.x, line.y, '▸', canvas.theme.accent());
                canvas.buffer.set_style(columns(line, 0, TIME_WIDTH), canvas.theme.selected());
            }
            canvas.hot(line, Target::Item(item));
        }
    }
}

fn time_table(canvas: &Canvas, coaching: &Coaching, bar_width: u16) -> Table {
    let longest_ms = coaching.time.first().map_or(1, |cost| cost.ms.max(1));
    let rows = coaching.time.iter().map(|cost| {
        let text = format!(
            "  {:15}{:>7}{:>8.1}{:>8}{:>8}  ",
            cost.account.label(),
            seconds(cost.ms),
            cost.count,
            or_dash(cost.best_ms.map(seconds)),
            or_dash(cost.earlier_ms.map(seconds))
        );
        let bar = u64::from(cost.ms) * u64::from(bar_width) / u64::from(longest_ms);
        Line::from(vec![
            Span::raw(text),
            Span::styled("━".repeat(bar as usize), canvas.theme.accent()),
        ])
    });
    Table {
        title: format!("{:17}{:>7}{:>8}{:>8}{:>8}", "A win", "seconds", "times", "best", "before"),
        rows: rows.collect(),
        width: Constraint::Fill(1),
    }
}

fn losses_table(coaching: &Coaching) -> Table {
    let rows =
        coaching.losses.iter().map(|cost| format!("  {:19}{:>4}", cost.cause.label(), cost.games));
    Table {
        title: format!("{:20}{:>5}", "Lost to", "games"),
        rows: rows.map(Line::from).collect(),
        width: Constraint::Length(LOSSES_WIDTH),
    }
}
