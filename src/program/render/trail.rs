//! Where the pointer has just been.

use crate::game::Point;
use crate::replay::Timeline;

/// How far back the trail goes, on the game's clock.
pub(crate) const TRAIL_MS: u32 = 600;
const DOT_EVERY_MS: u32 = 15;

/// The points of the pointer's trail, the oldest first. Dots belong to fixed instants, so they stay
/// put from frame to frame.
pub(crate) fn trail(timeline: &Timeline, time_ms: u32) -> Vec<Point> {
    let instants =
        time_ms.saturating_sub(TRAIL_MS).div_ceil(DOT_EVERY_MS)..time_ms.div_ceil(DOT_EVERY_MS);
    let pointers = instants.filter_map(|instant| timeline.fine_pointer_at(instant * DOT_EVERY_MS));
    let mut points: Vec<Point> = pointers.map(|pointer| pointer.at).collect();
    points.dedup();
    points
}
