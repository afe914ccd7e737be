//! The Bests tab: the table of bests, and more about the selected level under it.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::figures;
use crate::program::library::{BestBy, BestsRow, BestsTable, LevelRecords, Mean, RUNS};
use crate::program::tui::drawing::canvas::{Canvas, Target, below, columns, row, width};
use crate::text::numbers::{or_dash, seconds, share};

/// The bests that can be selected in each level's row.
pub(super) const IN_A_ROW: [BestBy; 3] = [BestBy::Time, BestBy::Speed, BestBy::Stnb];
/// A note, a gap and three lines.
const DETAIL_ROWS: u16 = 5;

/// The bests that can be selected, row by row.
pub(super) fn items(levels: &[LevelRecords]) -> Vec<(&LevelRecords, BestBy)> {
    let mut items = Vec::new();
    for row in BestsTable::of(levels).rows {
        if let BestsRow::Level(level) = row {
            items.extend(IN_A_ROW.map(|ranking| (level, ranking)));
        }
    }
    items
}

pub(super) fn game(levels: &[LevelRecords], item: usize) -> Option<&Path> {
    let (level, ranking) = *items(levels).get(item)?;
    Some(&level.progress.best(ranking).first()?.path)
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, levels: &[LevelRecords], selected: usize) {
    let (theme, table, items) = (canvas.theme, BestsTable::of(levels), items(levels));
    let Some(&(chosen, chosen_ranking)) = items.get(selected) else { return };
    let is_chosen =
        |row: &BestsRow| matches!(row, BestsRow::Level(level) if std::ptr::eq(*level, chosen));
    let height = table.rows.len().min(area.height.saturating_sub(DETAIL_ROWS).into());
    let scrolled = (table.rows.iter().position(is_chosen).unwrap_or(0) + 1).saturating_sub(height);
    for (mut room, line) in area.rows().zip(table.rows.iter().skip(scrolled).take(height)) {
        let style = match line {
            BestsRow::Titles(_) => theme.accent(),
            BestsRow::Sum { .. } => theme.strong(),
            BestsRow::Level(_) | BestsRow::Blank => theme.text(),
        };
        for (text, ranking) in table.cells(line) {
            let item = items.iter().position(|&(level, by)| {
                Some(by) == ranking
                    && matches!(line, BestsRow::Level(shown) if std::ptr::eq(*shown, level))
            });
            let cell = columns(room, 0, width(&text));
            room = columns(room, cell.width, u16::MAX);
            let style = if item == Some(selected) { theme.selected() } else { style };
            canvas.line(cell, Span::styled(text, style));
            if let Some(item) = item {
                canvas.hot(cell, Target::Row(item));
            }
        }
    }
    canvas.line(row(area, height as u16), Span::styled(BestsTable::NOTE, theme.dim()));
    draw_details(canvas, below(area, height as u16 + 2), chosen, chosen_ranking);
}

fn draw_details(canvas: &mut Canvas, area: Rect, level: &LevelRecords, ranking: BestBy) {
    let (theme, progress) = (canvas.theme, &level.progress);
    let mut totals = vec![("games", level.games.to_string()), ("won", level.won.to_string())];
    if let Some(rate) = level.win_rate() {
        totals.extend([
            ("on new boards: win rate", share(Some(rate))),
            ("streak", level.streak.to_string()),
            ("best", level.best_streak.to_string()),
        ]);
    }
    canvas.line(row(area, 1), figures(totals, theme));
    let Some(best) = progress.best(ranking).first() else {
        let advice = if progress.wins.is_empty() {
            ": a best needs a new board, no hint and enough 3BV."
        } else {
            ": only the standard levels have an STNB."
        };
        return canvas.line(row(area, 0), format!("{}{advice}", level.name));
    };
    let label = ranking.measure().label();
    canvas.line(row(area, 0), format!("{}: best {label} on {}", level.name, best.game.date()));
    let means = RUNS.map(|length| {
        let mean_ms = progress.best_run(length).and_then(|run| Mean::of(run).time_ms());
        (format!("mean of {length}"), or_dash(mean_ms.map(seconds)))
    });
    let others = [("best: no flags", BestBy::NoFlagTime), ("efficiency", BestBy::Efficiency)]
        .map(|(label, ranking)| (label.to_owned(), progress.best_text(ranking)));
    canvas.line(row(area, 2), figures(others.into_iter().chain(means), theme));
}
