//! The Bests tab: the table of best times, and more about the selected level under it.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::program::library::{BestBy, BestsRow, BestsTable, LevelRecords};
use crate::program::tui::drawing::canvas::{Canvas, Target, below, columns, row, width};

/// A gap, the level's name, its totals and its other bests.
const DETAIL_ROWS: u16 = 10;
const LABEL_WIDTH: u16 = 12;

/// The table, with one level selected. The tab's items are that level's bests, its time first.
pub(super) struct BestsTab<'a> {
    table: BestsTable<'a>,
    level: &'a LevelRecords,
}

/// What a click on the tab has hit.
pub(super) enum BestsClick<'a> {
    OtherLevel(&'a LevelRecords),
    Item(usize),
}

impl<'a> BestsTab<'a> {
    /// Selects `wanted`, or else the first row.
    pub(super) fn new(
        levels: &'a [LevelRecords],
        wanted: Option<&'a LevelRecords>,
    ) -> Option<Self> {
        let table = BestsTable::of(levels);
        Some(Self { level: wanted.or(table.levels().first().copied())?, table })
    }

    fn place_of(&self, level: &LevelRecords) -> usize {
        self.table.levels().into_iter().position(|other| std::ptr::eq(other, level)).unwrap_or(0)
    }

    /// The level that is `by` rows further down.
    pub(super) fn level_beside(&self, by: isize) -> Option<&'a LevelRecords> {
        self.table.levels().get(self.place_of(self.level).checked_add_signed(by)?).copied()
    }

    /// The file of each item.
    pub(super) fn games(&self) -> Vec<&'a Path> {
        let others = self.table.other_bests(self.level).into_iter().map(|(ranking, _)| ranking);
        let game = |ranking| Some(self.level.progress.best(ranking).first()?.path.as_path());
        [BestBy::Time].into_iter().chain(others).filter_map(game).collect()
    }

    /// The targets are numbered through the levels, and then through the other bests.
    pub(super) fn clicked(&self, target: usize) -> BestsClick<'a> {
        let levels = self.table.levels();
        match levels.get(target) {
            Some(&level) if std::ptr::eq(level, self.level) => BestsClick::Item(0),
            Some(level) => BestsClick::OtherLevel(level),
            None => BestsClick::Item(target + 1 - levels.len()),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, selected: usize) {
        let (theme, rows) = (canvas.theme, &self.table.rows);
        let is_chosen =
            |row: &BestsRow| matches!(row, BestsRow::Level(it) if std::ptr::eq(*it, self.level));
        let most_rows = area.height.saturating_sub(DETAIL_ROWS).max(area.height / 2);
        let height = rows.len().min(most_rows.into());
        let scrolled = (rows.iter().position(is_chosen).unwrap_or(0) + 1).saturating_sub(height);
        for (room, line) in area.rows().zip(rows.iter().skip(scrolled).take(height)) {
            let style = match line {
                BestsRow::Titles(_) => theme.accent(),
                BestsRow::Sum { .. } => theme.strong(),
                _ if is_chosen(line) && selected == 0 => theme.selected(),
                _ => theme.text(),
            };
            canvas.line(room, Span::styled(self.table.line(line), style));
            if let BestsRow::Level(level) = line {
                canvas.hot(room, Target::Row(self.place_of(level)));
            }
        }
        self.draw_details(canvas, below(area, height as u16 + 1), selected);
    }

    fn draw_details(&self, canvas: &mut Canvas, area: Rect, selected: usize) {
        let theme = canvas.theme;
        canvas.line(area, Span::styled(self.level.title(), theme.accent()));
        let totals = self.level.totals();
        let totals_rows = totals.len() as u16;
        let last = row(area, totals_rows + 1);
        for (line, (label, figures)) in below(area, 1).rows().zip(totals) {
            canvas.line(line, Span::styled(label, theme.dim()));
            canvas.line(columns(line, LABEL_WIDTH, u16::MAX), figures);
        }
        let terms = ["3BV is the fewest digs that clear the board; 3BV/s is your speed."];
        let terms = terms.into_iter().chain(self.level.games.footnote());
        for (line, term) in below(area, totals_rows + 3).rows().zip(terms) {
            canvas.line(line, Span::styled(term, theme.dim()));
        }
        if self.level.progress.wins.is_empty() {
            let advice = "A best time needs a win on a new board, with no hint and enough 3BV.";
            return canvas.line(last, Span::styled(advice, theme.dim()));
        }
        let others = self.table.other_bests(self.level);
        if !others.is_empty() {
            canvas.line(last, Span::styled("other bests", theme.dim()));
        }
        let mut room = columns(last, LABEL_WIDTH, u16::MAX);
        for (item, (_, text)) in (1..).zip(others) {
            let cell = columns(room, 0, width(&text));
            room = columns(room, cell.width + 3, u16::MAX);
            let style = if item == selected { theme.selected() } else { theme.text() };
            canvas.line(cell, Span::styled(text, style));
            canvas.hot(cell, Target::Row(self.table.levels().len() + item - 1));
        }
    }
}
