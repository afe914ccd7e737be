//! The Safety lens: did I have to guess, and what could I have known?

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::lens::{Lens, Showing, Stop};
use crate::analysis::{Advice, Judgement, Verdict, explain};
use crate::board::{Cell, View};
use crate::error::Error;
use crate::number_text::percent;
use crate::render::{Mark, Risk};
use crate::settings::Command;
use crate::solver::{Odds, solve_unless};
use crate::tui::job::Latest;
use crate::tui::theme::Theme;

#[derive(Default)]
pub(super) struct Safety {
    odds: Latest<usize, OddsOverlay>,
    /// What could have been known before the move that comes next.
    reason: Latest<(usize, Verdict), Advice>,
    shows_odds: bool,
}

struct OddsOverlay {
    odds: Odds,
    /// The chance in the cells that touch no number.
    elsewhere: Option<f64>,
}

/// A chance that is the same all over the board would only hide the rest.
fn is_plain(view: &View, cell: Cell, chance: f64) -> bool {
    let touches_a_number = view.size().neighbours(cell).any(|next| view.tile(next).is_dug());
    chance > 0.0 && chance < 1.0 && !touches_a_number
}

/// The judgement of the next move, if that is a guess or a blunder.
fn coming_risk(showing: Showing) -> Option<Judgement> {
    let next = showing.playback.timeline.step() + 1;
    showing.report.review().at(next).filter(|judged| judged.verdict.is_risky())
}

fn verdict_sign(verdict: Verdict, theme: Theme) -> (char, Style) {
    match verdict {
        Verdict::First | Verdict::Safe => (' ', theme.good()),
        Verdict::ForcedGuess => ('?', theme.accent()),
        Verdict::NeedlessGuess => ('!', theme.warn()),
        Verdict::Blunder => ('X', theme.bad()),
    }
}

impl Lens for Safety {
    fn name(&self) -> &'static str {
        "Safety"
    }

    fn stop_name(&self) -> &'static str {
        "guess"
    }

    /// Reasons are only for a player who has stopped to read.
    fn follow(&mut self, showing: Showing) {
        let (timeline, jobs) = (&showing.playback.timeline, &showing.env.jobs);
        let (step, mines) = (timeline.step(), showing.replay.header.rules.shape.mines);
        self.odds.want(self.shows_odds.then_some(step), jobs, |_| {
            let view = timeline.view().clone();
            move |cancelled| {
                let odds = solve_unless(&view, mines, cancelled)?;
                let elsewhere = view.size().cells().find_map(|cell| {
                    odds.chance(cell).filter(|&chance| is_plain(&view, cell, chance))
                });
                Ok(OddsOverlay { odds, elsewhere })
            }
        });
        let coming = coming_risk(showing).filter(|_| !showing.playback.is_playing());
        self.reason.want(coming.map(|judged| (step, judged.verdict)), jobs, |&(step, verdict)| {
            let (view, made) = (timeline.view().clone(), timeline.moves()[step]);
            move |cancelled| explain(&view, mines, made, verdict, cancelled)
        });
    }

    fn failure(&self) -> Option<&Error> {
        self.odds.failure().or(self.reason.failure())
    }

    fn command(&mut self, command: Command, _: Showing) -> bool {
        self.shows_odds ^= command == Command::Odds;
        command == Command::Odds
    }

    fn stops(&self, showing: Showing) -> Vec<Stop> {
        let stop = |(step, judged): (usize, Judgement)| Stop {
            step: step - 1,
            sign: verdict_sign(judged.verdict, showing.env.theme),
            weight: judged.verdict as u32,
        };
        showing.report.review().risky().map(stop).collect()
    }

    fn subject(&self, showing: Showing) -> Option<Cell> {
        let timeline = &showing.playback.timeline;
        self.reason.get().and(timeline.moves().get(timeline.step())).map(|coming| coming.cell)
    }

    fn mark(&self, cell: Cell, showing: Showing) -> Option<Mark> {
        let by_reason = self.reason.get().and_then(|reason| {
            let is_safe = reason.safe.binary_search(&cell).is_ok();
            Mark::of_advice(reason, cell).or(is_safe.then_some(Mark::Odds(Risk::Safe)))
        });
        by_reason.or_else(|| {
            let chance = self.odds.get()?.odds.chance(cell)?;
            (!is_plain(showing.playback.timeline.view(), cell, chance))
                .then(|| Mark::Odds(Risk::of(chance)))
        })
    }

    fn cell_remark(&self, cell: Cell) -> Option<String> {
        Some(match self.odds.get()?.odds.chance(cell)? {
            0.0 => "safe".to_owned(),
            1.0 => "a mine".to_owned(),
            chance => format!("{} risk", percent(chance)),
        })
    }

    fn move_remark(&self, step: usize, showing: Showing) -> Option<Span<'static>> {
        let judged = showing.report.review().at(step).filter(|judged| judged.verdict.is_risky())?;
        let (sign, style) = verdict_sign(judged.verdict, showing.env.theme);
        Some(Span::styled(format!("{sign} {} risk", percent(judged.risk)), style))
    }

    fn notes(&self, showing: Showing) -> Vec<Line<'static>> {
        let theme = showing.env.theme;
        let entry = |(sign, style): (char, Style), text: String| {
            Line::from(vec![
                Span::styled(format!("{sign} "), style),
                Span::styled(text, theme.dim()),
            ])
        };
        if let Some(overlay) = self.odds.get() {
            let risk = if overlay.odds.is_exact() { "risk in %" } else { "rough risk in %" };
            let elsewhere =
                overlay.elsewhere.map(|chance| format!("elsewhere {}", percent(chance)));
            let key = [
                entry(('✓', theme.good()), "safe".into()),
                entry(('•', theme.strong()), "mine".into()),
            ];
            let words = [risk.to_owned()]
                .into_iter()
                .chain(elsewhere)
                .map(|text| Line::styled(text, theme.dim()));
            return key.into_iter().chain(words).collect();
        }
        let kinds = [
            (Verdict::ForcedGuess, "forced"),
            (Verdict::NeedlessGuess, "needless"),
            (Verdict::Blunder, "blunder"),
        ];
        let tally = |(verdict, name): (Verdict, &str)| {
            let times = showing.report.review().tally(verdict);
            (times > 0).then(|| entry(verdict_sign(verdict, theme), format!("{name:9}{times:>5}")))
        };
        kinds.into_iter().filter_map(tally).collect()
    }

    /// The last move and its verdict, or the risky move that comes next and what could have been known.
    fn caption(&self, showing: Showing) -> Vec<Line<'static>> {
        let Showing { playback, report, env, .. } = showing;
        let (theme, timeline, step) = (env.theme, &playback.timeline, playback.timeline.step());
        let verdict = |judged: Judgement| {
            Span::styled(format!(" {}.", judged.describe()), verdict_sign(judged.verdict, theme).1)
        };
        if let Some((reason, judged)) = self.reason.get().zip(coming_risk(showing)) {
            let coming = timeline.moves()[step];
            let next = Span::styled(
                format!("Next: {} {}.", coming.action.name(), coming.cell),
                theme.strong(),
            );
            return vec![Line::from(vec![next, verdict(judged)]), Line::raw(reason.text.clone())];
        }
        let judged = report.review().at(step).filter(|judged| judged.verdict != Verdict::First);
        let made = Span::styled(format!("{}.", timeline.describe()), theme.strong());
        let remark = if judged.is_some_and(|judged| judged.verdict.is_risky()) {
            format!("Press {} to see what could have been known.", env.key(Command::StepBack))
        } else if step == 0 || step == timeline.moves().len() {
            format!("{}.", report.summary())
        } else {
            String::new()
        };
        vec![
            Line::from_iter([made].into_iter().chain(judged.map(verdict))),
            Line::styled(remark, theme.dim()),
        ]
    }
}
