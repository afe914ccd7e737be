//! The Progress tab: every ranked win as a point, by time and by speed. Its items are the wins,
//! the latest first.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::program::library::{Mean, Period, Win, WinHistory};
use crate::program::tui::drawing::canvas::{Canvas, below, columns, row, width};
use crate::program::tui::widgets::{Direction, Scatter, ScatterPoint};
use crate::text::numbers::{or_dash, rate, seconds};

/// The running mean is of one in this many of the wins, within these bounds.
const RUN_SHARE: usize = 8;
const SHORTEST_RUN: usize = 5;
const LONGEST_RUN: usize = 100;
/// The room for one date under the charts.
const DATE_WIDTH: u16 = 16;

pub(super) fn win(progress: &WinHistory, item: usize) -> Option<&Win> {
    progress.wins.iter().rev().nth(item)
}

/// The item of the next best time or of the one before, as `command` says, or else `item` itself.
pub(super) fn best_beside(progress: &WinHistory, item: usize, direction: Direction) -> usize {
    let is_best = |other: &usize| win(progress, *other).is_some_and(|win| win.was_best);
    let found = match direction {
        Direction::Forwards => (0..item).rev().find(is_best),
        Direction::Backwards => (item + 1..progress.wins.len()).find(is_best),
    };
    found.unwrap_or(item)
}

fn speed(win: &Win) -> Option<f64> {
    Mean::of(std::slice::from_ref(win)).speed()
}

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    progress: &WinHistory,
    period: Period,
    selected: usize,
) {
    let (theme, wins) = (canvas.theme, &progress.wins);
    let Some(chosen) = win(progress, selected) else {
        let advice = "Win a new board, without a hint, to start the charts.";
        return canvas.paragraph(area, Span::styled(advice, theme.dim()));
    };
    let recent = progress.recent();
    if let Some(mean_ms) = recent.time_ms()
        && recent.wins > 1
    {
        let (time, speed) = (seconds(mean_ms), rate(recent.speed()));
        let means = format!("Mean of the last {} wins: {time} s, {speed} 3BV/s", recent.wins);
        canvas.line(area, Span::styled(means, theme.strong()));
    }
    let [times, speeds, dates, caption] = Layout::vertical([
        Constraint::Fill(3),
        Constraint::Fill(2),
        Constraint::Length(1),
        Constraint::Length(1),
    ])
    .areas(below(area, 1));

    let run = (wins.len() / RUN_SHARE).clamp(SHORTEST_RUN, LONGEST_RUN);
    let (mut by_time, mut by_speed) = (Vec::new(), Vec::new());
    let mut best_speed = 0.0;
    for (item, win) in (0..wins.len()).rev().zip(wins) {
        by_time.push(ScatterPoint {
            value: f64::from(win.time_ms) / 1000.0,
            is_best: win.was_best,
            item,
        });
        let value = speed(win).unwrap_or(0.0);
        by_speed.push(ScatterPoint { value, is_best: value > best_speed, item });
        best_speed = value.max(best_speed);
    }
    let star = if period == Period::AllTime { "a new best" } else { "best so far in this period" };
    let key = format!("  each win in turn   ★ {star}   ─ mean of {run}");
    canvas
        .line(times, vec![Span::styled("Seconds", theme.accent()), Span::styled(key, theme.dim())]);
    Scatter { points: &by_time, run, selected }.draw(canvas, below(times, 1));
    canvas.line(speeds, Span::styled("3BV/s", theme.accent()));
    Scatter { points: &by_speed, run, selected }.draw(canvas, below(speeds, 1));
    draw_dates(canvas, Scatter::plot_area(dates), wins);

    let text = format!(
        "◎ {} s   3BV {}   {} 3BV/s   {}",
        seconds(chosen.time_ms),
        chosen.bbbv,
        rate(speed(chosen)),
        or_dash(chosen.started.map(|at| at.format("%Y-%m-%d %H:%M")))
    );
    canvas.line(row(caption, 0), Line::styled(text, theme.strong()));
}

/// Under each tick, the date of the win that stands there; or its time, if all are of one day.
fn draw_dates(canvas: &mut Canvas, area: Rect, wins: &[Win]) {
    let day = |win: &Win| win.started.map(|at| at.date_naive());
    let is_one_day = wins.first().map(day) == wins.last().map(day);
    let format = if is_one_day { "%H:%M" } else { "%Y-%m-%d" };
    let mut free_from = 0;
    for (place, win) in wins.iter().enumerate() {
        let column = Scatter::column(area, place, wins.len());
        if column >= free_from
            && let Some(started) = win.started
        {
            let label = format!("╰{}", started.format(format));
            if width(&label) <= area.width - column {
                canvas
                    .line(columns(area, column, u16::MAX), Span::styled(label, canvas.theme.dim()));
            }
            free_from = column + DATE_WIDTH;
        }
    }
}
