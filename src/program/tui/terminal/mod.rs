//! The real terminal: its modes, its signals and the main loop.

mod capabilities;
mod character_size;
mod choice;
#[cfg(test)]
mod choice_tests;
mod clipboard;
mod decoder;
mod display;
mod inbox;
mod input;
mod key_burst;
mod kitty;
mod known_terminals;
mod modes;
mod mouse_filter;
mod mouse_report;
mod painter;
mod reply;
mod sixel;
mod sixel_image;
mod text_painter;
mod window;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use choice::GraphicsPreference;
use clipboard::{ClipboardThread, system_copier};
use decoder::TerminalInput;
#[cfg(feature = "harness")]
pub(crate) use decoder::{Decoder, Expecting};
use display::Display;
use inbox::{Bursts, Inbox};
use input::LoopMessage;
use modes::Modes;
#[cfg(any(test, feature = "harness"))]
pub(crate) use {
    painter::{Painter, PictureFormat, Protocol},
    sixel::SixelLimits,
};

use super::app::{App, FirstScreen};
use super::screens::{CopyResult, Env, TerminalTask};
use crate::error::{Error, Result};
use crate::program::library::Home;
use crate::program::play::{Now, Session};
use crate::program::settings::Settings;
use crate::program::tui::background::job::Jobs;
use crate::program::tui::theme::{ColourDepth, Overrides, TerminalEnvironment, Theme};

/// Draw at least this often, even while input keeps pouring in.
const LONGEST_BATCH: Duration = Duration::from_millis(30);
const PANICKED: u8 = 101;

pub(crate) struct Ended {
    /// The games that were left, all saved as well as could be.
    pub sessions: Vec<Session>,
    /// The exit status, or why the terminal could not be used.
    pub status: Result<u8>,
}

/// Whether input and output are a terminal that can show a full screen.
pub(crate) fn has_terminal() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !dumb
}

/// Whether the terminal understands escape codes. Only consoles before Windows 10 do not.
pub(crate) fn obeys_escape_codes() -> bool {
    #[cfg(windows)]
    return crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    true
}

/// What the interface starts from.
pub(crate) struct Setup {
    pub home: Home,
    pub settings: Settings,
    pub overrides: Overrides,
    /// A warning to show until the first key.
    pub warning: Option<Error>,
    /// The moment from which clocks are read.
    pub launch: Instant,
}

pub(crate) fn run(setup: Setup, first_screen: FirstScreen) -> Ended {
    let Setup { home, settings, overrides, warning, launch } = setup;
    let (sender, messages) = mpsc::channel();
    let wake = sender.clone();
    let jobs = Jobs::InBackground(Arc::new(move || drop(wake.send(LoopMessage::Wake.into()))));
    let surroundings = TerminalEnvironment::from_env();
    let theme = Theme::choose(overrides, &settings, &surroundings);
    let theme_is_guessed =
        overrides.theme.or(settings.theme).is_none() && !surroundings.colour_is_unwanted;
    let is_old = surroundings.depth() == ColourDepth::Basic;
    let wish = GraphicsPreference {
        graphics: overrides.graphics.unwrap_or(settings.graphics),
        is_multiplexed: surroundings.is_multiplexed(),
        is_windows_console: cfg!(windows),
        program: surroundings.program,
        is_plain: is_old
            || surroundings.colour_is_unwanted
            || overrides.ascii
            || settings.ascii == Some(true),
    };
    let mut env = Env::new(home, settings, theme, Now::since(launch), jobs);
    env.look.theme_is_guessed = theme_is_guessed;
    env.look.graphics = wish.graphics;
    env.look.program = surroundings.program;
    if let Some(news) = env.settings.bring_up_to_date(&env.home.config_file()) {
        env.say(news);
    }
    env.warn(warning);
    let mut app = App::new(env, first_screen);
    let drive = || {
        let copier = system_copier(surroundings.is_remote);
        let clipboard = ClipboardThread::start(copier, sender.clone())?;
        let mut modes = input::listen(&sender)?;
        let (mut display, mut inbox) =
            (Display::new(wish, theme_is_guessed && !is_old), Inbox::new(messages));
        let status = main_loop(&mut app, &mut display, &mut modes, &mut inbox, &clipboard, launch);
        display.shut_down(&mut app, &mut inbox);
        clipboard.close();
        status
    };
    let status = panic::catch_unwind(AssertUnwindSafe(drive)).unwrap_or(Ok(PANICKED));
    Ended {
        sessions: app.leave(Now::since(launch)),
        status: status.map_err(|error| Error::from(error).at("terminal")),
    }
}

fn main_loop(
    app: &mut App,
    display: &mut Display,
    modes: &mut Modes,
    inbox: &mut Inbox,
    clipboard: &ClipboardThread,
    launch: Instant,
) -> io::Result<u8> {
    let at_instant = |at: Instant| Now { steady: at.duration_since(launch), ..Now::since(launch) };
    let now = |inbox: &mut Inbox| at_instant(inbox.caught_up_to());
    let measure = |app: &mut App, display: &mut Display, inbox: &mut Inbox| {
        // A change of size can stop or start a clock.
        app.tick(now(inbox));
        display.measure(app, now(inbox))
    };
    let bursts = |app: &App| if app.takes_text() { Bursts::ArePastes } else { Bursts::AreKeys };
    measure(app, display, inbox)?;
    let mut is_first_frame = true;
    loop {
        let unchanged_for = app.tick(now(inbox));
        display.paint(app)?;
        // Reading a large library takes every core, and would hold up the first frame.
        if std::mem::take(&mut is_first_frame) {
            app.read_library();
        }
        let mut next =
            inbox.next(unchanged_for.unwrap_or(Duration::MAX), display.expecting(), bursts(app));
        let batch = Instant::now();
        while let Some(message) = next {
            let mut suspend = false;
            match message {
                LoopMessage::Input(input, at) => {
                    let now = at_instant(at);
                    match input {
                        TerminalInput::Event(event) => app.handle(&event, now),
                        TerminalInput::Mouse(report) => display.pass_mouse(report, app, now),
                        TerminalInput::Answer(answer) => display.hear(answer, app),
                    }
                }
                LoopMessage::Wake => {}
                LoopMessage::CopyEnded(text, result) => {
                    // A terminal that copies keeps the text after the program has ended.
                    if result != CopyResult::Copied {
                        display.copy(&text)?;
                    }
                    app.report_copy(result);
                }
                LoopMessage::Repaint => measure(app, display, inbox)?,
                LoopMessage::Suspend => suspend = true,
                LoopMessage::Stop(status) => return Ok(status),
            }
            while let Some(task) = app.take_task() {
                match task {
                    TerminalTask::Quit => return Ok(0),
                    TerminalTask::Suspend => suspend = true,
                    TerminalTask::Repaint => {
                        modes.renew()?;
                        measure(app, display, inbox)?;
                    }
                    TerminalTask::Copy(text) => clipboard.copy(text),
                }
            }
            if suspend {
                app.tick(now(inbox));
                app.hide();
                if let Some(status) = display.shut_down(app, inbox) {
                    return Ok(status);
                }
                modes.suspend()?;
                app.tick(now(inbox));
                app.show();
                measure(app, display, inbox)?;
            }
            display.adapt(app, now(inbox))?;
            let has_time = batch.elapsed() < LONGEST_BATCH;
            next = has_time
                .then(|| inbox.next(Duration::ZERO, display.expecting(), bursts(app)))
                .flatten();
        }
    }
}
