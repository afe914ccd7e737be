//! The pointer's path, thinned so that a long game makes no larger a page.

use serde::Serialize;

use crate::replay::Timeline;

const UNITS_PER_CELL: f32 = 16.0;
const SHORTEST_INTERVAL_MS: u32 = 20;
/// The most pointer samples in a page, besides those at the moves.
const MOST_SAMPLES: u32 = 8000;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PagePointerPath {
    units_per_cell: f32,
    /// How much later, how far right and how far down, and the buttons; `None` if it is unseen.
    strides: Vec<(u32, i32, i32, Option<u8>)>,
}

impl PagePointerPath {
    pub(super) fn of(timeline: &Timeline) -> Self {
        let interval = (timeline.duration_ms() / MOST_SAMPLES).max(SHORTEST_INTERVAL_MS);
        let mut instants: Vec<u32> =
            (0..timeline.duration_ms()).step_by(interval as usize).collect();
        instants.extend(timeline.moves().iter().map(|made| made.time_ms));
        instants.sort_unstable();
        instants.dedup();
        // Through `i16`, so that a point far off the board cannot overflow.
        let units = |cells: f32| i32::from((cells * UNITS_PER_CELL) as i16);
        let sample = |time_ms| {
            let pointer = timeline.fine_pointer_at(time_ms);
            let at = pointer.unwrap_or_default().at;
            (time_ms, (units(at.x), units(at.y), pointer.map(|pointer| pointer.held.bits())))
        };
        let samples: Vec<_> = instants.into_iter().map(sample).collect();

        let (mut strides, mut before) = (Vec::new(), (0, 0, 0));
        for rest in samples.chunk_by(|a, b| a.1 == b.1) {
            // Of a rest, only the start and the end matter.
            for &(time_ms, (x, y, buttons)) in rest.first().into_iter().chain(rest[1..].last()) {
                strides.push((time_ms - before.0, x - before.1, y - before.2, buttons));
                before = (time_ms, x, y);
            }
        }
        Self { units_per_cell: UNITS_PER_CELL, strides }
    }
}
