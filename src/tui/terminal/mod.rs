//! The real terminal: its modes, its signals and the main loop.

mod basic_colours;
mod input;
mod modes;
mod painter;
mod split_escape;

use std::io::{self, IsTerminal};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use input::Message;
use modes::Modes;
pub(crate) use painter::Painter;

use super::app::{App, FirstScreen, Request};
use super::env::Env;
use crate::error::{Error, Result};
use crate::library::Home;
use crate::play::{Now, Session};
use crate::settings::Settings;
use crate::tui::job::Jobs;
use crate::tui::theme::{Overrides, Theme};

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

/// What the interface starts from.
pub(crate) struct Setup {
    pub home: Home,
    pub settings: Settings,
    pub overrides: Overrides,
    /// Shown until the first key.
    pub warning: Option<Error>,
    /// The moment from which clocks are read.
    pub launch: Instant,
}

pub(crate) fn run(setup: Setup, first_screen: FirstScreen) -> Ended {
    let Setup { home, settings, overrides, warning, launch } = setup;
    let (sender, messages) = mpsc::channel();
    let wake = sender.clone();
    let jobs = Jobs::InBackground(Arc::new(move || drop(wake.send(Message::Wake))));
    let theme = Theme::choose(overrides, &settings);
    let mut env = Env::new(home, settings, theme, Now::since(launch), jobs);
    if let Some(warning) = warning {
        env.complain(&warning);
    }
    let mut app = App::new(env, first_screen);
    let drive = || {
        let mut modes = input::listen(&sender)?;
        main_loop(&mut app, &mut modes, &messages, launch)
    };
    let status = panic::catch_unwind(AssertUnwindSafe(drive)).unwrap_or(Ok(PANICKED));
    Ended {
        sessions: app.leave(Now::since(launch)),
        status: status.map_err(|error| Error::from(error).at("terminal")),
    }
}

fn main_loop(
    app: &mut App,
    modes: &mut Modes,
    messages: &Receiver<Message>,
    launch: Instant,
) -> io::Result<u8> {
    let mut painter = Painter::new(io::stdout());
    let measure = |app: &mut App, painter: &mut Painter<_>| {
        // A terminal that was never given a size reports zeros.
        let size =
            crossterm::terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        let (width, height) = size.unwrap_or((80, 24));
        // A change of size can stop or start a clock.
        app.tick(Now::since(launch));
        app.resize(width, height);
        painter.forget();
    };
    measure(app, &mut painter);
    loop {
        app.tick(Now::since(launch));
        painter.paint(&app.draw().text)?;
        let first = messages.recv_timeout(app.next_tick().unwrap_or(Duration::MAX)).ok();
        let batch = Instant::now();
        let waiting = std::iter::from_fn(|| {
            (batch.elapsed() < LONGEST_BATCH).then(|| messages.try_recv().ok())?
        });
        for message in first.into_iter().chain(waiting) {
            let mut suspend = false;
            match message {
                Message::Input(event, at) => app.handle(
                    &event,
                    Now { steady: at.duration_since(launch), ..Now::since(launch) },
                ),
                Message::Wake => {}
                Message::Repaint => measure(app, &mut painter),
                Message::Suspend => suspend = true,
                Message::Stop(status) => return Ok(status),
            }
            match app.take_request() {
                Some(Request::Quit) => return Ok(0),
                Some(Request::Suspend) => suspend = true,
                None => {}
            }
            if suspend {
                app.tick(Now::since(launch));
                app.hide();
                modes.suspend()?;
                app.tick(Now::since(launch));
                app.show();
                measure(app, &mut painter);
            }
        }
    }
}
