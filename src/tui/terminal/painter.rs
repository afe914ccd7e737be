//! Sends a frame as its difference from the last one.
//!
//! ratatui's `Terminal` writes resets even for an unchanged frame, and aborts the process if it is
//! dropped after a hang-up, so its backend is driven directly.

use std::io::{self, Write};

use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;

use super::basic_colours::{has_basic_colours, write_cells};

pub(crate) struct Painter<W> {
    out: W,
    shown: Buffer,
    bytes: Vec<u8>,
}

impl<W: Write> Painter<W> {
    pub(crate) fn new(out: W) -> Self {
        Self { out, shown: Buffer::default(), bytes: Vec::new() }
    }

    /// Makes the next frame a full one.
    pub(crate) fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// Returns how many bytes it took.
    pub(crate) fn paint(&mut self, frame: &Buffer) -> io::Result<usize> {
        self.bytes.clear();
        if self.shown.area != frame.area {
            self.shown = Buffer::empty(frame.area);
            queue!(self.bytes, Clear(ClearType::All))?;
        }
        let changes = self.shown.diff(frame);
        if !changes.is_empty() {
            if changes.iter().any(|(_, _, cell)| has_basic_colours(cell)) {
                write_cells(&mut self.bytes, &changes)?;
            } else {
                CrosstermBackend::new(&mut self.bytes).draw(changes.into_iter())?;
            }
            self.shown.clone_from(frame);
        }
        self.out.write_all(&self.bytes)?;
        self.out.flush()?;
        Ok(self.bytes.len())
    }
}
