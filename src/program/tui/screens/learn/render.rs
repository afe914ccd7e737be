//! Draws the path: a row for each stage, and under them what the selected button does.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::LearnScreen;
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target, below, button_style, columns};
use crate::program::tui::widgets::draw_header;

const PATH_WIDTH: u16 = 78;
/// The columns for a stage's number and its title.
const TITLE_WIDTH: u16 = 25;
/// A gap, a summary of up to two rows, and what the button does.
const CAPTION_ROWS: u16 = 4;

impl LearnScreen {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let stages = Vec::from_iter(self.rows.iter().filter(|row| row.stage.is_some()));
        let done = stages.iter().filter(|row| row.has_finished_lesson()).count();
        draw_header(canvas, "Learn", &format!("{done} of {} lessons done", stages.len()), &[]);

        let body = below(canvas.body(), 2).inner(Margin::new(1, 0));
        let body = columns(body, body.width.saturating_sub(PATH_WIDTH) / 2, PATH_WIDTH);
        let mut lines = Vec::from_iter((0..self.rows.len()).map(Some));
        lines.insert(stages.len(), None);
        let height = body.height.saturating_sub(CAPTION_ROWS).clamp(1, lines.len() as u16);
        let selected = lines.iter().position(|&line| line == Some(self.selected.0)).unwrap_or(0);
        let first = (selected + 1).saturating_sub(height.into());
        for (area, &line) in body.rows().take(height.into()).zip(&lines[first..]) {
            if let Some(row) = line {
                self.draw_row(canvas, area, row);
            }
        }

        let summary = Some(&self.rows[self.selected.0].summary).filter(|it| !it.is_empty());
        let summary = summary.map(|text| Line::styled(text, canvas.theme.strong()));
        let about = Line::styled(&self.button(self.selected).about, canvas.theme.text());
        canvas
            .paragraph(below(body, height + 1), Vec::from_iter(summary.into_iter().chain([about])));
        canvas.key_bar = vec![(Command::Choose, "start"), (Command::ListLeft, "move")];
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, number: usize) {
        let (theme, row, is_selected) =
            (canvas.theme, &self.rows[number], number == self.selected.0);
        let first_target = self.places().take_while(|&(row, _)| row < number).count();
        let title = columns(area, 0, TITLE_WIDTH.min(area.width / 2));
        let count = row.stage.map(|_| (number + 1).to_string()).unwrap_or_default();
        let style = if is_selected { theme.accent() } else { theme.text() };
        canvas.line(title, Span::styled(format!("{count:>2}  {}", row.title), style));
        if !row.title.is_empty() {
            canvas.hot(title, Target::Row(first_target + row.next_part().unwrap_or(0)));
        }

        // In a narrow window, the selected button comes first.
        let hidden = if is_selected && area.width < PATH_WIDTH { self.selected.1 } else { 0 };
        let mut room = columns(area, title.width, u16::MAX);
        for (column, button) in row.buttons.iter().enumerate().skip(hidden) {
            let is_chosen = (number, column) == self.selected;
            let style = match button.is_done {
                _ if is_chosen => theme.accent().add_modifier(Modifier::REVERSED | Modifier::BOLD),
                Some(true) => theme.good(),
                _ => button_style(theme),
            };
            let face = Span::styled(
                format!("{}{} ", if is_chosen { '▸' } else { ' ' }, button.label),
                style,
            );
            room =
                columns(canvas.button(room, face, Target::Row(first_target + column)), 1, u16::MAX);
        }
    }
}
