//! How the file dialog looks.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::LineGauge;

use super::{FileDialog, as_typed};
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{Canvas, Target, below, columns, row};
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{glyphs, wrap};

const WIDTH: u16 = 72;
const PATH_ROWS: u16 = 2;
const REMARK_ROWS: u16 = 2;
/// The rows of the field, the path and the remark.
const HEAD_ROWS: u16 = 1 + PATH_ROWS + REMARK_ROWS;
/// The rows of the list, with a rule above and below it.
const LIST_ROWS: u16 = 11;
/// The rows of the field and the remark, while a name is asked for.
const NAMING_ROWS: u16 = 1 + REMARK_ROWS;

fn top_rows(area: Rect, rows: u16) -> Rect {
    Rect { height: rows.min(area.height), ..area }
}

/// Of a path that is too long for `area`, the end shows.
fn draw_path(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let lines = wrap(glyphs(text), area.width);
    let first = lines.len().saturating_sub(area.height.into());
    for (room, line) in area.rows().zip(&lines[first..]) {
        let line: String = line.iter().map(|&(_, glyph)| glyph).collect();
        canvas.line(room, Span::styled(line, style));
    }
    if first > 0 {
        canvas.line(area, "...");
    }
}

impl FileDialog {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let (theme, is_naming) = (canvas.theme, self.naming().is_some());
        let rows = if is_naming { NAMING_ROWS } else { HEAD_ROWS + LIST_ROWS };
        let inside = canvas.high_dialog(self.verb, WIDTH, rows + 1);
        let above_buttons = top_rows(inside, inside.height.saturating_sub(1));
        canvas.line(inside, Span::styled("> ", theme.accent()));
        self.field.draw(canvas, columns(inside, 2, inside.width));

        let notes = top_rows(columns(below(above_buttons, 1), 2, inside.width), HEAD_ROWS - 1);
        let mut buttons = Vec::new();
        if is_naming {
            self.draw_remark(canvas, notes, &self.file(), env);
            buttons.push(("Save to a file...", Target::Command(Command::Next)));
            if self.has_nothing_to_name() {
                canvas.key_bar = vec![(Command::Choose, "save to a file")];
            } else {
                buttons.push(("Name it", Target::Submit));
                canvas.key_bar =
                    vec![(Command::Choose, "name it"), (Command::Next, "save to a file")];
            }
        } else {
            let file = self.named_game(env).unwrap_or_else(|| self.file());
            draw_path(canvas, top_rows(notes, PATH_ROWS), &as_typed(&file), theme.text());
            self.draw_remark(canvas, below(notes, PATH_ROWS), &file, env);
            self.draw_list(canvas, below(above_buttons, HEAD_ROWS));
            buttons.push((self.verb, Target::Submit));
            canvas.key_bar = vec![(Command::Choose, "OK"), (Command::Next, "move")];
        }
        buttons.push(("Cancel", Target::Command(Command::Close)));
        canvas.buttons(row(inside, above_buttons.height), buttons);
    }

    fn draw_remark(&self, canvas: &mut Canvas, area: Rect, file: &Path, env: &Env) {
        let theme = canvas.theme;
        if let Some((_, job)) = &self.encoding {
            let gauge = LineGauge::default()
                .ratio(f64::from(job.percent().min(100)) / 100.0)
                .filled_symbol("━");
            let gauge = gauge.filled_style(theme.accent()).unfilled_style(theme.line());
            return canvas.draw(gauge, row(area, 0));
        }
        let remark = match &self.error {
            Some(error) if error.is_failure() => {
                // The path stands above, and here it could push the cause out of view.
                let cause = error.to_string().replace(&format!("{}: ", file.display()), "");
                Span::styled(format!("Cannot {}: {cause}", self.verb.to_lowercase()), theme.bad())
            }
            Some(advice) => Span::styled(advice.to_string(), theme.accent()),
            None if self.naming().is_some() => {
                let enter = match self.typed() {
                    _ if self.has_nothing_to_name() => "",
                    "" => "Enter takes the game's name away.",
                    _ => "Enter gives the game this name in Saved games.",
                };
                let lines = vec![
                    Line::styled("Type a path for a file, or a name for Saved games.", theme.dim()),
                    Line::raw(enter),
                ];
                return canvas.paragraph(area, lines);
            }
            None if matches!(self.listing, Some((_, Err(_)))) => Span::default(),
            None => Span::styled(self.task.advice(file, env), theme.dim()),
        };
        canvas.paragraph(area, remark);
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let list = top_rows(below(area, 1), area.height.saturating_sub(2));
        let (top, bottom) = (row(area, 0), row(area, list.height + 1));
        canvas.fill(top, '─', theme.line());
        canvas.fill(bottom, '─', theme.line());
        let heading = match &self.listing {
            Some((_, Err(error))) => format!(" This folder cannot be listed: {error} "),
            _ => " Tab completes a path ".to_owned(),
        };
        canvas.line(columns(top, 1, top.width), Span::styled(heading, theme.dim()));

        canvas.hotspots.list_rows = list.height.into();
        let shown = self.rows.iter().enumerate().skip(self.first_row);
        for (room, (number, entry)) in list.rows().zip(shown) {
            let is_selected = self.selected == Some(number);
            let label = format!("{} {}", if is_selected { '▸' } else { ' ' }, entry.name);
            let style = if entry.is_folder { theme.text() } else { theme.strong() };
            canvas.line(room, Span::styled(label, style));
            if is_selected {
                canvas.buffer.set_style(room, theme.selected());
            }
            canvas.hot(room, Target::Row(number));
        }
        let mut more = |rule: Rect, label, command| {
            let room = columns(rule, rule.width.saturating_sub(11), rule.width);
            canvas.buttons(room, [(label, Target::Command(command))]);
        };
        if self.first_row > 0 {
            more(top, "↑ more", Command::PageUp);
        }
        if self.first_row + usize::from(list.height) < self.rows.len() {
            more(bottom, "↓ more", Command::PageDown);
        }
    }
}
