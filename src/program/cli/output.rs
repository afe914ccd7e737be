//! Standard output and standard error, without `println!`, which panics on a closed pipe.

use std::fmt::Display;
use std::io;
use std::io::{BufWriter, Stdout, Write};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::error::{Error, ErrorKind, Remedy, Result};
use crate::files::IfExists;
use crate::formats::{self, Format, Loaded};
use crate::program::library::{Destination, Reading};
use crate::text::user_text::is_unprintable;

/// Writes a line to standard error.
pub(crate) fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(crate) fn warn(warning: Option<&Error>) {
    if let Some(warning) = warning {
        tell(format_args!("minetape: warning: {warning}"));
    }
}

/// A bar on standard error, which shows only if that is a terminal.
pub(crate) fn progress_bar(len: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len}, {eta} left");
    ProgressBar::new(len)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
}

/// Shows a progress bar while `work` goes through many games.
pub(super) fn while_reading<T>(work: impl FnOnce(Reading) -> T) -> T {
    let bar = progress_bar(0);
    let answer = work(&|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    answer
}

/// Reads a replay, and passes on any warning about it.
pub(crate) fn load(path: &Path, format: Option<Format>) -> Result<Loaded> {
    formats::load(path, format).inspect(|loaded| warn(loaded.warning.as_ref()))
}

/// Standard output, and the exit status so far.
pub(crate) struct Console {
    out: BufWriter<Stdout>,
    pub status: u8,
}

impl Console {
    pub(crate) fn new() -> Self {
        Self { out: BufWriter::with_capacity(1 << 16, io::stdout()), status: 0 }
    }

    /// Reports a failure that need not stop the command.
    pub(crate) fn fail(&mut self, error: &Error) {
        let _ = self.out.flush();
        let advice = match error.remedy() {
            Some(Remedy::NameTheFormat) => {
                "; for AVF, EVF or MVF under another name, give --format"
            }
            Some(Remedy::PlayTheBoard) => "; `minetape play --board` plays it",
            Some(Remedy::ImportThem) => "; `minetape import` adds each to the library",
            None => "",
        };
        tell(format_args!("minetape: {error}{advice}"));
        self.status = super::FAILED;
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<()> {
        write_json_line(&mut self.out, value)
    }
}

pub(super) fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> Result<()> {
    write_json(out, value)?;
    Ok(writeln!(out)?)
}

pub(super) fn write_json(out: &mut impl Write, value: &impl Serialize) -> Result<()> {
    let mut serializer = serde_json::Serializer::with_formatter(out, TerminalSafe);
    Ok(value.serialize(&mut serializer).map_err(io::Error::from)?)
}

/// JSON allows some characters raw that a terminal would obey. This escapes them too.
struct TerminalSafe;

impl serde_json::ser::Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.split_inclusive(is_unprintable).try_for_each(|part| {
            match part.char_indices().next_back().filter(|&(_, c)| is_unprintable(c)) {
                Some((at, c)) => write!(writer, "{}\\u{:04x}", &part[..at], u32::from(c)),
                None => writer.write_all(part.as_bytes()),
            }
        })
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Fails before any work is done if `path` may not be written.
pub(crate) fn destination(path: &Path, force: bool, input: Option<&Path>) -> Result<Destination> {
    let if_exists = if force { IfExists::Replace } else { IfExists::Refuse };
    Destination::new(path, if_exists, input).map_err(|error| match error.kind() {
        ErrorKind::Io(io::ErrorKind::AlreadyExists) => {
            Error::refused(format_args!("{error}; --force replaces it"))
        }
        _ => error,
    })
}
