//! How the replay looks.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{HiddenParts, ReplayScreen};
use crate::program::render::{Scene, trail};
use crate::program::settings::{Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, below, row};
use crate::program::tui::drawing::viewport::Scroll;
use crate::program::tui::screens::Env;
use crate::program::tui::screens::stepping::{Transport, draw_move_list, list_and_offers};
use crate::program::tui::widgets::{
    BoardPage, Scoreboard, Side, TimeBar, draw_board, draw_header_with_tabs, draw_keys,
};
use crate::report::Measure;
use crate::text::numbers::seconds;

const NOTE_ROWS: u16 = 6;

impl ReplayScreen {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let (theme, timeline) = (canvas.theme, &self.playback.timeline);
        let (lens, showing) = (self.lenses[self.lens].as_ref(), self.showing(env));
        self.draw_title(canvas);
        let cursor = self.playback.cursor();
        let size = timeline.view().size();
        let focus = cursor.or(timeline.last_move().map(|last| last.cell)).unwrap_or(size.centre());
        let (figures, scroll) = (self.figures(env), self.panned.unwrap_or(Scroll::Around(focus)));
        let page = BoardPage::lay_out(canvas, size, scroll, Side::LIST);
        page.draw_rulers(canvas);
        let time = seconds(self.playback.time_ms);
        Scoreboard { mines_left: timeline.mines_left(), mood: None, time }.draw(canvas, &page);

        let mark = |cell| self.mark(cell, showing);

        let trail =
            if self.shows_trail { trail(timeline, self.playback.time_ms) } else { Vec::new() };
        let scene = Scene::of_step(timeline)
            .with_cursor(cursor)
            .with_pointer(self.playback.pointer(), &trail)
            .dimming_finished(env.settings.dim_finished)
            .with_motion(self.animation.at(env.now.steady));
        let scene = if self.shows_mines { scene.with_mines() } else { scene };
        draw_board(canvas, &page.viewport, scene.with_marks(&mark));
        if let Some(cell) = self.pointed_at {
            let remark = lens.cell_remark(cell).map(|remark| format!(": {remark}"));
            page.label(canvas, &(cell.in_words() + &remark.unwrap_or_default()));
        }

        let note_rows = if lens.has_notes() { NOTE_ROWS } else { 0 };
        let [figures_area, notes, rest] = page.split_side(figures.len() as u16, note_rows);
        if !page.side.is_empty() {
            BoardPage::write_figures(canvas, figures_area, &figures);
        }
        if let Some(showing) = showing {
            lens.draw_notes(canvas, notes, showing);
        }
        let [list, offers] = list_and_offers(rest);
        if !self.hides_everything() {
            draw_move_list(canvas, list, timeline, timeline.step(), |step| {
                self.note_remark(step, theme).or_else(|| lens.move_remark(step, showing?))
            });
        }
        draw_keys(canvas, offers, &env.settings.keymap, Context::Replay, &self.offers());
        self.draw_transport(canvas, row(page.footer, 0));
        let caption = self.draw_note(canvas, below(page.footer, 1), env);
        canvas.paragraph(caption, self.caption(env));
    }

    fn figures(&self, env: &Env) -> Vec<(&'static str, String)> {
        let timeline = &self.playback.timeline;
        let measures = match &self.secrecy {
            HiddenParts::Nothing(game, measures) => {
                measures.known().so_far(game, timeline, self.playback.time_ms)
            }
            _ => self.game.measures_at(timeline, self.playback.time_ms),
        };
        let mut chosen = env.settings.panel().to_vec();
        chosen.retain(|&measure| measure != Measure::Time);
        measures.panel(&chosen).collect()
    }

    fn caption(&self, env: &Env) -> Vec<Line<'static>> {
        let (theme, lens) = (env.look.theme, &self.lenses[self.lens]);
        if matches!(self.secrecy, HiddenParts::Undecided) {
            return vec![Line::styled("Reading your saved games...", theme.dim())];
        }
        if self.hides_everything() {
            let text = format!(
                "This game is unfinished. Press {} to go on playing, or {} to watch it. Watching counts as a hint, so the game would set no record.",
                env.key(Command::Pause),
                env.key(Command::PlayPause)
            );
            return vec![Line::styled(text, theme.warn())];
        }
        match (self.report.failure().or(lens.failure()), self.showing(env)) {
            (Some(error), _) => {
                vec![Line::styled(format!("The review failed: {error}"), theme.bad())]
            }
            (None, Some(showing)) => lens.caption(showing),
            (None, None) => vec![Line::styled(
                format!("{}.", self.playback.timeline.describe_with_number()),
                theme.strong(),
            )],
        }
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let (title, details, remarks) = self.kind.heading(&self.game);
        let tabs: Vec<_> = self.lenses.iter().map(|lens| lens.name()).collect();
        draw_header_with_tabs(canvas, &title, &details, &remarks, &tabs, self.lens);
    }

    fn draw_transport(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, timeline) = (canvas.theme, &self.playback.timeline);
        let steps = timeline.moves().len();
        let notes = Vec::from_iter(self.note_highlights(theme));
        // Under the menu the theme can change, and the signs are made again only once that closes.
        let signs = self.signs.iter().filter(|((_, made_in), _)| *made_in == theme);
        let highlights = signs.flat_map(|(_, highlights)| highlights).chain(&notes);
        let marks: Vec<_> =
            highlights.map(|highlight| (self.place_of(highlight.step), highlight.sign)).collect();
        let place = if self.lenses[self.lens].is_spaced_by_time() {
            self.playback.time_ms as usize
        } else {
            timeline.step()
        };
        let bar = TimeBar { place, end: self.place_of(steps), marks: &marks };
        let (is_playing, speed) = (self.playback.is_playing(), Some(self.playback.speed()));
        Transport { is_playing, speed, bar, step: timeline.step(), last_step: steps }
            .draw(canvas, area);
    }
}
