//! The replay.

mod clicks;
mod input;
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
mod through_lens;
mod time;

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clicks::Clicks;
use lens::{Lens, Stop};
use playback::Playback;
pub(crate) use position::PositionScreen;
pub(crate) use report::ReportScreen;
use safety::Safety;
use time::Time;

use super::{Message, Request, Screen};
use crate::board::Cell;
use crate::error::Result;
use crate::play::{Sealed, Source, Unsealed};
use crate::report::{Concern, Moment, Report};
use crate::settings::{Command, Context};
use crate::tui::background_measures::BackgroundMeasures;
use crate::tui::canvas::Canvas;
use crate::tui::job::Latest;
use crate::tui::mouse::Mouse;
use crate::tui::screens::Env;
use crate::tui::theme::Theme;
use crate::tui::viewport::Scroll;

/// What an unfinished game keeps to itself, until the player pays a hint for it.
enum Secrecy {
    Nothing(Unsealed, Box<BackgroundMeasures>),
    /// The mines, the odds, the verdicts and 3BV.
    Layout,
    /// The open cells too: they could be studied while the game's clock stands still.
    Everything,
    /// As `Everything`, until the library says whether a record is at stake.
    Undecided,
}

pub(crate) struct ReplayScreen {
    game: Sealed,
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
    /// Set if this is par's way through a board, which is nobody's game and gets no report.
    par_title: Option<String>,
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

impl ReplayScreen {
    pub(crate) fn new(game: Sealed, env: &Env) -> Self {
        let mut screen = Self {
            playback: Playback::new(game.timeline()),
            game,
            report: Latest::default(),
            lenses: vec![
                Box::new(Safety::default()),
                Box::new(Time::default()),
                Box::new(Clicks::default()),
            ],
            lens: 0,
            waiting_command: None,
            fresh: (0, HashSet::new()),
            secrecy: Secrecy::Undecided,
            withheld_step: None,
            signs: None,
            par_title: None,
            shows_mines: false,
            shows_trail: false,
            pointed_at: None,
            asked: None,
            is_asking: false,
            note_dismissed_at: None,
            dragging: false,
            panned: None,
        };
        screen.decide_secrecy(env);
        screen
    }

    pub(crate) fn of_file(path: &Path, env: &mut Env) -> Result<Self> {
        let loaded = crate::formats::load(path, None)?;
        if let Some(warning) = loaded.warning {
            env.complain(&warning);
        }
        Ok(Self::new(Sealed::new(loaded.replay, Source::File(path.to_owned())), env))
    }

    /// Starts paused, after `step` moves.
    pub(crate) fn paused_at(mut self, step: usize) -> Self {
        if self.hides_everything() {
            self.withheld_step = Some(step)
        } else {
            self.playback.seek(step)
        }
        self
    }

    /// Starts at a moment of the report.
    pub(crate) fn at_moment(mut self, moment: &Moment) -> Self {
        self.go_to_moment(moment);
        self
    }

    fn go_to_moment(&mut self, moment: &Moment) {
        self.playback.seek(moment.step - 1);
        self.click_tab(moment.concern as usize);
    }

    fn showing_par(self, title: String) -> Self {
        Self { lens: Concern::Clicks as usize, par_title: Some(title), ..self }
    }

    fn decide_secrecy(&mut self, env: &Env) {
        if let Some(game) = self.game.if_over() {
            self.reveal(game);
        } else if self.game.file().is_none() {
            // The clock of the game in play runs on while it is watched.
            self.secrecy = Secrecy::Layout;
        } else if let Some(games) = env.library.whole() {
            let helps = self.game.would_help_a_record(&env.home, &games);
            self.secrecy = if helps { Secrecy::Everything } else { Secrecy::Layout };
        }
        if !self.hides_everything() {
            self.begin(env);
        }
    }

    fn begin(&mut self, env: &Env) {
        match self.withheld_step.take() {
            Some(step) => self.playback.seek(step),
            None => self.playback.play(env.now.steady),
        }
    }

    fn hides_everything(&self) -> bool {
        matches!(self.secrecy, Secrecy::Everything | Secrecy::Undecided)
    }

    fn unsealed(&self) -> Option<&Unsealed> {
        match &self.secrecy {
            Secrecy::Nothing(game, _) => Some(game),
            _ => None,
        }
    }

    fn reveal(&mut self, game: Unsealed) {
        let step = self.playback.timeline.step();
        self.playback.timeline = game.timeline();
        self.playback.timeline.seek(step);
        let measures = Box::new(BackgroundMeasures::of(&game));
        self.secrecy = Secrecy::Nothing(game, measures);
    }

    /// Lifts the secrecy of an unfinished game, at the price of a hint.
    fn disclose(&mut self, env: &mut Env) -> Result<()> {
        if self.unsealed().is_none() {
            self.reveal(env.unseal(&self.game)?);
        }
        Ok(())
    }
}

impl Screen for ReplayScreen {
    fn context(&self) -> Context {
        Context::Replay
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        self.draw(canvas, env);
    }

    fn bar(&self, _: &Env) -> Vec<(Command, &'static str)> {
        self.keys_that_matter()
    }

    fn command(&mut self, command: Command, env: &mut Env) -> Result<Request> {
        self.obey(command, env)
    }

    fn mouse(&mut self, mouse: Mouse, env: &mut Env) -> Result<Request> {
        self.follow_mouse(mouse, env)
    }

    fn back(&mut self) -> bool {
        let was_asking = self.asked.is_some();
        self.stop_asking();
        was_asking
    }

    fn click(&mut self, step: usize, _: &mut Env) -> Result<Request> {
        self.playback.seek(step);
        Ok(Request::Nothing)
    }

    fn click_tab(&mut self, tab: usize) {
        self.lens = tab;
        self.stop_asking();
    }

    fn hear(&mut self, message: Message, _: &mut Env) -> Result<Request> {
        match message {
            Message::Step(step) => self.playback.seek(step),
            Message::Moment(moment) => self.go_to_moment(&moment),
            Message::Annotated(game) => self.adopt_notes(game),
            _ => {}
        }
        Ok(Request::Nothing)
    }

    fn tick(&mut self, env: &mut Env) {
        self.playback.advance(env.now.steady);
        match &mut self.secrecy {
            Secrecy::Undecided => self.decide_secrecy(env),
            Secrecy::Nothing(game, measures) => {
                measures.tick(env.settings.panel(), &env.jobs);
                self.report.want(Some(()), &env.jobs, |()| {
                    let game = game.clone();
                    move |cancelled| Report::of(&game, cancelled).map(Arc::new)
                });
            }
            Secrecy::Layout | Secrecy::Everything => {}
        }
        self.follow(env);
        if let Some(command) = self.waiting_command.take_if(|_| self.report.get().is_some()) {
            self.obey_lens(command, env);
            self.follow(env);
        }
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        if env.look.pixels.is_some() && self.playback.is_gliding() {
            Some(playback::FRAME)
        } else {
            self.playback.next_tick()
        }
    }

    fn shows_game_in_play(&self, env: &Env) -> bool {
        self.game.source == Source::GameInPlay && env.live.is(&self.game)
    }

    fn hide(&mut self, _: &mut Env) {
        self.playback.pause();
    }
}
