//! Cancellation and progress callbacks for long work.

use crate::error::{Error, Result};

/// A callback that long work polls. True means that the work may stop.
pub(crate) type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

pub(crate) const NEVER: Cancelled = &|| false;

/// Fails once the work is cancelled.
pub(crate) fn check(cancelled: Cancelled) -> Result<()> {
    if cancelled() { Err(Error::refused("cancelled")) } else { Ok(()) }
}

/// A callback that receives the share of the work done. It fails once the work is cancelled.
pub(crate) type Progress<'a> = &'a (dyn Fn(f64) -> Result<()> + Sync);

pub(crate) const NO_PROGRESS: Progress = &|_| Ok(());
