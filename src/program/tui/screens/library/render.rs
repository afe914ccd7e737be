//! How the saved games look.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::columns::{Columns, ListColumn, PREVIEW_WIDTH};
use super::listing::ListLine;
use super::{Library, find};
use crate::program::library::{Entry, GameCount};
use crate::program::render::Scene;
use crate::program::settings::Command;
use crate::program::tui::drawing::canvas::{self, Canvas, Target, below, centred, row};
use crate::program::tui::drawing::viewport::{Scroll, Viewport};
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{draw_board, draw_edges, draw_header};
use crate::report::Measure;
use crate::text::numbers::count;

const DETAIL_ROWS: u16 = 2;

impl Library {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let theme = canvas.theme;
        let place = if self.listing.games.is_empty() {
            String::new()
        } else {
            format!("{}/{}", self.selected + 1, self.listing.games.len())
        };
        let size = if self.compared.is_some() {
            "choose a game to compare with A".to_owned()
        } else if env.library.whole().is_none() && self.entries.is_empty() {
            "reading...".to_owned()
        } else {
            count(self.listing.games.len(), "game")
        };
        draw_header(canvas, "Saved games", &size, &[place]);
        self.draw_tools(canvas, row(canvas.body(), 1).inner(Margin::new(1, 0)), env);
        let body = below(canvas.body(), 2);
        let (body, foot) = (
            Rect { height: body.height.saturating_sub(1), ..body },
            row(body, body.height.saturating_sub(1)),
        );
        let on_page = self.page(body).iter().filter_map(|line| match line {
            &ListLine::Game(place) => Some(&self.entries[self.listing.games[place]]),
            ListLine::PlayPeriod(_) | ListLine::Gap(_) => None,
        });
        let columns = Columns::fitting(body.width, &self.query, &Vec::from_iter(on_page));
        let list = Rect { width: columns.width().min(body.width), ..body };
        let side = canvas::columns(body, list.width + 1, u16::MAX);
        self.draw_list(canvas, list, &columns, env);
        if let Some(entry) = self.current() {
            let remark = match &entry.contents {
                Ok(contents) => self
                    .query
                    .search
                    .note_to_show(&contents.game)
                    .map(|text| format!("¶ {}", text.replace('\n', " "))),
                Err(error) => Some(error.to_string()),
            };
            canvas.line(
                foot.inner(Margin::new(1, 0)),
                Span::styled(remark.unwrap_or_default(), theme.accent()),
            );
        }
        if let Some(error) = env.library.failure() {
            canvas.paragraph(
                below(body, 1).inner(Margin::new(1, 0)),
                Span::styled(error.to_string(), theme.bad()),
            );
        } else if self.listing.games.is_empty() && env.library.whole().is_some() {
            let advice = if self.entries.is_empty() {
                "Every game that you play appears here. `minetape import FOLDER` adds others."
            } else if self.listing.false_starts > 0 {
                "There are only false starts."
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

    fn draw_tools(&self, canvas: &mut Canvas, area: Rect, env: &Env) {
        let theme = canvas.theme;
        let filters = find::in_words(&self.query);
        let label = match filters.is_empty() {
            true => Span::styled(" find and filter", theme.dim()),
            false => Span::styled(format!(" {} ", filters.join(", ")), theme.selected()),
        };
        let room = canvas.button(
            area,
            vec![Span::styled(env.key(Command::Search), theme.accent()), label],
            Target::Command(Command::Search),
        );
        let verb = if self.shows_false_starts { "hide" } else { "show" };
        let false_starts = format!("{verb} {}", count(self.listing.false_starts, "false start"));
        let mut buttons = vec![("open a file", Target::Command(Command::OpenFile))];
        if self.listing.false_starts > 0 {
            buttons.push((&false_starts, Target::Command(Command::FalseStarts)));
        }
        canvas.buttons(canvas::columns(room, 3, u16::MAX), buttons);
    }

    /// `Yesterday from 18:04: 3 won of 14`.
    fn heading(&self, places: Range<usize>, env: &Env) -> String {
        let entries = self.listing.games[places].iter().map(|&index| &self.entries[index]);
        let games = Vec::from_iter(entries.clone().filter_map(Entry::summary));
        let Some(first) = games.iter().map(|game| game.start_on_this_clock()).min() else {
            return "Cannot be read".to_owned();
        };
        let began = first.map_or("No date".to_owned(), |at| {
            let day = match (env.now.wall.date_naive() - at.date_naive()).num_days() {
                0 => "Today".to_owned(),
                1 => "Yesterday".to_owned(),
                _ => at.format("%a %Y-%m-%d").to_string(),
            };
            format!("{day} from {}", at.format("%H:%M"))
        });
        match GameCount::of(entries.filter(|entry| !entry.is_copy).filter_map(Entry::summary)) {
            GameCount { played: 0, .. } => began,
            counted => format!("{began}: {counted}"),
        }
    }

    /// The lines under the titles in `area`: a page at a time, so that they stay still under the mouse.
    fn page(&self, area: Rect) -> &[ListLine] {
        let rows = usize::from(below(area, 1).height.max(1));
        let mut pages = self.listing.lines.chunks(rows);
        pages.nth(self.listing.line_of(self.selected) / rows).unwrap_or_default()
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, columns: &Columns, env: &Env) {
        let (theme, lines) = (canvas.theme, below(area, 1));
        let page = usize::from(lines.height.max(1));
        canvas.hotspots.list_rows = page;
        let selected_line = self.listing.line_of(self.selected);
        let mut rows = Vec::new();
        for (room, line) in lines.rows().zip(self.page(area)) {
            match line {
                ListLine::PlayPeriod(places) => {
                    canvas.line(
                        room.inner(Margin::new(1, 0)),
                        Span::styled(self.heading(places.clone(), env), theme.accent()),
                    );
                    rows.push(Row::new([""]));
                }
                ListLine::Gap(_) => rows.push(Row::new([""])),
                &ListLine::Game(place) => {
                    let entry = &self.entries[self.listing.games[place]];
                    let is_compared =
                        self.compared.as_ref().is_some_and(|(path, _)| *path == entry.path);
                    rows.push(Row::new(columns.shown.iter().map(|(column, _)| match column {
                        ListColumn::Marks if is_compared => Line::styled("A", theme.accent()),
                        _ => column.cell(entry, theme),
                    })));
                    canvas.hot(room, Target::Row(place));
                }
            }
        }
        let header = Row::new(columns.shown.iter().map(|&(column, _)| {
            let is_order = column == ListColumn::of_order(self.query.order);
            column.title().style(if is_order { theme.strong() } else { theme.dim() })
        }));
        let mut titles = row(area, 0);
        for &(column, width) in &columns.shown {
            if let Some(order) = column.order_after(self.query.order) {
                canvas.hot(canvas::columns(titles, 0, width), Target::Sort(order));
            }
            titles = canvas::columns(titles, width + 1, u16::MAX);
        }
        let widths = columns.shown.iter().map(|&(_, width)| width);
        canvas.draw(Table::new(rows, widths).header(header), area);
        if !self.listing.games.is_empty() {
            canvas.buffer.set_style(row(lines, (selected_line % page) as u16), theme.selected());
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, area: Rect, entry: &Entry) {
        let theme = canvas.theme;
        let Some(game) = entry.summary() else { return };
        let Some(replay) = self.preview.get() else { return };
        let room = Rect { height: area.height - DETAIL_ROWS, ..area }.inner(Margin::new(1, 1));
        let viewport = Viewport::miniature(
            room,
            replay.view().size(),
            replay.game().cursor().unwrap_or_default(),
            canvas.medium(),
        );
        draw_edges(canvas, &viewport, Scroll::From(viewport.origin));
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
        details.retain(|line| line.width() > 0);
        canvas.paragraph(below(area, viewport.area.height + 2).inner(Margin::new(1, 0)), details);
    }
}
