//! Everything that can wake the main loop, sent into one channel.
//!
//! The threads are never joined: after a hang-up crossterm's reader spins and cannot be stopped.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, panic, thread};

use crossterm::event::{self, Event};

use super::PANICKED;
use super::modes::{self, Modes};
use super::split_escape::SplitEscape;

/// What a shell reports for a process that ends on SIGHUP.
const HUNG_UP: u8 = 129;

pub(crate) enum Message {
    /// With the moment at which it arrived.
    Input(Event, Instant),
    Wake,
    Repaint,
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    /// End with this exit status.
    Stop(u8),
}

/// Takes over the terminal and starts listening to it.
pub(crate) fn listen(sender: &Sender<Message>) -> io::Result<Modes> {
    let (on_panic, report) = (sender.clone(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        let _ = on_panic.send(Message::Stop(PANICKED));
        modes::restore();
        report(info);
    }));
    #[cfg(unix)]
    watch_signals_and_hang_up(sender)?;
    let modes = Modes::enter()?;
    let sender = sender.clone();
    thread::Builder::new().spawn(move || {
        let mut split_escape = SplitEscape::default();
        while let Ok(event) = event::read() {
            let at = Instant::now();
            let message = match event {
                Event::Resize(..) => Message::Repaint,
                _ if split_escape.swallows(&event, at) => continue,
                _ => Message::Input(event, at),
            };
            if sender.send(message).is_err() {
                return;
            }
        }
        let _ = sender.send(Message::Stop(HUNG_UP));
    })?;
    Ok(modes)
}

#[cfg(unix)]
fn watch_signals_and_hang_up(sender: &Sender<Message>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };

    let mut signals = signal_hook::iterator::Signals::new([
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    ])?;
    let on_signal = sender.clone();
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _ = on_signal.send(match signal {
                SIGCONT | SIGWINCH => Message::Repaint,
                SIGTSTP => Message::Suspend,
                // A file size limit then fails the write, like a full disk, and the game goes on.
                SIGXFSZ => Message::Wake,
                _ => Message::Stop(128 + signal as u8),
            });
        }
    })?;
    let on_hang_up = sender.clone();
    thread::Builder::new().spawn(move || {
        // Asking for no events leaves the input alone, and still reports a hang-up.
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = on_hang_up.send(Message::Stop(HUNG_UP));
        }
    })?;
    Ok(())
}
