//! The Bests tab: the best games by each ranking, the best means, and the best time for each 3BV.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::figures;
use crate::program::library::{BestBy, LevelRecords, Mean, RUNS, Record, WinHistory};
use crate::program::tui::drawing::canvas::{Canvas, Target, below, columns, row};
use crate::report::Measure;
use crate::text::numbers::{or_dash, seconds, share};

const RANKING_WIDTH: u16 = 32;
/// A title, five games and a gap.
const RANKING_ROWS: u16 = 7;
const BBBV_WIDTH: u16 = 14;

/// The game of each item.
pub(super) fn games(progress: &WinHistory) -> Vec<&Path> {
    let ranked = BestBy::ALL.into_iter().flat_map(|ranking| progress.best(ranking));
    let by_bbbv = progress.best_by_bbbv().into_iter().map(|win| win.path.as_path());
    ranked.map(|record| record.path.as_path()).chain(by_bbbv).collect()
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, level: &LevelRecords, selected: usize) {
    let (theme, progress) = (canvas.theme, &level.progress);
    let mut totals = vec![("games", level.games.to_string()), ("won", level.won.to_string())];
    if let Some(rate) = level.win_rate() {
        totals.extend([
            ("on new boards: win rate", share(Some(rate))),
            ("streak", level.streak.to_string()),
            ("best", level.best_streak.to_string()),
        ]);
    }
    canvas.line(area, figures(totals, theme));
    if progress.wins.is_empty() {
        let advice = "Win a new board, without a hint, to set a record.";
        return canvas.paragraph(below(area, 2), Span::styled(advice, theme.dim()));
    }
    let means = RUNS.map(|length| {
        let mean_ms = progress.best_run(length).and_then(|run| Mean::of(run).time_ms());
        (format!("best mean of {length}"), or_dash(mean_ms.map(seconds)))
    });
    let ranked = ("ranked wins".to_owned(), progress.wins.len().to_string());
    canvas.line(row(area, 1), figures([ranked].into_iter().chain(means), theme));

    let lists = below(area, 3);
    let mut item = 0;
    for (place, ranking) in (0..).zip(BestBy::ALL) {
        let column = columns(lists, place % 2 * RANKING_WIDTH, RANKING_WIDTH);
        let list = below(column, place / 2 * RANKING_ROWS);
        canvas.line(list, Span::styled(ranking.title(), theme.accent()));
        for (line, Record { game, .. }) in (1..).zip(progress.best(ranking)) {
            let [time, speed, efficiency] =
                [Measure::Time, Measure::BbbvPerSecond, Measure::Efficiency]
                    .map(|measure| game.measures.text(measure));
            let text = format!("{time:>6} {speed:>5}/s {efficiency:>4} {:.10}", game.date());
            draw_item(canvas, row(list, line), text, item, selected);
            item += 1;
        }
    }
    let legend = [
        "Each row: time, 3BV a second, efficiency and date.",
        "Races, repeats and games with a hint are not ranked.",
    ];
    for (line, text) in below(lists, 2 * RANKING_ROWS).rows().zip(legend) {
        canvas.line(line, Span::styled(text, theme.dim()));
    }
    draw_by_bbbv(canvas, columns(lists, 2 * RANKING_WIDTH, u16::MAX), progress, item, selected);
}

/// Draws the best time for each 3BV, in as many columns as fit.
fn draw_by_bbbv(
    canvas: &mut Canvas,
    area: Rect,
    progress: &WinHistory,
    first_item: usize,
    selected: usize,
) {
    canvas.line(area, Span::styled("Best by 3BV", canvas.theme.accent()));
    let column = |number| below(columns(area, number * BBBV_WIDTH, BBBV_WIDTH), 1).rows();
    let lines: Vec<Rect> = (0..area.width / BBBV_WIDTH).flat_map(column).collect();
    let scrolled = (selected + 1).saturating_sub(first_item + lines.len());
    let wins = (first_item..).zip(progress.best_by_bbbv()).skip(scrolled);
    for (line, (item, win)) in lines.into_iter().zip(wins) {
        draw_item(
            canvas,
            line,
            format!("{:>3} {:>7}", win.bbbv, seconds(win.time_ms)),
            item,
            selected,
        );
    }
}

fn draw_item(canvas: &mut Canvas, area: Rect, text: String, item: usize, selected: usize) {
    let style = if item == selected { canvas.theme.selected() } else { canvas.theme.text() };
    canvas.button(area, Span::styled(text, style), Target::Row(item));
}
