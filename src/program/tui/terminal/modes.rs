//! Raw mode, the alternate screen and the mouse: on, and off again whatever happens.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

/// Shared with the panic hook, so that the terminal is restored only once.
static ACTIVE: AtomicBool = AtomicBool::new(false);

/// The sequence that removes pictures and turns off pixel mouse reports.
static PICTURES_OFF: Mutex<String> = Mutex::new(String::new());

/// Standard output while the terminal is ours. After another thread's panic has restored it, a
/// frame would land among the shell's text, so it is dropped.
pub(super) struct FullScreen;

impl Write for FullScreen {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut out = io::stdout().lock();
        if ACTIVE.load(Ordering::SeqCst) {
            out.write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Has [`restore`] send `sequence` first, in place of any earlier one.
pub(super) fn send_on_restore(sequence: String) {
    *PICTURES_OFF.lock().unwrap_or_else(PoisonError::into_inner) = sequence;
}

/// Restores the terminal when it is dropped.
pub(crate) struct Modes(());

impl Modes {
    pub(crate) fn enter() -> io::Result<Self> {
        let guard = Self(());
        switch_on()?;
        Ok(guard)
    }

    /// Sets every mode again, in case something has reset the terminal.
    pub(crate) fn renew(&mut self) -> io::Result<()> {
        set_input_modes()
    }

    /// Gives the shell its terminal back until the process is continued.
    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
            switch_on()?;
        }
        Ok(())
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore();
    }
}

fn switch_on() -> io::Result<()> {
    ACTIVE.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    set_input_modes()
}

fn set_input_modes() -> io::Result<()> {
    execute!(io::stdout(), Hide, EnableMouseCapture)?;
    // A game plays well enough without bracketed paste.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Turns mouse reporting off. Reports that are already on their way still arrive.
pub(super) fn stop_mouse() -> io::Result<()> {
    execute!(io::stdout(), DisableMouseCapture)
}

/// Errors are ignored: the terminal may be gone, and then there is nobody to tell.
pub(crate) fn restore() {
    let mut out = io::stdout().lock();
    if ACTIVE.swap(false, Ordering::SeqCst) {
        let _ =
            out.write_all(PICTURES_OFF.lock().unwrap_or_else(PoisonError::into_inner).as_bytes());
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture, ResetColor, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
