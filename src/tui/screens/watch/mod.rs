//! The replay player.

mod clicks;
mod lens;
mod move_list;
mod notes;
mod odds_overlay;
mod overlay;
mod playback;
mod position;
mod question;
mod render;
mod report;
mod safety;
mod time;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clicks::Clicks;
use crossterm::event::{MouseButton, MouseEventKind};
use lens::{Lens, Reply, Showing, Stop};
use playback::Playback;
pub(crate) use position::PositionScreen;
pub(crate) use report::ReportScreen;
use safety::Safety;
use time::Time;

use super::export::Exportable;
use super::prompt::Prompt;
use super::replay_source::Secrecy;
use super::{Message, Nav, ReplaySource, Screen};
use crate::board::Cell;
use crate::error::{Error, Result};
use crate::replay::Replay;
use crate::report::{Concern, Moment, Question, Report};
use crate::settings::{Command, Context};
use crate::tui::background_measures::BackgroundMeasures;
use crate::tui::canvas::Canvas;
use crate::tui::env::Env;
use crate::tui::job::Latest;
use crate::tui::mouse::Mouse;
use crate::tui::theme::Theme;
use crate::tui::viewport::Scroll;
use crate::tui::widgets::place_under;

pub(crate) struct Watch {
    replay: Arc<Replay>,
    measures: BackgroundMeasures,
    source: ReplaySource,
    playback: Playback,
    report: Latest<(), Arc<Report>>,
    /// In the order of [`Concern`].
    lenses: Vec<Box<dyn Lens>>,
    /// Which of them is on.
    lens: usize,
    /// A command for the lens that came before the report did.
    waiting_command: Option<Command>,
    /// The step on show, and the cells that its move changed.
    fresh: (usize, HashSet<Cell>),
    secrecy: Secrecy,
    /// The step to go to once the hint is paid.
    withheld_step: Option<usize>,
    /// The signs on the timeline, the weightiest last, and the lens and theme that they are for.
    signs: Option<((usize, Theme), Vec<Stop>)>,
    came_from_report: bool,
    shows_mines: bool,
    shows_trail: bool,
    /// The cell under the mouse of whoever is watching.
    pointed_at: Option<Cell>,
    /// The cell that they have asked about, until the step changes.
    asked: Option<Cell>,
    /// Whether the arrows move that cell, and not the game.
    is_asking: bool,
    /// The step whose note has made way for an explanation.
    note_dismissed_at: Option<usize>,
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
            measures: BackgroundMeasures::of(&replay),
            replay,
            source,
            playback,
            report: Latest::default(),
            lenses: vec![
                Box::new(Safety::default()),
                Box::new(Time::default()),
                Box::new(Clicks::default()),
            ],
            lens: 0,
            waiting_command: None,
            fresh: (0, HashSet::new()),
            secrecy,
            withheld_step: None,
            signs: None,
            came_from_report: false,
            shows_mines: false,
            shows_trail: false,
            pointed_at: None,
            asked: None,
            is_asking: false,
            note_dismissed_at: None,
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
        match self.secrecy {
            Secrecy::Everything => self.withheld_step = Some(step),
            _ => self.playback.seek(step),
        }
        self
    }

    /// Starts at a moment of the report, and offers the way back to that.
    pub(crate) fn at_moment(mut self, moment: &Moment) -> Self {
        self.go_to_moment(moment);
        self
    }

    fn go_to_moment(&mut self, moment: &Moment) {
        self.playback.seek(moment.step - 1);
        self.click_tab(moment.concern as usize);
        self.came_from_report = true;
    }

    pub(crate) fn through(self, concern: Concern) -> Self {
        Self { lens: concern as usize, ..self }
    }

    /// The timeline's place for a step: the step itself, or its time.
    fn place_of(&self, step: usize) -> usize {
        if self.lenses[self.lens].is_spaced_by_time() {
            self.playback.timeline.time_of(step) as usize
        } else {
            step
        }
    }

    fn step_at(&self, place: usize) -> usize {
        if self.lenses[self.lens].is_spaced_by_time() && place > 0 {
            self.playback.timeline.step_at(place as u32)
        } else {
            place
        }
    }

    /// `None` until the game is reviewed, which a secret one is not.
    fn showing<'a>(&'a self, env: &'a Env) -> Option<Showing<'a>> {
        Some(Showing {
            replay: &self.replay,
            playback: &self.playback,
            report: self.report.get()?,
            asked: self.asked,
            env,
        })
    }

    /// Lets the lens that is on act, once it has something to go on.
    fn with_lens<T>(
        &mut self,
        env: &Env,
        act: impl FnOnce(&mut dyn Lens, Showing) -> T,
    ) -> Option<T> {
        let showing = Showing {
            replay: &self.replay,
            playback: &self.playback,
            report: self.report.get()?,
            asked: self.asked,
            env,
        };
        Some(act(self.lenses[self.lens].as_mut(), showing))
    }

    /// Does what the lens makes of `command`. The report may have to be paid for, and waited for.
    fn ask_lens(&mut self, command: Command, env: &mut Env) -> Result<()> {
        self.disclose(env)?;
        self.waiting_command = Some(command);
        if command == Command::NextReason {
            self.note_dismissed_at = Some(self.playback.timeline.step());
        }
        self.tick(env);
        Ok(())
    }

    fn obey_lens(&mut self, command: Command, env: &mut Env) {
        let step = self.playback.timeline.step();
        match self.with_lens(env, |lens, showing| lens.command(command, showing)) {
            Some(Reply::NotMine) => {}
            Some(Reply::Seek(step)) => return self.playback.seek(step),
            Some(Reply::Ask(cell)) => return self.ask(cell),
            Some(Reply::Done) | None => return,
        }
        let stops = self.with_lens(env, |lens, showing| lens.stops(showing)).unwrap_or_default();
        let wanted = match command {
            Command::NextRisk => stops.iter().find(|stop| stop.step > step).or(stops.first()),
            Command::PreviousRisk => stops.iter().rfind(|stop| stop.step < step).or(stops.last()),
            Command::NextReason | Command::Odds if self.lens != Concern::Safety as usize => {
                self.lens = Concern::Safety as usize;
                self.follow(env);
                return self.obey_lens(command, env);
            }
            _ => return,
        };
        match wanted {
            Some(stop) => self.playback.seek(stop.step),
            None => env.say(format!("This game has no {}.", self.lenses[self.lens].stop_name())),
        }
    }

    /// Brings all that depends on the step up to date.
    fn follow(&mut self, env: &Env) {
        let timeline = &self.playback.timeline;
        if self.fresh.0 != timeline.step() {
            self.fresh = (
                timeline.step(),
                timeline.changed_by(timeline.step()).map(|(cell, _)| cell).collect(),
            );
            (self.panned, self.asked, self.is_asking) = (None, None, false);
            self.note_dismissed_at = None;
        }
        self.with_lens(env, |lens, showing| lens.follow(showing));
        let key = (self.lens, env.theme);
        if self.signs.as_ref().is_none_or(|(made_for, _)| *made_for != key) {
            self.signs = self.with_lens(env, |lens, showing| {
                let mut stops = lens.stops(showing);
                stops.sort_by_key(|stop| stop.weight);
                (key, stops)
            });
        }
    }

    /// Turns to the Safety lens, which says what can be known of `cell`.
    fn ask(&mut self, cell: Cell) {
        self.playback.pause();
        (self.asked, self.lens) = (Some(cell), Concern::Safety as usize);
    }

    /// Moves the cell that is asked about, if `command` is an arrow's.
    fn move_asked(&mut self, command: Command) -> Option<()> {
        let (rows, cols) = match command {
            Command::StepOn => (0, 1),
            Command::StepBack => (0, -1),
            Command::JumpOn => (1, 0),
            Command::JumpBack => (-1, 0),
            _ => return None,
        };
        self.asked = Some(self.replay.view().size().shift(
            self.asked.filter(|_| self.is_asking)?,
            rows,
            cols,
        ));
        Some(())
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
                step.map(|step| Nav::Tell(Message::Step(step)))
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
        if self.is_asking {
            return vec![(Ask, "done"), (NextReason, "why"), (StepOn, "move"), (Odds, "odds")];
        }
        let lens = &self.lenses[self.lens];
        // What this moment calls for comes first, since 80 columns hold only six keys.
        let first = if self.came_from_report && !self.playback.is_playing() {
            (OpenReport, "report")
        } else {
            (PlayPause, play)
        };
        let basics = [first, (StepOn, "step"), (NextLens, "lens"), (NextRisk, lens.stop_name())];
        let (own, sharing) = (lens.bar(), vec![(WriteNote, "note"), (Export, "share")]);
        let rest = if self.playback.timeline.outcome().is_over() {
            [sharing, own]
        } else {
            [own, sharing]
        };
        basics.into_iter().chain(rest.concat()).chain([(TakeOver, "take over")]).collect()
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Nav> {
        if self.secrecy == Secrecy::Everything {
            if command != Command::PlayPause {
                return Ok(Nav::Stay);
            }
            self.disclose(env)?;
            if let Some(step) = self.withheld_step.take() {
                self.playback.seek(step);
                return Ok(Nav::Stay);
            }
        }
        if self.move_asked(command).is_some() {
            return Ok(Nav::Stay);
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
            Command::SkipIdle => {
                playback.skips_idle = !playback.skips_idle;
                env.say(if playback.skips_idle {
                    "Idle time is skipped."
                } else {
                    "Idle time is played."
                });
            }
            Command::Export => {
                return Ok(Nav::open(
                    Exportable {
                        replay: Arc::clone(&self.replay),
                        source: self.source.clone(),
                        styling: self.styling(env),
                    }
                    .menu(),
                ));
            }
            Command::TakeOver => {
                return self.source.take_over(&self.replay, playback.timeline.step(), env);
            }
            Command::Race => return self.source.race(&self.replay, env),
            Command::GoTo => return Ok(Nav::open(self.go_to_prompt())),
            Command::WriteNote => return Ok(Nav::open(self.note_editor())),
            Command::NextNote => self.seek_next_note(env),
            Command::Trail => self.shows_trail = !self.shows_trail,
            Command::OpenReport => {
                self.disclose(env)?;
                let report = ReportScreen::new(Arc::clone(&self.replay), self.source.clone());
                return Ok(Nav::open(report.over_player(self.playback.timeline.step())));
            }
            Command::NextLens => self.click_tab((self.lens + 1) % self.lenses.len()),
            Command::Mines => {
                self.disclose(env)?;
                self.shows_mines = !self.shows_mines;
            }
            Command::Ask if self.is_asking => (self.asked, self.is_asking) = (None, false),
            Command::Ask => {
                let start =
                    self.asked.or(Question::next_cell(&playback.timeline)).or(playback.cursor());
                self.disclose(env)?;
                self.ask(start.unwrap_or_default());
                self.is_asking = true;
            }
            Command::Odds
            | Command::NextRisk
            | Command::PreviousRisk
            | Command::NextReason
            | Command::PreviousReason => self.ask_lens(command, env)?,
            _ => {}
        }
        Ok(Nav::Stay)
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Nav> {
        if self.secrecy == Secrecy::Everything {
            return Ok(Nav::Stay);
        }
        let came_from = self.pointed_at.unwrap_or_default();
        self.pointed_at =
            env.hotspots.viewport.and_then(|viewport| viewport.cell_under(mouse, came_from));
        // A stray click must not cost a hint.
        if let (MouseEventKind::Down(MouseButton::Left), Some(cell), Secrecy::Nothing) =
            (mouse.kind, self.pointed_at, self.secrecy)
        {
            self.ask(cell);
            self.asked
                .take_if(|_| self.playback.timeline.view().tile(cell).is_dug() && !self.is_asking);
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
            let end = self.place_of(self.playback.timeline.moves().len());
            self.playback.seek(self.step_at(place_under(bar, mouse.position.x, end)));
        }
        Ok(Nav::Stay)
    }

    fn click(&mut self, step: usize, _: &mut Env) -> Result<Nav> {
        self.playback.seek(step);
        Ok(Nav::Stay)
    }

    fn click_tab(&mut self, tab: usize) {
        (self.lens, self.asked, self.is_asking) = (tab, None, false);
    }

    fn hear(&mut self, message: Message, _: &mut Env) -> Result<Nav> {
        match message {
            Message::Step(step) => self.playback.seek(step),
            Message::Moment(moment) => self.go_to_moment(&moment),
            Message::Annotated(source, notes) => self.adopt_notes(source, notes),
            _ => {}
        }
        Ok(Nav::Stay)
    }

    fn tick(&mut self, env: &mut Env) {
        self.playback.advance(env.now.steady);
        self.measures.tick(env);
        self.report.want((self.secrecy == Secrecy::Nothing).then_some(()), &env.jobs, |()| {
            let replay = Arc::clone(&self.replay);
            move |cancelled| Report::of(&replay, cancelled).map(Arc::new)
        });
        self.follow(env);
        if let Some(command) = self.waiting_command.take_if(|_| self.report.get().is_some()) {
            self.obey_lens(command, env);
            self.follow(env);
        }
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        if env.pixels.is_some() && self.playback.is_gliding() {
            Some(playback::FRAME)
        } else {
            self.playback.next_tick()
        }
    }

    fn shows_game_in_play(&self) -> bool {
        matches!(self.source, ReplaySource::GameInPlay)
    }

    fn hide(&mut self, _: &mut Env) {
        self.playback.pause();
    }
}
