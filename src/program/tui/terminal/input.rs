//! Everything that can wake the main loop, sent into one channel.
//!
//! The threads are never joined: a read of the terminal cannot be called off.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, panic, thread};

use crossterm::event::KeyEvent;

use super::PANICKED;
use super::decoder::TerminalInput;
use super::modes::{self, Modes};
use crate::program::tui::screens::CopyResult;

/// What a shell reports for a process that ends on SIGHUP.
const HUNG_UP: u8 = 129;

pub(crate) enum LoopMessage {
    /// An input, and when it arrived.
    Input(TerminalInput, Instant),
    Wake,
    /// The system's clipboard has taken this text, or has not.
    CopyEnded(String, CopyResult),
    Repaint,
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    /// End with this exit status.
    Stop(u8),
}

pub(crate) enum Arrival {
    /// Bytes from the terminal, and when they arrived.
    #[cfg_attr(not(any(unix, test)), expect(dead_code))]
    Bytes(Vec<u8>, Instant),
    /// A key from the Windows console, which may be part of a paste.
    #[cfg_attr(all(unix, not(test)), expect(dead_code))]
    Key(KeyEvent, Instant),
    Message(LoopMessage),
}

impl LoopMessage {
    pub(super) fn input_time(&self) -> Option<Instant> {
        if let Self::Input(_, at) = self { Some(*at) } else { None }
    }
}

impl Arrival {
    pub(super) fn input_time(&self) -> Option<Instant> {
        match self {
            Self::Bytes(_, at) | Self::Key(_, at) => Some(*at),
            Self::Message(message) => message.input_time(),
        }
    }
}

impl From<LoopMessage> for Arrival {
    fn from(message: LoopMessage) -> Self {
        Self::Message(message)
    }
}

/// Takes over the terminal and starts listening to it.
pub(crate) fn listen(sender: &Sender<Arrival>) -> io::Result<Modes> {
    let (on_panic, report) = (sender.clone(), panic::take_hook());
    panic::set_hook(Box::new(move |info| {
        let _ = on_panic.send(LoopMessage::Stop(PANICKED).into());
        modes::restore();
        report(info);
    }));
    #[cfg(unix)]
    watch_signals(sender)?;
    let modes = Modes::enter()?;
    let sender = sender.clone();
    thread::Builder::new().spawn(move || {
        while read().is_some_and(|arrival| sender.send(arrival).is_ok()) {}
        let _ = sender.send(LoopMessage::Stop(HUNG_UP).into());
    })?;
    Ok(modes)
}

/// Reads the terminal; `None` once it is gone. crossterm's reader would take replies for keys.
#[cfg(unix)]
fn read() -> Option<Arrival> {
    use std::io::BufRead;

    let mut stdin = io::stdin().lock();
    loop {
        match stdin.fill_buf().map(<[u8]>::to_vec) {
            Ok(bytes) if !bytes.is_empty() => {
                stdin.consume(bytes.len());
                return Some(Arrival::Bytes(bytes, Instant::now()));
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            // Another program can leave the terminal non-blocking.
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                thread::sleep(std::time::Duration::from_millis(5))
            }
            _ => return None,
        }
    }
}

#[cfg(not(unix))]
fn read() -> Option<Arrival> {
    use crossterm::event::{self, Event};

    let message = match event::read().ok()? {
        Event::Key(key) => return Some(Arrival::Key(key, Instant::now())),
        Event::Resize(..) => LoopMessage::Repaint,
        event => LoopMessage::Input(TerminalInput::Event(event), Instant::now()),
    };
    Some(message.into())
}

#[cfg(unix)]
fn watch_signals(sender: &Sender<Arrival>) -> io::Result<()> {
    use signal_hook::consts::{
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    };

    let mut signals = signal_hook::iterator::Signals::new([
        SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
    ])?;
    let on_signal = sender.clone();
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let message = match signal {
                SIGCONT | SIGWINCH => LoopMessage::Repaint,
                SIGTSTP => LoopMessage::Suspend,
                // A file size limit then fails the write, like a full disk, and the game goes on.
                SIGXFSZ => LoopMessage::Wake,
                _ => LoopMessage::Stop(128 + signal as u8),
            };
            let _ = on_signal.send(message.into());
        }
    })?;
    Ok(())
}
