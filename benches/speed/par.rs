//! The exact fewest clicks, beside the estimate that ms_toollib offers in its place.

use std::sync::Once;
use std::time::Instant;

use criterion::Criterion;
use minetape::harness::par;
use minetape::{Cell, FirstDig, Layout, Size};

use crate::memory::remark;

const BOARDS: u64 = 50;
const RANDOM_RUNS: usize = 100;
const MINE: i32 = -1;

fn dealt(width: usize, height: usize, mines: usize, seed: u64) -> Layout {
    let size = Size::new(width, height).unwrap();
    Layout::deal(size, mines, Cell::new(0, 0), FirstDig::Safe, seed).unwrap()
}

fn numbers(layout: &Layout) -> Vec<Vec<i32>> {
    let (size, mines) = (layout.size(), layout.mines().collect::<Vec<_>>());
    let number = |cell| match mines.contains(&cell) {
        true => MINE,
        false => size.neighbours(cell).filter(|next| mines.contains(next)).count() as i32,
    };
    size.cells().map(number).collect::<Vec<_>>().chunks(size.width()).map(<[i32]>::to_vec).collect()
}

/// Each iteration on Expert is the whole set.
pub(crate) fn run(criterion: &mut Criterion) {
    let layouts: Vec<Layout> = (0..BOARDS).map(|seed| dealt(30, 16, 99, seed)).collect();
    let once = Once::new();
    criterion.bench_function(&format!("par/{BOARDS} Expert boards/minetape"), |bencher| {
        remark(&once, || {
            let (mut exact, mut worst_ms) = (0, 0.0_f64);
            for layout in &layouts {
                let start = Instant::now();
                exact += usize::from(par(layout).1);
                worst_ms = worst_ms.max(start.elapsed().as_secs_f64() * 1e3);
            }
            format!("{exact} exact; at worst {worst_ms:.0} ms")
        });
        bencher.iter(|| layouts.iter().map(par).collect::<Vec<_>>());
    });
    criterion.bench_function(
        &format!("par/{BOARDS} Expert boards/ms_toollib random ZiNi"),
        |bencher| {
            let boards: Vec<_> = layouts.iter().map(numbers).collect();
            bencher.iter(|| {
                boards.iter().map(|board| ms_toollib::cal_rzini(board, RANDOM_RUNS)).sum::<usize>()
            });
        },
    );
    criterion.bench_function("par/100x100 with 2000", |bencher| {
        let layout = dealt(100, 100, 2000, 0);
        bencher.iter(|| par(&layout));
    });
}
