//! Chooses which reports of a live mouse to keep. A mouse can send a thousand a second.

use crate::board::{Cell, Size};
use crate::game::Pointer;
use crate::replay::{PathSample, PointerPath};

/// The time between samples of plain movement, at first.
const SHORTEST_GAP_MS: u32 = 20;
/// The gap doubles each time that the path has grown by this much, so a slow game stays small.
const SAMPLES_PER_CELL: usize = 4;
const FEWEST_SAMPLES_PER_DOUBLING: usize = 1920;
const MOST_DOUBLINGS: usize = 6;

/// Thins the mouse's path, keeping every change of cell or buttons and the end of each movement.
#[derive(Debug, Default)]
pub(super) struct PathThinner {
    /// Where the mouse is, even while no clock runs.
    latest: Option<Pointer>,
    kept: Option<PathSample>,
    /// The last report, if it was passed over.
    skipped: Option<PathSample>,
}

fn gap_ms(path: &PointerPath, size: Size) -> u32 {
    let per_doubling = (size.area() * SAMPLES_PER_CELL).max(FEWEST_SAMPLES_PER_DOUBLING);
    SHORTEST_GAP_MS << (path.len() / per_doubling).min(MOST_DOUBLINGS)
}

impl PathThinner {
    pub(super) fn follow(&mut self, pointer: Pointer) {
        self.latest = Some(pointer);
    }

    fn sample(&self, path: &PointerPath, time_ms: u32) -> Option<PathSample> {
        let Pointer { at, held } = self.latest?;
        Some(PathSample { time_ms, at: path.square().pixel(at), held })
    }

    /// Offers the mouse's latest place to the path.
    pub(super) fn offer(&mut self, path: &mut PointerPath, size: Size, time_ms: u32) {
        let Some(sample) = self.sample(path, time_ms) else { return };
        let last = self.skipped.or(self.kept);
        if last.is_some_and(|last| (last.at, last.held) == (sample.at, sample.held)) {
            return;
        }
        let (gap_ms, square) = (gap_ms(path, size), path.square());
        let is_long_ago = |earlier: PathSample| time_ms.saturating_sub(earlier.time_ms) >= gap_ms;
        let is_due = self.kept.is_none_or(|kept| {
            is_long_ago(kept)
                || kept.held != sample.held
                || square.cell(kept.at, size) != square.cell(sample.at, size)
        });
        if self.skipped.is_some_and(is_long_ago) {
            self.settle(path);
        }
        if is_due { self.keep(path, sample) } else { self.skipped = Some(sample) }
    }

    /// Keeps the place of a click, if the mouse is on its cell: a key may have made it.
    pub(super) fn pin(&mut self, path: &mut PointerPath, size: Size, time_ms: u32, cell: Cell) {
        self.settle(path);
        let is_on_cell = |sample: &PathSample| path.square().cell(sample.at, size) == Some(cell);
        if let Some(sample) = self.sample(path, time_ms).filter(is_on_cell) {
            self.keep(path, sample);
        }
    }

    /// Keeps the last report, if it was passed over.
    pub(super) fn settle(&mut self, path: &mut PointerPath) {
        if let Some(skipped) = self.skipped {
            self.keep(path, skipped);
        }
    }

    fn keep(&mut self, path: &mut PointerPath, sample: PathSample) {
        if self.kept != Some(sample) {
            path.push(sample);
        }
        (self.kept, self.skipped) = (Some(sample), None);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use crate::board::{Cell, Level};
    use crate::files::IfExists;
    use crate::game::{Action, HeldButtons, Point, Pointer, Rules};
    use crate::program::library::{Destination, Home};
    use crate::program::play::{Now, Session};
    use crate::replay::{Plan, Replay};

    fn at(ms: u32) -> Now {
        let wall = "2026-12-25T18:04:00+01:00".parse().unwrap();
        Now { steady: Duration::from_millis(ms.into()), wall }
    }

    fn pointer(x: f32, y: f32) -> Pointer {
        Pointer { at: Point { x, y }, held: HeldButtons::default() }
    }

    /// An Expert game whose first dig was made with the mouse, at time 0.
    fn begun(home: &Home) -> Session {
        let plan = Plan::new(Rules::standard(Level::Expert.shape()), 3);
        let mut session = Session::new(home, plan, None);
        session.point_finely(pointer(9.0, 9.0), at(0));
        session.point_finely(pointer(0.25, 0.25), at(0));
        session.click_now(Action::Dig, Some(Cell::new(0, 0)), at(0)).unwrap();
        session
    }

    fn times_and_columns(replay: &Replay) -> Vec<(u32, i32)> {
        replay.path_samples().iter().map(|sample| (sample.time_ms, sample.at.x)).collect()
    }

    #[test]
    fn rests_cells_and_buttons_are_kept_and_saved_with_the_next_move() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        let mut session = begun(&home);
        let file = session.library_file().unwrap().to_owned();
        for (ms, x) in [(1, 0.375), (2, 0.5), (500, 0.625), (501, 0.75), (502, 29.5)] {
            session.point_finely(pointer(x, 15.5), at(ms));
        }
        assert_eq!(times_and_columns(&Replay::load(&file).unwrap()), [(0, 4)]);
        let held = HeldButtons { right: true, ..HeldButtons::default() };
        session.point_finely(Pointer { held, ..pointer(29.5, 15.5) }, at(503));
        assert!(session.click_now(Action::Flag, Some(Cell::new(15, 29)), at(503)).unwrap());
        let saved = Replay::load(&file).unwrap();
        let expected = [(0, 4), (1, 6), (2, 8), (500, 10), (502, 472), (503, 472)];
        assert_eq!(times_and_columns(&saved), expected);

        session.pause(at(600));
        session.point_finely(pointer(3.0, 3.0), at(700));
        assert_eq!(times_and_columns(session.replay()), expected);
        assert!(saved.is_earlier_version_of(session.replay()));
        let mut strayed = saved.clone();
        strayed.path = Default::default();
        assert!(strayed.is_earlier_version_of(&saved) && !saved.is_earlier_version_of(&strayed));

        for (step, kept) in [(0, 0), (1, 1), (2, 6)] {
            let branch = Session::taking_over(
                &home,
                &crate::program::play::RevealedGame(saved.clone().into()),
                step,
                None,
                at(0),
            )
            .unwrap();
            assert_eq!(times_and_columns(branch.replay()), expected[..kept]);
        }
    }

    #[test]
    fn a_named_copy_keeps_the_whole_path_of_a_game_that_is_given_up_and_taken_back() {
        let folder = tempfile::tempdir().unwrap();
        let (home, copy) = (Home::at(folder.path()), folder.path().join("copy.mtape"));
        let mut session = begun(&home);
        session.also_save_to(Destination::new(&copy, IfExists::Refuse, None).unwrap());
        session.point_finely(pointer(1.5, 0.5), at(100));
        begun(&home).succeed(&mut session, at(200));
        session.reclaim().unwrap();
        session.unpause(at(300));
        session.point_finely(pointer(2.5, 0.5), at(400));
        session.leave(at(500));
        assert_eq!(session.files().count(), 2);
        for file in session.files() {
            let saved = Replay::load(file).unwrap();
            assert_eq!(times_and_columns(&saved), [(0, 4), (100, 24), (300, 40)]);
        }
    }

    #[test]
    fn ten_restless_minutes_of_expert_at_250_hz_take_under_60_kb() {
        let folder = tempfile::tempdir().unwrap();
        let mut session = begun(&Home::at(folder.path()));
        let size = Level::Expert.shape().size;
        for ms in (4..=600_000).step_by(4) {
            // About three cells a second, without a break.
            let turn = ms as f32 / 4000.0;
            let pointer = pointer(15.0 + 14.0 * turn.sin(), 8.0 + 7.0 * (turn * 1.3).cos());
            let cell = pointer.at.cell(size);
            session.point_finely(pointer, at(ms));
            session.point(cell, at(ms));
            if ms % 2000 == 0 {
                session.click_now(Action::Flag, cell, at(ms)).unwrap();
            }
        }
        session.leave(at(600_000));
        let file = session.library_file().unwrap();
        let bytes = file.metadata().unwrap().len();
        assert!(bytes < 60_000, "{bytes}");
        assert_eq!(Replay::load(file).unwrap().path_samples(), session.replay().path_samples());
    }
}
