//! A game as a series of frames, for the animated formats.

use super::styling::Clip;
use crate::board::Cell;
use crate::board::Size;
use crate::cancel::Progress;
use crate::error::{Error, Result};
use crate::program::render::{Scene, TRAIL_MS};
use crate::replay::{Replay, Timeline};

/// A longer game gets its frames further apart.
const MOST_FRAMES: u32 = 2000;
pub(super) const SHORTEST_FRAME_MS: u32 = 40;
const LARGEST_SIDE: usize = 128;

/// What calls for a frame, beside a move or a step of the cursor.
#[derive(Clone, Copy)]
pub(super) enum FrameTrigger {
    Nothing,
    Pointer,
    PointerAndTrail,
}

impl FrameTrigger {
    fn shows(self, timeline: &Timeline, from_ms: u32, to_ms: u32) -> bool {
        match self {
            Self::Nothing => false,
            Self::Pointer => timeline.pointer_moves_within(from_ms, to_ms),
            Self::PointerAndTrail => {
                timeline.pointer_moves_within(from_ms.saturating_sub(TRAIL_MS), to_ms)
            }
        }
    }
}

pub(crate) struct FrameMoment<'a> {
    pub timeline: &'a Timeline,
    pub time_ms: u32,
    /// How long the viewer waits for the next moment; `None` for the last.
    pub lasts_ms: Option<u32>,
    pub pointer: Option<Cell>,
    /// The cells that may look different from the moment before.
    pub touched: Vec<Cell>,
}

impl FrameMoment<'_> {
    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene::of_step(self.timeline).with_cursor(self.pointer)
    }
}

/// Fails on a board too large to look at.
pub(crate) fn check_size(replay: &Replay, format: &str) -> Result<()> {
    check_board_size(replay.view().size(), format)
}

pub(super) fn check_board_size(size: Size, format: &str) -> Result<()> {
    if size.width().max(size.height()) > LARGEST_SIDE {
        return Err(Error::refused(format_args!(
            "{format} shows boards up to {LARGEST_SIDE}x{LARGEST_SIDE}, and this one is {size}"
        )));
    }
    Ok(())
}

/// Starts with the clip's first step, for `lead_in_ms`.
pub(super) fn for_each(
    replay: &Replay,
    clip: Clip,
    lead_in_ms: u32,
    motion: FrameTrigger,
    progress: Progress,
    mut take: impl FnMut(FrameMoment) -> Result<()>,
) -> Result<()> {
    let (first, last) = clip.steps.within(replay)?.into_inner();
    let mut timeline = replay.timeline();
    timeline.seek(first);
    let size = timeline.view().size();
    let (start_ms, end_ms) = (timeline.time_of(first), timeline.time_of(last));
    // In whole hundredths, which is all that a GIF's delays can be.
    let frame_ms = (clip.speed.watching_ms(end_ms - start_ms) / MOST_FRAMES)
        .max(SHORTEST_FRAME_MS)
        .next_multiple_of(10);
    let interval = clip.speed.game_ms(frame_ms);
    let mut pointer =
        timeline.last_move().or(timeline.moves().first().copied()).map(|made| made.cell);
    take(FrameMoment {
        timeline: &timeline,
        time_ms: start_ms,
        lasts_ms: Some(lead_in_ms),
        pointer,
        touched: size.cells().collect(),
    })?;

    let mut next = Some(start_ms);
    while let Some(time_ms) = next {
        let before = timeline.step();
        progress((before - first) as f64 / (last - first).max(1) as f64)?;
        timeline.seek(timeline.step_at(time_ms).min(last));
        next = timeline.next_change(time_ms).filter(|_| timeline.step() < last).map(|at| {
            let wait_ms = (at - time_ms).checked_next_multiple_of(interval).unwrap_or(u32::MAX);
            let change_ms = time_ms.saturating_add(wait_ms);
            let mut between = (time_ms..change_ms).step_by(interval as usize).skip(1);
            between
                .find(|&at_ms| motion.shows(&timeline, at_ms - interval, at_ms))
                .unwrap_or(change_ms)
        });
        let mut touched: Vec<Cell> = match next {
            Some(_) => (before + 1..=timeline.step())
                .flat_map(|step| timeline.changed_by(step))
                .map(|(cell, _)| cell)
                .collect(),
            None => size.cells().collect(),
        };
        touched.extend(pointer);
        pointer = next.and(timeline.pointer_at(time_ms));
        touched.extend(pointer);
        take(FrameMoment {
            timeline: &timeline,
            time_ms: time_ms.min(end_ms),
            lasts_ms: next.map(|next| (next - time_ms).div_ceil(interval).saturating_mul(frame_ms)),
            pointer,
            touched,
        })?;
    }
    Ok(())
}
