//! How the playing screen looks.

use ratatui::text::{Line, Span};

use super::Play;
use super::live_counters::live_counters;
use super::race_panel::race_line;
use super::result_panel::draw_result;
use super::tournament::TournamentStanding;
use crate::analysis::FORGIVEN;
use crate::game::{HeldButtons, Outcome};
use crate::program::play::{Ghost, Session};
use crate::program::render::{Mark, Mood, Scene};
use crate::program::settings::{ClockStyle, Command, Context};
use crate::program::tui::drawing::canvas::{Canvas, Target, centred, columns, row, width};
use crate::program::tui::drawing::viewport::Viewport;
use crate::program::tui::screens::Env;
use crate::program::tui::widgets::{
    BoardPage, Scoreboard, Side, SlideText, TITLE_COLUMN, draw_board, draw_header, slide_area,
};
use crate::text::numbers::{count, seconds};

impl Play {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let (theme, session) = (canvas.theme, &env.live.session);
        let game = session.game();
        draw_title(canvas, env);
        let counters = live_counters(env);
        let page = self.lay_out(canvas, !counters.is_empty(), env);
        let mood = match game.outcome() {
            Outcome::Won => Mood::Won,
            Outcome::Lost => Mood::Lost,
            Outcome::Unfinished if self.buttons.held() != HeldButtons::default() => Mood::Tense,
            Outcome::Unfinished => Mood::Calm,
        };
        let time_ms = session.time_ms(env.now);
        let time = match env.settings.clock {
            _ if game.outcome().is_over() => seconds(time_ms),
            ClockStyle::Seconds => (time_ms / 1000).to_string(),
            ClockStyle::Hundredths => seconds(time_ms),
            ClockStyle::Hidden => "---".to_owned(),
        };
        let face = Scoreboard { mines_left: game.mines_left(), mood: Some(mood), time }
            .draw(canvas, &page);
        let restart = if env.live.ghost.is_some() { Command::Again } else { Command::NewGame };
        canvas.hot(face, Target::Command(restart));
        if session.hides_its_board() {
            let middle = centred(page.viewport.area, u16::MAX, 2);
            canvas.line(middle, Line::styled("Paused", theme.strong()).centered());
            if self.paused {
                canvas.line(
                    row(middle, 1),
                    Line::styled("Click to go on", theme.accent()).centered(),
                );
                canvas.hot(page.viewport.area, Target::Command(Command::Pause));
            }
        } else {
            self.draw_game(canvas, &page.viewport, env);
        }
        let mut caption = self.problems(env);
        // A result's panel takes the counters' place.
        let is_side_taken = self.aftermath.is_some() && page.side.width >= Side::PANEL_WIDTH;
        if !is_side_taken && !page.side.is_empty() {
            let [figures, ..] = page.split_side(counters.len() as u16, 0);
            if !figures.is_empty() {
                BoardPage::write_figures(canvas, figures, &counters);
            }
        }
        if let Some(result) = &self.aftermath {
            let mut words = result.words(env);
            if self.hides_mines(env) {
                let advice = format!("{} shows the mines.", env.key(Command::Mines));
                words.details.push(Span::styled(advice, theme.dim()));
            }
            let takes_clicks = result.buttons_wait(env).is_none();
            return draw_result(canvas, &page, caption, words, takes_clicks, env);
        }
        caption.extend(self.caption(env));
        if page.side.is_empty() && !counters.is_empty() {
            let parts = counters.iter().map(|(label, value)| format!("{label} {value}"));
            caption.push(Line::styled(Vec::from_iter(parts).join(" · "), theme.dim()));
        }
        if !session.has_begun() && env.live.previous().is_some_and(Session::is_under_way) {
            canvas.hot(page.footer, Target::Command(Command::Undo));
        }
        if env.is_newcomer && !session.has_begun() {
            let offer = format!(
                "New to Minesweeper? Click here for a two-minute lesson, or press {}.",
                env.key(Command::Learn)
            );
            caption.push(Line::styled(offer, theme.accent()));
            canvas.hot(page.footer, Target::Command(Command::Learn));
        }
        caption.extend(TournamentStanding::of(session).map(|standing| standing.caption(theme)));
        let shows_hint = !session.awaits_player() && !session.hides_its_board();
        match self.hint.text(theme).filter(|_| shows_hint) {
            Some(hint) => {
                let (hint, area) =
                    (SlideText { notes: caption, ..hint }, slide_area(canvas, &page));
                hint.draw(canvas, area, &env.settings.keymap, Context::Play);
            }
            None => page.centred_caption(canvas, caption),
        }
    }

    /// The board has the place that it will have beside its result, so the end of a game moves nothing.
    fn lay_out(&self, canvas: &mut Canvas, has_counters: bool, env: &Env) -> BoardPage {
        let size = env.live.session.game().view().size();
        let mut with = |side| BoardPage::lay_out(canvas, size, self.cursor.scroll, side);
        let page = with(Side::IfRoom(Side::PANEL_WIDTH));
        if page.side.is_empty() && has_counters { with(Side::FIGURES_IF_ROOM) } else { page }
    }

    fn draw_game(&self, canvas: &mut Canvas, viewport: &Viewport, env: &Env) {
        let (session, is_over) = (&env.live.session, self.aftermath.is_some());
        let game = session.game();
        let ghost = match &env.live.ghost {
            Some(ghost) if session.is_under_way() => ghost.pointer(session.time_ms(env.now)),
            _ => None,
        };
        let start = if session.has_begun() { None } else { session.replay().header.origin.start };
        let mark = |cell| {
            if !is_over && self.buttons.presses(cell, game.view()) {
                Some(Mark::Pressed)
            } else if ghost == Some(cell) {
                Some(Mark::Ghost)
            } else {
                (start == Some(cell)).then_some(Mark::Start)
            }
        };
        let cursor = (!is_over && !env.is_mouse_in_use).then_some(self.cursor.cell);
        let scene =
            if self.hides_mines(env) { Scene::of_view(game.view()) } else { Scene::of_game(game) };
        let scene = scene.with_cursor(cursor).with_marks(&mark).with_slide(self.hint.slide());
        draw_board(
            canvas,
            viewport,
            scene
                .dimming_finished(env.settings.dim_finished)
                .with_motion(self.animation.at(env.now.steady)),
        );
    }

    /// Which analysis went wrong, and how.
    fn failure(&self) -> Option<String> {
        let review = self.aftermath.as_ref().and_then(|aftermath| aftermath.report.failure());
        let review = review.map(|error| format!("The review failed: {error}"));
        review.or_else(|| Some(format!("The hint failed: {}", self.hint.failure()?)))
    }

    fn problems(&self, env: &Env) -> Vec<Line<'static>> {
        let (theme, session) = (env.look.theme, &env.live.session);
        let mut lines = Vec::new();
        if let Some(problem) = session.save_problem() {
            let text = format!(
                "Not saved! Press {} to save a copy elsewhere. {problem}",
                env.key(Command::Save)
            );
            lines.push(Line::styled(text, theme.bad()));
        }
        lines.extend(self.failure().map(|error| Line::styled(error, theme.bad())));
        lines
    }

    fn caption(&self, env: &Env) -> Vec<Line<'static>> {
        let (theme, session) = (env.look.theme, &env.live.session);
        let mut lines = Vec::new();
        if session.awaits_player() {
            if !session.hides_its_board() {
                lines.push(Line::styled(
                    "The clock waits for your first key or click.",
                    theme.accent(),
                ));
            }
        } else if self.hint.slide().is_some() {
            // The hint is all there is to read.
        } else if self.hint.is_waiting() {
            lines.push(Line::styled("Thinking...", theme.dim()));
        } else if let Some(job) = &self.pending_click {
            let work = if session.has_begun() {
                "Judging that guess".to_owned()
            } else {
                format!("Dealing the board: {}% of the search", job.percent())
            };
            lines.push(Line::styled(format!("{work}. The clock waits."), theme.accent()));
        } else if session.replay().last_move_was_forgiven() {
            lines.push(Line::styled(FORGIVEN, theme.accent()));
        } else if !session.has_begun() {
            lines.extend(self.before_the_first_dig(env));
        } else if let Some(ghost) = &env.live.ghost {
            let clicks = session.game().clicks().total() as usize;
            lines.push(race_line(ghost, session.time_ms(env.now), clicks, theme));
        }
        if self.flag_mode {
            lines.push(Span::styled(" ⚑ flag mode ", theme.selected()).into());
        }
        lines
    }

    fn before_the_first_dig(&self, env: &Env) -> Vec<Line<'static>> {
        let (theme, session) = (env.look.theme, &env.live.session);
        let origin = &session.replay().header.origin;
        let advice = match env.live.ghost.as_ref().map(Ghost::par) {
            Some(Some(par)) => {
                format!("Open the ◎ to race par, which wins in {}.", count(par, "click"))
            }
            Some(None) => "Open the ◎ to start the race against the ghost.".to_owned(),
            None if self.needs_no_guess.get() == Some(&true) => {
                "Open the ◎ to start. From there, this board needs no guess.".to_owned()
            }
            None if origin.start.is_some() => "Open the ◎ to start.".to_owned(),
            None if session.promises_a_safe_dig() => {
                "Click any cell: the first one is safe. Right-click flags.".to_owned()
            }
            None => String::new(),
        };
        let mut lines = vec![Line::styled(advice, theme.dim())];
        if env.live.ghost.is_none() && env.live.previous().is_some_and(Session::is_under_way) {
            let key = env.key(Command::Undo);
            let offer = format!("Press {key} or click here to return to the game that you left.");
            lines.push(Line::styled(offer, theme.dim()));
        }
        if let Some(Some(reminder)) = self.reminder.get() {
            lines.push(Line::styled(reminder.clone(), theme.accent()));
        }
        for notice in session.game().rules().kind.notices() {
            lines.push(Line::styled(notice, theme.dim()));
        }
        lines
    }
}

fn draw_title(canvas: &mut Canvas, env: &Env) {
    let replay = env.live.session.replay();
    let standing = TournamentStanding::of(&env.live.session).map(TournamentStanding::in_header);
    let mut details: Vec<String> =
        replay.name().into_iter().chain(standing).chain(replay.tags()).map(str::to_owned).collect();
    if let Some(to_beat) = env.live.ghost.as_ref().and_then(Ghost::to_beat) {
        details.retain(|tag| tag != "race");
        details.insert(0, format!("race against {to_beat}"));
    }
    if !replay.forgiven().is_empty() {
        details.push(format!("{} forgiven", replay.forgiven().len()));
    }
    let level = replay.header.rules.shape.to_string();
    draw_header(canvas, &level, &details.join(", "), env.today.in_words().as_slice());
    canvas.hot(
        columns(row(canvas.body(), 0), TITLE_COLUMN, width(&level)),
        Target::Command(Command::ChooseGame),
    );
}
