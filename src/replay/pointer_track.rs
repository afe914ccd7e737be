//! The pointer at any instant: from the fine path where there is one, and else from the cursor.

use super::{CellPixels, Move, PathSample};
use crate::board::{Cell, Size};
use crate::game::{Action, HeldButtons, Point, Pointer};

/// The longest glide between two pointer positions. Before it, the pointer is shown at rest.
const LONGEST_GLIDE_MS: u32 = 120;
/// How long a button is shown held, for a click whose press was not recorded.
const PRESS_MS: u32 = 80;

/// All that a game says of the pointer. Each list is in order of time.
pub(super) struct PointerSources<'a> {
    pub samples: &'a [PathSample],
    pub cursor: &'a [(u32, Option<Cell>)],
    pub moves: &'a [Move],
    pub wasted_clicks: &'a [Move],
}

impl<'a> PointerSources<'a> {
    /// Removes and returns everything that happened at the earliest time.
    fn next_instant(&mut self) -> Option<(u32, Self)> {
        fn take<'a, T>(list: &mut &'a [T], is_due: impl Fn(&T) -> bool) -> &'a [T] {
            let due;
            (due, *list) = list.split_at(list.iter().take_while(|&item| is_due(item)).count());
            due
        }
        let firsts = [
            self.samples.first().map(|sample| sample.time_ms),
            self.cursor.first().map(|&(time_ms, _)| time_ms),
            self.moves.first().map(|click| click.time_ms),
            self.wasted_clicks.first().map(|click| click.time_ms),
        ];
        let now = firsts.into_iter().flatten().min()?;
        let instant = Self {
            samples: take(&mut self.samples, |sample| sample.time_ms == now),
            cursor: take(&mut self.cursor, |&(time_ms, _)| time_ms == now),
            moves: take(&mut self.moves, |click| click.time_ms == now),
            wasted_clicks: take(&mut self.wasted_clicks, |click| click.time_ms == now),
        };
        Some((now, instant))
    }

    fn last_click(&self) -> Option<&Move> {
        self.moves.last().or(self.wasted_clicks.last())
    }

    /// The one pointer that stands for an instant. A click's cell comes before all else.
    fn pointer(&self, square: CellPixels, size: Size) -> Option<Pointer> {
        let mut sampled = self.samples.iter().rev().map(|sample| sample.pointer(square));
        let cursor = self.cursor.last().and_then(|&(_, cell)| cell);
        let Some(cell) = self.last_click().map(|click| click.cell).or(cursor) else {
            return sampled.next();
        };
        let in_cell = sampled.map(|pointer| pointer.at).find(|at| at.cell(size) == Some(cell));
        Some(Pointer {
            at: in_cell.unwrap_or(Point::centre_of(cell)),
            held: self.samples.last().map(|last| last.held).unwrap_or_default(),
        })
    }
}

/// A change of place or buttons.
#[derive(Clone, Copy, Debug)]
struct PointerSegment {
    /// The last time at which the pointer is still as the previous segment left it.
    starts_ms: u32,
    ends_ms: u32,
    /// The pointer at the segment's end. `None` if it is hidden.
    pointer: Option<Pointer>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct PointerTrack {
    legs: Vec<PointerSegment>,
    /// When the pointer was last seen, whether or not it had changed.
    seen_ms: u32,
}

fn buttons_of(action: Action) -> HeldButtons {
    HeldButtons { left: action != Action::Flag, right: action != Action::Dig, middle: false }
}

impl PointerTrack {
    pub(super) fn new(mut sightings: PointerSources, square: CellPixels, size: Size) -> Self {
        let mut track = Self::default();
        while let Some((time_ms, instant)) = sightings.next_instant() {
            let pointer = instant.pointer(square, size);
            if let Some((click, pointer)) = instant.last_click().zip(pointer) {
                track.show_press(click, pointer);
            }
            track.extend(time_ms, pointer);
        }
        track
    }

    fn last(&self) -> Option<Pointer> {
        self.legs.last()?.pointer
    }

    /// Makes up the press before a click, unless the path has a button down.
    fn show_press(&mut self, click: &Move, at_click: Pointer) {
        let is_recorded = self.last().iter().chain([&at_click]).any(|seen| seen.held.any());
        let press_ms = PRESS_MS.min((click.time_ms - self.seen_ms) / 2);
        if !is_recorded && press_ms > 0 {
            let pressing = Pointer { held: buttons_of(click.action), ..at_click };
            self.extend(click.time_ms - press_ms, Some(pressing));
        }
    }

    fn extend(&mut self, time_ms: u32, pointer: Option<Pointer>) {
        if pointer != self.last() {
            let glides = self.last().zip(pointer).is_some_and(|(from, to)| from.at != to.at);
            let lasts_ms = if glides { LONGEST_GLIDE_MS } else { 1 };
            let starts_ms = time_ms.saturating_sub(lasts_ms).max(self.seen_ms);
            self.legs.push(PointerSegment { starts_ms, ends_ms: time_ms, pointer });
        }
        self.seen_ms = time_ms;
    }

    /// The segments that have ended by `time_ms`, and the rest.
    fn split_at(&self, time_ms: u32) -> (&[PointerSegment], &[PointerSegment]) {
        self.legs.split_at(self.legs.partition_point(|leg| leg.ends_ms <= time_ms))
    }

    pub(super) fn at(&self, time_ms: u32) -> Option<Pointer> {
        let (ended, rest) = self.split_at(time_ms);
        let from = ended.last()?.pointer?;
        match rest.first() {
            Some(&PointerSegment { starts_ms, ends_ms, pointer: Some(to) })
                if starts_ms < time_ms =>
            {
                let share = (time_ms - starts_ms) as f32 / (ends_ms - starts_ms) as f32;
                let between = |from: f32, to: f32| from + (to - from) * share;
                let at = Point { x: between(from.at.x, to.at.x), y: between(from.at.y, to.at.y) };
                Some(Pointer { at, ..from })
            }
            _ => Some(from),
        }
    }

    pub(super) fn moves_within(&self, from_ms: u32, to_ms: u32) -> bool {
        let (_, rest) = self.split_at(from_ms);
        from_ms < to_ms && rest.first().is_some_and(|leg| leg.starts_ms < to_ms)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Action::{Chord, Dig, Flag};
    use crate::replay::Pixel;
    use crate::testing::{any_replay, played, seeded, with_any_path};

    #[test]
    fn without_a_path_it_rests_glides_and_presses() {
        let timeline = played("..*. ....", &[(Dig, 0, 0), (Flag, 0, 2), (Chord, 0, 1)]).timeline();
        let seen = |time_ms| {
            let Pointer { at, held } = timeline.fine_pointer_at(time_ms).unwrap();
            (at.x, held.bits())
        };
        assert_eq!(
            [0, 200, 260, 320, 399, 400, 760, 800, 9000].map(seen),
            [
                (0.5, 0),
                (0.5, 0),
                (1.5, 0),
                (2.5, 2),
                (2.5, 2),
                (2.5, 0),
                (1.5, 3),
                (1.5, 0),
                (1.5, 0)
            ]
        );
        let spans = [(0, 200), (0, 201), (320, 399), (399, 400), (260, 260), (800, 9000)];
        assert_eq!(
            spans.map(|(from, to)| timeline.pointer_moves_within(from, to)),
            [false, true, false, true, false, false]
        );
    }

    #[test]
    fn a_path_is_followed_and_a_rest_does_not_drift() {
        let mut game = played("..*. ....", &[(Dig, 0, 0), (Flag, 0, 2)]);
        for (time_ms, x, bits) in [(0, 3, 0), (20, 11, 1), (390, 35, 0), (400, 35, 2)] {
            let (at, held) = (Pixel { x, y: 4 }, HeldButtons::from_bits(bits));
            game.path.push(PathSample { time_ms, at, held });
        }
        let timeline = game.timeline();
        let seen = |time_ms| {
            let Pointer { at, held } = timeline.fine_pointer_at(time_ms).unwrap();
            (at.x * 16.0, held.bits())
        };
        assert_eq!(
            [0, 10, 20, 270, 330, 395, 400].map(seen),
            [(3.5, 0), (7.5, 0), (11.5, 1), (11.5, 1), (23.5, 1), (35.5, 0), (35.5, 2)]
        );
    }

    proptest! {
        #![proptest_config(seeded(48))]
        #[test]
        fn it_is_on_each_move_and_still_when_it_says_so(replay in with_any_path(any_replay())) {
            let timeline = replay.timeline();
            for made in timeline.moves() {
                let latest = timeline.moves()[timeline.step_at(made.time_ms) - 1];
                let pointer = timeline.fine_pointer_at(made.time_ms).unwrap();
                prop_assert_eq!(pointer.at.cell(replay.view().size()), Some(latest.cell));
            }
            for time_ms in 0..replay.time_ms() + 9 {
                let changes = timeline.fine_pointer_at(time_ms) != timeline.fine_pointer_at(time_ms + 1);
                prop_assert_eq!(timeline.pointer_moves_within(time_ms, time_ms + 1), changes);
            }
        }
    }
}
