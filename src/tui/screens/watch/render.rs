//! How the replay player looks.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Secrecy, Watch};
use crate::analysis::{Judgement, Review, Verdict};
use crate::game::{Counts, Outcome};
use crate::number_text::{percent, seconds};
use crate::render::{Mark, Risk, Scene};
use crate::report::Measures;
use crate::settings::Command;
use crate::tui::canvas::{Canvas, Target, below, row, width};
use crate::tui::env::Env;
use crate::tui::theme::Theme;
use crate::tui::viewport::Scroll;
use crate::tui::widgets::{BoardPage, TimeBar, draw_board, draw_header};

impl Watch {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let (theme, timeline) = (canvas.theme, &self.playback.timeline);
        self.draw_title(canvas);
        let size = timeline.view().size();
        // With a reason on show, the cursor is where the risky move is about to go.
        let reason = self.analysis.reason();
        let pointer = reason
            .and(timeline.moves().get(timeline.step()))
            .map(|coming| coming.cell)
            .or(self.playback.pointer());
        let focus = pointer.or(timeline.last_move().map(|last| last.cell)).unwrap_or(size.centre());
        let border = if timeline.outcome().is_over() {
            theme.outcome(timeline.outcome())
        } else {
            theme.line()
        };
        let page = BoardPage::lay_out(
            canvas,
            size,
            self.panned.unwrap_or(Scroll::Around(focus)),
            4,
            border,
        );

        page.number_border(canvas);
        let mark = |cell| {
            let odds = || {
                self.analysis.odds()?.chance(timeline.view(), cell).map(Risk::of).map(Mark::Odds)
            };
            let fresh =
                || (reason.is_none() && self.fresh.1.contains(&cell)).then_some(Mark::Fresh);
            reason
                .and_then(|reason| {
                    Mark::of_advice(reason, cell).or(reason
                        .safe
                        .binary_search(&cell)
                        .ok()
                        .map(|_| Mark::Odds(Risk::Safe)))
                })
                .or_else(odds)
                .or_else(fresh)
        };
        let scene = Scene::of_step(timeline).with_cursor(pointer).with_marks(&mark);
        draw_board(
            canvas,
            &page.viewport,
            if self.shows_mines { scene.with_mines() } else { scene },
        );

        let counts =
            Counts { time_ms: self.playback.time_ms, ..timeline.counts_at(timeline.step()) };
        let measures = Measures::at(&self.replay, &counts);
        let measures = if self.secrecy == Secrecy::Nothing {
            measures
        } else {
            measures.keeping_the_board_secret()
        };
        let mut figures = vec![("mines", timeline.mines_left().to_string())];
        figures.extend(measures.panel());
        let spare = page.figures(canvas, &figures);
        canvas.paragraph(spare, self.legend(theme));
        self.draw_transport(canvas, row(page.footer, 0));
        canvas.paragraph(below(page.footer, 1), self.commentary(env));
    }

    /// The last move and its verdict, or the risky move that comes next and what could have been known.
    fn commentary(&self, env: &Env) -> Vec<Line<'_>> {
        let (theme, timeline) = (env.theme, &self.playback.timeline);
        if self.secrecy == Secrecy::Everything {
            let text = format!(
                "This game is unfinished, and its clock is stopped. Watching it counts as a hint, so it would set no record. Press {} to watch it all the same.",
                env.key(Command::PlayPause)
            );
            return vec![Line::styled(text, theme.warn())];
        }
        if let Some(error) = self.analysis.failure() {
            return vec![Line::styled(format!("The review failed: {error}"), theme.bad())];
        }
        let step = timeline.step();
        let verdict = |judged: Judgement| {
            Span::styled(format!(" {}.", judged.describe()), verdict_look(judged.verdict, theme).1)
        };
        if let Some((reason, judged)) = self.analysis.reason().zip(self.analysis.coming_risk(step))
        {
            let coming = timeline.moves()[step];
            let next = Span::styled(
                format!("Next: {} {}.", coming.action.name(), coming.cell),
                theme.strong(),
            );
            return vec![Line::from(vec![next, verdict(judged)]), Line::raw(&reason.text)];
        }
        let judged = self
            .analysis
            .review()
            .and_then(|review| review.at(step))
            .filter(|judged| judged.verdict != Verdict::First);
        let made = Line::from_iter(
            [Span::styled(format!("{}.", timeline.describe()), theme.strong())]
                .into_iter()
                .chain(judged.map(verdict)),
        );
        let remark = match self.analysis.review() {
            Some(_) if judged.is_some_and(|judged| judged.verdict.is_risky()) => {
                format!("Press {} to see what could have been known.", env.key(Command::StepBack))
            }
            Some(review) if step == 0 || step == timeline.moves().len() => {
                format!("{}.", review.summary())
            }
            _ => String::new(),
        };
        vec![made, Line::styled(remark, theme.dim())]
    }

    fn legend(&self, theme: Theme) -> Vec<Line<'static>> {
        let entry = |glyph: char, style: Style, text: String| {
            Line::from(vec![
                Span::styled(format!("{glyph} "), style),
                Span::styled(text, theme.dim()),
            ])
        };
        let mut lines = Vec::new();
        // A small board leaves room for only one legend.
        if let Some(overlay) = self.analysis.odds() {
            let risk = if overlay.odds.is_exact() { "risk in %" } else { "rough risk in %" };
            lines.extend([
                entry('✓', theme.good(), "safe".into()),
                entry('▲', theme.bad(), "mine".into()),
                Line::styled(risk, theme.dim()),
            ]);
            lines.extend(
                overlay.elsewhere.map(|chance| {
                    Line::styled(format!("elsewhere {}", percent(chance)), theme.dim())
                }),
            );
        } else if let Some(review) = self.analysis.review() {
            for (verdict, name) in [
                (Verdict::ForcedGuess, "forced"),
                (Verdict::NeedlessGuess, "needless"),
                (Verdict::Blunder, "blunder"),
            ] {
                let times = review.tally(verdict);
                let (glyph, style) = verdict_look(verdict, theme);
                lines.extend(
                    (times > 0).then(|| entry(glyph, style, format!("{name:9}{times:>5}"))),
                );
            }
        }
        lines.extend(
            self.playback.skips_idle.then(|| Line::styled("skipping idle", theme.accent())),
        );
        lines
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let header = &self.replay.header;
        let result = match self.replay.outcome() {
            Outcome::Won => format!("won in {}", seconds(self.replay.time_ms())),
            Outcome::Lost => format!("lost after {}", seconds(self.replay.time_ms())),
            Outcome::Unfinished => "unfinished".to_owned(),
        };
        let details: Vec<_> = [result.as_str()].into_iter().chain(self.replay.tags()).collect();
        let date = header.started.map(|at| at.format("%Y-%m-%d %H:%M").to_string());
        let remark: Vec<_> = header.player.iter().cloned().chain(date).collect();
        draw_header(canvas, &header.rules.shape.to_string(), &details.join(", "), &remark);
    }

    fn draw_transport(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, timeline) = (canvas.theme, &self.playback.timeline);
        let state = if self.playback.is_playing() { "▸▸" } else { "││" };
        let buttons = [
            (Span::styled(format!("{state} "), theme.accent()), Command::PlayPause),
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
        ];
        let room = buttons.into_iter().fold(area, |room, (span, command)| {
            canvas.button(room, span, Target::Command(command))
        });
        let steps = timeline.moves().len();
        let position =
            format!("{:>digits$}/{steps}", timeline.step(), digits = steps.to_string().len());
        let [track, end] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(width(&position) + 3)])
                .areas(room);
        let mut risky: Vec<_> =
            self.analysis.review().into_iter().flat_map(Review::risky).collect();
        risky.sort_by_key(|(_, judged)| judged.verdict);
        let marks: Vec<_> = risky
            .into_iter()
            .map(|(step, judged)| (step - 1, verdict_look(judged.verdict, theme)))
            .collect();
        TimeBar { step: timeline.step(), steps, marks: &marks }.draw(canvas, track);

        let end = canvas.button(
            end,
            Span::styled(" ▸ ", theme.accent()),
            Target::Command(Command::StepOn),
        );
        canvas.button(end, Span::styled(position, theme.strong()), Target::Command(Command::GoTo));
    }
}

fn verdict_look(verdict: Verdict, theme: Theme) -> (char, Style) {
    match verdict {
        Verdict::First | Verdict::Safe => (' ', theme.good()),
        Verdict::ForcedGuess => ('?', theme.accent()),
        Verdict::NeedlessGuess => ('!', theme.warn()),
        Verdict::Blunder => ('X', theme.bad()),
    }
}
