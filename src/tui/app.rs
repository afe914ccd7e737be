//! The stack of screens. It takes input and time as arguments, and draws into a buffer.

use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::{Margin, Size};
use ratatui::text::Span;

use super::canvas::{Canvas, Target, below, width};
use super::dropped_press::DroppedPresses;
use super::env::Env;
use super::mouse::Mouse;
use super::screens::{
    Drill, Help, LessonScreen, Message, Nav, Play, PositionScreen, ReplaySource, Screen, Watch,
    lesson_menu, main_menu,
};
use super::widgets::draw_key_bar;
use crate::analysis::Pattern;
use crate::board::Position;
use crate::play::{Ghost, Lesson, Now, Resumed, Session};
use crate::render::ThemeName;
use crate::replay::Replay;
use crate::settings::{Command, Context, Graphics, Key};
use crate::tui::frame::Frame;
use crate::tui::terminal_facts::TerminalFacts;
use crate::tui::tile_size::PixelScreen;

const SMALLEST: (u16, u16) = (24, 9);

/// The first screen.
pub(crate) enum FirstScreen {
    Play(Session),
    Race(Session, Box<Ghost>),
    Drill(Option<Pattern>),
    /// Without a lesson, the list of them.
    Learn(Option<Lesson>),
    /// With a step, it starts paused there.
    Watch(Replay, ReplaySource, Option<usize>),
    Position(Position),
}

/// What the terminal has to do for the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    Suspend,
    Repaint,
}

pub(crate) struct App {
    env: Env,
    /// Under every other screen, once there is a game.
    play: Option<Play>,
    stack: Vec<Box<dyn Screen>>,
    frame: Frame,
    /// Whether things may have moved since the frame was drawn.
    stale: bool,
    /// Whether the window has no room for any screen. They are all hidden then, and get no input.
    too_small: bool,
    request: Option<Request>,
    dropped_presses: DroppedPresses,
    warned_of_caps_lock: bool,
}

impl App {
    pub(crate) fn new(mut env: Env, first_screen: FirstScreen) -> Self {
        let first = match first_screen {
            FirstScreen::Play(session) => {
                env.announce_resumed(&session);
                env.announce_solved_daily(&session);
                Nav::start(session)
            }
            FirstScreen::Race(session, ghost) => Nav::Start(Box::new((session, Some(*ghost)))),
            FirstScreen::Position(position) => Nav::open(PositionScreen::new(position)),
            FirstScreen::Drill(only) => Nav::open(Drill::new(only, &env)),
            FirstScreen::Learn(Some(lesson)) => Nav::open(LessonScreen::new(lesson, &env)),
            FirstScreen::Learn(None) => Nav::open(lesson_menu(&env)),
            FirstScreen::Watch(replay, source, None) => Nav::open(Watch::new(replay, source, &env)),
            FirstScreen::Watch(replay, source, Some(step)) => {
                Nav::open(Watch::new(replay, source, &env).paused_at(step))
            }
        };
        let mut app = Self {
            env,
            play: None,
            stack: Vec::new(),
            frame: Frame::default(),
            stale: true,
            too_small: false,
            request: None,
            dropped_presses: DroppedPresses::default(),
            warned_of_caps_lock: false,
        };
        app.navigate(first);
        app
    }

    fn top(&mut self) -> Option<(&mut dyn Screen, &mut Env)> {
        let screen: &mut dyn Screen = match self.stack.last_mut() {
            Some(screen) => screen.as_mut(),
            None => self.play.as_mut()?,
        };
        Some((screen, &mut self.env))
    }

    /// Lets the top screen act, and goes where it says.
    fn act(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Env) -> crate::error::Result<Nav>) {
        let result = self.top().map(|(screen, env)| act(screen, env));
        if let Some(play) = self.play.as_mut().filter(|_| self.env.hint_owed) {
            play.charge_hint(&self.env);
        }
        self.env.hint_owed = false;
        if let (Some(play), Some(note)) = (&mut self.play, self.env.note_owed.take()) {
            play.write_note(&note).unwrap_or_else(|error| self.env.complain(&error));
        }
        match result {
            Some(Ok(nav)) => self.navigate(nav),
            Some(Err(error)) => self.env.complain(&error),
            None => {}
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

    /// Lets time pass, and takes in the results of jobs.
    pub(crate) fn tick(&mut self, now: Now) {
        self.env.now = Now { steady: now.steady.max(self.env.now.steady), ..now };
        if let Some((screen, env)) = self.top() {
            screen.tick(env);
            if screen.is_done(env) {
                self.navigate(Nav::Close);
            }
        }
    }

    /// How long the screen will stay as it is if nothing happens; `None` for ever.
    pub(crate) fn next_tick(&mut self) -> Option<Duration> {
        self.top().and_then(|(screen, env)| screen.next_tick(env))
    }

    pub(crate) fn handle(&mut self, event: &Event, now: Now) {
        if let Event::Mouse(mouse) = *event {
            return self.handle_mouse(mouse.into(), now);
        }
        self.catch_up(now);
        match *event {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if self.too_small => self.key_unseen(key.into()),
            Event::Key(key) => self.key(key.into()),
            Event::Paste(ref text) if !self.too_small => {
                self.top().into_iter().for_each(|(screen, _)| screen.paste(text))
            }
            Event::Resize(width, height) => self.resize(width, height),
            _ => {}
        }
        self.stale = true;
    }

    pub(crate) fn handle_mouse(&mut self, mouse: Mouse, now: Now) {
        self.catch_up(now);
        self.mouse(mouse);
        self.stale |= mouse.kind != MouseEventKind::Moved;
    }

    /// Input must meet the screen as it is now, even if several come between two frames.
    fn catch_up(&mut self, now: Now) {
        self.tick(now);
        if self.stale {
            self.draw();
        }
    }

    /// From the next frame on, boards are drawn in pixels, or with `None` as text.
    pub(crate) fn set_pixels(&mut self, pixels: Option<PixelScreen>) {
        self.stale |= self.env.pixels != pixels;
        self.env.pixels = pixels;
    }

    pub(crate) fn graphics(&self) -> Graphics {
        self.env.graphics
    }

    pub(crate) fn set_terminal(&mut self, facts: TerminalFacts) {
        self.env.terminal = facts;
    }

    /// Says why, if the player has named a protocol and not got it.
    pub(crate) fn explain_graphics(&mut self) {
        let Env { graphics, terminal, .. } = &self.env;
        if *graphics != Graphics::Auto && *graphics != terminal.in_use {
            self.env.say(format!("The board is {}.", terminal.board()));
        }
    }

    /// Takes this theme, unless the player has chosen one.
    pub(crate) fn suggest_theme(&mut self, name: ThemeName) {
        if self.env.theme_is_guessed {
            self.env.theme.name = name;
        }
    }

    fn key(&mut self, key: Key) {
        let Some((screen, env)) = self.top() else { return };
        env.notice = None;
        let context = screen.context();
        if !screen.edit(key)
            && let Some(command) = env.settings.keymap.command(context, key)
        {
            self.command(command);
            self.warn_of_caps_lock(context, key);
        }
    }

    /// Obeys only the keys that give the terminal back.
    fn key_unseen(&mut self, key: Key) {
        let back_quits = self.stack.len() + usize::from(self.play.is_some()) == 1;
        let Some((screen, env)) = self.top() else { return };
        match env.settings.keymap.command(screen.context(), key) {
            Some(command @ (Command::Quit | Command::Suspend | Command::Repaint)) => {
                self.command(command)
            }
            Some(Command::Back) if back_quits => self.command(Command::Quit),
            _ => {}
        }
    }

    fn warn_of_caps_lock(&mut self, context: Context, key: Key) {
        if !self.warned_of_caps_lock
            && self.env.notice.is_none()
            && let Some((capital, command)) = self.env.settings.keymap.caps_lock_trap(context, key)
        {
            self.warned_of_caps_lock = true;
            let help = command.help(context);
            self.env.say(format!("Is Caps Lock on? Some capitals differ: {capital} is {help}."));
        }
    }

    fn mouse(&mut self, mouse: Mouse) {
        let dropped = self.dropped_presses.before(mouse.kind, self.env.now.steady);
        if self.too_small {
            return;
        }
        if let Some(button) = dropped {
            self.route_mouse(Mouse { kind: MouseEventKind::Down(button), ..mouse });
        }
        self.route_mouse(mouse);
    }

    fn route_mouse(&mut self, mouse: Mouse) {
        if matches!(mouse.kind, MouseEventKind::Down(_)) {
            self.env.notice = None;
        }
        let target = self.env.hotspots.at(mouse.position);
        match (mouse.kind, target) {
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Command(command))) => {
                self.command(command)
            }
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Item(item))) => {
                self.act(|screen, env| screen.click(item, env))
            }
            (MouseEventKind::Down(MouseButton::Left), Some(Target::Tab(tab))) => {
                if let Some((screen, _)) = self.top() {
                    screen.click_tab(tab);
                }
            }
            _ => self.act(|screen, env| screen.mouse(mouse, env)),
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Quit => self.request = Some(Request::Quit),
            Command::Suspend => self.request = Some(Request::Suspend),
            Command::Repaint => self.request = Some(Request::Repaint),
            Command::Back => self.navigate(Nav::Close),
            Command::Close | Command::Help => self.act(|screen, _| {
                Ok(match command {
                    _ if screen.is_overlay() => Nav::Close,
                    Command::Help => Nav::open(Help::new(screen.context())),
                    _ => Nav::Stay,
                })
            }),
            Command::OpenMenu => self.navigate(Nav::open(main_menu(&self.env))),
            _ => self.act(|screen, env| screen.command(command, env)),
        }
    }

    fn navigate(&mut self, nav: Nav) {
        let nav = match nav {
            Nav::Stay => return,
            Nav::ToGame if self.play.is_none() => {
                let Resumed { session, warning } =
                    Resumed::last_or_new(&self.env.home, &self.env.settings);
                warning.inspect(|warning| self.env.complain(warning));
                self.env.announce_resumed(&session);
                Nav::start(session)
            }
            nav => nav,
        };
        self.hide();
        let mut message = None;
        match nav {
            Nav::Stay => {}
            Nav::Open(screen) => self.stack.push(screen),
            Nav::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Nav::Close => {
                if self.stack.pop().is_none() || self.top().is_none() {
                    self.request = Some(Request::Quit);
                }
            }
            Nav::Tell(told) => {
                self.stack.pop();
                message = Some(told);
            }
            Nav::ToGame => self.stack.clear(),
            Nav::Start(game) => {
                self.stack.clear();
                self.env.next_game.follow(&game.0);
                match (&mut self.play, *game) {
                    (Some(play), (session, ghost)) => play.start(session, ghost, &self.env),
                    (None, (session, ghost)) => self.play = Some(Play::new(session, ghost)),
                }
            }
        }
        self.env.playing = self.play.as_ref().and_then(Play::file_in_use);
        self.env.game_file = self.play.as_ref().and_then(Play::game_file);
        if self.request.is_none() {
            self.show();
        }
        match message {
            Some(Message::Command(command)) => self.command(command),
            Some(message) => self.act(|screen, env| screen.hear(message, env)),
            None => {}
        }
    }

    /// Stops every clock.
    pub(crate) fn hide(&mut self) {
        if let Some(screen) = self.stack.last_mut() {
            screen.hide(&mut self.env);
        }
        if let Some(play) = &mut self.play {
            play.hide(&mut self.env);
        }
    }

    /// Starts the clocks of what can be seen.
    pub(crate) fn show(&mut self) {
        if self.too_small {
            return;
        }
        let page = self.stack.iter().rfind(|screen| !screen.is_overlay());
        let shows_game =
            self.stack.is_empty() || page.is_some_and(|page| page.shows_game_in_play());
        if let Some(play) = self.play.as_mut().filter(|_| shows_game) {
            play.show(&mut self.env);
        }
        if let Some(screen) = self.stack.last_mut() {
            screen.show(&mut self.env);
        }
    }

    /// Text that the player has asked to copy.
    pub(crate) fn take_clipboard(&mut self) -> Option<String> {
        self.env.clipboard.take()
    }

    pub(crate) fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    pub(crate) fn draw(&mut self) -> &Frame {
        let area = self.frame.text.area;
        let mut canvas = Canvas::new(&mut self.frame, self.env.theme, self.env.pixels);
        let screens: Vec<&dyn Screen> = self
            .play
            .iter()
            .map(|play| play as &dyn Screen)
            .chain(self.stack.iter().map(Box::as_ref))
            .collect();
        if self.too_small || area.is_empty() {
            canvas.paragraph(area, "The window is too small");
        } else if let Some(top) = screens.last() {
            if let Some(page) = screens.iter().rfind(|screen| !screen.is_overlay()) {
                page.render(&mut canvas, &self.env);
            }
            if top.is_overlay() {
                top.render(&mut canvas, &self.env);
            }
            draw_notice(&mut canvas, &self.env);
            let exits: &[_] = match screens.len() {
                _ if top.is_overlay() => &[(Command::Close, "close")],
                1 => {
                    &[(Command::OpenMenu, "menu"), (Command::Help, "help"), (Command::Back, "quit")]
                }
                _ => &[(Command::Help, "help"), (Command::Back, "back")],
            };
            draw_key_bar(&mut canvas, &self.env.settings.keymap, &top.bar(), exits);
        }
        self.env.hotspots = canvas.finish();
        self.stale = false;
        &self.frame
    }

    /// Saves the game in play, and hands over every game whose fate the player should be told.
    pub(crate) fn leave(&mut self, now: Now) -> Vec<Session> {
        self.play.take().map(|play| play.leave(now)).unwrap_or_default()
    }
}

fn draw_notice(canvas: &mut Canvas, env: &Env) {
    let Some(notice) = &env.notice else { return };
    let body = canvas.body();
    let rows = if width(&notice.text) > body.width - 2 { 2 } else { 1 };
    let foot = below(body, body.height - rows).inner(Margin::new(1, 0));
    let area = canvas.hotspots.notice.unwrap_or(foot);
    let style = if notice.is_bad { canvas.theme.bad() } else { canvas.theme.accent() };
    canvas.clear(area);
    canvas.paragraph(area, Span::styled(&notice.text, style));
}

#[cfg(test)]
impl App {
    pub(crate) fn session(&self) -> Option<&Session> {
        self.play.as_ref().map(Play::session)
    }

    pub(crate) fn set_theme(&mut self, theme: super::theme::Theme) {
        self.env.theme = theme;
    }

    pub(crate) fn context(&mut self) -> Option<Context> {
        self.top().map(|(screen, _)| screen.context())
    }
}
