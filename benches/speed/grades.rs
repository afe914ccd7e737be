//! Graded boards beside ms_toollib's ungraded ones, and how ordinary they look.

use std::sync::Once;
use std::time::Instant;

use criterion::Criterion;
use minetape::harness::graded_board;
use minetape::{Cell, Layout, Measure, Replay, Size};

use crate::memory::remark;

const SEEDS: u64 = 1000;
const MINES: usize = 99;
const CENTRE: Cell = Cell::new(8, 15);

pub(crate) fn run(criterion: &mut Criterion) {
    let size = Size::new(30, 16).unwrap();
    for grade in ["any", "easy", "medium", "hard", "evil"] {
        let deal = |seed| graded_board(size, MINES, CENTRE, grade, seed);
        let (once, mut seeds) = (Once::new(), (0..SEEDS).cycle());
        criterion.bench_function(&format!("grades/Expert {grade}"), |bencher| {
            remark(&once, || survey(deal));
            bencher.iter(|| deal(seeds.next().unwrap()));
        });
    }
    criterion.bench_function("grades/Expert ms_toollib", |bencher| {
        let (row, col) = (CENTRE.row.into(), CENTRE.col.into());
        bencher.iter(|| {
            ms_toollib::laymine_solvable_adjust(size.height(), size.width(), MINES, row, col)
        });
    });
}

fn survey(deal: impl Fn(u64) -> Layout) -> String {
    let (mut times, mut boards) = (Vec::new(), Vec::new());
    for seed in 0..SEEDS {
        let start = Instant::now();
        boards.push(deal(seed));
        times.push(start.elapsed());
    }
    times.sort();
    let mean = |of: &dyn Fn(&Layout) -> f64| boards.iter().map(of).sum::<f64>() / SEEDS as f64;
    let measure =
        |measure| mean(&|board| Replay::new(board.clone()).measures().get(measure).unwrap());
    format!(
        "median {:.1?}, 99th percentile {:.1?}; 3BV {:.0}, {:.1} openings, {:.2} mines beside a mine, {:.1} on the edge",
        times[times.len() / 2],
        times[times.len() * 99 / 100],
        measure(Measure::Bbbv),
        measure(Measure::Openings),
        mean(&mines_beside_a_mine),
        mean(&mines_on_the_edge),
    )
}

fn mines_beside_a_mine(board: &Layout) -> f64 {
    let mines: Vec<Cell> = board.mines().collect();
    let neighbours = mines.iter().flat_map(|&mine| board.size().neighbours(mine));
    neighbours.filter(|cell| mines.contains(cell)).count() as f64 / mines.len() as f64
}

fn mines_on_the_edge(board: &Layout) -> f64 {
    board.mines().filter(|&mine| board.size().neighbours(mine).count() < 8).count() as f64
}
