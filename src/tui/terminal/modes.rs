//! Raw mode, the alternate screen and the mouse: on, and off again whatever happens.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

/// Shared with the panic hook, so that the terminal is restored only once.
static ACTIVE: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when it is dropped.
pub(crate) struct Modes(());

impl Modes {
    pub(crate) fn enter() -> io::Result<Self> {
        let guard = Self(());
        switch_on()?;
        Ok(guard)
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
    // The theme has already taken NO_COLOR into account.
    crossterm::style::force_color_output(true);
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)?;
    // The old Windows console has no bracketed paste, and plays well enough without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Errors are ignored: the terminal may be gone, and then there is nobody to tell.
pub(crate) fn restore() {
    if ACTIVE.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture, ResetColor, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
