//! Giving up on long work whose answer nobody wants any more.

use crate::error::{Error, Result};

/// Asked now and then during long work. True means that it may stop.
pub(crate) type Cancelled<'a> = &'a (dyn Fn() -> bool + Sync);

pub(crate) const NEVER: Cancelled = &|| false;

/// Fails once the work is cancelled.
pub(crate) fn check(cancelled: Cancelled) -> Result<()> {
    if cancelled() { Err(Error::refused("cancelled")) } else { Ok(()) }
}
