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
use crate::tui::screens::Env;
use crate::tui::widgets::{BoardPage, Side, draw_board, draw_header};

const RESTART_ROWS: u16 = 3;

impl Play {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let (theme, session) = (canvas.theme, &env.live.session);
        let (replay, game) = (session.replay(), session.game());
        let shape = game.rules().shape;
        draw_header(canvas, &shape.to_string(), &replay.tags().join(", "), &[]);
        let border =
            if game.outcome().is_over() { theme.outcome(game.outcome()) } else { theme.line() };
        let time_ms = session.time_ms(env.now);
        let mut figures = vec![("mines", game.mines_left().to_string())];
        match &self.aftermath {
            Some(result) => figures.extend(result.measures.known().panel(env.settings.panel())),
            None => figures.push(("time", (time_ms / 1000).to_string())),
        }
        if self.aftermath.is_none() && game.rules().kind.guesses.moves_mines() {
            figures.push(("forgiven", replay.forgiven().len().to_string()));
        }
        let page = BoardPage::lay_out(
            canvas,
            shape.size,
            self.cursor.scroll,
            Side::Figures,
            RESTART_ROWS + figures.len() as u16,
            border,
        );

        if session.hides_its_board() {
            canvas.line(
                centred(page.viewport.area, u16::MAX, 1),
                Line::from(Span::styled("Paused", theme.strong())).centered(),
            );
        } else {
            let ghost = env
                .live
                .ghost
                .as_ref()
                .filter(|_| session.is_under_way())
                .and_then(|ghost| ghost.pointer(time_ms));
            let mark = |cell| {
                if self.aftermath.is_none() && self.buttons.presses(cell, game.view()) {
                    Some(Mark::Pressed)
                } else if ghost == Some(cell) {
                    Some(Mark::Ghost)
                } else if self.hint.slide().is_some() {
                    self.hint.mark(cell)
                } else {
                    (replay.header.origin.start == Some(cell) && !session.has_begun())
                        .then_some(Mark::Start)
                }
            };
            let cursor = Some(self.cursor.cell).filter(|_| self.aftermath.is_none());
            draw_board(
                canvas,
                &page.viewport,
                Scene::of_game(game).with_cursor(cursor).with_marks(&mark),
            );
        }

        self.draw_restart(
            canvas,
            Rect { height: RESTART_ROWS.min(page.figures.height), ..page.figures },
            game.outcome(),
        );
        BoardPage::write_figures(canvas, below(page.figures, RESTART_ROWS), &figures);
        let mut notes = env
            .live
            .ghost
            .as_ref()
            .map(|ghost| race_panel(ghost, session.has_begun().then_some(time_ms), theme))
            .unwrap_or_default();
        if self.flag_mode && self.aftermath.is_none() {
            notes.push(Span::styled("⚑ flag mode", theme.selected()).into());
        }
        if self.aftermath.is_some() && notes.is_empty() {
            draw_offers(canvas, page.notes, game.outcome(), env);
        }
        canvas.paragraph(page.notes, notes);
        let mut caption = self.caption(env);
        if env.is_newcomer && !session.has_begun() {
            let offer = format!(
                "New to Minesweeper? Press {} or click here for a two-minute lesson.",
                env.key(Command::Learn)
            );
            caption.push(Line::styled(offer, theme.accent()));
            canvas.hot(page.caption, Target::Command(Command::Learn));
        }
        if self.hint.slide().is_some() {
            canvas.hot(page.caption, Target::Command(Command::Hint));
        }
        page.centred_caption(canvas, caption);
    }

    /// The face that every Minesweeper has: it shows how the game stands, and deals the next.
    fn draw_restart(&self, canvas: &mut Canvas, area: Rect, outcome: Outcome) {
        let theme = canvas.theme;
        let face = match outcome {
            Outcome::Won => "B-)",
            Outcome::Lost => "X-(",
            Outcome::Unfinished if self.buttons.held() != HeldButtons::default() => ":-o",
            Outcome::Unfinished => ":-)",
        };
        let inside =
            canvas.frame(area, if outcome.is_over() { theme.accent() } else { theme.line() });
        let label = vec![Span::styled(face, theme.warn()), Span::styled(" new game", theme.text())];
        canvas.line(inside, Line::from(label).centered());
        canvas.hot(area, Target::Command(Command::NewGame));
    }

    /// Which analysis went wrong, and how.
    fn failure(&self) -> Option<String> {
        let review = self.aftermath.as_ref().and_then(|aftermath| aftermath.report.failure());
        let review = review.map(|error| format!("The review failed: {error}"));
        review.or_else(|| Some(format!("The hint failed: {}", self.hint.failure()?)))
    }

    fn caption(&self, env: &Env) -> Vec<Line<'static>> {
        let (theme, session) = (env.look.theme, &env.live.session);
        let mut lines = Vec::new();
        if let Some(problem) = session.save_problem() {
            let text = format!(
                "Not saved! Press {} to save elsewhere. {problem}",
                env.key(Command::SaveCopy)
            );
            lines.push(Line::styled(text, theme.bad()));
        }
        lines.extend(self.failure().map(|error| Line::styled(error, theme.bad())));
        if let Some(result) = &self.aftermath {
            let outcome = session.game().outcome();
            let race = env
                .live
                .ghost
                .as_ref()
                .filter(|_| outcome == Outcome::Won)
                .map(|ghost| ghost.result(result.measures.known().time_ms()));
            let praise = result
                .celebration
                .get()
                .and_then(Option::as_ref)
                .map(|record| format!("★ {record}"))
                .or(race);
            let verb = if outcome == Outcome::Won { "You won in" } else { "You lost after" };
            lines.push(Line::from(vec![
                Span::styled(
                    format!("{verb} {} s.", seconds(result.measures.known().time_ms())),
                    theme.outcome(outcome),
                ),
                match (praise, session.library_file()) {
                    (Some(praise), _) => Span::styled(format!(" {praise}"), theme.warn()),
                    (None, Some(_)) => Span::styled(" It is in Saved games.", theme.dim()),
                    (None, None) => Span::default(),
                },
            ]));
            lines.extend(
                result.report.get().map(|report| Line::raw(format!("{}.", report.summary()))),
            );
        } else if let Some(hint) =
            self.hint.line(theme, &env.key(Command::Hint)).filter(|_| !session.hides_its_board())
        {
            lines.push(hint);
        } else if self.hint.is_waiting() {
            lines.push(Line::styled("Thinking...", theme.dim()));
        } else if session.replay().last_move_was_forgiven() {
            lines.push(Line::styled(FORGIVEN, theme.accent()));
        } else if let Some((_, job)) = &self.dealing {
            let text =
                format!("Dealing the board: {}% of the search. The clock waits.", job.percent());
            lines.push(Line::styled(text, theme.accent()));
        } else if !session.has_begun() {
            let advice = match (env.live.previous(), session.replay().header.origin.start) {
                (Some(previous), _) if previous.is_under_way() => format!(
                    "A slip? Press {} to return to the game that you left.",
                    env.key(Command::Undo)
                ),
                _ if env.live.ghost.is_some() => {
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
            if let Some(Some(reminder)) = self.reminder.get() {
                lines.push(Line::styled(reminder.clone(), theme.accent()));
            }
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
