//! Start times whose time zone is not recorded.
//!
//! The header holds such a time as if it were UTC, because fingerprints depend on that. It can be
//! hours from the true instant.

use chrono::{DateTime, FixedOffset, Local, TimeZone};

use super::Header;

/// The formats whose times may have no zone, by their names in [`super::Origin::imported`].
const FORMATS_WITHOUT_A_ZONE: [&str; 3] = ["AVF", "MVF", "RAWVF"];

impl Header {
    /// The value of `local_time` for a file that states none.
    pub(crate) fn implies_local_time(&self) -> bool {
        let format = self.origin.imported.as_deref();
        format.is_some_and(|format| FORMATS_WITHOUT_A_ZONE.contains(&format))
            && self.started.is_some_and(|at| at.offset().local_minus_utc() == 0)
    }

    /// `local_time`, if a file has to state it.
    pub(crate) fn stated_local_time(&self) -> Option<bool> {
        (self.local_time != self.implies_local_time()).then_some(self.local_time)
    }
}

/// Reads a zoneless time in this computer's zone. That is a guess, good for showing and sorting, so
/// it is never stored and decides no rank.
pub(crate) fn on_this_clock(reading: DateTime<FixedOffset>) -> DateTime<FixedOffset> {
    let clock = reading.naive_local();
    // Summer time skips an hour, which another zone's clock may have shown.
    let offset = Local.offset_from_local_datetime(&clock).earliest();
    let offset = offset.unwrap_or_else(|| Local.offset_from_utc_datetime(&clock));
    clock.and_local_timezone(offset).single().unwrap_or(reading)
}
