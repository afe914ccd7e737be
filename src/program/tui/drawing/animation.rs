//! A motion that is under way on a screen.

use std::time::Duration;

use crate::program::render::Motion;

const FRAME: Duration = Duration::from_millis(25);

#[derive(Default)]
pub(crate) struct Animation {
    /// The running motion, and when it began.
    running: Option<(Motion, Duration)>,
}

impl Animation {
    pub(crate) fn start(&mut self, motion: Option<Motion>, now: Duration) {
        self.running = motion.map(|motion| (motion, now));
    }

    pub(crate) fn stop(&mut self) {
        self.running = None;
    }

    /// The motion and how far it has got, unless it is over.
    pub(crate) fn at(&self, now: Duration) -> Option<(&Motion, u32)> {
        let (motion, began) = self.running.as_ref()?;
        let ms = u32::try_from(now.saturating_sub(*began).as_millis()).ok()?;
        (ms < motion.duration_ms()).then_some((motion, ms))
    }

    /// The sooner of its next frame and `other`.
    pub(crate) fn next_tick(&self, now: Duration, other: Option<Duration>) -> Option<Duration> {
        self.at(now).map(|_| FRAME).into_iter().chain(other).min()
    }
}
