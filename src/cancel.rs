//! Following long work, and giving it up when nobody wants its answer any more.

use crate::error::{Error, Result};

/// Asked now and then during long work. True means that it may stop.
pub(crate) type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

pub(crate) const NEVER: Cancelled = &|| false;

/// Fails once the work is cancelled.
pub(crate) fn check(cancelled: Cancelled) -> Result<()> {
    if cancelled() { Err(Error::refused("cancelled")) } else { Ok(()) }
}

/// Told now and then what share of some long work is done. It fails once the work is cancelled.
pub(crate) type Progress<'a> = &'a dyn Fn(f64) -> Result<()>;

pub(crate) const UNWATCHED: Progress = &|_| Ok(());
