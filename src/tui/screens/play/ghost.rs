//! The other side of a race: a replay that runs on the player's clock.

use ratatui::text::{Line, Span};

use crate::board::{Cell, Survey, View};
use crate::error::{Error, Result};
use crate::game::Outcome;
use crate::number_text::seconds;
use crate::replay::{Plan, Replay, Timeline};
use crate::tui::theme::Theme;

const BAR_WIDTH: usize = 16;

#[derive(Clone)]
pub(crate) struct Ghost {
    timeline: Timeline,
    survey: Survey,
    outcome: Outcome,
    /// When the ghost had solved 1, 2, 3... of the board's 3BV.
    splits: Vec<u32>,
    /// How much the player has solved, and since when.
    player: (usize, u32),
}

impl Ghost {
    /// The ghost of `replay`, and the game in which to race it.
    pub(crate) fn of(replay: &Replay) -> Result<(Self, Plan)> {
        let survey = replay
            .game()
            .survey()
            .ok_or_else(|| Error::refused("a four-way game has no 3BV to race on"))?;
        let mut plan = Plan::again(replay)?;
        let start = replay
            .game()
            .first_dig()
            .filter(|&cell| replay.layout().is_some_and(|layout| !layout.is_mine(cell)));
        plan.origin.start = Some(
            start.ok_or_else(|| Error::refused("this game has no safe first dig to race from"))?,
        );
        plan.origin.races = plan.origin.repeats.take();
        let timeline = replay.timeline();
        let mut splits = Vec::new();
        for measures in (1..=timeline.moves().len()).map(|step| timeline.measures_at(step)) {
            splits
                .resize(measures.score.map_or(0, |score| score.solved as usize), measures.time_ms);
        }
        Ok((Self { timeline, survey, outcome: replay.outcome(), splits, player: (0, 0) }, plan))
    }

    pub(crate) fn restarted(&self) -> Self {
        Self { player: (0, 0), ..self.clone() }
    }

    /// Takes note of the player's board after a move.
    pub(crate) fn observe(&mut self, view: &View, time_ms: u32) {
        let solved = self.survey.solved(view);
        if solved > self.player.0 {
            self.player = (solved, time_ms);
        }
    }

    pub(crate) fn pointer(&self, time_ms: u32) -> Option<Cell> {
        self.timeline.pointer_at(time_ms).filter(|_| time_ms <= self.timeline.duration_ms())
    }

    pub(crate) fn is_moving(&self, time_ms: u32) -> bool {
        time_ms <= self.timeline.duration_ms()
    }

    /// How much sooner than the ghost the player got this far. It shrinks while the player stands
    /// still and the ghost gets further. `None` once the player is beyond where the ghost ended.
    fn lead_ms(&self, time_ms: u32) -> Option<i64> {
        let (solved, since) = self.player;
        let reached = if solved == 0 { 0 } else { *self.splits.get(solved - 1)? };
        let slipping =
            self.splits.get(solved).map_or(i64::MAX, |&next| i64::from(next) - i64::from(time_ms));
        Some((i64::from(reached) - i64::from(since)).min(slipping))
    }

    pub(crate) fn panel(&self, time_ms: u32, begun: bool, theme: Theme) -> Vec<Line<'static>> {
        let total = self.survey.bbbv();
        let ghost = if begun { self.splits.partition_point(|&at| at <= time_ms) } else { 0 };
        let mut lines = Vec::new();
        for (name, solved, style) in
            [("you", self.player.0, theme.accent()), ("◆ ghost", ghost, theme.ghost())]
        {
            let filled = (solved * BAR_WIDTH).div_ceil(total.max(1));
            lines.push(Line::from(vec![
                Span::styled(format!("{name:7}"), style),
                Span::raw(format!("{:>9}", format!("{solved}/{total}"))),
            ]));
            lines.push(Line::from(vec![
                Span::styled("━".repeat(filled), style),
                Span::styled("─".repeat(BAR_WIDTH - filled), theme.line()),
            ]));
        }
        lines.push(match self.lead_ms(time_ms) {
            _ if !begun => Line::default(),
            Some(lead) if lead < 0 => {
                Line::styled(format!("behind {:>7.1} s", -lead as f64 / 1000.0), theme.bad())
            }
            Some(lead) => {
                Line::styled(format!("ahead  {:>7.1} s", lead as f64 / 1000.0), theme.good())
            }
            None => Line::styled("past the ghost", theme.good()),
        });
        lines
    }

    /// How the race went, for a player who has cleared the board in `time_ms`.
    pub(crate) fn result(&self, time_ms: u32) -> String {
        let theirs = self.timeline.duration_ms();
        match time_ms.cmp(&theirs) {
            _ if self.outcome != Outcome::Won => "The ghost never finished!".to_owned(),
            std::cmp::Ordering::Less => {
                format!("You beat the ghost by {} s!", seconds(theirs - time_ms))
            }
            std::cmp::Ordering::Equal => "A dead heat!".to_owned(),
            std::cmp::Ordering::Greater => {
                format!("The ghost was {} s faster.", seconds(time_ms - theirs))
            }
        }
    }
}
