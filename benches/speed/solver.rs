//! Probabilities beside ms_toollib's, no-guess boards, and review.

use std::process::{Command, Stdio};
use std::sync::Once;
use std::time::Instant;

use criterion::{BatchSize, Criterion};
use minetape::harness::{ForgivenGuess, bot_game};
use minetape::{Cell, Layout, Outcome, Size, View, solve};

use crate::memory::{peak_mb, remark};

#[derive(serde::Deserialize, serde::Serialize)]
struct Position {
    mines: usize,
    rows: Vec<String>,
}

pub(crate) fn run(criterion: &mut Criterion) {
    for set in ["expert", "dense", "large", "hard"] {
        if let Some(path) = crate::shared(&format!("positions/{set}.jsonl")) {
            let text = std::fs::read_to_string(path).unwrap();
            probabilities(
                criterion,
                set,
                &text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<_>>(),
            );
        }
    }
    if let Some(path) = crate::shared("positions/expert.jsonl") {
        for copies in [1, 25] {
            stream(criterion, &std::fs::read_to_string(&path).unwrap(), copies);
        }
    }
    for (width, height, mines) in [(30, 16, 99), (30, 16, 170), (30, 16, 200), (100, 100, 2000)] {
        let size = Size::new(width, height).unwrap();
        let centre = Cell::new(height as u16 / 2, width as u16 / 2);
        let mut seeds = 0..;
        criterion.bench_function(&format!("no-guess/{size} with {mines}"), |bencher| {
            bencher.iter(|| Layout::deal_no_guess(size, mines, centre, seeds.next().unwrap()))
        });
    }
    criterion.bench_function("fair/a rescue on Expert", |bencher| {
        let rescues = ForgivenGuess::all(0..100);
        let mut rescues = rescues.iter().cycle();
        bencher.iter_batched_ref(
            || rescues.next().unwrap().clone(),
            ForgivenGuess::make,
            BatchSize::SmallInput,
        );
    });

    criterion.bench_function("bot/100 Expert games", |bencher| {
        bencher
            .iter(|| (0..100).map(bot_game).filter(|game| game.outcome() == Outcome::Won).count());
    });
    criterion.bench_function("review/a won Expert game", |bencher| {
        let games: Vec<_> =
            (0..40).map(bot_game).filter(|game| game.outcome() == Outcome::Won).collect();
        let mut games = games.iter().cycle();
        bencher.iter(|| games.next().unwrap().report().unwrap().survival());
    });
}

/// The program, from its start until its last answer has come through a pipe.
fn stream(criterion: &mut Criterion, set: &str, copies: usize) {
    let request = |line| {
        let position: Position = serde_json::from_str(line).unwrap();
        serde_json::to_string(&position).unwrap() + "\n"
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, set.lines().map(request).collect::<String>().repeat(copies)).unwrap();
    let name = format!("solve/{} expert/the program", set.lines().count() * copies);
    criterion.bench_function(&name, |bencher| {
        bencher.iter(|| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_minetape"));
            let mut child =
                command.arg("solve").arg(file.path()).stdout(Stdio::piped()).spawn().unwrap();
            std::io::copy(child.stdout.as_mut().unwrap(), &mut std::io::sink()).unwrap();
            assert!(child.wait().unwrap().success());
        })
    });
}

/// Each iteration is the whole set.
fn probabilities(criterion: &mut Criterion, set: &str, positions: &[Position]) {
    let name = format!("solve/{} {set}", positions.len());
    let views: Vec<(View, usize)> = positions
        .iter()
        .map(|position| (position.rows.join("\n").parse().unwrap(), position.mines))
        .collect();
    let once = Once::new();
    criterion.bench_function(&format!("{name}/minetape"), |bencher| {
        remark(&once, || {
            let cost = |(view, mines): &(View, usize)| {
                let start = Instant::now();
                let (odds, megabytes) = peak_mb(|| solve(view, *mines).unwrap());
                (start.elapsed().as_secs_f64() * 1e3, megabytes, usize::from(odds.is_exact()))
            };
            let (ms, megabytes, exact) = views
                .iter()
                .map(cost)
                .fold((0.0, 0.0, 0), |a, b| (b.0.max(a.0), b.1.max(a.1), a.2 + b.2));
            format!("{exact} exact; at worst {ms:.2} ms and {megabytes:.1} MB")
        });
        bencher.iter(|| {
            views.iter().map(|(view, mines)| solve(view, *mines).unwrap()).collect::<Vec<_>>()
        });
    });
    // ms_toollib enumerates, and does not finish `hard`.
    if set == "hard" {
        return;
    }
    let board = |position: &Position| -> (Vec<Vec<i32>>, f64) {
        let row = |row: &String| {
            row.chars().map(|c| c.to_digit(9).map_or(10, |number| number as i32)).collect()
        };
        (position.rows.iter().map(row).collect(), position.mines as f64)
    };
    let peer = |(board, mines): &mut (Vec<Vec<i32>>, f64)| {
        ms_toollib::mark_board(board, false)
            .and_then(|_| ms_toollib::cal_probability_onboard(board, *mines))
    };
    criterion.bench_function(&format!("{name}/ms_toollib"), |bencher| {
        let boards = || positions.iter().map(board).collect::<Vec<_>>();
        bencher.iter_batched_ref(
            boards,
            |boards| boards.iter_mut().map(peer).collect::<Vec<_>>(),
            BatchSize::PerIteration,
        );
    });
}
