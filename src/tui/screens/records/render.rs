//! How the records look.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Page, Records};
use crate::analysis::Verdict;
use crate::bar_text::top_of;
use crate::library::{LevelRecords, Progress, Ranking, Record};
use crate::number_text::{count, or_dash, rate, seconds, share};
use crate::report::{Measure, PatternTally};
use crate::settings::Command;
use crate::tui::canvas::{Canvas, Target, below, centred, row, width};
use crate::tui::screens::Env;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Graph, draw_header_with_tabs};

const WIDEST: u16 = 120;
const HIGHEST: u16 = 32;
const LIST_WIDTH: u16 = 38;
/// A title, five games and a gap.
const RANKING_ROWS: u16 = 7;
/// Where a graph of progress starts, as a share of its lowest bar.
const GRAPH_FLOOR: f64 = 0.9;

fn figures(
    figures: impl IntoIterator<Item = (&'static str, String)>,
    theme: Theme,
) -> Line<'static> {
    figures
        .into_iter()
        .flat_map(|(label, value)| {
            [Span::styled(label, theme.dim()), Span::styled(format!(" {value}   "), theme.strong())]
        })
        .collect()
}

/// What the games of a level were lost on.
fn losses(level: &LevelRecords, theme: Theme) -> Line<'static> {
    let kinds = [
        (Verdict::ForcedGuess, theme.accent()),
        (Verdict::NeedlessGuess, theme.warn()),
        (Verdict::Blunder, theme.bad()),
    ];
    let kinds = kinds.into_iter().filter(|&(verdict, _)| level.lost_by(verdict) > 0);
    let counts = kinds.map(|(verdict, style)| {
        Span::styled(
            format!(" {}   ", count(level.lost_by(verdict) as usize, verdict.label())),
            style,
        )
    });
    let lead = (!level.losses.is_empty()).then(|| Span::styled("lost on", theme.dim()));
    lead.into_iter().chain(counts).collect()
}

impl Records {
    pub(super) fn draw(&self, canvas: &mut Canvas, env: &Env) {
        let player = env.settings.player().unwrap_or_default();
        draw_header_with_tabs(
            canvas,
            "Records",
            &player,
            &[],
            &Page::ALL.map(|(_, name)| name),
            self.page as usize,
        );
        let area = centred(below(canvas.body(), 2), WIDEST, HIGHEST).inner(Margin::new(1, 0));
        let Some(level) = self.levels().get(self.level) else {
            return self.draw_empty(canvas, area, env);
        };
        match (self.page, &self.patterns) {
            (Page::Patterns, Some(patterns)) => return self.draw_patterns(canvas, area, patterns),
            (Page::Patterns, None) => {
                return canvas
                    .line(area, format!("Going through your moves: {}%", self.percent_tallied));
            }
            (Page::Bests, _) => self.draw_bests(canvas, below(area, 2), level),
            (Page::Progress, _) => self.draw_progress(canvas, below(area, 2), &level.progress),
        }
        self.draw_level_tabs(canvas, area);
    }

    fn draw_empty(&self, canvas: &mut Canvas, area: Rect, env: &Env) {
        let others: usize = self.other_names().iter().map(|(_, games)| games).sum();
        let text = match others {
            _ if self.scanned.get().is_none() => "Reading your games...".to_owned(),
            0 => "No games of yours yet.".to_owned(),
            _ => format!(
                "No games of yours yet, but {} under {}. Click here, or press {}, to claim yours.",
                count(others, "game"),
                count(self.other_names().len(), "other name"),
                env.key(Command::Claim)
            ),
        };
        canvas.paragraph(area, text);
        if others > 0 {
            canvas
                .hot(Rect { height: area.height.min(2), ..area }, Target::Command(Command::Claim));
        }
    }

    fn draw_level_tabs(&self, canvas: &mut Canvas, mut room: Rect) {
        let levels = self.levels();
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
                Target::Tab(Page::ALL.len() + number),
            );
        }
    }

    fn draw_item(&self, canvas: &mut Canvas, area: Rect, item: usize, text: String) {
        let style =
            if item == self.selected { canvas.theme.selected() } else { canvas.theme.text() };
        canvas.button(area, Span::styled(text, style), Target::Item(item));
    }

    /// Each game with its item's number.
    fn draw_games<'a>(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        title: &str,
        games: impl Iterator<Item = (usize, &'a Record)>,
    ) {
        canvas.line(area, Span::styled(title, canvas.theme.accent()));
        for (line, (item, Record { game, .. })) in below(area, 1).rows().zip(games) {
            let [time, speed, efficiency] =
                [Measure::Time, Measure::BbbvPerSecond, Measure::Efficiency]
                    .map(|measure| game.measures.text(measure));
            self.draw_item(
                canvas,
                line,
                item,
                format!("{time:>7} s {speed:>6}/s {efficiency:>5}  {:.10} ", game.date()),
            );
        }
    }

    fn draw_bests(&self, canvas: &mut Canvas, area: Rect, level: &LevelRecords) {
        let theme = canvas.theme;
        let totals = [("games", level.games.to_string()), ("won", level.won.to_string())];
        let on_new_boards = level.win_rate().into_iter().flat_map(|rate| {
            [
                ("on new boards: win rate", share(Some(rate))),
                ("streak", level.streak.to_string()),
                ("best", level.best_streak.to_string()),
            ]
        });
        canvas.line(area, figures(totals.into_iter().chain(on_new_boards), theme));
        canvas.line(row(area, 1), losses(level, theme));
        if level.progress.history.is_empty() {
            return canvas.paragraph(
                below(area, 3),
                Span::styled("Win a new board, without a hint, to set a record.", theme.dim()),
            );
        }
        let halves =
            Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas::<2>(below(area, 3));
        let mut first_item = 0;
        for (place, ranking) in Ranking::ALL.into_iter().enumerate() {
            let games = level.progress.best(ranking);
            self.draw_games(
                canvas,
                below(halves[place % 2], place as u16 / 2 * RANKING_ROWS),
                ranking.title(),
                (first_item..).zip(games),
            );
            first_item += games.len();
        }
        let legend = "Each row has a game's time, its 3BV a second, its efficiency and its date.";
        canvas.line(row(area, 3 + 2 * RANKING_ROWS), Span::styled(legend, theme.dim()));
    }

    fn draw_progress(&self, canvas: &mut Canvas, area: Rect, progress: &Progress) {
        let (theme, recent) = (canvas.theme, progress.recent());
        let means = [
            ("mean of the last", count(recent.wins as usize, "win")),
            ("time", or_dash(recent.time_ms().map(seconds))),
            ("3BV/s", rate(recent.speed())),
        ];
        canvas.line(area, figures(means, theme));
        let [trends, history] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(LIST_WIDTH)])
                .spacing(2)
                .areas(below(area, 2));
        let scrolled = (self.selected + 2).saturating_sub(history.height.into());
        self.draw_games(
            canvas,
            history,
            "Each new best time",
            progress.history.iter().rev().enumerate().skip(scrolled),
        );
        let [times, speeds, axis] =
            Layout::vertical([Constraint::Fill(1), Constraint::Fill(1), Constraint::Length(1)])
                .areas(trends);
        let means = progress.trend(trends.width.into());
        let series: [(_, _, Vec<_>); 2] = [
            (
                times,
                "Mean time",
                means.iter().map(|mean| Some(f64::from(mean.time_ms()?) / 1000.0)).collect(),
            ),
            (speeds, "Mean 3BV/s", means.iter().map(|mean| mean.speed()).collect()),
        ];
        for (area, title, means) in series {
            let (lowest, highest) =
                (means.iter().flatten().copied().reduce(f64::min), top_of(&means));
            let range = lowest.map(|lowest| format!("  {lowest:.2} to {highest:.2}"));
            let range = Span::styled(range.unwrap_or_default(), theme.dim());
            canvas.line(area, vec![Span::styled(title, theme.accent()), range]);
            // From zero, a year's progress would hardly show.
            let floor = lowest.unwrap_or(0.0) * GRAPH_FLOOR;
            let bars = means.iter().map(|mean| mean.map(|mean| mean - floor)).collect();
            Graph { bars, ..Graph::default() }.draw(canvas, below(area, 1));
        }
        if let Some([first, last]) = progress
            .span()
            .map(|span| span.map(|at| Line::styled(at.date_naive().to_string(), theme.dim())))
        {
            canvas.line(axis, first);
            canvas.line(axis, last.right_aligned());
        }
    }

    fn draw_patterns(&self, canvas: &mut Canvas, area: Rect, table: &PatternTally) {
        const BAR_WIDTH: u32 = 22;
        let theme = canvas.theme;
        canvas.line(
            area,
            Span::styled(
                format!("{:13}{:>9}{:>14}{:>11}", "On all levels", "used", "missed", "mean wait"),
                theme.accent(),
            ),
        );
        let slowest =
            table.0.values().filter_map(|tally| tally.mean_ms()).max().unwrap_or(0).max(1);
        for (line, (item, (&pattern, tally))) in
            below(area, 1).rows().zip(table.0.iter().enumerate())
        {
            let bar =
                "━".repeat((tally.mean_ms().unwrap_or(0) * BAR_WIDTH).div_ceil(slowest) as usize);
            let remark = if table.weakest() == Some(pattern) { " weakest" } else { "" };
            let missed = share(Some(tally.miss_rate()));
            let wait = or_dash(tally.mean_ms().map(|ms| format!("{} s", seconds(ms))));
            self.draw_item(
                canvas,
                line,
                item,
                format!(
                    " {pattern:12}{:>9}{:>9}{missed:>5}{wait:>11} {bar}{remark} ",
                    tally.used, tally.missed
                ),
            );
        }
        let notes = [
            "Missed: you took a risk where this was the easiest way to a safe cell.",
            "Weakest: each time that it comes up, it costs you most in waits and misses.",
        ];
        let notes = Vec::from(notes.map(|note| Line::styled(note, theme.dim())));
        canvas.paragraph(below(area, table.0.len() as u16 + 2), notes);
    }
}
