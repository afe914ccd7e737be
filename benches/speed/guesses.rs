//! Ranking guesses, and finding the poor ones.

use criterion::Criterion;
use minetape::harness::{bot_game, first_ranking, simulated_report};
use minetape::{Action, Cell, Position, Replay, Verdict, solve};

/// Each game up to the bot's first forced guess.
fn stuck_games() -> Vec<Replay> {
    let until_stuck = |game: Replay| {
        let mut stuck = Replay::new(game.layout()?.clone());
        for row in game.report().ok()?.moves() {
            if row.judgement.is_some_and(|judged| judged.verdict == Verdict::ForcedGuess) {
                return Some(stuck);
            }
            stuck.play(row.time_ms, row.action, row.cell).ok()?;
        }
        None
    };
    (0..20).map(bot_game).filter_map(until_stuck).collect()
}

fn position(game: &Replay) -> Position {
    Position::new(game.view().clone(), 99).unwrap()
}

/// The game with one more guess, at the first cell in doubt.
fn guessed_blindly(mut game: Replay) -> Replay {
    let odds = solve(game.view(), 99).unwrap();
    let is_in_doubt = |&cell: &Cell| odds.chance(cell).is_some_and(|risk| risk < 1.0);
    let cell = game.view().size().cells().find(is_in_doubt).unwrap();
    game.play(game.time_ms(), Action::Dig, cell).unwrap();
    game
}

#[derive(serde::Deserialize)]
struct Ending {
    mines: usize,
    rows: Vec<String>,
}

fn ending(line: &str) -> Position {
    let Ending { mines, rows } = serde_json::from_str(line).unwrap();
    Position::new(rows.join("\n").parse().unwrap(), mines).unwrap()
}

pub(crate) fn run(criterion: &mut Criterion) {
    if let Some(path) = crate::shared("positions/endings.jsonl") {
        let endings: Vec<_> = std::fs::read_to_string(path).unwrap().lines().map(ending).collect();
        criterion.bench_function("guesses/20 endings, exactly", |bencher| {
            bencher.iter(|| {
                for ending in &endings {
                    assert!(ending.best_guesses().unwrap()[0].exact);
                }
            });
        });
    }
    criterion.bench_function("guesses/a first ranking on Expert", |bencher| {
        let positions: Vec<_> = stuck_games().iter().map(position).collect();
        let mut positions = positions.iter().cycle();
        bencher.iter(|| first_ranking(positions.next().unwrap()));
    });
    criterion.bench_function("guesses/five cells on 1,000 Expert layouts", |bencher| {
        let positions: Vec<_> = stuck_games().iter().map(position).collect();
        let mut positions = positions.iter().cycle();
        bencher.iter(|| positions.next().unwrap().best_guesses().unwrap());
    });
    criterion.bench_function("guesses/a review with a guess to weigh", |bencher| {
        let games: Vec<_> = stuck_games().into_iter().map(guessed_blindly).collect();
        let mut games = games.iter().cycle();
        bencher.iter(|| simulated_report(games.next().unwrap()).survival());
    });
}
