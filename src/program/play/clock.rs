//! Time and entropy, which the layers below take as arguments.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use chrono::{DateTime, FixedOffset, Local, SubsecRound};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Now {
    /// Monotonic time, for timing games.
    pub steady: Duration,
    /// Wall-clock time. It may jump, so it is used only for dates.
    pub wall: DateTime<FixedOffset>,
}

impl Now {
    /// The date that decides the daily board.
    pub(crate) fn utc_date(self) -> chrono::NaiveDate {
        self.wall.to_utc().date_naive()
    }

    pub(crate) fn since(launch: Instant) -> Self {
        Self { steady: launch.elapsed(), wall: Local::now().fixed_offset().trunc_subsecs(3) }
    }
}

/// A number that nobody can foresee: std keys its hashers from the system's random source.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0_u8)
}

/// A game's clock.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub(crate) fn stopped_at(time_ms: u32) -> Self {
        Self { banked: Duration::from_millis(time_ms.into()), running_since: None }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn start(&mut self, now: Now) {
        self.running_since.get_or_insert(now.steady);
    }

    pub(crate) fn stop(&mut self, now: Now) {
        *self = Self::stopped_at(self.read_ms(now));
    }

    pub(crate) fn read_ms(&self, now: Now) -> u32 {
        let running =
            self.running_since.map_or(Duration::ZERO, |since| now.steady.saturating_sub(since));
        (self.banked + running).as_millis().try_into().unwrap_or(u32::MAX)
    }
}
