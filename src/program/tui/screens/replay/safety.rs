//! The replay's Safety tab: did I have to guess, and what could I have known?

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lens::{Highlight, Lens, LensContext};
use crate::analysis::Verdict;
use crate::board::Cell;
use crate::error::Error;
use crate::program::render::Mark;
use crate::program::settings::Command;
use crate::program::tui::background::job::Latest;
use crate::program::tui::background::odds_overlay::OddsOverlay;
use crate::program::tui::drawing::canvas::Canvas;
use crate::program::tui::screens::odds_key::draw_odds_key;
use crate::program::tui::theme::Theme;
use crate::text::numbers::percent;

#[derive(Default)]
pub(super) struct SafetyLens {
    odds: Latest<usize, OddsOverlay>,

    shows_odds: bool,
    has_stalls: bool,
}

fn verdict_sign(verdict: Verdict, theme: Theme) -> (char, Style) {
    match verdict {
        Verdict::First | Verdict::Safe => (' ', theme.good()),
        Verdict::ForcedGuess => ('?', theme.accent()),
        Verdict::NeedlessGuess => ('!', theme.warn()),
        Verdict::Blunder => ('X', theme.bad()),
    }
}

impl Lens for SafetyLens {
    fn name(&self) -> &'static str {
        "Safety"
    }

    fn next_highlight_label(&self) -> &'static str {
        if self.has_stalls { "next moment" } else { "next guess" }
    }

    fn follow(&mut self, showing: LensContext) {
        self.has_stalls = !showing.report.stalls().is_empty();
        let (timeline, jobs) = (&showing.playback.timeline, &showing.env.jobs);
        self.odds.want(self.shows_odds.then_some(timeline.step()), jobs, |_| {
            let position = timeline.position().clone();
            move |cancelled| OddsOverlay::of(&position, cancelled)
        });
    }

    fn failure(&self) -> Option<&Error> {
        self.odds.failure()
    }

    fn toggle_overlay(&mut self) -> bool {
        self.shows_odds = !self.shows_odds;
        true
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        vec![(Command::Odds, "odds")]
    }

    fn highlights(&self, showing: LensContext) -> Vec<Highlight> {
        let highlight = |(step, verdict): (usize, Verdict)| Highlight {
            step,
            sign: verdict_sign(verdict, showing.env.look.theme),
            weight: verdict as u32,
        };
        let mut highlights: Vec<Highlight> =
            showing.report.review().mistakes_and_guesses().map(highlight).collect();
        highlights.extend(showing.stall_highlights());
        highlights.sort_by_key(|highlight| highlight.step);
        highlights
    }

    fn mark(&self, cell: Cell, showing: LensContext) -> Option<Mark> {
        self.odds.get()?.mark(showing.playback.timeline.view(), cell)
    }

    fn cell_remark(&self, cell: Cell) -> Option<String> {
        self.odds.get()?.remark(cell)
    }

    fn move_remark(&self, step: usize, showing: LensContext) -> Option<Span<'static>> {
        let Some(judged) =
            showing.report.review().at(step).filter(|judged| judged.verdict.is_risky())
        else {
            let pattern =
                showing.report.pattern(step).filter(|pattern| !pattern.needs_one_number())?;
            return Some(Span::styled(pattern.to_string(), showing.env.look.theme.dim()));
        };
        let (sign, style) = verdict_sign(
            showing.report.review().blame(step).unwrap_or(judged.verdict),
            showing.env.look.theme,
        );
        Some(Span::styled(format!("{sign} {} risk", percent(judged.risk)), style))
    }

    fn has_notes(&self) -> bool {
        self.odds.get().is_some()
    }

    fn draw_notes(&self, canvas: &mut Canvas, area: Rect, _: LensContext) {
        if let Some(overlay) = self.odds.get() {
            draw_odds_key(canvas, area, overlay);
        }
    }

    /// The selected move and its verdict.
    fn caption(&self, showing: LensContext) -> Vec<Line<'static>> {
        let LensContext { playback, report, env, .. } = showing;
        let (theme, timeline, step) =
            (env.look.theme, &playback.timeline, playback.timeline.step());
        let mut sentences =
            Line::from_iter([showing.last_move()].into_iter().chain(verdict(showing)));
        if report.review().at(step).is_some_and(|judged| judged.verdict.is_risky()) {
            let advice = format!(" Press {} to see why.", env.key(Command::Why));
            sentences.push_span(Span::styled(advice, theme.dim()));
            return vec![sentences];
        }
        let is_at_an_end = step == 0 || step == timeline.moves().len();
        let summary =
            is_at_an_end.then(|| Line::styled(format!("{}.", report.summary()), theme.dim()));
        [sentences].into_iter().chain(summary).collect()
    }
}

/// ` It was safe.`, or ` It was a forced guess: 50% risk.` A flag and the first dig have no verdict.
fn verdict(LensContext { playback, report, env, .. }: LensContext) -> Option<Span<'static>> {
    let (step, review) = (playback.timeline.step(), report.review());
    let judged = review.at(step).filter(|judged| judged.verdict != Verdict::First)?;
    let is_bare_noun = judged.verdict.is_risky() && review.wrong_flags(step).is_empty();
    let article = if is_bare_noun { "a " } else { "" };
    let text = format!(" It was {article}{}.", report.describe(step)?.to_lowercase());
    Some(Span::styled(text, verdict_sign(review.blame(step)?, env.look.theme).1))
}
