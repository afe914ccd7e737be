//! Boards and games for the unit tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Cell, Layout, Size, View};
use crate::game::{Action, Event};
use crate::replay::Replay;

/// A layout from rows of `*` and `.` with spaces between them.
pub fn layout(rows: &str) -> Layout {
    let cells = rows.replace(' ', "").into_bytes();
    let height = rows.split(' ').count();
    Layout::from_fn(Size::new(cells.len() / height, height).unwrap(), |index| cells[index] == b'*')
}

pub fn shown(view: &View) -> String {
    view.rows().join(" ")
}

/// A game with one click every 400 ms.
pub fn played(rows: &str, clicks: &[(Action, u16, u16)]) -> Replay {
    let mut replay = Replay::new(layout(rows));
    for (turn, &(action, row, col)) in (0..).zip(clicks) {
        replay.play(turn * 400, action, Cell::new(row, col)).unwrap();
    }
    replay
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_layout(side: usize) -> impl Strategy<Value = Layout> {
    (1..=side, 1..=side, 0.0..0.35).prop_flat_map(|(width, height, density)| {
        prop::collection::vec(prop::bool::weighted(density), width * height).prop_map(
            move |mines| Layout::from_fn(Size::new(width, height).unwrap(), |index| mines[index]),
        )
    })
}

/// A game with every kind of event, which starts with a dig and mostly avoids the mines.
pub fn any_replay() -> impl Strategy<Value = Replay> {
    let turns = prop::collection::vec((0..24_u8, any::<usize>(), 0..700_u32), 1..60);
    (any_layout(10), turns).prop_map(|(layout, turns)| {
        let size = layout.size();
        let mut replay = Replay::new(layout.clone());
        let start = size.cells().find(|&cell| !layout.is_mine(cell)).unwrap_or_default();
        replay.play(0, Action::Dig, start).unwrap();
        for (kind, place, wait) in turns {
            let cell = size.cell(place % size.area());
            let event = match kind {
                0 => Event::Click(Action::Dig, Some(cell)),
                1..=9 if !layout.is_mine(cell) => Event::Click(Action::Dig, Some(cell)),
                1..=11 => Event::Click(Action::Flag, Some(cell)),
                12..=15 => Event::Click(Action::Chord, Some(cell)),
                16 => Event::Click(Action::Dig, None),
                17 => Event::QuestionMarks(place % 2 == 0),
                18 => [Event::Pause, Event::Resume, Event::Hint, Event::GiveUp][place % 4].clone(),
                19 => Event::Cursor(None),
                _ => Event::Cursor(Some(cell)),
            };
            if !replay.outcome().is_over() {
                replay.log(replay.time_ms() + wait, event).unwrap();
            }
        }
        replay
    })
}
