//! The replay's Time tab: where did the seconds go?

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use rustc_hash::FxHashMap;

use super::lens::{Highlight, Lens, LensContext, MOST_MARKED};
use crate::board::Cell;
use crate::error::Error;
use crate::program::library::PersonalBest;
use crate::program::render::Mark;
use crate::program::settings::Command;
use crate::program::tui::background::job::Latest;
use crate::program::tui::background::library_copy::Games;
use crate::program::tui::drawing::canvas::{Canvas, below};
use crate::program::tui::widgets::BarChart;
use crate::text::numbers::{nearest_tenth, seconds, tenths};

/// A cell gets hotter as its wait passes each of these multiples of the game's median.
const HEAT_FACTORS: [u32; Mark::LONGEST_WAIT as usize] = [2, 3, 5];

#[derive(Default)]
pub(super) struct TimeLens {
    best: Latest<Games, Option<PersonalBest>>,

    /// The step on show, and the longest wait so far before a move on each cell.
    waits: (Option<usize>, FxHashMap<Cell, u32>),
}

fn heat(wait_ms: u32, showing: LensContext) -> u8 {
    HEAT_FACTORS
        .iter()
        .filter(|&&factor| wait_ms > showing.report.median_wait_ms().saturating_mul(factor))
        .count() as u8
}

impl Lens for TimeLens {
    fn name(&self) -> &'static str {
        "Time"
    }

    fn next_highlight_label(&self) -> &'static str {
        "next wait"
    }

    fn is_spaced_by_time(&self) -> bool {
        true
    }

    fn follow(&mut self, showing: LensContext) {
        let LensContext { replay, report, env, playback, .. } = showing;
        let timeline = &playback.timeline;
        self.best.want(env.library.whole(), &env.jobs, |games| {
            let (games, game, me) = (games.clone(), replay.clone(), env.me());
            move |_| PersonalBest::beside(&game, &games, &me)
        });
        if self.waits.0.replace(timeline.step()) != Some(timeline.step()) {
            self.waits.1.clear();
            for step in (1..=timeline.step()).rev().take(MOST_MARKED) {
                let longest = self.waits.1.entry(timeline.moves()[step - 1].cell).or_default();
                *longest = report.wait_ms(step).max(*longest);
            }
        }
    }

    fn failure(&self) -> Option<&Error> {
        None
    }

    fn toggle_overlay(&mut self) -> bool {
        false
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        Vec::new()
    }

    fn highlights(&self, showing: LensContext) -> Vec<Highlight> {
        let highlight = |&step: &usize| Highlight {
            step,
            sign: ('!', showing.env.look.theme.warn()),
            weight: showing.report.wait_ms(step),
        };
        let mut highlights: Vec<Highlight> =
            showing.report.long_waits().iter().map(highlight).collect();
        highlights.extend(showing.stall_highlights());
        highlights.sort_by_key(|highlight| highlight.step);
        highlights
    }

    fn mark(&self, cell: Cell, showing: LensContext) -> Option<Mark> {
        Some(heat(*self.waits.1.get(&cell)?, showing)).filter(|&heat| heat > 0).map(Mark::Wait)
    }

    fn cell_remark(&self, cell: Cell) -> Option<String> {
        Some(format!("after {} s", seconds(*self.waits.1.get(&cell)?)))
    }

    fn move_remark(&self, step: usize, showing: LensContext) -> Option<Span<'static>> {
        let (wait_ms, theme) = (showing.report.wait_ms(step), showing.env.look.theme);
        Some(match heat(wait_ms, showing) {
            0 => Span::styled(nearest_tenth(wait_ms), theme.dim()),
            _ => Span::styled(
                format!("{} {}", nearest_tenth(wait_ms), showing.report.wait_label(step)),
                theme.warn(),
            ),
        })
    }

    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, showing: LensContext) {
        let (theme, pace, columns) = (canvas.theme, showing.report.pace(), usize::from(area.width));
        let best = self.best.get().and_then(Option::as_ref);
        let key = best.map(|_| Span::styled("  ─ best", theme.warn()));
        canvas.line(
            area,
            Line::from_iter([Span::styled("pace", theme.dim())].into_iter().chain(key)),
        );
        let line = best.map(|best| best.pace.speeds(columns)).unwrap_or_default();
        let reached = (pace.share_at(showing.playback.time_ms) * columns as f64).ceil() as usize;
        let graph =
            BarChart { reached: Some(reached), ..BarChart::new(pace.speeds(columns), line) };
        graph.draw(canvas, Rect { height: area.height.saturating_sub(2).min(5), ..below(area, 1) });
    }

    fn caption(&self, showing: LensContext) -> Vec<Line<'static>> {
        let LensContext { playback, report, env, .. } = showing;
        let (theme, step) = (env.look.theme, playback.timeline.step());
        let was_awaited =
            step > 1 && playback.timeline.last_move().is_some_and(|made| !made.assisted);
        let wait = was_awaited.then(|| Span::raw(format!(" {}.", report.describe_wait(step))));
        let long = tenths(report.median_wait_ms().saturating_mul(HEAT_FACTORS[0]));
        let remark = match report.long_waits() {
            [] => "No wait stood out.".to_owned(),
            _ => format!(
                "A wait of over {long} s is long in this game. The report adds up the seconds."
            ),
        };
        vec![
            Line::from_iter([showing.last_move()].into_iter().chain(wait)),
            Line::styled(remark, theme.dim()),
        ]
    }
}
