//! Records and trends, a level at a time.

use chrono::NaiveDate;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Nav, Screen, Watch};
use crate::analysis::Verdict;
use crate::error::Result;
use crate::library::{LevelRecords, Me, Month, Record, records, scan};
use crate::number_text::{count, rate, share};
use crate::report::Measure;
use crate::settings::{Command, Context};
use crate::tui::canvas::{Canvas, Target, below, centred, row, width};
use crate::tui::env::Env;
use crate::tui::job::Job;
use crate::tui::widgets::{Bar, draw_bars, draw_header};

pub(crate) struct Records {
    scan: Job<Result<Vec<LevelRecords>>>,
    levels: Option<Vec<LevelRecords>>,
    level: usize,
    /// Among the best times, and then the best speeds.
    selected: usize,
}

impl Records {
    pub(crate) fn new(env: &Env) -> Self {
        let (home, me) = (env.home.clone(), Me(env.settings.own_names()));
        let scan = env.jobs.ask(move |cancelled| Ok(records(&scan(&home, cancelled)?, &me)));
        Self { scan, levels: None, level: 0, selected: 0 }
    }

    fn listed(&self) -> Vec<&Record> {
        self.levels
            .iter()
            .flatten()
            .nth(self.level)
            .map(|level| {
                level.best(Measure::Time).iter().chain(level.best(Measure::BbbvPerSecond)).collect()
            })
            .unwrap_or_default()
    }

    fn draw_tabs(&self, canvas: &mut Canvas, mut room: Rect, levels: &[LevelRecords]) {
        let span = |first: usize| {
            levels[first..levels.len().min(self.level + 2)]
                .iter()
                .map(|level| usize::from(width(&level.name)) + 2)
                .sum::<usize>()
        };
        let first = (self.level.saturating_sub(20)..self.level)
            .find(|&first| span(first) <= room.width.into())
            .unwrap_or(self.level);
        for (number, level) in levels.iter().enumerate().skip(first) {
            let style =
                if number == self.level { canvas.theme.selected() } else { canvas.theme.dim() };
            room = canvas.button(
                room,
                Span::styled(format!(" {} ", level.name), style),
                Target::Tab(number),
            );
        }
    }

    fn draw_level(&self, canvas: &mut Canvas, area: Rect, level: &LevelRecords) {
        let theme = canvas.theme;
        let figure = |label: &'static str, value: String| {
            [Span::styled(label, theme.dim()), Span::styled(format!(" {value}   "), theme.strong())]
        };
        let totals = [
            figure("games", level.games.to_string()),
            figure("won", level.won.to_string()),
            figure("on new boards: win rate", share(level.win_rate())),
            figure("streak", level.streak.to_string()),
            figure("best", level.best_streak.to_string()),
        ];
        canvas.line(area, totals.concat());
        let losses = [
            (Verdict::ForcedGuess, theme.accent()),
            (Verdict::NeedlessGuess, theme.warn()),
            (Verdict::Blunder, theme.bad()),
        ];
        let losses = losses.map(|(verdict, style)| {
            Span::styled(
                format!(" {}   ", count(level.lost_by(verdict) as usize, verdict.label())),
                style,
            )
        });
        canvas.line(
            row(area, 1),
            Line::from_iter([Span::styled("lost on", theme.dim())].into_iter().chain(losses)),
        );

        type Trend = fn(&Month) -> (f64, String);
        let time: Trend = |month| {
            (
                month.mean_time_ms().into(),
                format!("{:.1}", f64::from(month.mean_time_ms()) / 1000.0),
            )
        };
        let speed: Trend = |month| (month.speed().unwrap_or(0.0), rate(month.speed()));
        let halves = [
            ("Best times", level.best(Measure::Time), 0, "Mean time by month", time),
            (
                "Best 3BV/s",
                level.best(Measure::BbbvPerSecond),
                level.best(Measure::Time).len(),
                "3BV/s by month",
                speed,
            ),
        ];
        let sides =
            Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas::<2>(below(area, 3));
        for (half, (title, records, first_item, trend_title, trend)) in
            sides.into_iter().zip(halves)
        {
            canvas.line(half, Span::styled(title, theme.accent()));
            if records.is_empty() {
                canvas.paragraph(
                    below(half, 1),
                    Span::styled("Win a new board, without a hint, to set one.", theme.dim()),
                );
                continue;
            }
            for (place, (item, Record { game, .. })) in (1..).zip((first_item..).zip(records)) {
                let text = format!(
                    "{place}. {:>7} s {:>6}/s  {:.10} ",
                    game.measures.text(Measure::Time),
                    game.shown_measures().text(Measure::BbbvPerSecond),
                    game.date()
                );
                let style = if item == self.selected { theme.selected() } else { theme.text() };
                canvas.button(row(half, place), Span::styled(text, style), Target::Item(item));
            }
            canvas.line(row(half, 7), Span::styled(trend_title, theme.accent()));
            let bar = |((year, month), played): (&(i32, u32), &Month)| {
                let (value, shown) = trend(played);
                Bar {
                    label: NaiveDate::from_ymd_opt(*year, *month, 1)
                        .unwrap_or_default()
                        .format("%b%y")
                        .to_string(),
                    value,
                    shown,
                }
            };
            draw_bars(canvas, below(half, 8), &level.months.iter().map(bar).collect::<Vec<_>>());
        }
    }
}

impl Screen for Records {
    fn context(&self) -> Context {
        Context::Records
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        draw_header(canvas, "Records", &env.settings.player().unwrap_or_default(), &[]);
        let area = centred(below(canvas.body(), 2), 120, 36).inner(Margin::new(1, 0));
        match self.levels.as_deref().map(|levels| (levels, levels.get(self.level))) {
            None => canvas.line(area, "Reading your games..."),
            Some((_, None)) => canvas.paragraph(area, "No games of yours yet. Games under other names count once they are in `aliases` in config.toml."),
            Some((levels, Some(level))) => {
                self.draw_tabs(canvas, area, levels);
                self.draw_level(canvas, below(area, 2), level);
            }
        }
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        vec![(Command::NextLevel, "level"), (Command::Choose, "watch")]
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        let (levels, listed) = (self.levels.as_ref().map_or(0, Vec::len).max(1), self.listed());
        match (command, listed.get(self.selected)) {
            (Command::Choose, Some(record)) => {
                return Watch::of_file(&record.path, env).map(Nav::open);
            }
            (Command::Next, _) => {
                self.selected = (self.selected + 1).min(listed.len().saturating_sub(1))
            }
            (Command::Previous, _) => self.selected = self.selected.saturating_sub(1),
            (Command::NextLevel, _) => (self.level, self.selected) = ((self.level + 1) % levels, 0),
            (Command::PreviousLevel, _) => {
                (self.level, self.selected) = ((self.level + levels - 1) % levels, 0)
            }
            _ => {}
        }
        Ok(Nav::Stay)
    }

    fn click(&mut self, item: usize, env: &mut Env) -> Result<Nav> {
        self.selected = item;
        self.command(Command::Choose, env)
    }

    fn click_tab(&mut self, tab: usize) {
        (self.level, self.selected) = (tab, 0);
    }

    fn tick(&mut self, env: &mut Env) {
        if let Some(result) = self.scan.arrivals().next() {
            let levels = result.inspect_err(|error| env.complain(error)).unwrap_or_default();
            self.level = (0..levels.len()).max_by_key(|&level| levels[level].games).unwrap_or(0);
            self.levels = Some(levels);
        }
    }
}
