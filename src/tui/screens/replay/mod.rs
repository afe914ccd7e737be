//! The replay.

mod clicks;
mod explaining;
mod input;
mod lens;
mod move_list;
mod notes;
mod overlay;
mod playback;
mod render;
mod report;
mod safety;
mod through_lens;
mod time;
mod why;

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use clicks::Clicks;
use lens::{Lens, Stop};
use playback::Playback;
pub(crate) use report::ReportScreen;
use safety::Safety;
use time::Time;
use why::Why;

use super::{Message, Request, Screen, ScreenEvent};
use crate::board::Cell;
use crate::error::Result;
use crate::game::Outcome;
use crate::play::{Sealed, Source, Unsealed};
use crate::render::Motion;
use crate::report::{Concern, Moment};
use crate::settings::{Context, ReplayCommand};
use crate::tui::animation::Animation;
use crate::tui::background_measures::BackgroundMeasures;
use crate::tui::canvas::{Canvas, Target};
use crate::tui::game_report::GameReport;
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
    report: GameReport,
    /// In the order of [`Concern`].
    lenses: Vec<Box<dyn Lens>>,
    /// Which of them is on.
    lens: usize,
    /// A command that came before the report did.
    waiting_command: Option<ReplayCommand>,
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
    why: Option<Why>,
    /// Whether the screen was opened for the why that is on show, and so closes with it.
    came_for_why: bool,
    dragging: bool,
    animation: Animation,
    /// Where the wheel has taken the view, until the step changes.
    panned: Option<Scroll>,
}

impl ReplayScreen {
    pub(crate) fn new(game: Sealed, env: &Env) -> Self {
        let mut screen = Self {
            playback: Playback::new(game.timeline()),
            game,
            report: GameReport::default(),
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
            why: None,
            came_for_why: false,
            dragging: false,
            animation: Animation::default(),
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

    /// Starts with the why of the fatal move, or else of the first moment that is worth a look.
    /// Closing that goes straight back.
    pub(crate) fn explaining(self) -> Self {
        let is_lost = self.game.if_over().is_some_and(|game| game.outcome() == Outcome::Lost);
        let (step, command) = if is_lost {
            (self.game.moves(), ReplayCommand::Why)
        } else {
            (0, ReplayCommand::NextMoment)
        };
        Self { waiting_command: Some(command), came_for_why: true, ..self.paused_at(step) }
    }

    /// Starts at a moment of the report.
    pub(crate) fn at_moment(mut self, moment: &Moment) -> Self {
        self.go_to_moment(moment);
        self
    }

    fn go_to_moment(&mut self, moment: &Moment) {
        self.choose_lens(moment.concern as usize);
        if moment.concern == Concern::Clicks {
            // What would have been better is drawn on the board before it.
            self.playback.seek(moment.step - 1);
        } else {
            self.playback.seek(moment.step);
            self.waiting_command = Some(ReplayCommand::Why);
        }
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

    /// Lets the time pass. A move that it plays has the motion that it had in the game.
    fn play_on(&mut self, env: &Env) {
        let earlier_step = self.playback.timeline.step();
        self.playback.advance(env.now.steady);
        let timeline = &self.playback.timeline;
        if timeline.step() != earlier_step
            && env.settings.animations()
            && let Some(made) = timeline.last_move()
        {
            let changed = timeline.changed_by(timeline.step()).map(|(cell, _)| cell);
            self.animation
                .start(Motion::after_move(made.cell, changed, timeline.outcome()), env.now.steady);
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

    fn choose_lens(&mut self, lens: usize) {
        self.lens = lens;
        self.close_why();
    }

    /// Closes what is open within the screen, and tells whether the screen stays.
    fn back(&mut self) -> bool {
        let Some(why) = &mut self.why else { return false };
        if why.stop_asking() {
            return true;
        }
        let stays = !self.came_for_why;
        self.close_why();
        stays
    }

    fn next_tick(&self, env: &Env) -> Option<Duration> {
        if env.look.pixels.is_some() && self.playback.is_gliding() {
            Some(playback::FRAME)
        } else {
            self.animation.next_tick(env.now.steady, self.playback.next_tick())
        }
    }
}

impl Screen for ReplayScreen {
    fn context(&self) -> Context {
        Context::Replay
    }

    fn render(&self, canvas: &mut Canvas, env: &Env) {
        canvas.key_bar = self.keys_that_matter();
        self.draw(canvas, env);
    }

    fn tick(&mut self, env: &mut Env) -> Option<Duration> {
        self.play_on(env);
        match &mut self.secrecy {
            Secrecy::Undecided => self.decide_secrecy(env),
            Secrecy::Nothing(game, measures) => {
                measures.tick(env.settings.panel(), &env.jobs);
                self.report.want(game, &env.jobs);
            }
            Secrecy::Layout | Secrecy::Everything => {}
        }
        self.follow(env);
        if let Some(command) = self.waiting_command.take_if(|_| self.report.get().is_some()) {
            self.obey_lens(command, env);
            self.follow(env);
        }
        self.next_tick(env)
    }

    fn shows_game_in_play(&self, env: &Env) -> bool {
        self.game.source == Source::GameInPlay && env.live.is(&self.game)
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Key(_) => {
                self.animation.stop();
                return Ok(Request::Ignored);
            }
            ScreenEvent::Command(command) => return self.obey(command.try_into()?, env),
            ScreenEvent::Mouse(mouse) => return self.follow_mouse(mouse, env),
            ScreenEvent::Back => return Ok(Request::taken(self.back())),
            ScreenEvent::Click(Target::Tab(lens)) => self.choose_lens(lens),
            ScreenEvent::Click(Target::Move(step)) | ScreenEvent::Message(Message::Step(step)) => {
                self.playback.seek(step)
            }
            ScreenEvent::Message(Message::Moment(moment)) => self.go_to_moment(&moment),
            ScreenEvent::Message(Message::Annotated(game)) => self.adopt_notes(game),
            ScreenEvent::Hidden => self.playback.pause(),
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
