//! How the saved games look.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::columns::{Column, Columns, PREVIEW_WIDTH};
use super::{Library, filters};
use crate::library::Entry;
use crate::number_text::count;
use crate::render::Scene;
use crate::report::Measure;
use crate::tui::canvas::{self, Canvas, Target, below, centred, row};
use crate::tui::screens::Env;
use crate::tui::viewport::Viewport;
use crate::tui::widgets::{draw_board, draw_border, draw_header};

const DETAIL_ROWS: u16 = 2;

impl Library {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let theme = canvas.theme;
        let place = if self.rows.is_empty() {
            String::new()
        } else {
            format!("{}/{}", self.selected + 1, self.rows.len())
        };
        let size = if self.compared.is_some() {
            "choose a game to compare with A".to_owned()
        } else if env.library.whole().is_none() && self.entries.is_empty() {
            "reading...".to_owned()
        } else {
            count(self.entries.len(), "game")
        };
        draw_header(canvas, "Saved games", &size, &[place]);
        let mut room = row(canvas.body(), 1).inner(Margin::new(1, 0));
        for (command, name, value) in filters::settings(&self.query) {
            let label = value.map_or(Span::styled(name, theme.dim()), |value| {
                Span::styled(value, theme.selected())
            });
            room = canvas.button(
                room,
                vec![Span::styled(env.key(command) + " ", theme.accent()), label, Span::raw("  ")],
                Target::Command(command),
            );
        }

        let body = below(canvas.body(), 2);
        let columns = Columns::fitting(body.width, self.query.order);
        let list = Rect { width: columns.width().min(body.width), ..body };
        let side = canvas::columns(body, list.width + 1, u16::MAX);
        self.draw_list(canvas, list, &columns);
        if let Some(error) = env.library.failure() {
            canvas.paragraph(
                below(body, 1).inner(Margin::new(1, 0)),
                Span::styled(error.to_string(), theme.bad()),
            );
        } else if self.rows.is_empty() && env.library.whole().is_some() {
            let advice = if self.entries.is_empty() {
                "Every game that you play appears here. `minetape import FOLDER` adds others."
            } else {
                "No game passes these filters."
            };
            canvas.paragraph(
                below(body, 1).inner(Margin::new(1, 0)),
                Span::styled(advice, theme.dim()),
            );
        }

        if let Some(entry) =
            self.current().filter(|_| side.width >= PREVIEW_WIDTH && side.height > DETAIL_ROWS + 3)
        {
            self.draw_preview(canvas, side, entry);
        }
    }

    /// Shows a page at a time, so that the rows stay still under the mouse.
    fn draw_list(&self, canvas: &mut Canvas, area: Rect, columns: &Columns) {
        let (theme, lines) = (canvas.theme, below(area, 1));
        let page = usize::from(lines.height.max(1));
        canvas.hotspots.list_rows = page;
        let mut rows = Vec::new();
        let listed = self.rows.iter().enumerate().skip(self.selected / page * page);
        for (line, (item, &index)) in lines.rows().zip(listed) {
            let entry = &self.entries[index];
            let is_compared = self.compared.as_ref().is_some_and(|(path, _)| *path == entry.path);
            rows.push(Row::new(columns.shown.iter().map(|(column, _)| match column {
                Column::Star if is_compared => Line::styled("A", theme.accent()),
                _ => column.cell(entry, theme),
            })));
            canvas.hot(line, Target::Item(item));
        }
        let header = Row::new(columns.shown.iter().map(|&(column, _)| {
            let is_order = column == Column::of_order(self.query.order);
            column.title().style(if is_order { theme.strong() } else { theme.dim() })
        }));
        let mut titles = row(area, 0);
        for &(column, width) in &columns.shown {
            if let Some(order) = column.order_after(self.query.order) {
                canvas.hot(canvas::columns(titles, 0, width), Target::Tab(order));
            }
            titles = canvas::columns(titles, width + 1, u16::MAX);
        }
        let widths = columns.shown.iter().map(|&(_, width)| width);
        canvas.draw(Table::new(rows, widths).header(header), area);
        if !self.rows.is_empty() {
            canvas.buffer.set_style(row(lines, (self.selected % page) as u16), theme.selected());
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, entry: &Entry) {
        let theme = canvas.theme;
        let game = match &entry.contents {
            Ok(contents) => &contents.game,
            Err(error) => {
                return canvas
                    .paragraph(below(area, 1), Span::styled(error.to_string(), theme.bad()));
            }
        };
        let Some(replay) = self.preview.get() else { return };
        let room = Rect { height: area.height - DETAIL_ROWS, ..area }.inner(Margin::new(1, 1));
        let viewport = Viewport::miniature(
            room,
            replay.view().size(),
            replay.game().cursor().unwrap_or_default(),
            canvas.medium(),
        );
        draw_border(canvas, &viewport, theme.line());
        if game.outcome.is_over() || !game.standing.is_ranked() || game.imported {
            draw_board(canvas, &viewport, Scene::of_game(replay.game()));
        } else {
            // A stopped clock must not give time to think.
            canvas.line(
                centred(viewport.area, viewport.area.width, 1),
                Line::styled("Paused", theme.strong()).centered(),
            );
        }
        let figures = match game.outcome.is_over() {
            true => format!(
                "3BV {}, {}/s",
                game.measures.text(Measure::BbbvSolved),
                game.shown_measures().text(Measure::BbbvPerSecond)
            ),
            false => format!("unfinished, {}", count(replay.game().moves(), "move")),
        };
        let who = game
            .player
            .iter()
            .cloned()
            .chain(game.started.map(|_| game.date()))
            .collect::<Vec<_>>()
            .join(", ");
        let mut details = vec![
            Line::raw(who),
            Line::raw(figures),
            Line::styled(replay.tags().join(", "), theme.dim()),
        ];
        let note =
            self.query.telling_note(game).map(|text| format!("¶ {}", text.replace('\n', " ")));
        details.retain(|line| line.width() > 0);
        details.extend(note.map(|note| Line::styled(note, theme.accent())));
        canvas.paragraph(below(area, viewport.area.height + 2).inner(Margin::new(1, 0)), details);
    }
}
