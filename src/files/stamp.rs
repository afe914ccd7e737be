//! Detects that a file has changed, without reading it.

use std::fs::Metadata;
use std::io;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

/// A file's size and times, which change when it does. Times are since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    len: u64,
    pub modified: Duration,
    /// The Unix ctime, or elsewhere the creation time. Unlike size and date, a copy cannot keep it.
    touched: Duration,
}

impl Stamp {
    pub(crate) fn of(file: &Metadata) -> Self {
        Self { len: file.len(), modified: since_1970(file.modified()), touched: touched(file) }
    }
}

fn since_1970(time: io::Result<SystemTime>) -> Duration {
    time.ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default()
}

#[cfg(unix)]
fn touched(file: &Metadata) -> Duration {
    use std::os::unix::fs::MetadataExt;
    Duration::new(file.ctime().try_into().unwrap_or(0), file.ctime_nsec().try_into().unwrap_or(0))
}

#[cfg(not(unix))]
fn touched(file: &Metadata) -> Duration {
    since_1970(file.created())
}
