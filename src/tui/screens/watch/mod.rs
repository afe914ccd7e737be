//! The replay player.

mod analysis;
mod playback;
mod render;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use analysis::Analysis;
use crossterm::event::{MouseButton, MouseEventKind};
use playback::Playback;

use super::export::Exportable;
use super::prompt::Prompt;
use super::replay_source::Secrecy;
use super::{Nav, Note, ReplaySource, Screen};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::replay::Replay;
use crate::settings::{Command, Context};
use crate::tui::canvas::Canvas;
use crate::tui::env::Env;
use crate::tui::mouse::Mouse;
use crate::tui::viewport::Scroll;
use crate::tui::widgets::step_under;

pub(crate) struct Watch {
    replay: Arc<Replay>,
    source: ReplaySource,
    playback: Playback,
    analysis: Analysis,
    /// The step on show, and the cells that its move changed.
    fresh: (usize, HashSet<Cell>),
    secrecy: Secrecy,
    shows_mines: bool,
    dragging: bool,
    /// Where the wheel has taken the view, until the step changes.
    panned: Option<Scroll>,
}

impl Watch {
    pub(crate) fn new(replay: Replay, source: ReplaySource, env: &Env) -> Self {
        let mut playback = Playback::new(replay.timeline());
        let secrecy = source.secrecy(&replay, env);
        if secrecy != Secrecy::Everything {
            playback.play(env.now.steady);
        }
        let replay = Arc::new(replay);
        Self {
            replay,
            source,
            playback,
            analysis: Analysis::default(),
            fresh: (0, HashSet::new()),
            secrecy,
            shows_mines: false,
            dragging: false,
            panned: None,
        }
    }

    pub(crate) fn of_file(path: &Path, env: &mut Env) -> Result<Self> {
        let loaded = crate::formats::load(path, None)?;
        loaded.warning.inspect(|warning| env.complain(warning));
        Ok(Self::new(loaded.replay, ReplaySource::File(path.to_owned()), env))
    }

    /// Starts paused, after `step` moves.
    pub(crate) fn paused_at(mut self, step: usize) -> Self {
        self.playback.seek(step);
        self
    }

    fn jump_to_risk(&mut self, command: Command, env: &mut Env) {
        let (step, points) =
            (self.playback.timeline.step(), self.analysis.turning_points().collect::<Vec<_>>());
        let wanted = match command {
            Command::NextRisk => points.iter().find(|&&point| point > step).or(points.first()),
            _ => points.iter().rfind(|&&point| point < step).or(points.last()),
        };
        match (wanted, self.analysis.review()) {
            (Some(&point), _) => self.playback.seek(point),
            (None, Some(_)) => env.say("This game has no guess and no mistake."),
            (None, None) => env.say("The review is not ready yet."),
        }
    }

    /// Lifts the secrecy of an unfinished game, at the price of a hint.
    fn disclose(&mut self, env: &mut Env) -> Result<()> {
        if self.secrecy != Secrecy::Nothing {
            self.source.charge_hint(&self.replay, env)?;
            self.secrecy = Secrecy::Nothing;
        }
        Ok(())
    }

    fn go_to_prompt(&self) -> Prompt {
        let last = self.playback.timeline.moves().len();
        Prompt::new(
            "Go to move",
            format!("From 0 to {last}"),
            self.playback.timeline.step().to_string(),
            move |typed, _| {
                let step = typed.parse().ok().filter(|&step| step <= last);
                step.map(|step| Nav::Tell(Note::Step(step)))
                    .ok_or_else(|| Error::argument(format_args!("type a number from 0 to {last}")))
            },
        )
    }
}

impl Screen for Watch {
    fn context(&self) -> Context {
        Context::Watch
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn bar(&self) -> Vec<(Command, &'static str)> {
        use Command::*;
        if self.secrecy == Secrecy::Everything {
            return vec![(PlayPause, "watch, as a hint")];
        }
        let play = if self.playback.is_playing() { "pause" } else { "play " };
        vec![
            (PlayPause, play),
            (NextRisk, "next guess"),
            (Odds, "odds"),
            (TakeOver, "take over"),
            (Export, "export"),
            (StepOn, "step"),
            (Mines, "mines"),
            (Race, "race"),
        ]
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        if self.secrecy == Secrecy::Everything {
            if command != Command::PlayPause {
                return Ok(Nav::Stay);
            }
            self.disclose(env)?;
        }
        let (playback, now) = (&mut self.playback, env.now.steady);
        match command {
            Command::PlayPause if playback.is_playing() => playback.pause(),
            Command::PlayPause => playback.play(now),
            Command::StepOn => playback.step_by(1),
            Command::StepBack => playback.step_by(-1),
            Command::JumpOn => playback.step_by(10),
            Command::JumpBack => playback.step_by(-10),
            Command::First => playback.seek(0),
            Command::Last => playback.seek(playback.timeline.moves().len()),
            Command::Faster => playback.change_speed(1, now),
            Command::Slower => playback.change_speed(-1, now),
            Command::SkipIdle => playback.skips_idle = !playback.skips_idle,
            Command::Export => {
                return Ok(Nav::open(
                    Exportable { replay: Arc::clone(&self.replay), source: self.source.clone() }
                        .menu(),
                ));
            }
            Command::TakeOver => {
                return self.source.take_over(&self.replay, playback.timeline.step(), env);
            }
            Command::Race => return self.source.race(&self.replay, env),
            Command::GoTo => return Ok(Nav::open(self.go_to_prompt())),
            Command::Mines | Command::Odds | Command::NextRisk | Command::PreviousRisk => {
                self.disclose(env)?;
                self.tick(env);
                match command {
                    Command::Mines => self.shows_mines = !self.shows_mines,
                    Command::Odds => self.analysis.shows_odds = !self.analysis.shows_odds,
                    _ => self.jump_to_risk(command, env),
                }
            }
            _ => {}
        }
        Ok(Nav::Stay)
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Nav> {
        if self.secrecy == Secrecy::Everything {
            return Ok(Nav::Stay);
        }
        let bar = env.hotspots.timeline.unwrap_or_default();
        let pan = env
            .hotspots
            .viewport
            .filter(|viewport| viewport.area.contains(mouse.position))
            .and_then(|viewport| viewport.wheel(mouse));
        match mouse.kind {
            _ if pan.is_some() => self.panned = pan,
            MouseEventKind::ScrollUp => self.playback.step_by(-1),
            MouseEventKind::ScrollDown => self.playback.step_by(1),
            MouseEventKind::Down(MouseButton::Left) => self.dragging = bar.contains(mouse.position),
            MouseEventKind::Drag(MouseButton::Left) => {}
            _ => self.dragging = false,
        }
        if self.dragging {
            self.playback.seek(step_under(
                bar,
                mouse.position.x,
                self.playback.timeline.moves().len(),
            ));
        }
        Ok(Nav::Stay)
    }

    fn note(&mut self, note: Note, _: &mut Env) -> Result<Nav> {
        if let Note::Step(step) = note {
            self.playback.seek(step);
        }
        Ok(Nav::Stay)
    }

    fn tick(&mut self, env: &mut Env) {
        self.playback.advance(env.now.steady);
        let timeline = &self.playback.timeline;
        if self.fresh.0 != timeline.step() {
            self.fresh = (
                timeline.step(),
                timeline.changed_by(timeline.step()).map(|(cell, _)| cell).collect(),
            );
            self.panned = None;
        }
        if self.secrecy == Secrecy::Nothing {
            self.analysis.follow(&self.replay, &self.playback, &env.jobs);
        }
    }

    fn next_tick(&self, _: &Env) -> Option<Duration> {
        self.playback.next_tick()
    }

    fn shows_game_in_play(&self) -> bool {
        matches!(self.source, ReplaySource::GameInPlay)
    }

    fn hide(&mut self, _: &mut Env) {
        self.playback.pause();
    }
}
