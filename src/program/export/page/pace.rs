//! The figures behind the page's graph of pace.

use serde::Serialize;

use crate::report::Pace;

const INSTANTS: usize = 121;

/// The pace of a game, in 3BV a second.
#[derive(Serialize)]
pub(super) struct PaceGraph {
    /// The pace at even intervals, from the first instant to the last.
    rates: Vec<f32>,
    average: f32,
}

impl PaceGraph {
    /// `None` for a game that took no time or cleared nothing.
    pub(super) fn of(pace: &Pace, duration_ms: u32) -> Option<Self> {
        (duration_ms > 0 && pace.reached() > 0.0).then(|| {
            let speeds = pace.speeds_by_time(duration_ms, INSTANTS);
            let average = (speeds.iter().sum::<f64>() / INSTANTS as f64) as f32;
            Self { rates: speeds.into_iter().map(|speed| speed as f32).collect(), average }
        })
    }
}
