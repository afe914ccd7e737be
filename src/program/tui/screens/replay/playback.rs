//! A replay's position in time, and how it advances.

use std::time::Duration;

use crate::board::Cell;
use crate::game::{Point, Pointer};
use crate::program::render::TRAIL_MS;
use crate::replay::Timeline;

const SPEEDS: [f64; 9] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0];
const NORMAL_SPEED: usize = 3;
/// When idle time is skipped, this much is kept on each side of a move.
const KEPT_MS: u32 = 400;
pub(super) const FRAME: Duration = Duration::from_millis(16);
const LONGEST_FRAME_MS: f64 = 100.0;

pub(crate) struct Playback {
    pub timeline: Timeline,
    pub time_ms: u32,
    pub skips_idle: bool,
    speed: usize,
    /// While playing: a moment, and the game's time then. Measuring from it lets no delay add up.
    anchor: Option<(Duration, u32)>,
}

impl Playback {
    pub(crate) fn new(timeline: Timeline) -> Self {
        Self { timeline, time_ms: 0, skips_idle: false, speed: NORMAL_SPEED, anchor: None }
    }

    pub(crate) fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.anchor.is_some()
    }

    fn is_at_end(&self) -> bool {
        self.timeline.step() == self.timeline.moves().len()
    }

    pub(crate) fn play(&mut self, now: Duration) {
        if self.is_at_end() {
            self.seek(0);
        }
        self.anchor = Some((now, self.time_ms));
    }

    pub(crate) fn pause(&mut self) {
        self.anchor = None;
    }

    pub(crate) fn change_speed(&mut self, by: isize, now: Duration) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
        self.anchor = self.anchor.map(|_| (now, self.time_ms));
    }

    pub(crate) fn seek(&mut self, step: usize) {
        self.pause();
        self.timeline.seek(step);
        self.time_ms = self.timeline.time_of(self.timeline.step());
    }

    pub(crate) fn step_by(&mut self, by: isize) {
        self.seek(self.timeline.step().saturating_add_signed(by));
    }

    pub(crate) fn advance(&mut self, now: Duration) {
        let Some((since, mut from_ms)) = self.anchor else { return };
        let elapsed_ms = (now.saturating_sub(since).as_secs_f64() * 1000.0 * self.speed()) as u32;
        if self.skips_idle {
            for step in self.timeline.step()..self.timeline.moves().len() {
                let idle_from =
                    self.timeline.time_of(step).saturating_add(KEPT_MS).max(self.time_ms);
                if from_ms.saturating_add(elapsed_ms) < idle_from {
                    break;
                }
                from_ms = from_ms.saturating_add(
                    self.timeline
                        .time_of(step + 1)
                        .saturating_sub(KEPT_MS)
                        .saturating_sub(idle_from),
                );
            }
        }
        self.time_ms = from_ms.saturating_add(elapsed_ms).min(self.timeline.duration_ms());
        self.timeline.seek(self.timeline.step_at(self.time_ms));
        self.anchor = (!self.is_at_end()).then_some((since, from_ms));
    }

    /// Whether the pointer, or the trail that it has left, is about to look different.
    pub(crate) fn is_gliding(&self) -> bool {
        let ahead_ms = (LONGEST_FRAME_MS * self.speed()) as u32;
        self.is_playing()
            && self.timeline.pointer_moves_within(
                self.time_ms.saturating_sub(TRAIL_MS),
                self.time_ms.saturating_add(ahead_ms),
            )
    }

    /// Until the next move or cursor step, but often enough for the clock and no more than 60 a second.
    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let ahead_ms = self.timeline.next_change(self.time_ms).map_or(0, |at| at - self.time_ms);
        self.is_playing().then(|| {
            Duration::from_millis(
                (f64::from(ahead_ms) / self.speed())
                    .clamp(FRAME.as_millis() as f64, LONGEST_FRAME_MS) as u64,
            )
        })
    }

    /// Several moves can share an instant, and a pointer that is stopped on one must be on its cell.
    pub(crate) fn pointer(&self) -> Option<Pointer> {
        let (pointer, size) =
            (self.timeline.fine_pointer_at(self.time_ms), self.timeline.view().size());
        match self.cursor() {
            Some(cell)
                if !self.is_playing()
                    && pointer.is_none_or(|pointer| pointer.at.cell(size) != Some(cell)) =>
            {
                Some(Pointer { at: Point::centre_of(cell), ..Pointer::default() })
            }
            _ => pointer,
        }
    }

    /// The cell at which the player was pointing.
    pub(crate) fn cursor(&self) -> Option<Cell> {
        match self.timeline.last_move() {
            Some(last) if last.time_ms == self.time_ms => Some(last.cell),
            Some(_) => self.timeline.pointer_at(self.time_ms),
            None => self.timeline.moves().first().map(|first| first.cell),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Action;
    use crate::testing::played;

    fn steps_after(wall_ms: &[u64], prepare: impl Fn(&mut Playback)) -> Vec<usize> {
        let mut replay = played("*.*.*.", &[(Action::Dig, 0, 1)]);
        replay.play(60_000, Action::Dig, Cell::new(0, 3)).unwrap();
        replay.play(120_000, Action::Dig, Cell::new(0, 5)).unwrap();
        let mut playback = Playback::new(replay.timeline());
        playback.play(Duration::ZERO);
        prepare(&mut playback);
        let step_at = |&ms: &u64| {
            playback.advance(Duration::from_millis(ms));
            playback.timeline.step()
        };
        wall_ms.iter().map(step_at).collect()
    }

    #[test]
    fn speed_runs_from_a_tenth_to_32_times() {
        assert_eq!(
            steps_after(&[1874, 1875], |playback| playback.change_speed(99, Duration::ZERO)),
            [1, 2]
        );
        assert_eq!(
            steps_after(&[599_000, 600_001], |playback| playback.change_speed(-99, Duration::ZERO)),
            [1, 2]
        );
    }

    #[test]
    fn skipping_idle_time_does_not_depend_on_the_frame_rate() {
        let skipping = |playback: &mut Playback| playback.skips_idle = true;
        assert_eq!(steps_after(&[100, 500, 790, 810, 1590, 1610], skipping), [1, 1, 1, 2, 2, 3]);
        assert_eq!(steps_after(&[1590], skipping), [2]);
    }
}
