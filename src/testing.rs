//! Boards and games for the unit tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Cell, Layout, Position, Size, Tile, View};
use crate::game::{Action, Event, HeldButtons};
use crate::replay::{CellPixels, PathSample, Pixel, PointerPath, Replay};

/// A layout from rows of `*` and `.` with spaces between them.
pub(crate) fn layout(rows: &str) -> Layout {
    let cells = rows.replace(' ', "").into_bytes();
    let height = rows.split(' ').count();
    Layout::from_fn(Size::new(cells.len() / height, height).unwrap(), |index| cells[index] == b'*')
}

pub(crate) fn shown(view: &View) -> String {
    view.rows().join(" ")
}

/// A game with one click every 400 ms.
pub(crate) fn played(rows: &str, clicks: &[(Action, u16, u16)]) -> Replay {
    let mut replay = Replay::new(layout(rows));
    for (turn, &(action, row, col)) in (0..).zip(clicks) {
        replay.play(turn * 400, action, Cell::new(row, col)).unwrap();
    }
    replay
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(crate) fn any_layout(side: usize) -> impl Strategy<Value = Layout> {
    (1..=side, 1..=side, 0.0..0.35).prop_flat_map(|(width, height, density)| {
        prop::collection::vec(prop::bool::weighted(density), width * height).prop_map(
            move |mines| Layout::from_fn(Size::new(width, height).unwrap(), |index| mines[index]),
        )
    })
}

/// A game with every kind of event, which starts with a dig and mostly avoids the mines.
pub(crate) fn any_replay() -> impl Strategy<Value = Replay> {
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

/// Gives each game a path that has nothing to do with its clicks, and may be empty.
pub(crate) fn with_any_path(games: impl Strategy<Value = Replay>) -> impl Strategy<Value = Replay> {
    let steps = prop::collection::vec((0..300_u32, -20..200, -20..200, 0..8_u8), 0..40);
    (games, 5..40_u32, steps).prop_map(|(mut replay, side, steps)| {
        let samples = steps.into_iter().scan(0, |time_ms, (wait, x, y, buttons)| {
            *time_ms += wait;
            let (at, held) = (Pixel { x, y }, HeldButtons::from_bits(buttons));
            Some(PathSample { time_ms: *time_ms, at, held })
        });
        replay.path = PointerPath::new(CellPixels::new(side).unwrap(), samples.collect());
        replay
    })
}

/// A small layout, with some of its safe cells open and at most 12 cells covered.
pub(crate) fn any_position() -> impl Strategy<Value = (Layout, View)> {
    let position = |(layout, shown): (Layout, u64)| {
        let mut view = View::covered(layout.size());
        for (bit, cell) in layout.size().cells().enumerate() {
            let number = layout.number(cell).filter(|_| shown >> bit & 1 == 1);
            view.set(cell, number.map_or(Tile::Covered, Tile::Open));
        }
        (layout, view)
    };
    let is_small = |(_, view): &(Layout, View)| shown(view).matches('#').count() <= 12;
    (any_layout(5), any::<u64>())
        .prop_map(position)
        .prop_filter("too large for brute force", is_small)
}

/// By brute force, every set of mines that fits the numbers that `reads` accepts.
pub(crate) fn layouts_fitting(
    view: &View,
    count: Option<usize>,
    reads: impl Fn(Cell) -> bool,
) -> Vec<Vec<Cell>> {
    let (open, covered): (Vec<Cell>, Vec<Cell>) =
        view.size().cells().partition(|&cell| view.tile(cell).is_dug());
    let subset = |bits: u32| {
        (0..covered.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| covered[bit]).collect()
    };
    let fits = |mines: &Vec<Cell>| {
        let shows = |cell: Cell| {
            Tile::Open(mines.iter().filter(|mine| mine.distance(cell) == 1).count() as u8)
        };
        count.is_none_or(|count| count == mines.len())
            && open.iter().all(|&cell| !reads(cell) || view.tile(cell) == shows(cell))
    };
    (0..1 << covered.len()).map(subset).filter(fits).collect()
}

/// Fails unless `draw` gives each of `expected` about equally often, and nothing else.
pub(crate) fn assert_uniform(expected: &[Vec<Cell>], mut draw: impl FnMut() -> Layout) {
    const DRAWS_EACH: usize = 100;
    let mut times = vec![0_u32; expected.len()];
    for _ in 0..DRAWS_EACH * expected.len() {
        let mines: Vec<Cell> = draw().mines().collect();
        times[expected.iter().position(|fits| *fits == mines).expect("the layout fits")] += 1;
    }
    let deviation = |&times: &u32| (f64::from(times) - DRAWS_EACH as f64).powi(2);
    let chi_squared = times.iter().map(deviation).sum::<f64>() / DRAWS_EACH as f64;
    // A uniform draw passes this bound in all but one run of 20,000 (Laurent and Massart).
    let (freedom, rarity) = ((expected.len() - 1) as f64, 10.0);
    assert!(chi_squared <= freedom + 2.0 * (freedom * rarity).sqrt() + 2.0 * rarity, "{times:?}");
}

/// Unchecked, so that a test can give a part of a board any number of mines.
pub(crate) fn position(view: View, mines: usize) -> Position {
    Position::unchecked(view, Some(mines))
}

/// A covered cell: plain, under the cursor, played, a proof's subject, both of those, and flagged.
#[cfg(feature = "program")]
pub(crate) fn looks_to_tell_apart() -> [crate::program::render::Look; 6] {
    use crate::program::render::{Face, Look, Mark, Risk};
    let (plain, mark) = (Look::plain(Face::Covered), Some(Mark::Subject(Risk::Safe)));
    [
        plain,
        Look { has_cursor: true, ..plain },
        Look { is_played: true, ..plain },
        Look { mark, ..plain },
        Look { mark, is_played: true, ..plain },
        Look::plain(Face::Flag),
    ]
}
