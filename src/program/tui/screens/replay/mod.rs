//! The replay screen, on which a game is watched.

mod clicks;
mod input;
mod lens;
mod moments;
mod notes;
mod overlay;
mod playback;
mod render;
mod report;
mod safety;
mod through_lens;
mod time;

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use clicks::ClicksLens;
use lens::{Highlight, Lens};
use playback::Playback;
pub(crate) use report::ReportScreen;
use safety::SafetyLens;
use time::TimeLens;

use super::stepping::ReplayKind;
use super::why::{Selected, WhyScreen};
use super::{DialogAnswer, Request, Screen, ScreenEvent};
use crate::board::Cell;
use crate::error::Result;
use crate::program::play::{GameSource, GuardedGame, RevealedGame};
use crate::program::render::Motion;
use crate::program::settings::Context;
use crate::program::tui::background::game_report::GameReport;
use crate::program::tui::background::measures::BackgroundMeasures;
use crate::program::tui::drawing::animation::Animation;
use crate::program::tui::drawing::canvas::{Canvas, Target};
use crate::program::tui::drawing::viewport::Scroll;
use crate::program::tui::screens::Env;
use crate::program::tui::theme::Theme;
use crate::report::Concern;

/// What the replay hides of an unfinished game until the player takes a hint.
enum HiddenParts {
    Nothing(RevealedGame, Box<BackgroundMeasures>),
    /// The mines, the odds, the verdicts and 3BV.
    Layout,
    /// The open cells too: they could be studied while the game's clock stands still.
    Everything,
    /// Hides everything until the library shows whether the game could set a record.
    Undecided,
}

pub(crate) struct ReplayScreen {
    game: GuardedGame,
    kind: ReplayKind,
    playback: Playback,
    /// The game's report. The why screen holds it while that is open.
    report: GameReport,
    /// The tabs, in the order of [`Concern`].
    lenses: Vec<Box<dyn Lens>>,
    /// The index of the active tab.
    lens: usize,
    /// The step on show, and the cells that are marked as changed by its move.
    fresh: (usize, HashSet<Cell>),
    secrecy: HiddenParts,
    /// The step to go to once the player takes the hint.
    withheld_step: Option<usize>,
    /// The timeline's highlights, the greatest weight last, and the tab and theme they were made
    /// for.
    signs: Option<((usize, Theme), Vec<Highlight>)>,
    shows_mines: bool,
    shows_trail: bool,
    /// The cell under the mouse of whoever is watching.
    pointed_at: Option<Cell>,
    dragging: bool,
    animation: Animation,
    /// Where the wheel has taken the view, until the step changes.
    panned: Option<Scroll>,
}

impl ReplayScreen {
    pub(crate) fn new(game: GuardedGame, env: &Env) -> Self {
        let mut screen = Self {
            playback: Playback::new(game.timeline()),
            game,
            kind: ReplayKind::Game,
            report: GameReport::default(),
            lenses: vec![
                Box::new(SafetyLens::default()),
                Box::new(TimeLens::default()),
                Box::new(ClicksLens::default()),
            ],
            lens: 0,
            fresh: (0, HashSet::new()),
            secrecy: HiddenParts::Undecided,
            withheld_step: None,
            signs: None,
            shows_mines: false,
            shows_trail: false,
            pointed_at: None,
            dragging: false,
            animation: Animation::default(),
            panned: None,
        };
        screen.decide_hidden_parts(env);
        screen
    }

    pub(crate) fn of_file(path: &Path, env: &mut Env) -> Result<Self> {
        let loaded = crate::formats::load(path, None)?;
        if let Some(warning) = loaded.warning {
            env.show_error(&warning);
        }
        Ok(Self::new(GuardedGame::new(loaded.replay, GameSource::File(path.to_owned())), env))
    }

    /// How long the player took before move `step`, from 1. `None` if there is no such move.
    pub(crate) fn wait_ms(&self, step: usize) -> Option<u32> {
        let moves = self.playback.timeline.moves();
        (step <= moves.len()).then(|| crate::report::wait_ms(moves, step))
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

    pub(super) fn showing_evidence(self) -> Self {
        Self { kind: ReplayKind::Evidence, ..self }
    }

    fn showing_par(self, title: String) -> Self {
        Self { lens: Concern::Clicks as usize, kind: ReplayKind::Par(title), ..self }
    }

    fn decide_hidden_parts(&mut self, env: &Env) {
        if let Some(game) = self.game.revealed_if_over() {
            self.reveal(game);
        } else if self.game.file().is_none() {
            // The clock of the game in play runs on while it is watched.
            self.secrecy = HiddenParts::Layout;
        } else if let Some(games) = env.library.whole() {
            let helps = self.game.would_help_a_record(&env.home, &games);
            self.secrecy = if helps { HiddenParts::Everything } else { HiddenParts::Layout };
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

    /// Advances playback. Each move played gets the animation that it had in the game.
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
        matches!(self.secrecy, HiddenParts::Everything | HiddenParts::Undecided)
    }

    fn revealed_game(&self) -> Option<&RevealedGame> {
        match &self.secrecy {
            HiddenParts::Nothing(game, _) => Some(game),
            _ => None,
        }
    }

    fn reveal(&mut self, game: RevealedGame) {
        let step = self.playback.timeline.step();
        self.playback.timeline = game.timeline();
        self.playback.timeline.seek(step);
        let measures = Box::new(BackgroundMeasures::of(&game));
        self.secrecy = HiddenParts::Nothing(game, measures);
    }

    /// Reveals an unfinished game's mines, which records a hint.
    fn disclose(&mut self, env: &mut Env) -> Result<()> {
        if self.revealed_game().is_none() {
            self.reveal(env.reveal_game(&self.game)?);
        }
        Ok(())
    }

    /// Opens the why screen at the selected move, unless the game is still secret.
    /// `ask` gives it its question.
    fn open_why(&mut self, ask: impl FnOnce(&mut WhyScreen)) -> Request {
        let Some(game) = self.revealed_game().cloned() else { return Request::Nothing };
        let timeline = self.playback.timeline.clone();
        let report = std::mem::take(&mut self.report);
        let selected = Selected { game: self.game.clone(), step: timeline.step(), report };
        let mut why =
            WhyScreen::new(selected, game, timeline).over_replay(self.kind.clone(), self.concern());
        ask(&mut why);
        Request::open(why)
    }

    fn resume_after_why(&mut self, Selected { game, step, report }: Selected) {
        self.game = game;
        self.report = report;
        self.playback.seek(step);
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
            HiddenParts::Undecided => self.decide_hidden_parts(env),
            HiddenParts::Nothing(_, measures) => measures.tick(env.settings.panel(), &env.jobs),
            HiddenParts::Layout | HiddenParts::Everything => {}
        }
        self.follow(env);
        self.next_tick(env)
    }

    fn shows_game_in_play(&self, env: &Env) -> bool {
        self.game.source == GameSource::GameInPlay && env.live.is(&self.game)
    }

    fn handle(&mut self, event: ScreenEvent, env: &mut Env) -> Result<Request> {
        match event {
            ScreenEvent::Key(_) => {
                self.animation.stop();
                return Ok(Request::Ignored);
            }
            ScreenEvent::Command(command) => return self.perform(command.try_into()?, env),
            ScreenEvent::Mouse(mouse) => return Ok(self.follow_mouse(mouse, env)),
            ScreenEvent::Click(Target::Tab(lens)) => self.lens = lens,
            ScreenEvent::Click(Target::Move(step))
            | ScreenEvent::Message(DialogAnswer::Step(step)) => self.playback.seek(step),
            ScreenEvent::Message(DialogAnswer::Moment(moment)) => {
                return Ok(self.go_to_moment(&moment));
            }
            ScreenEvent::Message(DialogAnswer::Selected(selected)) => {
                self.resume_after_why(*selected)
            }
            ScreenEvent::Message(DialogAnswer::Annotated(game)) => self.game = game,
            ScreenEvent::Hidden => self.playback.pause(),
            _ => return Ok(Request::Ignored),
        }
        Ok(Request::Nothing)
    }
}
