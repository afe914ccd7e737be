//! The report on a game: its result, pace and clicks, and the moments most worth a look.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::ReplayScreen;
use crate::analysis::Par;
use crate::analysis::WEIGHING_WORK;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Outcome;
use crate::program::library::PersonalBest;
use crate::program::play::{GameSource, GuardedGame, RevealedGame};
use crate::program::settings::{Command, Context, GameCommand, ReportCommand};
use crate::program::tui::background::job::Latest;
use crate::program::tui::background::library_copy::Games;
use crate::program::tui::drawing::canvas::{Canvas, Target, below, centred, row};
use crate::program::tui::screens::Env;
use crate::program::tui::screens::{DialogAnswer, Request, Screen, ScreenEvent};
use crate::program::tui::widgets::{BarChart, draw_header};
use crate::report::{Measure, Moment, Report, Summary};
use crate::text::bars::top_of;
use crate::text::numbers::{count, seconds, share};

const WIDEST: u16 = 120;
const HIGHEST: u16 = 28;
const SECONDS_WIDTH: u16 = 20;
const CLICKS_WIDTH: u16 = 14;

pub(crate) struct ReportScreen {
    sealed: GuardedGame,
    replay: RevealedGame,
    report: Latest<(), Reported>,
    par: Latest<(), Par>,
    best: Latest<Games, Option<PersonalBest>>,
    selected: usize,
    /// The step of the replay below, if there is one.
    replay_at: Option<usize>,
}

struct Reported {
    report: Report,
    moments: Vec<Moment>,
    figures: Vec<(&'static str, String)>,
}

impl ReportScreen {
    pub(crate) fn new(sealed: GuardedGame, env: &mut Env) -> Result<Self> {
        Ok(Self {
            replay: env.reveal_game(&sealed)?,
            sealed,
            report: Latest::default(),
            par: Latest::default(),
            best: Latest::default(),
            selected: 0,
            replay_at: None,
        })
    }

    pub(crate) fn over_replay(self, step: usize) -> Self {
        Self { replay_at: Some(step), ..self }
    }

    fn show_selected(&self, env: &Env) -> Request {
        let watch = || ReplayScreen::new(env.latest(&self.sealed), env);
        match (self.moments().get(self.selected), self.replay_at) {
            (Some(moment), Some(_)) => Request::Tell(DialogAnswer::Moment(moment.clone())),
            (Some(moment), None) => {
                Request::open(watch()).then(DialogAnswer::Moment(moment.clone()))
            }
            (None, Some(_)) => Request::Close,
            (None, None) => Request::open(watch()),
        }
    }

    fn moments(&self) -> &[Moment] {
        self.report.get().map_or(&[], |reported| &reported.moments)
    }

    fn best(&self) -> Option<&PersonalBest> {
        self.best.get()?.as_ref()
    }

    fn par_game(&self) -> Result<GuardedGame> {
        let par = self.par.get().ok_or_else(|| Error::refused("Par is not known yet"))?;
        Ok(GuardedGame::new(par.replay(self.replay.laid_layout()?)?, GameSource::Nowhere))
    }

    fn draw_result(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        Reported { report, figures, .. }: &Reported,
    ) {
        let theme = canvas.theme;
        canvas.line(
            area,
            Span::styled(format!("{}.", report.summary()), theme.outcome(self.replay.outcome())),
        );
        let against_best =
            self.best().map(|best| format!("{}.", best.verdict(&self.replay, report.pace())));
        let standing = Summary::of(&self.replay)
            .why_no_record()
            .map(|reason| format!("It sets no record: {reason}."));
        canvas.line(row(area, 1), against_best.unwrap_or_default());
        canvas.line(row(area, 2), Span::styled(standing.unwrap_or_default(), theme.dim()));
        let figures = figures.iter().flat_map(|(label, value)| {
            [
                Span::styled(*label, theme.dim()),
                Span::styled(format!("\u{a0}{value}   "), theme.strong()),
            ]
        });
        canvas.paragraph(below(area, 3), Line::from_iter(figures));
    }

    fn draw_pace(&self, canvas: &mut Canvas, area: Rect, report: &Report) {
        let (theme, columns) = (canvas.theme, usize::from(area.width));
        let reached = report.pace().reached();
        let best = self.best().map(|best| best.pace.speeds_up_to(reached, columns));
        let graph =
            BarChart::new(report.pace().speeds_up_to(reached, columns), best.unwrap_or_default());
        if graph.bars.iter().all(Option::is_none) {
            return canvas.line(area, Span::styled("Too short to have a pace", theme.dim()));
        }
        let title = [
            Span::styled("Pace", theme.accent()),
            Span::styled(format!("  up to {:.1} 3BV/s", top_of(&graph.bars)), theme.dim()),
        ];
        canvas.line(
            area,
            Line::from_iter(title.into_iter().chain(self.best().map(|best| {
                Span::styled(format!("  ─ your {} s", seconds(best.time_ms)), theme.warn())
            }))),
        );
        let end = format!("{} cleared", share(Some(reached)));
        graph.draw_with_axis(canvas, below(area, 1), ["first dig", &end]);
    }

    fn draw_terms(&self, canvas: &mut Canvas, area: Rect) {
        let mut lines = vec![
            "3BV is the fewest digs that clear the board. Help has the other terms.".to_owned(),
        ];
        // Par is for the whole board, so it says nothing of a game that stopped short.
        if self.replay.outcome() == Outcome::Won {
            lines.extend(match self.par.get() {
                Some(par) => Some(format!(
                    "{}: the fewest that win, if you know the mines and chord.",
                    par.in_words()
                )),
                None => self.par.is_waiting().then(|| "Working out par...".to_owned()),
            });
        }
        for (room, line) in area.rows().zip(lines) {
            canvas.line(room, Span::styled(line, canvas.theme.dim()));
        }
    }

    fn draw_moments(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let title = if self.moments().is_empty() {
            "Nothing stands out. Enter watches the game."
        } else {
            "Worth a look"
        };
        canvas.line(area, Span::styled(title, theme.accent()));
        for (line, (item, moment)) in below(area, 1).rows().zip(self.moments().iter().enumerate()) {
            let is_selected = item == self.selected;
            canvas.line(
                line,
                format!(
                    "{} move {:<4} {}",
                    if is_selected { '▸' } else { ' ' },
                    moment.step,
                    moment.text
                ),
            );
            if is_selected {
                canvas.buffer.set_style(line, theme.selected());
            }
            canvas.hot(line, Target::Row(item));
        }
    }

    fn perform(&mut self, command: ReportCommand, env: &mut Env) -> Result<Request> {
        let on_game = |command| Request::OnGame(command, env.latest(&self.sealed));
        match command {
            ReportCommand::Previous => self.selected = self.selected.saturating_sub(1),
            ReportCommand::Next => {
                self.selected = (self.selected + 1).min(self.moments().len().saturating_sub(1))
            }
            ReportCommand::Choose | ReportCommand::Why => return Ok(self.show_selected(env)),
            ReportCommand::WatchPar => {
                let game = self.par_game()?;
                let mut title = format!("par: {}", count(game.moves(), "click"));
                if self.replay.outcome() == Outcome::Won {
                    title += &format!(", against {}", self.replay.measures().text(Measure::Clicks));
                }
                return Ok(Request::open(ReplayScreen::new(game, env).showing_par(title)));
            }
            ReportCommand::RacePar => return env.race(&self.par_game()?),
            ReportCommand::View if self.replay_at.is_some() => return Ok(Request::Close),
            ReportCommand::View => return Ok(on_game(GameCommand::View)),
            ReportCommand::Try => return Ok(on_game(GameCommand::Try)),
            ReportCommand::Again => return Ok(on_game(GameCommand::Again)),
            ReportCommand::Share => return Ok(on_game(GameCommand::Share)),
            ReportCommand::WriteNote => return Ok(on_game(GameCommand::WriteNote)),
            ReportCommand::Save => return Ok(on_game(GameCommand::Save)),
        }
        Ok(Request::Nothing)
    }
}

/// Draws a title with its total, and under it the parts that add up to that.
fn draw_sum(
    canvas: &mut Canvas,
    area: Rect,
    total: (&str, String),
    parts: impl IntoIterator<Item = (String, String)>,
) {
    let theme = canvas.theme;
    let (title, total) = total;
    let parts = parts.into_iter().map(|(label, figure)| (Span::styled(label, theme.dim()), figure));
    let lines = [(Span::styled(title, theme.accent()), total)].into_iter().chain(parts);
    for (room, (label, figure)) in area.rows().zip(lines) {
        let gap = usize::from(room.width).saturating_sub(label.width() + figure.len()).max(1);
        canvas.line(
            room,
            vec![label, Span::raw(" ".repeat(gap)), Span::styled(figure, theme.strong())],
        );
    }
}

impl Screen for ReportScreen {
    fn context(&self) -> Context {
        Context::Report
    }

    fn render(&self, canvas: &mut Canvas, _: &Env) {
        canvas.key_bar = vec![(Command::Choose, "show me")];
        if self.replay.outcome() == Outcome::Won {
            canvas
                .key_bar
                .extend([(Command::WatchPar, "watch par"), (Command::RacePar, "race par")]);
        }
        draw_header(
            canvas,
            "Report",
            &format!("{}, {}", self.replay.header.rules.shape, self.replay.result()),
            &[],
        );
        let area = centred(below(canvas.body(), 2), WIDEST, HIGHEST).inner(Margin::new(1, 0));
        let Some(reported) = self.report.get() else {
            return canvas.line(
                area,
                self.report
                    .failure()
                    .map_or("Looking through the game...".to_owned(), Error::to_string),
            );
        };
        let stalls = reported.report.stalls_in_words();
        let stall_rows = match &stalls {
            None => 0,
            Some(text) if text.len() < usize::from(area.width) => 1,
            Some(_) => 2,
        };
        let [result, middle, _, moments, stall_times, _, terms] = Layout::vertical([
            Constraint::Length(5),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(4),
            Constraint::Length(stall_rows),
            Constraint::Length(1),
            Constraint::Length(2),
        ])
        .areas(area);
        let widths = [
            Constraint::Fill(1),
            Constraint::Length(SECONDS_WIDTH),
            Constraint::Length(CLICKS_WIDTH),
        ];
        let [pace, time, clicks] = Layout::horizontal(widths).spacing(3).areas(middle);
        let report = &reported.report;
        self.draw_result(canvas, result, reported);
        self.draw_pace(canvas, pace, report);
        let spent = report.seconds_spent(time.height.saturating_sub(1).into());
        draw_sum(canvas, time, ("Seconds", seconds(self.replay.time_ms())), spent);
        let made = report.accounts().into_iter().filter(|&(_, clicks)| clicks > 0);
        let made = made.map(|(account, clicks)| (account.label().to_owned(), clicks.to_string()));
        draw_sum(canvas, clicks, ("Clicks", report.clicks().len().to_string()), made);
        self.draw_terms(canvas, terms);
        self.draw_moments(canvas, moments);
        if let Some(stalls) = stalls {
            canvas.paragraph(stall_times, Line::raw(format!("{stalls}.")));
        }
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        let (game, was_waiting) = (self.replay.clone(), self.report.get().is_none());
        self.report.want(Some(()), &env.jobs, |()| {
            let (replay, chosen) = (game.clone(), env.settings.report_measures().to_vec());
            move |cancelled| {
                let report = Report::of(&replay, cancelled)?
                    .simulated(&replay, &Budget::of(WEIGHING_WORK).unless(cancelled))?;
                Ok(Reported {
                    moments: report.moments(),
                    figures: replay.measures().panel(&chosen).collect(),
                    report,
                })
            }
        });
        // Coming back from one moment, the next is ready to be chosen.
        if let Some(seen) = self
            .moments()
            .iter()
            .position(|moment| was_waiting && self.replay_at == Some(moment.step - 1))
        {
            self.selected = (seen + 1) % self.moments().len();
        }
        self.par.want(self.replay.game().has_bbbv().then_some(()), &env.jobs, |()| {
            let replay = game.clone();
            move |cancelled| Par::of(replay.laid_layout()?, cancelled)
        });
        self.best.want(env.library.whole(), &env.jobs, |games| {
            let (games, game, me) = (games.clone(), game.clone(), env.me());
            move |_| PersonalBest::beside(&game, &games, &me)
        });
        None
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Command(command) => self.perform(command.try_into()?, env),
            ScreenEvent::Click(Target::Row(row)) => {
                self.selected = row;
                Ok(self.show_selected(env))
            }
            _ => Ok(Request::Ignored),
        }
    }
}
