//! How the replay looks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::move_list::draw_move_list;
use super::{ReplayScreen, Secrecy};
use crate::render::{Scene, trail};
use crate::settings::{Command, Context};
use crate::tui::canvas::{Canvas, Target, width};
use crate::tui::screens::Env;
use crate::tui::viewport::Scroll;
use crate::tui::widgets::{BoardPage, Side, TimeBar, draw_board, draw_header_with_tabs, draw_keys};

impl ReplayScreen {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let (theme, timeline) = (canvas.theme, &self.playback.timeline);
        let (lens, showing) = (self.lenses[self.lens].as_ref(), self.showing(env));
        self.draw_title(canvas);
        let (why, cursor) = (self.why.as_ref(), self.playback.cursor());
        let size = timeline.view().size();
        let focus = why
            .and_then(|why| why.focus(env.hotspots.viewport))
            .or(cursor)
            .or(timeline.last_move().map(|last| last.cell))
            .unwrap_or(size.centre());
        let border = if timeline.outcome().is_over() && why.is_none() {
            theme.outcome(timeline.outcome())
        } else {
            theme.line()
        };
        let (figures, scroll) = (self.figures(env), self.panned.unwrap_or(Scroll::Around(focus)));
        let page = BoardPage::lay_out(
            canvas,
            size,
            scroll,
            Side::FiguresAndList,
            figures.len() as u16,
            border,
        );
        page.number_border(canvas);

        let mark = |cell| self.mark(cell, showing);

        let trail =
            if self.shows_trail { trail(timeline, self.playback.time_ms) } else { Vec::new() };
        let scene = Scene::of_step(timeline)
            .with_cursor(cursor)
            .with_pointer(self.playback.pointer(), &trail)
            .dimming_finished(env.settings.dim_finished)
            .with_motion(self.animation.at(env.now.steady));
        let scene = match why {
            Some(why) => why.scene(),
            None if self.shows_mines => scene.with_mines(),
            None => scene,
        };
        draw_board(canvas, &page.viewport, scene.with_marks(&mark));
        if let Some(cell) = self.pointed_at {
            let remark = why.map_or_else(|| lens.cell_remark(cell), |why| why.cell_remark(cell));
            let remark = remark.map(|remark| format!(": {remark}")).unwrap_or_default();
            // Over a why, a bare name would seem to be that of the cell which it speaks of.
            if why.is_none() || !remark.is_empty() {
                page.label_border(canvas, &(cell.in_words() + &remark));
            }
        }

        if let Some(why) = why {
            why.draw_side(canvas, page.figures.union(page.notes));
        } else {
            BoardPage::write_figures(canvas, page.figures, &figures);
            if let Some(showing) = showing {
                lens.draw_notes(canvas, page.notes, showing);
            }
        }
        if !self.hides_everything() {
            draw_move_list(canvas, page.list, timeline, |step| {
                self.note_remark(step, theme).or_else(|| lens.move_remark(step, showing?))
            });
        }
        draw_keys(canvas, page.offers, &env.settings.keymap, Context::Replay, &self.offers());
        self.draw_transport(canvas, page.transport);
        let caption = self.draw_note(canvas, page.caption, env);
        canvas.paragraph(caption, self.caption(env));
        if why.is_some() {
            canvas.hot(caption, Target::Command(Command::Why));
        }
    }

    fn figures(&self, env: &Env) -> Vec<(&'static str, String)> {
        let timeline = &self.playback.timeline;
        let measures = match &self.secrecy {
            Secrecy::Nothing(game, measures) => {
                measures.known().so_far(game, timeline, self.playback.time_ms)
            }
            _ => self.game.measures_at(timeline, self.playback.time_ms),
        };
        [("mines", timeline.mines_left().to_string())]
            .into_iter()
            .chain(measures.panel(env.settings.panel()))
            .collect()
    }

    fn caption(&self, env: &Env) -> Vec<Line<'static>> {
        let (theme, lens) = (env.look.theme, &self.lenses[self.lens]);
        if matches!(self.secrecy, Secrecy::Undecided) {
            return vec![Line::styled("Reading your saved games...", theme.dim())];
        }
        if self.hides_everything() {
            let text = format!(
                "This game is unfinished, and its clock is stopped. Watching it counts as a hint, so it would set no record. Press {} to watch it all the same.",
                env.key(Command::PlayPause)
            );
            return vec![Line::styled(text, theme.warn())];
        }
        match (self.report.failure().or(lens.failure()), self.showing(env)) {
            (Some(error), _) => {
                vec![Line::styled(format!("The review failed: {error}"), theme.bad())]
            }
            (None, Some(showing)) => match &self.why {
                Some(why) => {
                    let is_first = why.is_at_the_moves_first_slide();
                    let preface = if is_first { lens.preface(showing) } else { None };
                    preface.into_iter().chain([why.caption(env)]).collect()
                }
                None => lens.caption(showing),
            },
            (None, None) => vec![Line::styled(
                format!("{}.", self.playback.timeline.describe()),
                theme.strong(),
            )],
        }
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let header = self.game.header();
        let date = header.started.map(|at| at.format("%Y-%m-%d %H:%M").to_string());
        let remark: Vec<_> = header.player.iter().cloned().chain(date).collect();
        let tabs: Vec<_> = self.lenses.iter().map(|lens| lens.name()).collect();
        let (details, remark) = match &self.par_title {
            Some(title) => (title.clone(), Vec::new()),
            None => (self.game.details(), remark),
        };
        draw_header_with_tabs(
            canvas,
            &self.game.name().map_or(header.rules.shape.to_string(), str::to_owned),
            &details,
            &remark,
            &tabs,
            self.lens,
        );
    }

    fn draw_transport(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, timeline) = (canvas.theme, &self.playback.timeline);
        let buttons = [
            (
                Span::styled(format!("{} ", self.play_or_pause()), theme.accent()),
                Command::PlayPause,
            ),
            (Span::styled(" - ", theme.accent()), Command::Slower),
            (
                Span::styled(
                    format!("{:^5}", format!("{}x", self.playback.speed())),
                    theme.strong(),
                ),
                Command::Faster,
            ),
            (Span::styled(" + ", theme.accent()), Command::Faster),
            (Span::styled(" ◂ ", theme.accent()), Command::StepBack),
            (Span::styled(" ▸ ", theme.accent()), Command::StepOn),
        ];
        let room = buttons.into_iter().fold(area, |room, (span, command)| {
            canvas.button(room, span, Target::Command(command))
        });
        let steps = timeline.moves().len();
        let position =
            format!(" {:>digits$}/{steps}", timeline.step(), digits = steps.to_string().len());
        let [track, end] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(width(&position))])
                .areas(room);
        let notes = Vec::from_iter(self.note_stops(theme));
        // Under the menu the theme can change, and the signs are made again only once that closes.
        let signs = self.signs.iter().filter(|((_, made_in), _)| *made_in == theme);
        let stops = signs.flat_map(|(_, stops)| stops).chain(&notes);
        let marks: Vec<_> = stops.map(|stop| (self.place_of(stop.step), stop.sign)).collect();
        let place = if self.lenses[self.lens].is_spaced_by_time() {
            self.playback.time_ms as usize
        } else {
            timeline.step()
        };
        TimeBar { place, end: self.place_of(steps), marks: &marks }.draw(canvas, track);

        canvas.button(end, Span::styled(position, theme.strong()), Target::Command(Command::GoTo));
    }
}
