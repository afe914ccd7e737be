//! How the saved games look.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::{Library, filters};
use crate::library::Entry;
use crate::library::store::is_automatic_name;
use crate::number_text::count;
use crate::render::Scene;
use crate::report::Measure;
use crate::tui::canvas::{Canvas, Target, below, centred, row};
use crate::tui::env::Env;
use crate::tui::theme::Theme;
use crate::tui::viewport::Viewport;
use crate::tui::widgets::{draw_board, draw_border, draw_header};

/// Expert, at a column a cell, with its border.
const PREVIEW_WIDTH: u16 = 32;
const LIST_WIDTH: u16 = 47;
const WIDE_LIST_WIDTH: u16 = 76;
const DETAIL_ROWS: u16 = 2;

const COLUMNS: [(&str, u16); 7] =
    [("", 1), ("date", 16), ("level", 15), ("", 4), ("   time", 7), (" 3BV/s", 6), ("player", 20)];

/// What a row has in each of [`COLUMNS`].
fn cells(entry: &Entry, theme: Theme) -> Vec<Line<'static>> {
    let name = entry.name();
    let Some(game) = entry.summary() else {
        return vec![
            Line::styled("!", theme.bad()),
            Line::raw(name),
            Line::styled("damaged", theme.bad()),
        ];
    };
    vec![
        Line::styled(if game.starred { "★" } else { "" }, theme.warn()),
        Line::raw(if is_automatic_name(&name, game.started) { game.date() } else { name }),
        Line::raw(game.level()),
        Line::styled(
            if game.outcome.is_over() { game.outcome.name() } else { "open" },
            theme.outcome(game.outcome),
        ),
        Line::raw(game.measures.text(Measure::Time)).right_aligned(),
        Line::raw(game.shown_measures().text(Measure::BbbvPerSecond)).right_aligned(),
        Line::raw(game.player.clone().unwrap_or_default()),
    ]
}

impl Library {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let theme = canvas.theme;
        let place = if self.rows.is_empty() {
            String::new()
        } else {
            format!("{}/{}", self.selected + 1, self.rows.len())
        };
        let size = if self.scan.is_some() && self.entries.is_empty() {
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
        let list_width = if body.width >= WIDE_LIST_WIDTH + 2 * PREVIEW_WIDTH {
            WIDE_LIST_WIDTH
        } else {
            LIST_WIDTH
        };
        let [list, side] =
            Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)])
                .spacing(1)
                .areas(body);
        self.draw_list(canvas, list);
        if self.rows.is_empty() && self.scan.is_none() {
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
    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, lines) = (canvas.theme, below(area, 1));
        let page = usize::from(lines.height.max(1));
        canvas.hotspots.list_rows = page;
        let mut used = 0;
        let widths = COLUMNS.iter().map(|&(_, width)| width).take_while(|width| {
            used += width + 1;
            used <= area.width + 1
        });
        let mut rows = Vec::new();
        let listed = self.rows.iter().enumerate().skip(self.selected / page * page);
        for (line, (item, &index)) in lines.rows().zip(listed) {
            rows.push(Row::new(cells(&self.entries[index], theme)));
            canvas.hot(line, Target::Item(item));
        }
        let header = Row::new(COLUMNS.map(|(title, _)| title)).style(theme.dim());
        canvas.draw(Table::new(rows, widths.collect::<Vec<_>>()).header(header), area);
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
        let details = vec![
            Line::raw(who),
            Line::raw(figures),
            Line::styled(replay.tags().join(", "), theme.dim()),
        ];
        canvas.paragraph(below(area, viewport.area.height + 2).inner(Margin::new(1, 0)), details);
    }
}
