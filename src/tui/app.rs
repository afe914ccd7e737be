//! The stack of screens. It takes input and time as arguments, and draws into a buffer.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::{Margin, Size};
use ratatui::text::Span;

use super::appearance::Appearance;
use super::canvas::{Canvas, Target, below, width};
use super::dropped_press::DroppedPresses;
use super::mouse::Mouse;
use super::screens::Env;
use super::screens::{
    AnalysisScreen, Drill, Help, LessonScreen, Message, Play, ReplayScreen, Request, Screen,
    TerminalTask, act_on_game, lesson_menu, main_menu, new_game_dialog,
};
use super::widgets::draw_key_bar;
use crate::analysis::Pattern;
use crate::play::{Ghost, Lesson, Now, Resumed, Sealed, Session};
use crate::render::ThemeName;
use crate::settings::{Command, Context, Graphics, Key};
use crate::tui::frame::Frame;
use crate::tui::terminal_facts::TerminalFacts;
use crate::tui::tile_size::PixelScreen;

const SMALLEST: (u16, u16) = (24, 9);
/// In bytes. The largest board fits, even twice over and in emoji, as a `.board` file may have it.
pub(crate) const LONGEST_PASTE: usize = 16 << 20;

/// The first screen.
pub(crate) enum FirstScreen {
    Play(Session),
    Race(Session, Box<Ghost>),
    Drill(Option<Pattern>),
    /// Without a lesson, the list of them.
    Learn(Option<Lesson>),
    /// With a step, it starts paused there.
    Replay(Sealed, Option<usize>),
    Analysis(Box<AnalysisScreen>),
}

struct BeforeRace {
    game_id: Option<u64>,
    play: Option<Play>,
    stack: Vec<Box<dyn Screen>>,
}

pub(crate) struct App {
    env: Env,
    /// Under every other screen, once there is a game.
    play: Option<Play>,
    stack: Vec<Box<dyn Screen>>,
    /// What was on show when a race began.
    before_race: Option<BeforeRace>,
    frame: Frame,
    /// Whether things may have moved since the frame was drawn.
    stale: bool,
    /// Whether the window has no room for any screen. They are all hidden then, and get no input.
    too_small: bool,
    tasks: VecDeque<TerminalTask>,
    dropped_presses: DroppedPresses,
    warned_of_caps_lock: bool,
}

impl App {
    pub(crate) fn new(mut env: Env, first_screen: FirstScreen) -> Self {
        env.library.keep_up(&env.home, &env.jobs);
        let first = match first_screen {
            FirstScreen::Play(session) => {
                announce_resumed(&session, &mut env);
                Request::start(session)
            }
            FirstScreen::Race(session, ghost) => Request::Start(Box::new((session, Some(*ghost)))),
            FirstScreen::Analysis(screen) => Request::Open(screen),
            FirstScreen::Drill(only) => Request::open(Drill::new(only)),
            FirstScreen::Learn(Some(lesson)) => Request::open(LessonScreen::new(lesson, &env)),
            FirstScreen::Learn(None) => Request::open(lesson_menu(&env)),
            FirstScreen::Replay(game, None) => Request::open(ReplayScreen::new(game, &env)),
            FirstScreen::Replay(game, Some(step)) => {
                Request::open(ReplayScreen::new(game, &env).paused_at(step))
            }
        };
        let mut app = Self {
            env,
            play: None,
            stack: Vec::new(),
            before_race: None,
            frame: Frame::default(),
            stale: true,
            too_small: false,
            tasks: VecDeque::new(),
            dropped_presses: DroppedPresses::default(),
            warned_of_caps_lock: false,
        };
        app.obey(first);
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
    fn act(
        &mut self,
        act: impl FnOnce(&mut dyn Screen, &mut Env) -> crate::error::Result<Request>,
    ) {
        if let Some((screen, env)) = self.top() {
            let request = act(screen, env);
            env.request(request);
        }
        while let Some(request) = self.env.requests.pop_front() {
            self.obey(request);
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
        self.env.library.keep_up(&self.env.home, &self.env.jobs);
        self.act(|screen, env| {
            screen.tick(env);
            if let Some(news) = env.home.unsaved_files().take_news() {
                env.complain(&news);
            }
            Ok(Request::Nothing)
        });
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
            Event::Paste(ref text) if text.len() > LONGEST_PASTE => {
                self.env.complain(&crate::error::Error::refused(format_args!(
                    "Nothing was pasted: it is larger than the limit of {} MiB",
                    LONGEST_PASTE >> 20
                )));
            }
            Event::Paste(ref text) if !self.too_small => {
                if let Some((screen, env)) = self.top() {
                    env.notice = None;
                    screen.paste(text);
                }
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
        self.stale |= self.env.look.pixels != pixels;
        self.env.look.pixels = pixels;
    }

    pub(crate) fn graphics(&self) -> Graphics {
        self.env.look.graphics
    }

    pub(crate) fn set_terminal(&mut self, facts: TerminalFacts) {
        self.env.look.terminal = facts;
    }

    /// Says why, if the player has named a protocol and not got it.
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
        let back_quits = self.is_at_first_screen();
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
        let dropped = self.dropped_presses.before(mouse, self.env.now.steady);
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
            Command::Quit => self.tasks.push_back(TerminalTask::Quit),
            Command::Suspend => self.tasks.push_back(TerminalTask::Suspend),
            Command::Repaint => self.tasks.push_back(TerminalTask::Repaint),
            Command::Back | Command::Close => self.go_back(command),
            Command::Help => self.act(|screen, env| {
                Ok(if screen.is_overlay() {
                    Request::Close
                } else {
                    Request::open(Help::new(screen.context(), env))
                })
            }),
            Command::OpenMenu => self.act(|screen, env| {
                // Another window may have added games, and the menu leads to all that shows them.
                env.library.note_change();
                Ok(Request::open(main_menu(screen, env)))
            }),
            Command::NewGame => {
                self.obey(Request::start(self.env.session(self.env.next_game.plan())))
            }
            Command::ChooseGame => self.obey(Request::open(new_game_dialog(&self.env))),
            _ => self.act(|screen, env| screen.command(command, env)),
        }
    }

    fn is_at_first_screen(&self) -> bool {
        self.before_race.is_none() && self.stack.len() + usize::from(self.play.is_some()) == 1
    }

    /// On the first screen, only [`Command::Back`] goes further, and quits.
    fn go_back(&mut self, command: Command) {
        let is_first = self.is_at_first_screen();
        let Some((screen, _)) = self.top() else { return };
        let quits = is_first && (command == Command::Back || screen.is_overlay());
        if quits || (!screen.back() && !is_first) {
            self.obey(Request::Close);
        }
    }

    fn start(&mut self, session: Session, ghost: Option<Ghost>) {
        let mut stack = std::mem::take(&mut self.stack);
        stack.retain(|screen| !screen.is_overlay());
        let mut play = self.play.take();
        if ghost.is_none() {
            self.before_race = None;
        } else if self.before_race.is_none() && !stack.is_empty() {
            self.before_race = Some(BeforeRace {
                game_id: self.env.live.session.replay().header.id,
                play: play.take(),
                stack,
            });
        }
        self.env.next_game.follow(&session);
        let is_same_size =
            session.game().view().size() == self.env.live.session.game().view().size();
        self.env.live.replace(session, ghost, self.env.now);
        self.env.library.note_change();
        let cursor = if is_same_size { play.map(Play::into_cursor) } else { None };
        self.play = Some(Play::new(cursor, &self.env));
    }

    fn leave_race(&mut self, BeforeRace { game_id, play, stack }: BeforeRace) {
        self.env.live.leave_race(self.env.now);
        self.env.next_game.follow(&self.env.live.session);
        self.env.library.note_change();
        if self.env.live.session.replay().header.id == game_id {
            self.play = play;
            self.stack = stack;
        } else {
            // That game cannot be taken back, so its screens must not show it with its clock stopped.
            self.play = Some(Play::new(None, &self.env));
        }
    }

    fn obey(&mut self, request: Request) {
        let request = match request {
            Request::Nothing => return,
            Request::OnGame(command, game) => {
                return self.act(|_, env| act_on_game(command, game, env));
            }
            Request::Terminal(task) => return self.tasks.push_back(task),
            Request::ToGame if self.play.is_none() => {
                let Resumed { session, warning } =
                    Resumed::last_or_new(&self.env.home, &self.env.settings);
                if let Some(warning) = warning {
                    self.env.complain(&warning);
                }
                announce_resumed(&session, &mut self.env);
                Request::start(session)
            }
            request => request,
        };
        self.hide();
        let mut message = None;
        match request {
            Request::Nothing | Request::OnGame(..) | Request::Terminal(_) => {}
            Request::Open(screen) => self.stack.push(screen),
            Request::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Request::Close => {
                if self.stack.is_empty()
                    && let Some(before) = self.before_race.take()
                {
                    self.leave_race(before);
                } else if self.stack.pop().is_none() || self.top().is_none() {
                    self.tasks.push_back(TerminalTask::Quit);
                }
            }
            Request::Tell(told) => {
                self.stack.pop();
                message = Some(told);
            }
            Request::ToGame => self.stack.clear(),
            Request::Start(game) => {
                let (session, ghost) = *game;
                self.start(session, ghost);
            }
        }
        if !self.tasks.contains(&TerminalTask::Quit) {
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
            self.stack.is_empty() || page.is_some_and(|page| page.shows_game_in_play(&self.env));
        if shows_game && let Some(play) = &mut self.play {
            play.show(&mut self.env);
        }
        if let Some(screen) = self.stack.last_mut() {
            screen.show(&mut self.env);
        }
    }

    pub(crate) fn take_task(&mut self) -> Option<TerminalTask> {
        self.tasks.pop_front()
    }

    pub(crate) fn draw(&mut self) -> &Frame {
        let area = self.frame.text.area;
        let mut canvas = Canvas::new(&mut self.frame, self.env.look.theme, self.env.look.pixels);
        canvas.tile_side = self.env.settings.tile_side();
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
            let exits: &[_] = match self.stack.len() + usize::from(self.play.is_some()) {
                _ if top.is_overlay() => &[(Command::Close, "close")],
                1 if self.before_race.is_none() => {
                    &[(Command::OpenMenu, "menu"), (Command::Help, "help"), (Command::Back, "quit")]
                }
                _ => &[
                    (Command::OpenMenu, "menu"),
                    (Command::Help, "help"),
                    (Command::Close, "back"),
                ],
            };
            draw_key_bar(
                &mut canvas,
                &self.env.settings.keymap,
                top.context(),
                &top.bar(&self.env),
                exits,
            );
        }
        self.env.hotspots = canvas.finish();
        self.stale = false;
        &self.frame
    }

    /// Saves the game in play, and hands over every game whose fate the player should be told.
    pub(crate) fn leave(mut self, now: Now) -> Vec<Session> {
        if let Some(screen) = self.stack.last_mut() {
            screen.hide(&mut self.env);
        }
        self.env.live.leave(now)
    }
}

fn announce_resumed(session: &Session, env: &mut Env) {
    if session.is_under_way() && env.notice.is_none() {
        let (moves, key) = (session.game().moves(), env.key(Command::NewGame));
        env.say(format!("Resumed at move {moves}. Press {key} for a new game."));
    }
}

fn draw_notice(canvas: &mut Canvas, env: &Env) {
    let Some(notice) = &env.notice else { return };
    let body = canvas.body();
    let rows = if width(&notice.text) > body.width - 2 { 2 } else { 1 };
    let area = below(body, body.height - rows).inner(Margin::new(1, 0));

    let style = if notice.is_bad { canvas.theme.bad() } else { canvas.theme.accent() };
    canvas.clear(area);
    canvas.paragraph(area, Span::styled(&notice.text, style));
}

#[cfg(test)]
impl App {
    pub(crate) fn session(&self) -> Option<&Session> {
        self.play.is_some().then_some(&self.env.live.session)
    }

    pub(crate) fn set_theme(&mut self, theme: super::theme::Theme) {
        self.env.look.theme = theme;
    }

    pub(crate) fn top_type_name(&mut self) -> Option<&'static str> {
        self.top().map(|(screen, _)| screen.type_name())
    }

    pub(crate) fn context(&mut self) -> Option<Context> {
        self.top().map(|(screen, _)| screen.context())
    }
}
