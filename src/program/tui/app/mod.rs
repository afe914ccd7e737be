//! The whole interface. It takes input and time as arguments, and draws into a buffer.

mod double_click;
mod draw;
mod flag_advice;
mod input;
mod screen_stack;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::Size;

use self::double_click::LeftPress;
use self::screen_stack::ScreenStack;
use super::drawing::appearance::Appearance;
use super::input::dropped_press::DroppedPresses;
use super::screens::{
    AnalysisScreen, CopyResult, DialogAnswer, Env, LearnScreen, ReplayScreen, Request, ScreenEvent,
    TerminalTask, act_on_game,
};
use crate::analysis::Pattern;
use crate::error::Result;
use crate::program::play::{Ghost, GuardedGame, Lesson, Now, Resumed, Session};
use crate::program::render::ThemeName;
use crate::program::settings::Graphics;
use crate::program::tui::drawing::frame::Frame;
use crate::program::tui::drawing::terminal_facts::TerminalFacts;
use crate::program::tui::drawing::tile_size::PixelScreen;

const SMALLEST: (u16, u16) = (24, 9);
/// The longest paste, in bytes. The largest board fits, even twice over and in emoji, as a `.board`
/// file may have it.
pub(crate) const LONGEST_PASTE: usize = 16 << 20;

/// The first screen.
pub(crate) enum FirstScreen {
    Play(Session),
    Race(Session, Box<Ghost>),
    Drill(Option<Pattern>),
    /// Opens a lesson, or with `None` the path of stages.
    Learn(Option<Lesson>),
    /// Opens a replay, paused at the step if one is given.
    Replay(GuardedGame, Option<usize>),
    Analysis(Box<AnalysisScreen>),
}

pub(crate) struct App {
    env: Env,
    screens: ScreenStack,
    frame: Frame,
    /// Whether things may have moved since the frame was drawn.
    stale: bool,
    /// Whether the window has no room for any screen. They are all hidden then, and get no input.
    too_small: bool,
    tasks: VecDeque<TerminalTask>,
    dropped_presses: DroppedPresses,
    /// The last press that was acted on, if no key has come since.
    last_press: Option<LeftPress>,
    warned_of_caps_lock: bool,
    /// Whether this run has dealt with advice on how to flag.
    settled_flag_advice: bool,
}

impl App {
    pub(crate) fn new(mut env: Env, first_screen: FirstScreen) -> Self {
        let first = match first_screen {
            FirstScreen::Play(session) => {
                announce_resumed(&session, &mut env);
                Request::start(session)
            }
            FirstScreen::Race(session, ghost) => Request::Start(Box::new((session, Some(*ghost)))),
            FirstScreen::Analysis(screen) => Request::Open(screen),
            FirstScreen::Drill(only) => LearnScreen::open_drill(only, &mut env),
            FirstScreen::Learn(Some(lesson)) => LearnScreen::open_lesson(lesson, &mut env),
            FirstScreen::Learn(None) => Request::open(LearnScreen::new(&env)),
            FirstScreen::Replay(game, None) => Request::open(ReplayScreen::new(game, &env)),
            FirstScreen::Replay(game, Some(step)) => {
                Request::open(ReplayScreen::new(game, &env).paused_at(step))
            }
        };
        let mut app = Self {
            env,
            screens: ScreenStack::default(),
            frame: Frame::default(),
            stale: true,
            too_small: false,
            tasks: VecDeque::new(),
            dropped_presses: DroppedPresses::default(),
            last_press: None,
            warned_of_caps_lock: false,
            settled_flag_advice: false,
        };
        app.submit(Ok(first));
        app
    }

    /// Starts to read the library, so that it is ready when a screen needs it.
    pub(crate) fn read_library(&mut self) {
        self.env.library.keep_up(&self.env.jobs);
    }

    /// Sends an event to the front screen and performs its request. Returns whether the screen
    /// handled the event.
    fn send(&mut self, event: ScreenEvent) -> bool {
        let Some(screen) = self.screens.top_mut() else { return false };
        let request = screen.handle(event, &mut self.env);
        let was_taken = !matches!(request, Ok(Request::Ignored));
        self.submit(request);
        was_taken
    }

    /// Performs a request after those that are queued, or shows its error.
    fn submit(&mut self, request: Result<Request>) {
        self.env.request(request);
        while let Some(request) = self.env.requests.pop_front() {
            self.perform(request);
        }
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) {
        self.frame.text.resize(Frame::size_within(Size::new(width, height)).into());
        self.stale = true;
        let was_too_small = self.too_small;
        self.too_small = width < SMALLEST.0 || height < SMALLEST.1;
        match (was_too_small, self.too_small) {
            (false, true) => self.hide(),
            (true, false) => self.show(),
            _ => {}
        }
    }

    /// Lets time pass, and takes in the results of jobs. Returns how long the screen will then stay
    /// as it is if nothing happens; `None` for ever.
    pub(crate) fn tick(&mut self, now: Now) -> Option<Duration> {
        self.env.now = Now { steady: now.steady.max(self.env.now.steady), ..now };
        if self.screens.top()?.needs_library(&self.env) {
            self.env.library.keep_up(&self.env.jobs);
        } else {
            self.env.library.take_in();
        }
        let unchanged_for = self.screens.top_mut()?.tick(&mut self.env);
        if let Some(news) = self.env.home.unsaved_files().take_warning() {
            self.env.show_error(&news);
        }
        if self.env.requests.is_empty() {
            return unchanged_for;
        }
        // Another screen may be in front now.
        self.submit(Ok(Request::Nothing));
        self.tick(now)
    }

    /// From the next frame on, boards are drawn in pixels, or with `None` as text.
    pub(crate) fn set_pixels(&mut self, pixels: Option<PixelScreen>) {
        self.stale |= self.env.look.pixels != pixels;
        self.env.look.pixels = pixels;
    }

    pub(crate) fn graphics(&self) -> Graphics {
        self.env.look.graphics
    }

    pub(crate) fn set_terminal(&mut self, mut facts: TerminalFacts) {
        if let Some(advice) = self.flag_advice() {
            facts.details.extend(["Flagging", "", ""].into_iter().zip(advice));
        }
        self.env.look.terminal = facts;
    }

    /// Tells the player what came of copying, unless the screen in front does.
    pub(crate) fn report_copy(&mut self, result: CopyResult) {
        if !self.send(ScreenEvent::CopyEnded(result)) {
            self.env.say(result.confirmation().unwrap_or(
                "Your terminal was asked to copy it. If it has not, share it as a file.",
            ));
        }
    }

    /// Tells the player why the graphics protocol that they asked for is not in use.
    pub(crate) fn explain_graphics(&mut self) {
        let Appearance { graphics, terminal, .. } = &self.env.look;
        if *graphics != Graphics::Auto && *graphics != terminal.in_use {
            self.env.say(format!("The board is {}.", terminal.board()));
        }
    }

    /// Takes this theme, unless the player has chosen one.
    pub(crate) fn suggest_theme(&mut self, name: ThemeName) {
        self.env.look.guessed_theme = name;
        if self.env.look.theme_is_guessed {
            self.env.look.theme.name = name;
        }
    }

    fn perform(&mut self, request: Request) {
        match request {
            Request::Nothing | Request::Ignored => {}
            Request::Terminal(task) => self.tasks.push_back(task),
            Request::OnGame(command, game) => {
                let request = act_on_game(command, game, &mut self.env);
                self.submit(request);
            }
            Request::WatchInstead(game) => {
                self.perform(Request::replace(ReplayScreen::new(game, &self.env)))
            }
            Request::Open(screen) => self.change_screens(|screens, _| screens.push(screen)),
            Request::Replace(screen) => self.change_screens(|screens, _| screens.replace(screen)),
            Request::Close if self.screens.is_at_first_screen() => {
                self.hide();
                self.tasks.push_back(TerminalTask::Quit);
            }
            Request::Close => self.change_screens(ScreenStack::close),
            Request::Tell(message) => {
                self.change_screens(ScreenStack::close);
                self.deliver(message);
            }
            Request::Then(request, message) => {
                self.perform(*request);
                self.deliver(message);
            }
            Request::ToGame if self.screens.has_a_game() => {
                self.change_screens(|screens, _| screens.close_all_but_the_game())
            }
            Request::ToGame => self.resume_or_deal(),
            Request::Start(game) => {
                let (session, ghost) = *game;
                self.change_screens(|screens, env| screens.start(session, ghost, env));
            }
        }
    }

    fn deliver(&mut self, message: DialogAnswer) {
        match message {
            DialogAnswer::Command(command) => self.command(command),
            message => _ = self.send(ScreenEvent::Message(message)),
        }
    }

    fn resume_or_deal(&mut self) {
        let Resumed { session, warning } = Resumed::last_or_new(&self.env.home, &self.env.settings);
        match warning {
            // The last game could not be read.
            Some(failure) if !session.is_under_way() => self.env.show_error(&failure),
            warning => self.env.warn(warning),
        }
        announce_resumed(&session, &mut self.env);
        self.perform(Request::start(session));
    }

    fn change_screens(&mut self, change: impl FnOnce(&mut ScreenStack, &mut Env)) {
        self.hide();
        change(&mut self.screens, &mut self.env);
        self.show();
    }

    /// Stops every clock.
    pub(crate) fn hide(&mut self) {
        self.screens.hide(&mut self.env);
    }

    /// Starts the clocks of what can be seen.
    pub(crate) fn show(&mut self) {
        if !self.too_small {
            self.screens.show(&mut self.env);
        }
    }

    pub(crate) fn take_task(&mut self) -> Option<TerminalTask> {
        self.tasks.pop_front()
    }

    /// Saves the game in play, and returns every session whose save result should be reported.
    pub(crate) fn leave(mut self, now: Now) -> Vec<Session> {
        self.env.now = now;
        self.hide();
        self.env.live.leave(now)
    }
}

fn announce_resumed(session: &Session, env: &mut Env) {
    if session.is_under_way() && env.notice.is_none() {
        env.say(format!("Resumed at move {}.", session.game().moves()));
    }
}

#[cfg(test)]
impl App {
    pub(crate) fn session(&self) -> Option<&Session> {
        self.screens.has_a_game().then_some(&self.env.live.session)
    }

    pub(crate) fn set_theme(&mut self, theme: super::theme::Theme) {
        self.env.look.theme = theme;
    }

    pub(crate) fn chosen_paths(&self) -> Vec<std::path::PathBuf> {
        self.screens.top().map(|screen| screen.chosen_paths()).unwrap_or_default()
    }

    pub(crate) fn top_type_name(&self) -> Option<&'static str> {
        self.screens.top().map(|screen| screen.type_name())
    }

    pub(crate) fn context(&self) -> Option<crate::program::settings::Context> {
        self.screens.top().map(|screen| screen.context())
    }

    pub(crate) fn set_jobs(&mut self, jobs: super::background::job::Jobs) {
        self.env.jobs = jobs;
    }
}
