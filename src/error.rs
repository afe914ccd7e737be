//! The crate's one error type.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use crate::text::user_text::printable;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, as one line that names the file, the place and the cause.
///
/// The text is safe to print: control characters from names and files are replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    remedy: Option<Remedy>,
    is_failure: bool,
}

/// A suggested fix for an error, which each interface words in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    NameTheFormat,
    PlayTheBoard,
    ImportThem,
}

/// The broad class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument is impossible, such as a side of 0 or a cell off the board.
    InvalidArgument,
    /// Input is damaged, foreign, too new, too large or self-contradictory.
    BadData,
    /// A sound request could not be met, such as a game that a format cannot hold.
    Refused,
    /// The operating system reported a failure.
    Io(io::ErrorKind),
}

impl Error {
    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, message: printable(&message.to_string()), remedy: None, is_failure: true }
    }

    pub(crate) fn remedied_by(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    pub(crate) fn remedy(&self) -> Option<Remedy> {
        self.remedy
    }

    pub(crate) fn argument(message: impl Display) -> Self {
        Self::new(ErrorKind::InvalidArgument, message)
    }

    pub(crate) fn data(message: impl Display) -> Self {
        Self::new(ErrorKind::BadData, message)
    }

    pub(crate) fn refused(message: impl Display) -> Self {
        Self::new(ErrorKind::Refused, message)
    }

    /// A refusal in which nothing failed: there was nothing to do, or it has to be asked for again.
    pub(crate) fn advice(message: impl Display) -> Self {
        Self { is_failure: false, ..Self::refused(message) }
    }

    pub(crate) fn is_failure(&self) -> bool {
        self.is_failure
    }

    pub(crate) fn io(kind: io::ErrorKind, message: impl Display) -> Self {
        Self::new(ErrorKind::Io(kind), message)
    }

    /// Prefixes the message with a place in the input. An invalid argument then counts as bad data.
    pub(crate) fn at(self, place: impl Display) -> Self {
        let kind = match self.kind {
            ErrorKind::InvalidArgument => ErrorKind::BadData,
            other => other,
        };
        Self { remedy: self.remedy, ..Self::new(kind, format_args!("{place}: {}", self.message)) }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        if path == Path::new("-") { self.at("standard input") } else { self.at(path.display()) }
    }

    pub(crate) fn is_io(&self, kind: io::ErrorKind) -> bool {
        self.kind == ErrorKind::Io(kind)
    }
}

/// Names the file in a failed result.
pub(crate) trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T>;
}

impl<T, E: Into<Error>> InFile<T> for Result<T, E> {
    fn in_file(self, path: &Path) -> Result<T> {
        self.map_err(|error| error.into().in_file(path))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let text = error.to_string();
        Self::io(error.kind(), text.split(" (os error").next().unwrap_or(&text))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
