//! How the playing screen looks.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Play;
use super::race_panel::race_panel;
use crate::analysis::FORGIVEN;
use crate::game::{HeldButtons, Outcome};
use crate::number_text::seconds;
use crate::render::{Mark, Scene};
use crate::settings::Command;
use crate::tui::canvas::{Canvas, Target, below, centred};
use crate::tui::env::Env;
use crate::tui::widgets::{BoardPage, Side, draw_board, draw_header};

const RESTART_ROWS: u16 = 3;

impl Play {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let (theme, current) = (canvas.theme, &self.current);
        let (replay, game) = (current.session.replay(), current.session.game());
        let shape = game.rules().shape;
        draw_header(canvas, &shape.to_string(), &replay.tags().join(", "), &[]);
        let border =
            if game.outcome().is_over() { theme.outcome(game.outcome()) } else { theme.line() };
        let time_ms = current.session.time_ms(env.now);
        let mut figures = vec![("mines", game.mines_left().to_string())];
        match &current.result {
            Some(result) => figures.extend(result.known().panel(env.settings.panel())),
            None => figures.push(("time", (time_ms / 1000).to_string())),
        }
        if current.result.is_none() && game.rules().kind.guesses.moves_mines() {
            figures.push(("forgiven", replay.forgiven().len().to_string()));
        }
        let page = BoardPage::lay_out(
            canvas,
            shape.size,
            current.cursor.scroll,
            Side::Figures,
            RESTART_ROWS + figures.len() as u16,
            border,
        );

        if current.is_hidden() {
            canvas.line(
                centred(page.viewport.area, u16::MAX, 1),
                Line::from(Span::styled("Paused", theme.strong())).centered(),
            );
        } else {
            let ghost = current
                .ghost
                .as_ref()
                .filter(|_| current.session.is_under_way())
                .and_then(|ghost| ghost.pointer(time_ms));
            let mark = |cell| {
                if current.result.is_none() && current.buttons.presses(cell, game.view()) {
                    Some(Mark::Pressed)
                } else if ghost == Some(cell) {
                    Some(Mark::Ghost)
                } else if current.hint.slide().is_some() {
                    current.hint.mark(cell)
                } else {
                    (replay.header.origin.start == Some(cell) && !current.session.has_begun())
                        .then_some(Mark::Start)
                }
            };
            let cursor = Some(current.cursor.cell).filter(|_| current.result.is_none());
            draw_board(
                canvas,
                &page.viewport,
                Scene::of_game(game).with_cursor(cursor).with_marks(&mark),
            );
        }

        self.draw_restart(
            canvas,
            Rect { height: RESTART_ROWS.min(page.figures.height), ..page.figures },
        );
        BoardPage::write_figures(canvas, below(page.figures, RESTART_ROWS), &figures);
        let mut notes = current
            .ghost
            .as_ref()
            .map(|ghost| race_panel(ghost, current.session.has_begun().then_some(time_ms), theme))
            .unwrap_or_default();
        if self.flag_mode && current.result.is_none() {
            notes.push(Span::styled("⚑ flag mode", theme.selected()).into());
        }
        if current.result.is_some() && notes.is_empty() {
            draw_offers(canvas, page.notes, game.outcome(), env);
        }
        canvas.paragraph(page.notes, notes);
        let mut caption = self.caption(env);
        if env.is_newcomer && !current.session.has_begun() {
            let offer = format!(
                "New to Minesweeper? Press {} or click here for a two-minute lesson.",
                env.key(Command::Learn)
            );
            caption.push(Line::styled(offer, theme.accent()));
            canvas.hot(page.caption, Target::Command(Command::Learn));
        }
        if current.hint.slide().is_some() {
            canvas.hot(page.caption, Target::Command(Command::Hint));
        }
        page.centred_caption(canvas, caption);
    }

    /// The face that every Minesweeper has: it shows how the game stands, and deals the next.
    fn draw_restart(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, outcome) = (canvas.theme, self.current.session.game().outcome());
        let face = match outcome {
            Outcome::Won => "B-)",
            Outcome::Lost => "X-(",
            Outcome::Unfinished if self.current.buttons.held() != HeldButtons::default() => ":-o",
            Outcome::Unfinished => ":-)",
        };
        let inside =
            canvas.frame(area, if outcome.is_over() { theme.accent() } else { theme.line() });
        let label = vec![Span::styled(face, theme.warn()), Span::styled(" new game", theme.text())];
        canvas.line(inside, Line::from(label).centered());
        canvas.hot(area, Target::Command(Command::NewGame));
    }

    fn caption(&self, env: &Env) -> Vec<Line<'static>> {
        let (theme, session) = (env.theme, &self.current.session);
        let mut lines = Vec::new();
        if let Some(problem) = session.save_problem() {
            let text = format!(
                "Not saved! Press {} to save elsewhere. {problem}",
                env.key(Command::SaveCopy)
            );
            lines.push(Line::styled(text, theme.bad()));
        }
        lines.extend(self.current.failure().map(|error| Line::styled(error, theme.bad())));
        if let Some(result) = &self.current.result {
            let outcome = session.game().outcome();
            let race = self
                .current
                .ghost
                .as_ref()
                .filter(|_| outcome == Outcome::Won)
                .map(|ghost| ghost.result(result.known().time_ms()));
            let praise = self
                .current
                .celebration
                .get()
                .and_then(Option::as_ref)
                .map(|record| format!("★ {record}"))
                .or(race);
            let verb = if outcome == Outcome::Won { "You won in" } else { "You lost after" };
            lines.push(Line::from(vec![
                Span::styled(
                    format!("{verb} {} s.", seconds(result.known().time_ms())),
                    theme.outcome(outcome),
                ),
                match (praise, session.library_file()) {
                    (Some(praise), _) => Span::styled(format!(" {praise}"), theme.warn()),
                    (None, Some(_)) => Span::styled(" It is in Saved games.", theme.dim()),
                    (None, None) => Span::default(),
                },
            ]));
            lines.extend(
                self.current.report.get().map(|report| Line::raw(format!("{}.", report.summary()))),
            );
        } else if let Some(hint) = self
            .current
            .hint
            .line(theme, &env.key(Command::Hint))
            .filter(|_| !self.current.is_hidden())
        {
            lines.push(hint);
        } else if self.current.hint.is_waiting() {
            lines.push(Line::styled("Thinking...", theme.dim()));
        } else if session.replay().last_move_was_forgiven() {
            lines.push(Line::styled(FORGIVEN, theme.accent()));
        } else if let Some((_, job)) = &self.current.dealing {
            let text =
                format!("Dealing the board: {}% of the search. The clock waits.", job.percent());
            lines.push(Line::styled(text, theme.accent()));
        } else if !session.has_begun() {
            let advice = match (&self.previous, session.replay().header.origin.start) {
                (Some(previous), _) if previous.is_under_way() => format!(
                    "A slip? Press {} to return to the game that you left.",
                    env.key(Command::Undo)
                ),
                _ if self.current.ghost.is_some() => {
                    "Dig to start the race, from the marked cell.".to_owned()
                }
                _ if session.replay().header.origin.daily.is_some() => {
                    "Dig to start, from the marked cell.".to_owned()
                }
                (_, Some(_)) => "Start at the marked cell.".to_owned(),
                _ if session.promises_a_safe_dig() => {
                    "Dig anywhere: the first dig is safe.".to_owned()
                }
                _ => String::new(),
            };
            lines.push(Line::styled(advice, theme.dim()));
            let guesses = session.game().rules().kind.guesses;
            if guesses.moves_mines() && !env.is_newcomer {
                lines.push(Line::styled(format!("{}.", guesses.help()), theme.dim()));
            }
        }
        lines
    }
}

/// What can be done with a finished game, each to be clicked.
fn draw_offers(canvas: &mut Canvas, area: Rect, outcome: Outcome, env: &Env) {
    let after_a_loss = [(Command::Hint, "why I lost"), (Command::Retry, "try again")];
    let offers = after_a_loss.into_iter().filter(|_| outcome == Outcome::Lost).chain([
        (Command::Why, "report"),
        (Command::WatchGame, "watch"),
        (Command::Share, "share"),
        (Command::SaveCopy, "save as"),
    ]);
    for (line, (command, label)) in area.rows().zip(offers) {
        canvas.line(
            line,
            Line::from(Span::styled(env.key(command), canvas.theme.accent())).right_aligned(),
        );
        canvas.line(line, format!("▸ {label}"));
        canvas.hot(line, Target::Command(command));
    }
}
